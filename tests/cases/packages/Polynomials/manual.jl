# Expected values: worked by hand.
using Polynomials, LinearAlgebra, RecipesBase, Test

x = variable()
@test repr(1 + 2x - x^3) == "Polynomial(1 + 2*x - x^3)"
@test repr(Polynomial([1.0, -1.0])) == "Polynomial(1.0 - 1.0*x)"
@test repr(Polynomial([1 + im, 1 - im, -1 + im])) == "Polynomial((1 + im) + (1 - im)x - (1 - im)x^2)"
@test repr(zero(Polynomial{Float64})) == "Polynomial(0.0)"
@test sprint(io -> printpoly(io, Polynomial([1, 2, 3], :y); descending_powers=true)) == "3*y^2 + 2*y + 1"
@test repr("text/latex", Polynomial([1 // 2, 0, 2])) == "\$\\frac{1}{2} + 2\\cdot x^{2}\$"
@test Polynomial((1, 2)) == Polynomial{Float64}([1, 2]) == ImmutablePolynomial((1, 2))
@test Polynomial(:t)^2 == Polynomial([0, 0, 1], :t)
@test Polynomial(2, :s) + x == x + 2
@test hash(Polynomial([1, 2])) == hash(Polynomial([1.0, 2.0]))
p = Polynomial([3, 4, 5])
@test (p[0:1], p[end], collect(p), length(p), eltype(p)) == ([3, 4], 5, [3, 4, 5], 3, Int)
@test collect(pairs(p)) == [0 => 3, 1 => 4, 2 => 5]
p[4] = 1
@test p == 3 + 4x + 5x^2 + x^4
@test (x^2 + 1)([1 2; 3 4]) == [8 10; 15 23]
@test (x^2)(im) == -1
@test p' == p && (x^2 ∘ (x + 1)) == x^2 + 2x + 1
@test [x 1; 0 x] * [1, x] == [2x, x^2]
@test sum([x, x^2]) == x + x^2 && prod(x - k for k in 1:2) == fromroots([1, 2])
@test map(abs, 1 - x) == 1 + x
@test integrate(3x^2, 5) == 5 + x^3
@test integrate(Polynomial([1 // 1, 1])) == Polynomial([0, 1, 1 // 2])
@test roots(x^3 - x^2) == [1, 0, 0]
@test roots(1 + x^2) ≈ [-im, im]
@test isempty(roots(Polynomial(3)))
@test sort(real(roots(fromroots(big.([1, 2, 3]))))) ≈ [1, 2, 3]
@test Polynomials.critical_points(x^3 - 3x, (-2, 0)) ≈ [-2, -1, 0]
@test fromroots([1 2; 3 4]) ≈ x^2 - 5x - 2
@test eltype(fromroots([1 + im, 1 - im])) == Int
@test companion(x^2 - 3x + 2) == [0 -2; 1 3]
@test gcd(fromroots([1 // 1, 2]), fromroots([2 // 1, 3]))(2) == 0
@test chop(Polynomial([1e-20, 1, 1e-20])) == Polynomial([1e-20, 1])
@test ismonic(x^2 + 3) && isintegral(2.0x) && !hasnan(x)

@test fit([0, 1, 2] .// 1, [1, 3, 7]) == 1 + x + x^2
@test fit(1:4, [2, 4, 6, 8], 1) ≈ 2x
@test fit([0, 0, 1], [0, 3, 1], 1; weights=[2, 1, 1]) ≈ Polynomial(1.0)
@test fit(Polynomial, 1:5, (1:5) .^ 3 .+ 1, [3], Dict(0 => 1)) ≈ 1 + x^3
@test fit(2000:2020, (2000:2020) .^ 2, 2)(2010.5) ≈ 2010.5^2

c = ChebyshevT([0, 0, 0, 1])
@test c(cos(0.3)) ≈ cos(0.9)
@test c * c == ChebyshevT([0.5, 0, 0, 0, 0, 0, 0.5])
@test derivative(c) == 12x^2 - 3
@test derivative(integrate(c)) ≈ c
@test sort(roots(c)) ≈ [-√3 / 2, 0, √3 / 2]
@test coeffs(fit(ChebyshevT, -1:0.5:1, c.(-1:0.5:1), 3)) ≈ [0, 0, 0, 1]
@test mapdomain(ChebyshevT, [0, 5, 10]) == [-1, 0, 1]
@test_throws ArgumentError c(2)

sparse = SparsePolynomial(Dict(0 => 1, 10^9 => 2))
@test (sparse^2)[10^9] == 4 && degree(derivative(sparse)) == 10^9 - 1 && sparse(1) == 3
laurent = LaurentPolynomial([1, 1, 1], -1)
@test repr(laurent^2) == "LaurentPolynomial(x⁻² + 2*x⁻¹ + 3 + 2*x + x²)"
@test laurent(2) == 3.5 && laurent * x == 1 + x + x^2
factored = fromroots(FactoredPolynomial, [1, 1, -2])
@test repr(factored) == "FactoredPolynomial((x - 1)² * (x + 2))"
@test factored == (x - 1)^2 * (x + 2) && factored(3) == 20
@test sort(roots(convert(FactoredPolynomial, (x - 1)^3 * (x + 2)))) ≈ [-2, 1, 1, 1]

r = (x^2 - 1) // (x^2 + 2x + 1)
@test repr(r) == "(-1 + x^2) // (1 + 2*x + x^2)"
@test numerator(lowest_terms(r)) ≈ x - 1 && r(3) == 0.5
@test derivative(r)(0) == 2 && (r + 1 // x)(1) == 1
@test poles(r).zs ≈ [-1]
whole, parts = residues((x^3 + 1) // (x^2 * (x - 1)))
@test whole == 1 && parts[0.0] ≈ [-1, -1] && parts[1.0] ≈ [2]

xs, ys = only(RecipesBase.apply_recipe(Dict{Symbol,Any}(), x^2 - 1, -2, 2)).args
@test extrema(xs) == (-2, 2) && ys ≈ xs .^ 2 .- 1
println("done")
