using Symbolics, LinearAlgebra
@variables x y a
println(symbolic_linear_solve([x + y ~ 3, x - y ~ 1], [x, y]))
println(symbolic_linear_solve(a * x ~ 1, x))
println(det([x 1; 1 y]))
println(Symbolics.sparsejacobian([x^2, a * y], [x, y])[2, 2])
