# Expected values: closed forms.
using OrdinaryDiffEq, OrdinaryDiffEq.EnsembleAnalysis, Roots, Statistics, Test, Unitful

logistic = solve(DiscreteProblem((u, r, t) -> r * u * (1 - u), 0.25, (0, 2), 2))
@test logistic.u == [0.25, 0.375, 0.46875] && logistic(1.5) == 0.375

growth = ODEProblem((u, p, t) -> p * u, 1.0, (0.0, 1.0), 1.0; reltol=1e-9, abstol=1e-9)
sim = solve(EnsembleProblem(growth; prob_func=(prob, i, _) -> remake(prob; u0=1.0i)), Tsit5(), EnsembleThreads(); trajectories=3)
@test [sol.u[end] for sol in sim] ≈ ℯ * (1:3)
@test timepoint_mean(sim, 0.5) ≈ 2 * √ℯ && timestep_meanvar(sim, 1) == (2, 1)
@test EnsembleSummary(sim, 0:0.5:1).v[end] ≈ ℯ^2
total = EnsembleProblem(growth; output_func=(sol, i) -> (sol.u[end], false), reduction=(u, batch, _) -> (u + sum(batch), false), u_init=0.0)
@test solve(total, Tsit5(); trajectories=4, batch_size=2).u ≈ 4ℯ
@test find_zero(p -> solve(growth; p).u[end] - 2, (0, 1), A42()) ≈ log(2)
@test solve(ZeroProblem(sin, 3)) ≈ π
@test [u for (u, t) in TimeChoiceIterator(init(growth, Tsit5()), [0.25, 0.5])] ≈ exp.([0.25, 0.5])
@test all(((u, t),) -> u ≈ exp(t), tuples(init(growth, Tsit5())))
@test solve(ODEProblem{false,SciMLBase.FullSpecialize}((u, p, t) -> 2, 0.0, 1.0)).u[end] ≈ 2
@test_throws "`force_dtmin`" solve(growth; force_dtmin=true)

named = solve(ODEProblem(ODEFunction((u, p, t) -> [1, 2t]; syms=[:x, :y]), [0.0, 0.0], (0.0, 2.0)), Tsit5(); saveat=1)
@test named[:y] ≈ [0, 1, 4] && maximum(named) ≈ 4
@test named - [0 1 2; 0 1 4] ≈ zeros(2, 3) atol = 1e-12

divide!(it) = (resize!(it, length(it.u) + 1); it.u[end] = it.u[argmax(it.u)] = 0.5)
cells = solve(ODEProblem((du, u, p, t) -> du .= u, [0.5], (0.0, 1.0)), Tsit5(); callback=ContinuousCallback((u, t, it) -> 1 - maximum(u), divide!))
@test cells.u[end] ≈ [ℯ / 4, ℯ / 4] rtol = 1e-3

cooling = solve(ODEProblem((u, p, t) -> -u / 2u"s", 1.5u"N", (0.0u"s", 1.0u"minute")), Tsit5(); reltol=1e-9, abstol=1e-12)
@test cooling(2000u"ms") ≈ 1.5u"N" / ℯ rtol = 1e-7
thrown!(du, u, g, t) = (du[1] = u[2]; du[2] = -g)
flight = solve(ODEProblem(thrown!, [0.0u"m", 36.0u"km/hr"], (0.0u"s", 2.0u"s"), 10u"m/s^2"); saveat=1u"s")
@test flight.t == [0, 1, 2]u"s" && flight.u[2][1] ≈ 5u"m" && flight.retcode == ReturnCode.Success
@test_throws Unitful.DimensionError solve(ODEProblem((u, p, t) -> u, 1.0u"m", (0.0u"s", 1.0u"s")))
println("done")
