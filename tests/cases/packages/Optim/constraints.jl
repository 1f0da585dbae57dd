# Expected values: closed forms, and Hock and Schittkowski's problem 71.
using Optim, Test

f(x) = (1.0 - x[1])^2 + 100.0 * (x[2] - x[1]^2)^2
finds(result, x; atol=1e-5) = Optim.converged(result) && isapprox(Optim.minimizer(result), x; atol)

for inner in (LBFGS(), BFGS(), ConjugateGradient(), GradientDescent())
    @test finds(optimize(f, [1.25, -2.1], [Inf, Inf], [2.0, 2.0], Fminbox(inner); autodiff=:forward), [1.25, 1.5625])
end
@test finds(optimize(f, [-2, -2], [2, 2], [0.0, 0.0], Fminbox(LBFGS())), [1, 1])
@test finds(optimize(f, [-2, -2], [0.5, 2], [0.0, 0.0]), [0.5, 0.25]; atol=1e-3)
@test finds(optimize(x -> x[1] - 2log(x[1]), 0, Inf, [9.0], Fminbox(BFGS())), [2])
@test_throws ArgumentError optimize(f, [1, 1], [2, 2], [0.0, 0.0])

@test finds(optimize(f, [-0.5, -0.5], [0.5, 0.5], [0.0, 0.0], IPNewton()), [0.5, 0.25])
circle!(c, x) = (c[1] = x[1]^2 + x[2]^2; c)
circle_jacobian!(J, x) = (J[1, :] = 2x; J)
circle_hessian!(H, x, λ) = (H[1, 1] += 2λ[1]; H[2, 2] += 2λ[1])
plane = TwiceDifferentiable(sum, zeros(2); autodiff=:forward)
for least in (-Inf, 2.0)
    disc = TwiceDifferentiableConstraints(circle!, circle_jacobian!, circle_hessian!, Float64[], Float64[], [least], [2.0])
    @test finds(optimize(plane, disc, [0.3, -0.1], IPNewton()), [-1, -1])
end
cost(x) = x[1] * x[4] * (x[1] + x[2] + x[3]) + x[3]
limits = TwiceDifferentiableConstraints((c, x) -> c .= (prod(x), sum(abs2, x)), ones(4), fill(5.0, 4), [25.0, 40.0], [Inf, 40.0], :forward)
@test finds(optimize(cost, limits, [1.0, 5.0, 5.0, 1.0], IPNewton(); autodiff=:forward), [1, 4.7429996, 3.8211500, 1.3794083])
println("done")
