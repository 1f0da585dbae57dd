include("data/each.jl")

edges = [s * (big(2)^k + d) for s in (1, -1) for k in (0, 63, 64, 128, 200) for d in (-1, 0)]
for f in (+, -, *, &, |, xor, cmp, gcd, (x, y) -> iszero(y) ? 0 : div(x, y), (x, y) -> iszero(y) ? 0 : mod(x, y))
    println(sum(i * f(x, y) for (i, (x, y)) in enumerate(Iterators.product(edges, edges))))
end
println([sum(i * (x * n) for (i, x) in enumerate(edges)) for n in (0, -1, typemin(Int), typemax(Int))])
@each big(2)^200 isqrt(big(10)^41) Float64(big(2)^1024) Float32(big(2)^60 + 1) big(10)^20 / 3 big(1) << 100 >> 98 big(-5) >> 1 big(1e20) big(2)^70 == 2.0^70 big(2)^70 + 1 > 2.0^70 big(1) ÷ 0 sum(digits(factorial(big(100)))) log(big(10)^100) BigInt(2.0^80) round(BigInt, 1e25) big(3) + 0.5 typemax(BigInt)
for f in (sqrt, cbrt, exp, expm1, exp2, log, log2, log1p, sin, cos, tan, asin, atan, sinh, tanh, acosh, sinpi, inv, round, floor, abs, -, eps, nextfloat, frexp, Float64, Float16)
    println(f, ": ", join((attempt(f, big(x)) for x in (0.75, -2.5, Inf, NaN)), " "))
end
@each big"0.1" + big"0.2" big(2.0)^100 big(2.0)^-3 big(-2.0)^0.5 big(2)^0.5 big(1.0) / 0 big(7.5) % 2 mod(big(-7.5), 2) div(big(7.5), 2) atan(big(1), -1) hypot(big(3), 4) BigFloat(1//3) BigFloat("1e1000") BigFloat(0.1; precision=10) precision(big(1.0)) eps(BigFloat) floatmin(BigFloat) Int(big(3.0)) round(Int, big(2.5)) round(big(pi); digits=5) big(0.5) == 1//2 big(0.1) < 0.1 max(big(1.0), 2) Rational(big(0.75)) sqrt(big(0.0)) log(big(0.0)) exp(big(0.0)) log(big(1.0)) big(10.0)^30 sqrt(big(16)) exp(big(1e6))
@each setprecision(() -> big(pi), 64) setprecision(() -> big(1) / 3, BigFloat, 20; base=10) setrounding(() -> big(1) / 3, BigFloat, RoundDown) BigFloat(pi, RoundUp; precision=20) precision(BigFloat)
@each nextfloat(big(1.0), 10^9) prevfloat(big(-1.0), -3) nextfloat(big(0.0)) prevfloat(big(Inf)) big(-1.0)^big(1e30) binomial(big(-5), 3) parse(BigInt, "7"^2500) % 1001 hypot(1, 2, 3) evalpoly(0.3 + 0.1im, (1, 2, 3))
