# Three ways down Rosenbrock's valley.
using Optim, Plots

rosenbrock(x) = (1 - x[1])^2 + 100 * (x[2] - x[1]^2)^2
contour(-1.5:0.05:1.5, -0.5:0.05:1.5, (x, y) -> log1p(rosenbrock([x, y])); colorbar=false)
for method in (ConjugateGradient(), BFGS(), Newton())
    result = optimize(rosenbrock, [-1.2, 1.0], method, Optim.Options(store_trace=true, extended_trace=true))
    path = Optim.x_trace(result)
    plot!(first.(path), last.(path); marker=:circle, label="$(summary(result)): $(Optim.iterations(result)) steps")
end
display(current())
