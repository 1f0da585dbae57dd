# Robertson's problem. Expected value: scipy's Radau.
using OrdinaryDiffEq

rober!(du, u, p, t) = (du[1] = -0.04u[1] + 1e4u[2] * u[3]; du[3] = 3e7u[2]^2; du[2] = -du[1] - du[3]; p && (du[3] = sum(u) - 1))
good(sol) = isapprox(sol[1, end], 0.1073; rtol=0.01) && length(sol) < 1000
prob = ODEProblem(rober!, [1, 0, 0], (0, 1e4), false)
foreach(alg -> println(good(solve(prob, alg))), Any[nothing, TRBDF2(), KenCarp4(), Rodas4(autodiff=false)])
println(good(solve(remake(prob; f=ODEFunction(rober!; mass_matrix=[1 0 0; 0 1 0; 0 0 0]), p=true), Rodas5P())))
println(solve(prob, Tsit5(); maxiters=50, verbose=false).retcode)
