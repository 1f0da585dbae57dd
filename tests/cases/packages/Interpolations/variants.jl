# Expected values: scipy's Akima spline, and closed forms.
using Interpolations, OffsetArrays, Test

@test interpolate([1, 2, 4, 5, 7.0], [1, 3, 2, 6, 5.0], AkimaMonotonicInterpolation()).([1.5, 3, 6]) ≈ [2.267857142857143, 2.500000000000001, 6.625]
@test interpolate([0, 1, 2, 3.0], [0, 1, 4, 9.0], CardinalMonotonicInterpolation(0.0))(1.5) ≈ 2.25
@test linear_interpolation(1:2, [[1.0, 2], [2.0, 4]])(1.5) == [1.5, 3]
@test interpolate(OffsetVector([0, 1, 8, 27, 64.0], 0:4), BSpline(Cubic(Free(OnGrid()))))(0.5) ≈ 0.125
@test linear_interpolation(Interpolations.deduplicate_knots!([0, 1, 1, 2.0]), [0, 0, 5, 5]).([0.5, 1.5]) == [0, 5]
println("done")
