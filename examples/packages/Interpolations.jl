# Three curves through the same points.
using Interpolations, Plots

xs, ys = 0:7, [0, 0, 0.1, 0.2, 2.8, 3, 3, 3]
fine = 0:0.02:7
scatter(xs, ys; label="data", legend=:topleft)
plot!(fine, linear_interpolation(xs, ys).(fine); label="linear")
plot!(fine, cubic_spline_interpolation(xs, ys).(fine); label="cubic spline")
display(plot!(fine, interpolate(xs, ys, SteffenMonotonicInterpolation()).(fine); label="monotonic"))
