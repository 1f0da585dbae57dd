using Interpolations
r(x) = round.(x; digits=9) .+ 0
# A free cubic spline reproduces a cubic, and a free quadratic one a parabola.
c = cubic_spline_interpolation(0:0.5:3, (0:0.5:3) .^ 3; bc=Free(OnGrid()))
println(r([c(1.2), Interpolations.gradient1(c, 1.2), Interpolations.hessian1(c, 1.2)]))
println(r(interpolate((1:5) .^ 2, BSpline(Quadratic(Free(OnCell()))))(0.6)))
println(r(cubic_spline_interpolation(0:2, [0, 1, 0])(0.5)))
p = interpolate([1, 3, 2, 5], BSpline(Cubic(Periodic(OnCell()))))
println(p(0.5) ≈ p(4.5), " ", r(p(4.0)))
println(r(Interpolations.gradient1(interpolate([1, 3, 2, 5], BSpline(Cubic(Flat(OnCell())))), 0.5)))
