# Expected values: closed forms. With u = 1 before the start, u′ = -u(t - 1) is a polynomial on each unit of time.
using DifferentialEquations, Test

delayed = DDEProblem((du, u, h, p, t) -> du .= -h(p, t - 1), [1.0], (p, t) -> [1.0], (0.0, 3.0); constant_lags=[1])
@test solve(delayed, MethodOfSteps(Tsit5()); saveat=1)[1, :] ≈ [1, 0, -1 / 2, -1 / 6]
@test solve(DDEProblem((u, h, p, t) -> -h(p, t - 1), (p, t) -> 1.0, (0.0, 3.0); constant_lags=[1]))(2.5) ≈ -19 / 48
@test solve(DDEProblem((u, h, p, t) -> -h(p, t - 1), (p, t) -> 1.0, (0.0, 3.0)); reltol=1e-10, abstol=1e-10).u[end] ≈ -1 / 6 rtol = 1e-6

@test solve(SteadyStateProblem((u, p, t) -> p .- u .^ 2, [1.0], 4), DynamicSS(Rodas5P())).u ≈ [2] rtol = 1e-6
@test_throws "use SRIW1" SOSRI()

still = ODEProblem((u, p, t) -> [0.0], [0.0], (0.0, 1.0))
@test solve(still, Tsit5(); callback=PeriodicCallback(it -> it.u[1] += 1, 0.1))[1, end] == 9
@test solve(still, Tsit5(); callback=PeriodicCallback(it -> it.u[1] += 1, 0.1; initial_affect=true, final_affect=true))[1, end] == 11
decay = ODEProblem((u, p, t) -> 1 - u, 0.0, (0.0, 100.0); reltol=1e-10, abstol=1e-12)
saved = SavedValues(Float64, Float64)
solve(decay, Tsit5(); callback=SavingCallback((u, t, it) -> 1 - u, saved; saveat=0:2))
@test saved.t == 0:2 && saved.saveval ≈ exp.(-(0:2))
@test 6log(10) <= solve(decay, Tsit5(); callback=TerminateSteadyState()).t[end] < 15
println("done")
