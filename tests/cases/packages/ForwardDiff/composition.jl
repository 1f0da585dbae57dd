# Expected values: closed forms.
using ForwardDiff, Polynomials, QuadGK, SpecialFunctions, Test
using ForwardDiff: derivative

@test derivative(x -> exp([0 x; -x 0]), 1.0) ≈ [-sin(1) cos(1); -cos(1) -sin(1)]
@test derivative(x -> sqrt(complex(x, 1)), 2.0) ≈ 1 / 2sqrt(2 + im)
@test derivative(x -> complex(x, 1)^1.5, 2.0) ≈ 1.5sqrt(2 + im)
@test derivative(x -> beta_inc(2, 3, x)[1], 0.5) ≈ 1.5
@test derivative(x -> sphericalbesselj(0, x), 2.0) ≈ cos(2) / 2 - sin(2) / 4
@test derivative(a -> quadgk(x -> exp(-a * x), 0, Inf)[1], 2.0) ≈ -1 / 4
@test derivative(b -> quadgk(sin, 0, b)[1], 2.0) ≈ sin(2)
@test derivative(c -> Polynomial([1, c, c^2])(2), 3.0) == 26
println("done")
