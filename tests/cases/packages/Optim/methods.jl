# Expected values: the known minima of Rosenbrock's function and of quadratics.
using Optim, LineSearches, LinearAlgebra, Random, Test

f(x) = (1.0 - x[1])^2 + 100.0 * (x[2] - x[1]^2)^2
g(x) = [-2.0 * (1.0 - x[1]) - 400.0 * (x[2] - x[1]^2) * x[1], 200.0 * (x[2] - x[1]^2)]
h(x) = [2.0 - 400.0 * x[2] + 1200.0 * x[1]^2 -400.0 * x[1]; -400.0 * x[1] 200.0]
g!(G, x) = G .= g(x)
h!(H, x) = H .= h(x)
x0 = [0.0, 0.0]
finds(result, x; atol=1e-6) = Optim.converged(result) && isapprox(Optim.minimizer(result), x; atol)

@test finds(optimize(f, x0), [1, 1]; atol=1e-3)
@test finds(optimize(f, x0, BFGS()), [1, 1])
@test finds(optimize(f, x0, LBFGS(); autodiff=:forward), [1, 1])
@test finds(optimize(f, x0, Newton(); autodiff=Optim.ADTypes.AutoForwardDiff()), [1, 1])
@test finds(optimize(f, x0, Newton()), [1, 1])
@test finds(optimize(f, g, x0; inplace=false), [1, 1])
@test finds(optimize(f, g, h, x0; inplace=false), [1, 1])
@test finds(optimize(f, g!, x0, Newton()), [1, 1])
@test finds(optimize(f, g!, h!, [-1.2, 1.0], NewtonTrustRegion()), [1, 1])
@test finds(optimize(f, g!, [-1.2, 1.0], ConjugateGradient()), [1, 1])
@test Optim.iterations(optimize(f, g!, x0, ConjugateGradient())) < 60
for linesearch in (BackTracking(), BackTracking(order=2), MoreThuente(), StrongWolfe(), HagerZhang()), M in (BFGS, LBFGS, Newton)
    @test finds(optimize(f, g!, h!, [-1.2, 1.0], M(; linesearch)), [1, 1])
end
bowl(x) = sum((x .- [1, 2]) .^ 2 .* [1, 3])
for method in (GradientDescent(), GradientDescent(alphaguess=InitialQuadratic()), GradientDescent(P=Diagonal([2.0, 6.0])),
               MomentumGradientDescent(), AcceleratedGradientDescent(), Adam(alpha=0.05), AdaMax(alpha=0.05), BFGS(initial_stepnorm=0.1))
    @test finds(optimize(bowl, x0, method), [1, 2])
end

function fg!(F, G, x)
    G === nothing || g!(G, x)
    return F === nothing ? nothing : f(x)
end
@test finds(optimize(Optim.only_fg!(fg!), x0, LBFGS()), [1, 1])
@test finds(optimize(Optim.only_fgh!((F, G, H, x) -> (H === nothing || h!(H, x); fg!(F, G, x))), x0), [1, 1])
objective = TwiceDifferentiable(f, x0; autodiff=:forward)
@test finds(optimize(objective, x0), [1, 1])
@test Optim.hessian!(objective, [1.0, 1.0]) == [802 -400; -400 200]

@test finds(optimize(X -> sum(abs2, X - [1 2; 3 4]), zeros(2, 2), BFGS()), [1 2; 3 4])
@test finds(optimize(z -> abs2(z[1] - (1 + 2im)), [0.0im], LBFGS()), [1 + 2im])
@test finds(optimize(x -> (x[1] - 3)^2, [0.0]), [3]; atol=0.1)
@test Optim.minimizer(optimize(bowl, Float32[0, 0], BFGS())) isa Vector{Float32}
@test Optim.maximizer(maximize(x -> -bowl(x), x0, BFGS())) ≈ [1, 2]
@test Optim.maximum(maximize(sin, 0, 3)) ≈ 1

Random.seed!(1)
@test Optim.minimum(optimize(bowl, x0, SimulatedAnnealing())) < 0.1
@test Optim.minimum(optimize(f, x0, ParticleSwarm(lower=[-2, -2], upper=[2, 2], n_particles=20), Optim.Options(iterations=300))) < 1e-4
@test finds(optimize(bowl, [-5, -5], [5, 5], x0, SAMIN(rt=0.5), Optim.Options(iterations=10^5)), [1, 2]; atol=1e-4)

traced = optimize(f, g!, x0, BFGS(), Optim.Options(store_trace=true, extended_trace=true))
@test Optim.f_trace(traced) == f.(Optim.x_trace(traced))
@test length(Optim.trace(traced)) == Optim.iterations(traced) + 1
@test Optim.iterations(optimize(f, x0, BFGS(), Optim.Options(callback=state -> state.iteration == 3))) == 3
@test Optim.iteration_limit_reached(optimize(f, x0; iterations=2))
@test startswith(repr(optimize(f, x0; iterations=2)), " * Status: failure (reached maximum number of iterations)")
@test !Optim.converged(optimize(x -> NaN, x0))
@test_throws MethodError Optim.Options(no_such_option=1)
println("done")
