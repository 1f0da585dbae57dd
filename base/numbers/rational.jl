# Fractions. Arithmetic throws on overflow rather than wrap.

unsafe_rational(::Type{T}, num, den) where {T<:Integer} = Rational{T}(undef, num, den)
unsafe_rational(num::Integer, den::Integer) = unsafe_rational(promote_typeof(num, den), num, den)

# The fraction of coprime terms, with its sign moved to the top.
function signed_on_top(num::Integer, den::Integer)
    return signbit(den) ? unsafe_rational(checked_neg(num), checked_neg(den)) : unsafe_rational(num, den)
end

function divgcd(a::Integer, b::Integer)
    common = gcd(uabs(a), uabs(b))
    return (div(a, common) % typeof(a), div(b, common) % typeof(b))
end
function divgcd(a::Int, b::Int)
    common = native_pure(:word_gcd, Int, a, b, true)
    common == 0 && throw(DivideError())
    # A divisor of 2^63 wraps to a negative number.
    return common > 0 ? (div_int(a, common), div_int(b, common)) : (sign(a), sign(b))
end

function Rational{T}(num::Integer, den::Integer) where {T<:Integer}
    iszero(den) && iszero(num) && throw(ArgumentError("invalid rational: zero($T)//zero($T)"))
    a, b = divgcd(num, den)
    return signed_on_top(convert(T, a), convert(T, b))
end
Rational{T}(n::Integer) where {T<:Integer} = unsafe_rational(T, n, one(n))
Rational{T}(x::Rational) where {T<:Integer} = unsafe_rational(T, x.num, x.den)
Rational{T}(x::Rational{T}) where {T<:Integer} = x

function Rational{T}(x::AbstractFloat) where {T<:Integer}
    isnan(x) && throw_inexact(Rational{T}, x)
    T === BigInt && return exact_fraction(x)
    fraction = rationalize(T, x; tol=0)
    oftype(x, fraction) == x || throw_inexact(Rational{T}, x)
    return fraction
end

Rational(num::Integer, den::Integer) = Rational{promote_typeof(num, den)}(promote(num, den)...)
Rational(n::Integer) = unsafe_rational(n, one(n))
Rational(x::Rational) = x
Rational(x::IEEEFloat) = Rational{Int}(x)
Rational(x::BigFloat) = Rational{BigInt}(x)

function exact_fraction(x)
    num, pow, den = decompose(x)
    return (big(num) << max(pow, 0)) // (big(den) << max(-pow, 0))
end

(::Type{T})(x::Rational) where {T<:Integer} = isinteger(x) ? convert(T, x.num) : throw_inexact(T, x)
(::Type{Bool})(x::Rational) = x == 0 ? false : x == 1 ? true : throw_inexact(Bool, x)
(::Type{AbstractFloat})(x::Rational{T}) where {T} = float(T)(x)
function (::Type{F})(x::Rational{T}) where {F<:AbstractFloat,T}
    Wide = F === Float16 ? promote_type(Float32, T) : promote_type(F, T)
    return convert(F, convert(Wide, x.num) / convert(Wide, x.den))
end

promote_rule(::Type{Rational{T}}, ::Type{S}) where {T,S<:Integer} = Rational{promote_type(T, S)}
promote_rule(::Type{Rational{T}}, ::Type{Rational{S}}) where {T,S} = Rational{promote_type(T, S)}
promote_rule(::Type{Rational{T}}, ::Type{S}) where {T,S<:AbstractFloat} = promote_type(T, S)
widen(::Type{Rational{T}}) where {T} = Rational{widen(T)}
big(x::Rational) = unsafe_rational(big(x.num), big(x.den))

numerator(n::Integer) = n
numerator(x::Rational) = x.num
denominator(n::Integer) = one(n)
denominator(x::Rational) = x.den
denominator(z::Complex{<:Union{Integer,Rational}}) = lcm(denominator(z.re), denominator(z.im))
numerator(z::Complex{<:Union{Integer,Rational}}) = Complex(map(numerator, reim(z * denominator(z)))...)
decompose(x::Rational) = (x.num, 0, x.den)

typemin(::Type{Rational{T}}) where {T} = T <: Signed ? unsafe_rational(T, -1, 0) : zero(Rational{T})
typemax(::Type{Rational{T}}) where {T} = unsafe_rational(T, 1, 0)
iszero(x::Rational) = iszero(x.num)
isinteger(x::Rational) = isone(x.den)
isfinite(x::Rational) = !iszero(x.den)
isnan(::Rational) = false
ispow2(x::Rational) = ispow2(x.num) & ispow2(x.den)
signbit(x::Rational) = signbit(x.num)
sign(x::Rational) = oftype(x, sign(x.num))
abs(x::Rational) = unsafe_rational(checked_abs(x.num), x.den)

//(num::Integer, den::Integer) = Rational(num, den)
function //(x::Rational, y::Rational)
    a, c = divgcd(promote(x.num, y.num)...)
    b, d = divgcd(promote(x.den, y.den)...)
    return signed_on_top(checked_mul(a, d), checked_mul(b, c))
end
//(x::Rational, n::Integer) = x // Rational(n)
//(x::Integer, y::Rational) = x * inv(y)
//(z::Complex, y::Real) = Complex(z.re // y, z.im // y)
//(x::Number, w::Complex) = (x * conj(w)) // abs2(w)
/(x::Rational, y::Union{Integer,Rational,Complex{<:Union{Integer,Rational}}}) = x // y
/(x::Union{Integer,Complex{<:Union{Integer,Rational}}}, y::Rational) = x // y
inv(x::Rational) = signed_on_top(x.den, x.num)

+(x::Rational) = unsafe_rational(+x.num, x.den)
function -(x::Rational{T}) where {T}
    T <: Unsigned && !iszero(x) && throw(OverflowError("cannot negate unsigned number"))
    T <: BitSigned && x.num == typemin(T) && throw(OverflowError("rational numerator is typemin($T)"))
    return unsafe_rational(-x.num, x.den)
end

Core.@each (op, combine) ((+, checked_add), (-, checked_sub), (rem, rem), (mod, mod)) begin
    function op(x::Rational, y::Rational)
        iszero(x.den) && (op === (+) ? x == y : op === (-) && x == -y) && return convert(promote_typeof(x, y), x)
        a, b = divgcd(promote(x.den, y.den)...)
        return Rational(combine(checked_mul(x.num, b), checked_mul(y.num, a)), checked_mul(x.den, b))
    end
    op(x::Rational, n::Integer) = unsafe_rational(combine(x.num, checked_mul(x.den, n)), x.den)
    op(n::Integer, x::Rational) = Rational(combine(checked_mul(x.den, n), x.num), x.den)
end

function *(x::Rational, y::Rational)
    a, d = divgcd(promote(x.num, y.den)...)
    c, b = divgcd(promote(y.num, x.den)...)
    return unsafe_rational(checked_mul(a, c), checked_mul(b, d))
end

^(x::Rational, p::Integer) = p >= 0 ? power_by_squaring(x, p) : power_by_squaring(inv(x), -p)
^(x::Number, p::Rational) = x^(p.num / p.den)
^(x::F, p::Rational) where {F<:AbstractFloat} = x^convert(F, p)

==(x::Rational, y::Rational) = (x.num == y.num) & (x.den == y.den)
==(x::Rational, n::Integer) = isinteger(x) & (x.num == n)
==(n::Integer, x::Rational) = x == n

Core.@each op (<, <=) begin
    function op(x::Rational, y::Rational)
        return x.den == y.den ? op(x.num, y.num) : compare_products(op, x.num, y.den, y.num, x.den)
    end
    op(x::Rational, n::Integer) = op(x, Rational(n))
    op(n::Integer, x::Rational) = op(Rational(n), x)
end

function compare_products(op, a, b, c, d)
    multiplies_exactly(a, b) && multiplies_exactly(c, d) && return op(a * b, c * d)
    return op(widemul(a, b), widemul(c, d))
end

Core.@each op (==, <, <=) begin
    op(x::Rational, y::AbstractFloat) = !isnan(y) && op(x, exact_fraction(y))
    op(x::AbstractFloat, y::Rational) = !isnan(x) && op(exact_fraction(x), y)
end

function div(x::Rational, y::Rational, mode::RoundingMode)
    a, c = divgcd(x.num, y.num)
    b, d = divgcd(x.den, y.den)
    return div(checked_mul(a, d), checked_mul(b, c), mode)
end
function div(x::Rational, n::Integer, mode::RoundingMode)
    a, c = divgcd(x.num, n)
    return div(a, checked_mul(x.den, c), mode)
end

round(x::Rational, mode::RoundingMode) = round(typeof(x), x, mode)
function round(::Type{T}, x::Rational, mode::RoundingMode) where {T}
    iszero(x.den) && !(T <: Integer) && return convert(T, x)
    return convert(T, div(x.num, x.den, mode))
end

gcd(x::Rational) = abs(x)
lcm(x::Rational) = abs(x)
gcd(x::Rational, y::Rational) = unsafe_rational(gcd(x.num, y.num), lcm(x.den, y.den))
lcm(x::Rational, y::Rational) = unsafe_rational(lcm(x.num, y.num), gcd(x.den, y.den))
function gcdx(x::Rational, y::Rational)
    divisor = gcd(x, y)
    iszero(divisor) && return (divisor, zero(divisor.num), zero(divisor.num))
    _, u, v = gcdx(div(x, divisor), div(y, divisor))
    return (divisor, u, v)
end

rationalize(x::Number; options...) = rationalize(Int, x; options...)
rationalize(x::Union{Integer,Rational}; options...) = rationalize(typeof(numerator(x)), x; options...)
rationalize(::Type{T}, n::Integer; tol::Real=0) where {T<:Integer} = Rational{T}(n)
rationalize(::Type{T}, x::AbstractFloat, tol::Real) where {T<:Integer} = rationalize(T, x; tol)
function rationalize(::Type{T}, z::Complex; options...) where {T<:Integer}
    return Complex(rationalize(T, z.re; options...), rationalize(T, z.im; options...))
end

function rationalize(
    ::Type{T}, x::Union{AbstractFloat,Rational}; tol::Real=x isa Rational ? 0 : eps(x),
) where {T<:Integer}
    tol < 0 && throw(ArgumentError("negative tolerance $tol"))
    T <: Unsigned && x < 0 && throw(OverflowError("cannot negate unsigned number"))
    isnan(x) && return T(x) // one(T)
    isinf(x) && return unsafe_rational(T, x < 0 ? -1 : 1, 0)
    num, den = simplest_within(exact_fraction(abs(x)), exact_fraction(tol), hastypemax(T) ? big(typemax(T)) : nothing)
    return unsafe_rational(T, flipsign(num, x), den)
end

# Walks the continued fraction of `x` until it is within `tol`, or a term would pass `limit`.
function simplest_within(x::Rational{BigInt}, tol::Rational{BigInt}, limit)
    p, q, old_p, old_q = big(1), big(0), big(0), big(1)
    top, bottom, scaled_tol = x.num, x.den, tol.num * x.den
    while true
        a, rest = divrem(top, bottom)
        done = rest * tol.den <= scaled_tol * (a * q + old_q)
        if done && a > 1 && !iszero(q)
            # A smaller last term may do.
            a = ceil(BigInt, (top // x.den - tol * old_q) / (bottom // x.den + tol * q))
        end
        next_p, next_q = a * p + old_p, a * q + old_q
        limit !== nothing && max(next_p, next_q) > limit && return (p, q)
        done && return (next_p, next_q)
        p, q, old_p, old_q = next_p, next_q, p, q
        top, bottom = bottom, rest
    end
end

function show(io::IO, x::Rational)
    if isinteger(x) && get(io, :typeinfo, Any) <: Rational
        return show(io, x.num)
    end
    show(io, x.num)
    print(io, "//")
    show(io, x.den)
end
