# Divisors, modular arithmetic and counting.

function gcd(a::T, b::T) where {T<:BitInteger64}
    result = native_pure(:word_gcd, Int, convert_int(Int, a), convert_int(Int, b), a isa Signed) % T
    result < zero(T) && throw_gcd_overflow(a, b)
    return result
end

@noinline function throw_gcd_overflow(a, b)
    (iszero(a) || iszero(b)) && checked_abs(a + b)
    throw(OverflowError("gcd($a, $b) overflows"))
end

function gcd(a::Integer, b::Integer)
    typeof(a) === typeof(b) || return gcd(promote_magnitudes(a, b)...)
    while !iszero(b)
        a, b = b, rem(a, b)
    end
    return checked_abs(a)
end

function lcm(a::Integer, b::Integer)
    typeof(a) === typeof(b) || return lcm(promote_magnitudes(a, b)...)
    (iszero(a) || iszero(b)) && return zero(a)
    return checked_abs(checked_mul(a, div(b, gcd(a, b))))
end

promote_magnitudes(a, b) = a isa Unsigned || b isa Unsigned ? promote(abs(a), abs(b)) : promote(a, b)

Core.@each f (gcd, lcm) begin
    f(a::Integer) = checked_abs(a)
    f(a::Real, b::Real) = typeof(a) === typeof(b) ? throw(MethodError(f, (a, b))) : promoted(f, a, b)
    f(a::Real, b::Real, c::Real, rest::Real...) = afoldl(f, a, b, c, rest...)
end
gcd(xs::AbstractArray{<:Real}) = reduce(gcd, xs; init=zero(eltype(xs)))
lcm(xs::AbstractArray{<:Real}) = isempty(xs) ? one(eltype(xs)) : abs(reduce(lcm, xs))

function gcdx(a::Integer, b::Integer)
    r, next_r = promote(a, b)
    iszero(r) && iszero(next_r) && return (r, r, r)
    u, next_u = one(r), zero(r)
    v, next_v = zero(r), one(r)
    while !iszero(next_r)
        q = div(r, next_r)
        r, next_r = next_r, r - q * next_r
        u, next_u = next_u, u - q * next_u
        v, next_v = next_v, v - q * next_v
    end
    return r < 0 ? (-r, -u, -v) : (r, u, v)
end
gcdx(a::Real) = (gcd(a), a < 0 ? -one(a) : one(a))
gcdx(a::Real, b::Real) = typeof(a) === typeof(b) ? throw(MethodError(gcdx, (a, b))) : promoted(gcdx, a, b)
function gcdx(a::Real, b::Real, c::Real, rest::Real...)
    pair, u, v = gcdx(a, b)
    divisor, w, others... = gcdx(pair, c, rest...)
    return (divisor, u * w, v * w, others...)
end

function invmod(n::Integer, m::Integer)
    iszero(m) && throw(DomainError(m, "`m` must not be 0."))
    # Unsigned coefficients would wrap.
    modulus = n isa Unsigned || m isa Unsigned ? big(m) : m
    divisor, inverse, _ = gcdx(n, modulus)
    isone(divisor) || throw(DomainError((n, m), "Greatest common divisor is $divisor."))
    return oftype(mod(n, m), mod(inverse, modulus))
end

invmod(n::BitInteger, ::Type{T}) where {T<:BitInteger} = invmod(n % T)
function invmod(n::T) where {T<:BitInteger}
    isodd(n) || throw(DomainError(n, "Argument must be odd."))
    # Each Newton step doubles the number of correct low bits.
    inverse = n
    while !isone(n * inverse)
        inverse *= T(2) - n * inverse
    end
    return inverse
end

function powermod(x::Integer, p::Integer, m::T) where {T<:Integer}
    p < 0 && return powermod_natural(invmod(x, m), uabs(p), m)
    return powermod_natural(x, p, m)
end

function powermod_natural(x, p, m)
    iszero(m) && throw(DivideError())
    return oftype(m, mod(native(:bigint_powermod, BigInt, BigInt(x), BigInt(p), BigInt(m)), m))
end
function powermod_natural(x::FitsInt, p::WordInteger, m::Int)
    return mod(native_pure(:word_powermod, Int, mod(Int(x), m), convert_int(Int, p), m), m)
end

function isqrt(x::Integer)
    x < 0 && throw_negative_argument(sqrt, float(x))
    return integer_root(x)
end
integer_root(x::WordInteger) = native_pure(:word_isqrt, Int, convert_int(Int, x)) % typeof(x)
integer_root(x) = oftype(x, native(:bigint_isqrt, BigInt, BigInt(x)))

function factorial(n::Integer)
    n < 0 && throw(DomainError(n, "`n` must not be negative."))
    if n isa MachineInteger && n > (n isa UInt128 ? 34 : n isa Int128 ? 33 : 20)
        throw(OverflowError("$n is too large to look up in the table; consider using `factorial(big($n))` instead"))
    end
    result = n isa Union{Bool,BitInteger32} ? 1 : one(n)
    for i in 2:Int(n)
        result *= oftype(result, i)
    end
    return result
end

function binomial(n::Integer, k::Integer)
    typeof(n) === typeof(k) || return promoted(binomial, n, k)
    k < 0 && return zero(n)
    top = n < 0 ? k - n - one(n) : n
    k > top && return zero(n)
    result = one(n)
    for i in one(n):min(k, top - k)
        factor = top - i + one(n)
        if multiplies_exactly(result, factor)
            result = div(result * factor, i)
        else
            next = div(widemul(result, factor), i)
            result = next % typeof(n)
            result == next || throw(OverflowError("binomial($n, $k) overflows"))
        end
    end
    return n < 0 && isodd(k) ? -result : result
end

function binomial(x::Number, k::Integer)
    k < 0 && return zero(x) / one(k)
    result = one(x) / one(k)
    for i in one(k):k
        result *= (x - (i - one(k))) / i
    end
    return result
end

function check_digit_base(base)
    -1 <= base <= 1 && throw(DomainError(base, "The base must not be in `[-1, 0, 1]`."))
end

function ndigits(n::Integer; base::Integer=10, pad::Integer=1)
    check_digit_base(base)
    return max(Int(pad), ndigits0z(n, base))
end

# The number of digits, of which zero has none.
function ndigits0z(n::Integer, base::Integer=10)
    base < 0 && return length(Core.opaque(negative_base_digits)(n, base)::Vector{Int})
    count = 0
    while !iszero(n)
        n = div(n, base)
        count += 1
    end
    return count
end

# Least significant first. Zero has none.
function negative_base_digits(n::Integer, base::Integer)
    list = Int[]
    rest = big(n)
    while !iszero(rest)
        push!(list, mod(rest, -base))
        rest = div(rest - list[end], base)
    end
    return list
end

digits(n::Integer; base::Integer=10, pad::Integer=1) = digits(typeof(base), n; base, pad)
function digits(::Type{T}, n::Integer; base::Integer=10, pad::Integer=1) where {T<:Integer}
    if T === Int && n isa Int && base isa Int && pad isa Int && base >= 2 && pad <= 1
        return vector_of(native_pure(:word_digit_list, Store{Int}, n, base, pad == 1))
    end
    return digits!(Vector{T}(undef, ndigits(n; base, pad)), n; base)
end

function digits!(list::AbstractVector{T}, n::Integer; base::Integer=10) where {T<:Integer}
    abs(base) >= 2 || throw(DomainError(base, "base must be ≥ 2 or ≤ -2"))
    if hastypemax(T) && abs(base) - 1 > typemax(T)
        throw(ArgumentError("type $T too small for base $base"))
    end
    base > 0 && return fill_digits!(list, n, base)
    found = Core.opaque(negative_base_digits)(n, base)::Vector{Int}
    for (place, i) in enumerate(eachindex(list))
        list[i] = get(found, place, 0)
    end
    return list
end

function fill_digits!(list, n, base)
    for i in eachindex(list)
        n, list[i] = divrem(n, base)
    end
    return list
end
