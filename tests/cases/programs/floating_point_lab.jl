# Numerical analysis: numbers that carry their uncertainty, intervals, and series for constants.
using LinearAlgebra, Printf, Statistics

struct Measured{T<:AbstractFloat} <: AbstractFloat
    value::T
    error::T
end
±(value::Real, error::Real) = Measured(promote(float(value), float(error))...)
Measured{T}(x::Real) where {T} = Measured{T}(x, 0)
Measured{T}(x::Rational) where {T} = Measured{T}(x, 0)
Measured{T}(x::Measured) where {T} = Measured{T}(x.value, x.error)
Base.promote_rule(::Type{Measured{T}}, ::Type{S}) where {T,S<:Real} = Measured{promote_type(T, S)}

Base.:+(a::Measured, b::Measured) = (a.value + b.value) ± hypot(a.error, b.error)
Base.:-(a::Measured) = -a.value ± a.error
Base.:-(a::Measured, b::Measured) = a + -b
Base.:*(a::Measured, b::Measured) = a.value * b.value ± hypot(a.error * b.value, b.error * a.value)
Base.:/(a::Measured, b::Measured) = a * (inv(b.value) ± b.error / b.value^2)
for op in (:<, :<=, :(==))
    @eval Base.$op(a::Measured, b::Measured) = $op(a.value, b.value)
end
for (f, slope) in pairs((sqrt=:(1 / 2sqrt(x)), exp=:(exp(x)), log=:(1 / x), sin=:(cos(x)), abs=1))
    @eval Base.$f(m::Measured) = (x = m.value; $f(x) ± abs($slope * m.error))
end

function Base.show(io::IO, m::Measured)
    digits = iszero(m.error) ? 3 : 1 - floor(Int, log10(m.error))
    print(io, round(m.value; digits), get(io, :compact, false) ? "±" : " ± ", round(m.error; digits))
end

L, T = 0.995 ± 0.002, 2.003 ± 0.004
println("g = ", 4π^2 * L / T^2)
readings = [9.79, 9.83, 9.81, 9.78] .± [0.02, 0.03, 0.01, 0.04]
display(readings)
@show sum(readings) mean(readings) maximum(readings) prod(readings[1:2])
@show 2L + 1//2 log(T) * true zero(L) L^3
display([L 1; 2 T] * [1 2; 3 4])
println([L 1; 3 T] \ [1, 2], " ", det([L 1; 3 T]))

println("\ntype       eps         largest     smallest    digits")
for F in (Float16, Float32, Float64)
    @printf("%-10s %-11.3e %-11.3e %-11.3e %d\n", F, eps(F), floatmax(F), nextfloat(zero(F)), precision(F))
end
for x in (0.1, 1f0 / 3, Float16(1000.5))
    println(repr(x), " = ", Rational{Int}(x), " ≈ ", rationalize(x, tol=1e-3), " ", frexp(x), " ", @sprintf("%a", x))
end

function kahan(xs)
    total = carry = zero(eltype(xs))
    for x in xs
        y = x - carry
        carry = ((total + y) - total) - y
        total += y
    end
    total
end

harmonic = inv.(Float32.(1:20_000))
exact = sum(big, harmonic)
for (name, total) in ("forwards" => foldl(+, harmonic), "backwards" => foldr(+, harmonic), "Kahan" => kahan(harmonic))
    println(rpad(name, 10), total, " is off by ", round(Float64((total - exact) / eps(total)), digits=1), " ulps")
end

rump(a, b) = 1335b^6 / 4 + a^2 * (11a^2 * b^2 - b^6 - 121b^4 - 2) + 11b^8 / 2 + a / 2b
for bits in (64, 113, 128)
    setprecision(BigFloat, bits) do
        @printf("%4d bits: %.12g\n", bits, rump(BigFloat(77617), BigFloat(33096)))
    end
end
println("exactly ", rump(big(77617) // 1, big(33096) // 1))

enclosure = setprecision(30) do
    map((RoundDown, RoundUp)) do mode
        setrounding(() -> sum(k -> 1 / BigFloat(k)^2, 1:100), BigFloat, mode)
    end
end
println(enclosure, " contains it: ", enclosure[1] < sum(1 // big(k)^2 for k in 1:100) < enclosure[2])

function gauss_legendre(rounds)
    a, b, t = big(1.0), 1 / √big(2), big"0.25"
    for k in 0:rounds-1
        a, b, t = (a + b) / 2, √(a * b), t - ldexp(((a - b) / 2)^2, k)
    end
    (a + b)^2 / 4t
end

setprecision(120; base=10) do
    println([floor(Int, -log10(abs(gauss_legendre(k) - π))) for k in 1:5], " correct digits")
    println(first(string(gauss_legendre(6)), 62))
end
println(string(isqrt(2 * big(10)^80)), " ", ndigits(factorial(big(500))), " ", sum(digits(big(2)^1000)))

hilbert(T, n) = [one(T) / (i + j - 1) for i in 1:n, j in 1:n]
display(Int.(inv(hilbert(Rational{BigInt}, 4))))
for n in 4:3:10
    H = hilbert(BigFloat, n)
    @printf("n = %2d  cond %.2e  det %.6e  solved to 1e-50: %s\n", n, cond(Float64.(H)), det(H), norm(H \ sum(H, dims=2) .- 1) < 1e-50)
end
println((0.1 + 0.2, 1e16 + 1, -0.0 == 0.0, isequal(-0.0, 0.0), NaN == NaN, max(NaN, 1), 5e-324 / 2, round.((0.5, 1.5, 2.5))))
for f in (() -> sqrt(-1), () -> Int(2.5), () -> 2^-1 + 2^(-1 * 1), () -> Base.checked_mul(2^62, 2), () -> 1 ÷ 0, () -> typemax(Int) // 2 + 1 // 3)
    try f() catch e; println(first(eachsplit(sprint(showerror, e), '\n'))) end
end
