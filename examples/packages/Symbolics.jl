# Lagrange's equation for a pendulum, a Taylor series and a quadratic.
using Symbolics

@variables t g l θ(t) x
D = Differential(t)
L = l^2 * D(θ)^2 / 2 + g * l * cos(θ)
println(expand_derivatives(D(Differential(D(θ))(L)) - Differential(θ)(L)) ~ 0)

println("tan x ≈ ", taylor(tan(x), x, 0:7))
println("x² = x + 1 when x is ", join(symbolic_solve(x^2 ~ x + 1, x), " or "))
println(simplify((x^3 - 1) / (x - 1)))
