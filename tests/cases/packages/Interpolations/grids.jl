using Interpolations
itp = interpolate(([0, 1, 3],), [0, 2, 10], Gridded(Linear()))
println(itp([0.5, 2.0]), [extrapolate(itp, rule)(3.5) for rule in (Flat(), Line(), Periodic(), Reflect(), NaN)])
plane = linear_interpolation((1:3, 0:2:4), [x * y for x in 1:3, y in 0:2:4])
println(plane(1.5, 3), " ", Interpolations.gradient(plane, 1.5, 3))
println(constant_interpolation(1:3, [5, 6, 7])(2.6))
println(interpolate([0, 1, 2, 3], [0, 0, 1, 1], SteffenMonotonicInterpolation())(1.25))
try itp(4) catch e println(typeof(e)) end
