module Interpolations

export AkimaMonotonicInterpolation, CardinalMonotonicInterpolation, interpolate!
export AbstractExtrapolation, AbstractInterpolation, BSpline, Constant, ConstantInterpolation, Cubic, CubicSplineInterpolation,
    FiniteDifferenceMonotonicInterpolation, Flat, Free, FritschButlandMonotonicInterpolation, FritschCarlsonMonotonicInterpolation,
    Gridded, Line, Linear, LinearInterpolation, LinearMonotonicInterpolation, Natural, Nearest, Next, NoInterp, OnCell, OnGrid,
    Periodic, Previous, Quadratic, Reflect, SteffenMonotonicInterpolation, Throw, bounds, constant_interpolation,
    cubic_spline_interpolation, extrapolate, interpolate, knots, linear_interpolation, scale

include("schemes.jl")
include("interpolants.jl")
include("monotonic.jl")
include("extrapolation.jl")

end
