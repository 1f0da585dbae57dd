# Expected values: worked by hand.
using Symbolics, LinearAlgebra, OrdinaryDiffEq, RecipesBase, SparseArrays, SpecialFunctions, Test

same(a, b) = all(iszero, expand.(simplify_fractions.(a - b)))
@variables x y t k = 2.5 z::Complex q(t) g(..) M[1:2, 1:2]
D = Differential(t)

@test Symbolics.getdefaultval(k) == 2.5
@test Symbolics.coeff(expand((x + 10)^30), x^5) == binomial(30, 5) * big(10)^25
@test eltype(M * [x, y]) == eltype(M - x * I) == Num
@test same(det(M'), det(sparse(M))) && same(M / M, I(2))
@test (F = lu(M); same(F.L * F.U, M[F.p, :]))
@test repr([x > 1, x != y]) == "Num[x > 1, x != y]" && repr(Symbolics.canonical_form(x ≳ y)) == "-x + y ≲ 0"
@test Float64(substitute(clamp(x, 0, 1) + sech(y), Dict(x => 3, y => 0))) == 2

@test repr(z) == "z" && repr(x + im * y) == "x + im*y"
@test isequal(expand((x + im * y)^2), Complex(x^2 - y^2, 2x * y)) && isequal(exp(im * x), cos(x) + im * sin(x))
@test build_function(z^2 / (1 + im), z; expression=false)(2im) == -2 + 2im
@test isequal(substitute(abs2(z), Dict(z => 3 + 4im)), 25)

lagrangian = D(q)^2 / 2 - k * q^2 / 2
@test same(expand_derivatives(D(Differential(D(q))(lagrangian)) - Differential(q)(lagrangian)), D(D(q)) + k * q)
@test isequal(Symbolics.derivative(g(x^2), x), 2x * Differential(x^2)(g(x^2)))
@test Float64(substitute(Symbolics.derivative(erf(x) + gamma(x) + besselj(0, x), x), x => 1)) ≈ 2 / (ℯ * √π) - MathConstants.γ - besselj1(1)
@test isequal(taylor_coeff(1 / (1 - x)^2, x, 0:3), [1, 2, 3, 4]) && same(series([1, 2], x), 1 + 2x)
@test Symbolics.coeff(taylor(exp(x), x, 0:25), x^25) == 1 // factorial(big(25))
coefficients, rest = polynomial_coeffs(k * x^2 + 3x * y + x^2 + sin(x), [x, y])
@test isequal(coefficients[Symbolics.value(x^2)], 1 + k) && isequal(rest, sin(x))
@test Symbolics.isaffine(k * x + 1, [x]) && !Symbolics.islinear(k * x + 1, [x]) && isequal(Symbolics.linear_expansion(k * x + y, x), (k, y, true))

J = Symbolics.sparsejacobian([x^2, x * y], [x, y])
make, fill_in! = eval.(build_function(J, [x, y]))
@test make([1.0, 2.0]) == sparse([2.0 0; 2 1]) && make([1.0, 2.0]) isa SparseMatrixCSC
@test (out = similar(J, Float64); fill_in!(out, [1.0, 2.0]); out == [2 0; 2 1])
@test build_function([x^2 + y], [x], y; target=Symbolics.CTarget()) ==
      "#include <math.h>\nvoid diffeqf(double* du, const double* RHS1, const double RHS2) {\n  du[0] = (RHS2 + pow(RHS1[0], 2.0));\n}\n"
spring! = build_function([y, -k * x], [x, y], k, t; expression=Val{false})[2]
@test solve(ODEProblem(spring!, [1.0, 0.0], (0.0, 1.0), 4.0), Tsit5(); reltol=1e-9, abstol=1e-9)[1, end] ≈ cos(2)
@test only(RecipesBase.apply_recipe(Dict{Symbol,Any}(), x^2, 0, 1)).args[1](3) == 9
println("done")
