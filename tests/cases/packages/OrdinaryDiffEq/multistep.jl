# Expected values: closed forms, and scipy's Radau for Robertson's problem.
using OrdinaryDiffEq, LinearAlgebra, Test

function rober!(du, u, algebraic, t)
    du[1] = -0.04u[1] + 1e4 * u[2] * u[3]
    du[2] = 0.04u[1] - 3e7 * u[2]^2 - 1e4 * u[2] * u[3]
    du[3] = algebraic ? sum(u) - 1 : 3e7 * u[2]^2
end
plain = ODEProblem(rober!, [1.0, 0, 0], (0.0, 40.0), false)
constrained = ODEProblem(ODEFunction(rober!; mass_matrix=Diagonal([1, 1, 0])), [1.0, 0, 0], (0.0, 40.0), true)
for alg in (QNDF(), FBDF(), RadauIIA5()), prob in (plain, constrained)
    sol = solve(prob, alg; reltol=1e-7, abstol=1e-11)
    @test sol.u[end] ≈ [0.7158270687, 9.185534764e-6, 0.2841637457] rtol = 1e-5
    @test sol(0.4)[1] ≈ 0.9851721139 rtol = 1e-6
    @test length(sol) < 500
end
@test length(solve(plain, AutoVern7(Rodas5P()); reltol=1e-7, abstol=1e-11)) < 500
dose = PresetTimeCallback([1.0], it -> it.u[1] += 1)
decay = ODEProblem((du, u, p, t) -> du .= -u, [1.0], (0.0, 2.0))
@test solve(decay, QNDF(); callback=dose, reltol=1e-8, abstol=1e-10)[1, end] ≈ exp(-2) + exp(-1) rtol = 1e-6
error_with(dt) = abs(solve(decay, RadauIIA5(); adaptive=false, dt)[1, end] - exp(-2))
@test log2(error_with(0.5) / error_with(0.25)) ≈ 5 atol = 0.2
println("done")
