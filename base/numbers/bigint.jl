# Integers of any size.

BigInt(x::WordInteger) = native(:bigint_from_word, BigInt, convert_int(Int, x), x isa Signed)
BigInt(x::BitInteger128) = native(:bigint_from_wide, BigInt, x, x isa Signed)
function BigInt(x::AbstractFloat)
    isinteger(x) || throw_inexact(BigInt, x)
    num, pow, den = decompose(x)
    return flipsign(BigInt(num) << pow, den)
end

function BigInt(x::Integer)
    x < 0 && return -BigInt(-x)
    return iszero(x) ? BigInt(0) : BigInt(x >> 16) << 16 + UInt16(x & 0xffff)
end

big(x::Integer) = BigInt(x)
big(::Type{<:Integer}) = BigInt
widen(::Type{BigInt}) = BigInt
hastypemax(::Type{BigInt}) = false
unsafe_trunc(::Type{BigInt}, x::AbstractFloat) = BigInt(trunc(x))
promote_rule(::Type{BigInt}, ::Type{<:Integer}) = BigInt

rem(x::BigInt, ::Type{T}) where {T<:BitInteger64} = native_pure(:bigint_low_word, Int, x) % T
rem(x::BigInt, ::Type{T}) where {T<:BitInteger128} = native_pure(:bigint_low_wide, T, x)

function (::Type{T})(x::BigInt) where {T<:BitInteger}
    y = x % T
    y == x && return y
    # Narrow types are reached through a word.
    T <: BitInteger32 && return T(T <: Signed ? Int(x) : UInt(x))
    throw_inexact(T, x)
end

(::Type{Float64})(x::BigInt) = native_pure(:bigint_to_float64, Float64, x)
(::Type{F})(x::BigInt) where {F<:ShortFloat} = F(BigFloat(x; precision=top_set_bit(abs(x)) + 1))
(::Type{AbstractFloat})(x::BigInt) = BigFloat(x)

Core.@each (op, name) (
    (+, :bigint_add), (-, :bigint_sub), (*, :bigint_mul), (div, :bigint_div), (rem, :bigint_rem),
    (&, :bigint_and), (|, :bigint_or), (xor, :bigint_xor), (gcd, :bigint_gcd),
) begin
    op(x::BigInt, y::BigInt) = native(name, BigInt, x, y)
end

*(x::BigInt, n::Int) = native(:bigint_mul_word, BigInt, x, n)
*(n::Int, x::BigInt) = x * n
+(x::BigInt, n::Int) = native(:bigint_add_word, BigInt, x, n)
+(n::Int, x::BigInt) = x + n
-(x::BigInt) = x * -1

# The sign of `x - y`.
cmp(x::BigInt, y::BigInt) = native_pure(:bigint_compare, Int, x, y)
cmp(x::BigInt, n::Int) = native_pure(:bigint_compare_word, Int, x, n)

Core.@each op (==, <, <=) begin
    op(x::BigInt, y::Union{BigInt,Int}) = op(cmp(x, y), 0)
    op(n::Int, x::BigInt) = op(0, cmp(x, n))
    op(x::BigInt, y::IEEEFloat) = op(exact_bigfloat(x), y)
    op(x::IEEEFloat, y::BigInt) = op(x, exact_bigfloat(y))
end

iszero(x::BigInt) = x == 0
isone(x::BigInt) = x == 1
sign(x::BigInt) = BigInt(cmp(x, 0))
isodd(x::BigInt) = isodd(x % Int)
iseven(x::BigInt) = iseven(x % Int)

BigInt(; nbits::Integer = 0) = BigInt(0)

<<(x::BigInt, n::UInt) = native(:bigint_shift_left, BigInt, x, clamp(n, Int))
>>(x::BigInt, n::UInt) = native(:bigint_shift_right, BigInt, x, clamp(n, Int))
>>>(x::BigInt, n::UInt) = x >> n

function count_ones(x::BigInt)
    x < 0 && throw(DomainError(x, "BigInt: count_ones is not defined for negative numbers"))
    return native_pure(:bigint_count_ones, Int, x)
end
function trailing_zeros(x::BigInt)
    iszero(x) && throw(DomainError(x, "`x` must be non-zero"))
    return native_pure(:bigint_trailing_zeros, Int, x)
end
function top_set_bit(x::BigInt)
    x < 0 && throw(DomainError(x, "top_set_bit only supports negative arguments when they have type BitSigned."))
    return native_pure(:bigint_bit_length, Int, x)
end

^(x::Rational{BigInt}, p::Integer) = p >= 0 ? unsafe_rational(x.num^p, x.den^p) : inv(x)^(-big(p))
^(x::BigInt, p::Bool) = p ? x : one(x)
^(x::Bool, p::BigInt) = x^sign(clamp(p, Int))
Core.@each (A, B) ((BigInt, Integer), (Integer, BigInt), (BigInt, BigInt)) begin
    ^(x::A, p::B) = big_power(BigInt(x), p)
end

function big_power(x::BigInt, p::Integer)
    abs(x) == 1 && return isodd(p) ? x : one(x)
    p < 0 && throw(DomainError(p, "`y` cannot be negative."))
    iszero(x) && return BigInt(iszero(p))
    p > typemax(UInt) && throw(OverflowError("exponent $p is too large and computation will overflow"))
    return native(:bigint_power, BigInt, x, clamp(p, Int))
end

function factorial(n::BigInt)
    n < 0 && throw(DomainError(n, "`n` must not be negative."))
    return native(:bigint_factorial, BigInt, Int(n))
end

function binomial(n::BigInt, k::BigInt)
    k < 0 && return zero(n)
    n < 0 && return (-1)^k * binomial(k - n - 1, k)
    k > n && return zero(n)
    count = min(k, n - k)
    divisor = factorial(count)
    return div(falling_product(n, Int(count)), divisor)
end

# `n * (n - 1) * ...` with `count` factors, by halves so that each product has factors alike in size.
function falling_product(n::BigInt, count::Int)::BigInt
    count <= 1 && return count == 1 ? n : one(n)
    half = count ÷ 2
    return falling_product(n, half) * falling_product(n - half, count - half)
end

function ndigits0z(n::BigInt, base::Integer)
    2 <= base <= 62 || return invoke(ndigits0z, Tuple{Integer,Integer}, n, base)
    iszero(n) && return 0
    magnitude = abs(n)
    dropped = max(top_set_bit(magnitude) - 60, 0)
    logarithm = (dropped + log2(Float64(magnitude >> dropped))) / log2(Float64(base))
    nearest = round(Int, logarithm)
    # Only close to a power of the base can rounding errors matter.
    return abs(logarithm - nearest) > 1e-5 ? ceil(Int, logarithm) : nearest + (magnitude >= BigInt(base)^nearest)
end

# Dividing once a digit would take quadratic time.
function fill_digits!(list, n::BigInt, base)
    2 <= base <= 36 || return invoke(fill_digits!, Tuple{Any,Any,Any}, list, n, base)
    text = string(abs(n); base, pad=length(list))
    for (place, i) in enumerate(eachindex(list))
        list[i] = flipsign(parse(Int, text[end+1-place]; base), n)
    end
    return list
end

# `a//b` as the nearest float.
function (::Type{Float64})(x::Rational{BigInt})
    return Float64(BigFloat(x; precision=top_set_bit(abs(x.num)) + top_set_bit(x.den) + 128))
end
