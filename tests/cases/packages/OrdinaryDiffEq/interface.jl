using OrdinaryDiffEq

decay = ODEProblem((du, u, p, t) -> (du .= -u), [1.0, 2.0], (0.0, 1.0))
display(solve(decay, Euler(); dt=0.5, saveat=[0.5, 1.0]))
sol = solve(decay, Tsit5(); saveat=0.25); println(sol.t, " ", size(sol), " ", size(Array(sol)), " ", sol[:, 1], " ", sol[end] == sol.u[end])
sol = solve(decay, Tsit5(); reltol=1e-8, abstol=1e-8); println(round(sol(0.3, Val{1}; idxs=1); digits=5), " ", size(sol(0:0.5:1)))
println(round.(solve(remake(decay; tspan=(1.0, 0.0)), Tsit5(); save_everystep=false, save_idxs=1).u; digits=3), " ", length(solve(decay, RK4(); dt=0.1, adaptive=false)))
sol = solve(decay, Tsit5(); callback=ContinuousCallback((u, t, it) -> u[1] - 0.5, terminate!)); println(sol.retcode, " ", round(sol.t[end]; digits=3))
sol = solve(decay, Tsit5(); callback=PresetTimeCallback([0.5], it -> it.u[1] += 1)); println(round(sol(0.5; continuity=:right)[1] - sol(0.5)[1]; digits=9), " ", count(==(0.5), sol.t))
hits = Int[]; solve(decay, Tsit5(); callback=VectorContinuousCallback((out, u, t, it) -> (out .= u .- (0.5, 1.5)), (it, i) -> push!(hits, i), 2)); println(hits)
it = init(decay, Tsit5()); step!(it, 0.25, true); println(it.t, " ", round.(it.u; digits=3), " ", solve!(it).retcode)
try solve(decay, Euler()) catch e; println(typeof(e)) end
