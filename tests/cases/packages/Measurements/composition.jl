# Expected values: closed forms.
using Measurements, ForwardDiff, OrdinaryDiffEq, Polynomials, QuadGK, RecipesBase, SpecialFunctions, StaticArrays, Unitful
using LinearAlgebra, Test
using Measurements: value, uncertainty

a, b = 1.2 ± 0.1, 2 ± 0.05
@test quadgk(cos, -a, a)[1] ≈ 2sin(a)
@test quadgk(x -> exp(-b * x), 0, Inf)[1] ≈ 1 / b
@test erf(a) ≈ erf(1.2) ± 0.2exp(-1.44) / √π
@test gamma(a + 1) ≈ a * gamma(a) && beta(a, 1) ≈ 1 / a
@test ForwardDiff.derivative(x -> b * x^2, a) ≈ 2a * b
@test Polynomial([1, b])(a) ≈ 1 + a * b
@test norm(SA[a, b]) ≈ hypot(a, b)

@test repr(hypot((3 ± 1)u"m", (4 ± 2)u"m")) == "5.0 ± 1.7 m"
side = 1u"m" ± 1u"cm"
@test uncertainty(side^2) ≈ 0.02u"m^2" && value(uconvert(u"cm", side)) == 100u"cm"
@test weightedmean([side, 2u"m" ± 1u"cm"]) ≈ 1.5u"m" ± 0.01u"m" / √2

decay = solve(ODEProblem((u, p, t) -> -p * u, a, (0.0, 1.0), b), Tsit5(); reltol=1e-9, abstol=1e-12)
@test decay(0.5) ≈ a * exp(-b / 2) rtol = 1e-6
spring = solve(ODEProblem((du, u, p, t) -> du .= (u[2], -b^2 * u[1]), [1 ± 0, 0 ± 0], (0.0, 1.0)), Tsit5(); reltol=1e-9, abstol=1e-12)
@test spring.u[end][1] ≈ cos(b) rtol = 1e-6

series = only(RecipesBase.apply_recipe(Dict{Symbol,Any}(), [1, 2], [a, b]))
@test series.args == ([1, 2], [1.2, 2]) && series.plotattributes[:yerror] == [0.1, 0.05]
println("done")
