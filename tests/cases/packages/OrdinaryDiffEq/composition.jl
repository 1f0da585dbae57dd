using DifferentialEquations, ForwardDiff, StaticArrays

final(u0, p; options...) = solve(ODEProblem((u, p, t) -> p * u, u0, (0.0, 1.0), p), Tsit5(); reltol=1e-9, abstol=1e-9, options...)
println(round(ForwardDiff.derivative(p -> final(1.0, p).u[end], 2.0) / exp(2); digits=6))
println(round(ForwardDiff.derivative(p -> final(1.0, p; callback=ContinuousCallback((u, t, it) -> u - 2, terminate!)).t[end], 2.0) / log(2); digits=6))
u = final(SA[1.0, 0.0], SA[0 -1; 1 0]).u[end]; println(typeof(u), " ", u ≈ [cos(1), sin(1)])
println(final([1.0 0; 0 1], [0 -1; 1 0])(1.0) ≈ [cos(1) -sin(1); sin(1) cos(1)], " ", final(1.0 + 0im, im).u[end] ≈ cis(1))
