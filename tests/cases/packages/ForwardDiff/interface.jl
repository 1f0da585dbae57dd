using ForwardDiff
using ForwardDiff: Dual, derivative, gradient, jacobian

println(Dual(1.0, 2, 3) * 2, " ", Dual(1, 1) == 1, " ", Dual(1, 1) < 2, " ", promote(Dual(1, 1), 0.5))
f(x) = x[1]^2 * x[2]
result = ForwardDiff.hessian!(DiffResults.HessianResult([0.0, 0.0]), f, [3.0, 2.0])
println(DiffResults.value(result), " ", DiffResults.gradient(result), " ", DiffResults.hessian(result))
y = zeros(2)
println(derivative((y, t) -> (y .= (t, t^2)), y, 3.0), " ", y)
println(gradient(m -> m[1, 2] * m[2, 1], [1 2; 3 4]), " ", gradient(x -> 1.0, [1.0]), " ", jacobian(cumsum, [1.0, 2.0]))
println(derivative(x -> derivative(y -> x * y^2, 3.0) * x, 2.0), " ", derivative(x -> x^0, 0.0))
for call in (() -> gradient(identity, y), () -> jacobian(sum, y), () -> gradient(sum, y, ForwardDiff.GradientConfig(f, y)),
             () -> derivative(x -> Float64(x), 1.0))
    try call() catch e; println(nameof(typeof(e))) end
end
