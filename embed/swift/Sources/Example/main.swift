import Julu

let julia = try Session(limits: Limits(seconds: 10)) { output in
    if case .stdout(let text) = output { print(text, terminator: "") }
}
try await julia.register("readings") { _ in .floats([1.5, 2.5, 5.0]) }
try await julia.evaluate(#"using Statistics; println("mean: ", mean(readings()))"#)
if case .ints(let sums) = try await julia.call("cumsum", [.ints([1, 2, 3])]) { print(sums) }
do {
    try await julia.evaluate("[1, 2][3]")
} catch let error as JuliaError {
    print("\(error.typeName) on line \(error.location?.line ?? 0)")
}
