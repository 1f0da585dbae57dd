include("data/each.jl")

values = Any[1//2, -7//3, 0//1, 1//0, 2, Int8(3)//Int8(4), big(5)//6, 0.75]
for f in (+, -, *, /, div, fld, rem, mod, ==, <, max), x in values
    println(f, " ", repr(x), ": ", join((attempt(f, x, y) for y in values), " "))
end
@each 6//-4 0//0 1//typemin(Int) typemax(Int)//1 + 1 (2//3)^-2 (2//3)^5 inv(-2//3) -(0x01//0x02) abs(-1//2) sign(-3//4) Rational(0.75) Rational{Int8}(0.1) Rational{BigInt}(0.1) Rational(3) float(1//3) Float32(1//3) float(big(1)//3) Float64(big(10)^400//(3 * big(10)^399)) big(1//3) typemax(Rational{Int}) (1//2)//(3//4) numerator(6//4) Int(4//2) 1//10 == 0.1 1//10 < 0.1
@each round(5//2) round(Int, 7//2) floor(-7//2) ceil(Int, 1//3) trunc(-7//2) round(5//2, RoundNearestTiesAway) divrem(7//2, 1//3) isinteger(4//2) lcm(1//2, 1//3)
@each rationalize(0.1) rationalize(5.6) rationalize(float(pi)) rationalize(Int8, float(pi)) rationalize(0.333; tol=0.001) rationalize(3.14159; tol=0.01) rationalize(BigInt, 10.3) rationalize(Inf) rationalize(0.0) rationalize(-1.5) rationalize(sqrt(2)) rationalize(1e-3) rationalize(0.1 + 0.2) rationalize(0.5 + 0.25im) rationalize(1e30)
