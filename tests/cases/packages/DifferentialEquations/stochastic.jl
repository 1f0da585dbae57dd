# Expected values: the exact moments of geometric Brownian motion, to about four standard errors.
using DifferentialEquations, Random, Statistics, Test

Random.seed!(7)
prob = SDEProblem((u, p, t) -> u, (u, p, t) -> u / 2, 1.0, (0.0, 1.0))
martingale = SDEProblem((u, p, t) -> 0.0, (u, p, t) -> u, 1.0, (0.0, 1.0))
logs(alg; options...) = [log(solve(martingale, alg; options...).u[end]) for _ in 1:150]
for (sample, drift) in ((logs(EM(); dt=0.05), -0.5), (logs(RKMil(); dt=0.1), -0.5), (logs(EulerHeun(); dt=0.1), 0), (logs(SRIW1(); dt=0.9, abstol=0.03, reltol=0.03), -0.5))
    @test mean(sample) ≈ drift atol = 0.3
    @test std(sample) ≈ 1 atol = 0.23
end
# The same seed gives the same first increment, so a method of order 1.5 must be near the exact solution for it.
dW = solve(SDEProblem((u, p, t) -> 0.0, (u, p, t) -> 1.0, 0.0, (0.0, 0.01)), EM(); dt=0.01, seed=3).u[end]
@test solve(prob, SRIW1(); tspan=(0.0, 0.01), adaptive=false, dt=0.01, seed=3).u[end] ≈ exp(0.00875 + dW / 2) atol = 3e-5
shared = SDEProblem((du, u, p, t) -> du .= 0, (G, u, p, t) -> G .= [1, 2], zeros(2), (0.0, 1.0); noise_rate_prototype=zeros(2, 1))
@test (u = solve(shared, EM(); dt=0.1).u[end]; u[2] ≈ 2u[1] != 0)
@test_throws ArgumentError solve(prob, Tsit5())
println("done")
