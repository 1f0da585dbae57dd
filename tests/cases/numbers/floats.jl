include("data/each.jl")

for x in Any[0.0, -0.0, 2.5, -3.5, 0.49999999999999994, -0.5, 1e300, 5e-324, 1.5f0, Float16(-2.5), -Inf, NaN]
    println(join((attempt(f, x) for f in (round, trunc, floor, ceil, sign, signbit, eps, nextfloat, prevfloat, frexp, exponent, significand, modf, isinteger, iseven, issubnormal, inv, Float16, Float32, hash)), " "))
    println(join((attempt(round, x, mode) for mode in (RoundNearestTiesAway, RoundNearestTiesUp, RoundFromZero)), " "))
end
@each round(pi; digits=3) round(1234.567; digits=-2) round(1234.567; sigdigits=2) round(0.1; digits=3, base=2) floor(2.789; digits=1) ceil(2.1f0; digits=0) round(123; sigdigits=1) round(123; digits=-1) round(1e-310; digits=312) round(2.5; digits=400) round(1.0; digits=1, sigdigits=1) round(1//3; digits=2) round(1.26 + 2.34im; digits=1) round(Int8, 2.5) round(Int, 2.5, RoundUp) round(Float32, 2.5) trunc(-1.99; sigdigits=2)
@each Float32(0.1, RoundDown) Float64(pi, RoundUp) Float32(2^60 + 2^36 + 1) Float16(65520.0) Float16(1e-7) floatmax(Float16) floatmin(Float32) maxintfloat() precision(Float32) precision(1.0; base=10) ldexp(1.0, -1074) ldexp(1.0f0, 200) nextfloat(1.0, -3) fma(0.1, 10, -1) muladd(2, 3, 4.5)
@each typemax(Int) < 2.0^63 typemax(UInt64) == 2.0^64 typemax(Int128) < Inf32 1e-9 ≈ 0 isapprox(1e-9, 0; atol=1e-8) 1 ≉ 1.1 isapprox(NaN, NaN; nans=true) isapprox(0x01, 0x02; atol=1) (≈(1.0))(1 + 1e-12)
@each sqrt(-1) log(-1.0f0) log1p(-2) asin(2) acosh(0) sin(Inf) sind(Inf) (-8)^(1 / 3) exp(1) exp(1f0) log(2, 8) log10(1000) log2(8) cbrt(-27) fourthroot(16) exp10(2) expm1(1e-10) sinh(1) cosh(2) tanh(0.75) asinh(1) atanh(0.5)
@each sind(30) cosd(90) tand(45) tand(90) sind(-180) cosd(60) sind(45) asind(0.5) atand(1, -1) sinpi(1) cospi(0.5) sinpi(1//6) sinc(0.5) sinc(2) cosc(0) cosc(1) sec(1) acot(2) deg2rad(180) rad2deg(1) sincos(1) mod2pi(100) rem2pi(7, RoundNearest) mod2pi(-1e-20) hypot(1, 2, 2) evalpoly(2, (1, 2, 3)) evalpoly(0.5, [1, 2]) @evalpoly(3, 1, 0, 1)
@each 1.1^10 1.05^-7 2.0^0.5 10.0^-7 2.5f0^4 (-2.0)^3.0 0.0^-1 (-0.0)^-3 1.0000001^100000 (-1.0)^typemax(Int) NaN^0 2^0.5 4^(1//2) 2.0^big(3) ℯ^2 pi^2 Float16(2)^3
@each pi 2pi -pi pi + 1f0 pi < 4 pi == 3.141592653589793 3.141592653589793 < pi 22//7 > pi big(pi) big(ℯ) big(MathConstants.γ) big(MathConstants.catalan) big(MathConstants.φ) Float32(pi) sin(pi) log(ℯ) round(Int, pi) repr("text/plain", pi) true * pi rationalize(pi; tol=0.001) one(pi)
Base.@irrational root2 sqrt(big(2))
@each root2 2root2 big(root2)
@each [mod2pi(x) for x in (7.5, 1234.5678, 2pi, 710.0, 1e22, -3.0)] [rem2pi(x, RoundNearest) for x in (4.0, -1234.5678, 3pi)] nextfloat(-0.0f0) prevfloat(0.0f0) nextfloat(-1.0f-45) nextfloat(1.0, typemax(UInt64)) prevfloat(1.0, 2) prevfloat(floatmin(Float16))
