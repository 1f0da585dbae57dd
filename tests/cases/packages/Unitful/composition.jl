# Expected values: the definitions of the units, and closed forms.
using Unitful, Unitful.DefaultSymbols, Dates, LinearAlgebra, QuadGK, StaticArrays, Statistics, Test

@test ones(typeof(1.0m), 2) == [1m, 1m] && 0m <= rand(typeof(1.0m)) < 1m
@test hypot(1m, 2m, 200cm) == 3m && muladd(2m, 3m, 1m^2) == 7m^2 && mod2pi(370°) == 10°
@test mean([10, 20]°C) == 15°C && std([10, 20, 30]°C) == 10K && median([10, 20]°C) == 15°C
@test cor([1, 2, 3]m, [2, 4, 6]s) ≈ 1
@test normalize([3.0, 4.0]m) ≈ [0.6, 0.8]
A = [1.0 2; 3 4]m
@test det(A) ≈ -2m^2 && inv(A) * A ≈ I && A * (A \ [1.0s, 2.0s]) ≈ [1, 2]s
@test repr(2 .* (1:3)m) == "(2:2:6) m" && repr((1:3) .* s) == "(1:3) s"
r = SA[3.0, 4.0, 0.0]m
@test norm(r / 2s) == 2.5m / s && cross(r, SA[0, 0, 1]N) === SA[4.0, -3.0, 0.0]N * m
@test quadgk(t -> exp(-t / 2s), 0s, Inf * s)[1] ≈ 2s

@test uconvert(s, Minute(2)) == 120s && Second(2u"minute") === Second(120) && 1s + Millisecond(500) == 1.5s
@test DateTime(2020) + 1.5u"hr" == DateTime(2020, 1, 1, 1, 30) && round(Minute, 100s) === Minute(2)

@test uconvert(mW, 20u"dBm") ≈ 100mW && repr(uconvert(u"dBV", 10V)) == "20.0 dBV"
@test 3u"dB" + 3u"dB" == 6u"dB" && 10u"dBm" + 20u"dB" ≈ 1W && 0u"dBm" + 0u"dBm" ≈ 2mW
@test uconvertp(NoUnits, 20u"dB") == 100 && uconvertrp(NoUnits, 20u"dB") == 10 && uconvertrp(u"Np", ℯ) ≈ 1u"Np"
@test repr(@dB 10V / 1V) == "20.0 dB (1 V)" && 1V * 20u"dB" == 10V
println("done")
