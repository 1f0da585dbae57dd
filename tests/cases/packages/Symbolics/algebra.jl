using Symbolics, Test
@variables x y t u(t)

foreach(println, (expand((x + 1)^3), expand((x - y)^2), x / 2, x / (1 + y), 2(x + y), -x, Differential(t)(u) ~ 2u))
@test isequal(simplify((x^2 - y^2) / (x - y)), x + y)
@test isequal(simplify_fractions(1 / (x - 1) - 2 / (x^2 - 1)), 1 / (x + 1))
@test isequal(simplify(y * cosh(x)^2 - y * sinh(x)^2), y)
@test isequal(simplify(2sin(x) * cos(x)), sin(2x))
@test isequal(simplify(exp(x) * exp(y)), exp(x + y))
@test isequal(Symbolics.coeff((x + y)^4, x^2), 6y^2)
@test Symbolics.degree(x^2 * y + x, x) == 2
@test isequal(substitute(cos(x) + y, x => π), y - 1)
@test_throws TypeError x < y ? 1 : 2
