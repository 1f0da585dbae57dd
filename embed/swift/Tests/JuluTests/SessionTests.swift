import Julu
import XCTest

private func expect<T: Equatable>(_ actual: T, _ expected: T, line: UInt = #line) {
    XCTAssertEqual(actual, expected, line: line)
}

private func thrown<E: Error, T>(_: E.Type, _ work: () async throws -> T) async throws -> E {
    do {
        _ = try await work()
    } catch let error as E {
        return error
    }
    throw Refusal.noError
}

private enum Refusal: Error { case noError, noArgument }

final class SessionTests: XCTestCase {
    func testEvaluatesAndStreams() async throws {
        let (outputs, sink) = AsyncStream.makeStream(of: Output.self)
        let julia = try Session(artifactTypes: ["text/html"]) { sink.yield($0) }
        expect(
            try await julia.evaluate(#"x = 2; print("🦊"); display(HTML("<b>")); print(stderr, x); x // 4"#),
            "1//2")
        sink.finish()
        let seen = await outputs.reduce(into: [Output]()) { $0.append($1) }
        expect(seen, [.stdout("🦊"), .artifact(mime: "text/html", bytes: Array("<b>".utf8)), .stderr("2")])
        try await julia.runScript("name = @__FILE__", name: "mine.jl")
        expect(try await julia.evaluate("name"), #""mine.jl""#)
        let typed = #""🦊" * uppercasef"#
        let (start, candidates) = try await julia.complete(typed)
        expect([String(typed[start...])] + candidates, ["uppercasef", "uppercasefirst"])
        expect(try await [julia.isComplete("if true"), julia.isComplete("1")], [false, true])
        let program = URL(fileURLWithPath: "../../tests/jir/version_1.jir")
        try await julia.runCompiled(Data(contentsOf: program))
        expect(try await julia.call("twice", [2]), 4)
        try await julia.reset()
        try await julia.seed(1)
        expect(try await julia.evaluate("@isdefined(x), rand()"), "(false, 0.07336635446929285)")
    }

    func testExchangesValues() async throws {
        let julia = try Session()
        try await julia.register("echo") { args in
            guard let first = args.first else { throw Refusal.noArgument }
            return first
        }
        let lists: [Value] = [.ints([1, -2]), .floats([]), .floats([0.5]), .texts(["é", ""])]
        for value in [.nothing, true, .int(.min), 0.5, "🦊\0"] + lists {
            expect(try await julia.call("echo", [value]), value)
        }
        expect(try await julia.evaluate("try echo() catch e; e.msg end"), #""noArgument""#)
        _ = try await thrown(SessionError.self) { try await julia.evaluate("1\0+ 1") }
    }

    func testReportsErrors() async throws {
        let julia = try Session()
        let error = try await thrown(JuliaError.self) {
            try await julia.evaluate("\nf() = error(\"no\")\nf()")
        }
        expect([error.typeName, error.message, error.location?.file], ["ErrorException", "no", "In[1]"])
        XCTAssert(error.report.contains("Stacktrace"))
        XCTAssert(error.trace.contains { $0.function == "f" && $0.line == 2 })
        expect(try await thrown(JuliaError.self) { try await julia.evaluate("(2, 3]") }.location?.column, 6)
        expect(
            try await thrown(SessionError.self) { try await julia.evaluate("exit(3)") }, .exited(status: 3))
    }

    func testStops() async throws {
        let (outputs, sink) = AsyncStream.makeStream(of: Output.self)
        let julia = try Session { sink.yield($0) }
        let task = Task { try await julia.evaluate("print(1); while true end") }
        _ = await outputs.first { _ in true }
        task.cancel()
        _ = try await thrown(CancellationError.self) { try await task.value }

        try await julia.begin("while true end")
        expect(try await julia.resume(seconds: 0.001), nil)
        julia.cancel()
        _ = try await thrown(CancellationError.self) { try await julia.resume(seconds: 60) }
        try await julia.begin("1 + 1")
        expect(try await julia.resume(seconds: 60), "2")
    }

    func testKeepsToLimits() async throws {
        let small = try Session(limits: Limits(memoryBytes: 32 << 20, outputBytes: 10))
        expect(
            try await thrown(SessionError.self) { try await small.evaluate("while true print(1) end") },
            .outputLimit)
        expect(
            try await thrown(JuliaError.self) { try await small.evaluate("zeros(10^7)") }.typeName,
            "OutOfMemoryError")
        let brief = try Session(limits: Limits(seconds: 0.05))
        expect(try await thrown(SessionError.self) { try await brief.evaluate("while true end") }, .timeLimit)
        XCTAssertThrowsError(try Session(limits: Limits(outputBytes: 0)))
    }
}
