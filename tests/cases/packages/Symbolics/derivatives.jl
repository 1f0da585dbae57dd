using Symbolics, Test
@variables x y t u(t) v[1:2]
D = Differential(t)

@test isequal(expand_derivatives(D(t * u^2)), u^2 + 2t * u * D(u))
@test isequal(Symbolics.hessian(x^2 * y, [x, y]), [2y 2x; 2x 0])
@test isequal(Symbolics.derivative(x^x, x), x^x + x^x * log(x))
@test isequal(Symbolics.gradient(v[1] * v[2], v), [v[2], v[1]])
@test isequal(taylor(sin(x), x, 0:5), x - x^3 / 6 + x^5 / 120)
@test eval(build_function(max(x, y), x, y)) isa Function
clip(a) = a < 0 ? 0 : a
@register_symbolic clip(a)
println(clip(x), " ", substitute(clip(x), x => -3))
