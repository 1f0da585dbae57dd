# Expected values: the first-order formulas, worked by hand.
using Measurements, LinearAlgebra, Statistics, Test
using Measurements: value, uncertainty

@test repr.(measurement.(["-123.4(56)", "+1234(56)e-1", "12.34e-1 ± 0.056e1", "(-1.234 ± 0.056)e2", "1234e-2 +/- 0.56e0", "-1234e-2"])) ==
      ["-123.4 ± 5.6", "123.4 ± 5.6", "1.23 ± 0.56", "-123.4 ± 5.6", "12.34 ± 0.56", "-12.34 ± 0.0"]
@test_throws ArgumentError measurement("1 ± ")
@test repr(complex(32.7 ± 1.1, -3.1 ± 0.2)) == "(32.7 ± 1.1) - (3.1 ± 0.2)im"
@test repr([1 ± 0.1, 2]) == "Measurement{Float64}[1.0 ± 0.1, 2.0 ± 0.0]"
@test repr("text/plain", [10 ± 0.1 2; 3 4 ± 1]) == "2×2 Matrix{Measurement{Float64}}:\n 10.0±0.1  2.0±0.0\n  3.0±0.0  4.0±1.0"
@test repr(π ± 0.0012345; context=:error_digits => 4) == "3.141593 ± 0.001234"
@test ismissing(measurement(missing))

x, y = 3 ± 0.1, 4 ± 0.2
@test x * x ≈ x^2 ≈ 9 ± 0.6
@test 2^x ≈ 8 ± 0.8log(2)
@test x^(1 // 2) ≈ x^0.5 ≈ √x
@test ℯ^x ≈ exp(x) && π * x ≈ 3π ± 0.1π && x / 2 == x * (1 // 2) && true * x == x
@test x^-1 ≈ 1 / x
@test log(2, x) ≈ log2(x)
@test sind(30 ± 1) ≈ 0.5 ± deg2rad(cosd(30))
@test atand(y, x) ≈ rad2deg(atan(y / x))
@test sec(x) ≈ 1 / cos(x) && acot(x) ≈ atan(1 / x) && asind(x / 6) ≈ rad2deg(asin(x / 6))
@test hypot(x, y, 12) ≈ sqrt(x^2 + y^2 + 144)
@test mod(y, x) ≈ y - x && max(x, 1) == x && abs(-x) == x && clamp(x, 0, 5) == x
@test x < π < y && x != 3 && x - x == 0 && sort([y, x]) == [x, y]
@test round(Int, x) === 3 && floor(x + 0.5) == 3 && round(1.2345 ± 0.0567; digits=2) == 1.23 ± 0.06
@test typeof(big(1) * x) == Measurement{BigFloat} && typeof(1f0 ± 0.1f0) == Measurement{Float32}
@test uncertainty(1e200x + 1e200y) ≈ 1e200hypot(0.1, 0.2)
@test_throws InexactError Float64(x)
z = complex(x, y)
@test abs(z) ≈ hypot(x, y) && real(sqrt(z)^2) ≈ x && imag(log(exp(z / 2))) ≈ y / 2 && real(z / (1 + im)) ≈ (x + y) / 2
@test real(z^2) ≈ x^2 - y^2 && real(z^2.0) ≈ x^2 - y^2

@test sum(fill(1.0, 10_000) .± 0.1) ≈ 10_000 ± 10
@test sum([x y; x y]; dims=1) ≈ [2x 2y] && vec(mean([x y; x y]; dims=2)) ≈ [3.5, 3.5]
@test std([x, y]) ≈ (y - x) / √2 && median([x, y, 9]) == y
@test norm([x, y]) ≈ hypot(x, y) && dot([x, y], [1, 2]) ≈ x + 2y
@test inv([x 0; 1 y])[2, 1] ≈ -1 / (x * y)
@test cov(x, x + y) ≈ 0.01 && cor([x, -x]) ≈ [1 -1; -1 1]
a, b = Measurements.correlated_values([1.0, 2.0], [4.0 1.0; 1.0 9.0])
@test a + b ≈ 3 ± √15
@test (@uncertain atan(y, x)) ≈ atan(y, x)
println("done")
