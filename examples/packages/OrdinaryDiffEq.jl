# Lorenz's strange attractor.
using OrdinaryDiffEq, Plots

function lorenz!(du, u, (σ, ρ, β), t)
    du[1] = σ * (u[2] - u[1])
    du[2] = u[1] * (ρ - u[3]) - u[2]
    du[3] = u[1] * u[2] - β * u[3]
end

sol = solve(ODEProblem(lorenz!, [1.0, 0.0, 0.0], (0.0, 50.0), (10, 28, 8 / 3)), Tsit5())
println(length(sol.t), " steps; at t = 10 the state is ", round.(sol(10); digits=2))
display(plot(sol; idxs=(1, 2, 3), plotdensity=5000, linewidth=0.6, legend=false))
