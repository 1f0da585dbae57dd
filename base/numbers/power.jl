# Powers.

^(x::Number, p::Integer) = power_by_squaring(x, p)
^(x::Bool, p::Integer) = p < 0 && !x ? throw_negative_power(x, p) : x || iszero(p)
function ^(x::BitInteger64, p::Int)
    p < 0 && !isone(x) && !isone(-x) && throw_negative_power(x, p)
    return native_pure(:word_power, Int, convert_int(Int, x), p) % typeof(x)
end

function power_by_squaring(base, p::Integer; mul=*)
    x = to_power_type(base)
    if p < 0
        isone(x) && return copy(x)
        isone(-x) && return iseven(p) ? one(x) : copy(x)
        throw_negative_power(x, p)
    end
    iszero(p) && return one(x)
    isone(p) && return copy(x)
    while iseven(p)
        x = mul(x, x)
        p >>= 1
    end
    result = x
    while (p >>= 1) > 0
        x = mul(x, x)
        if isodd(p)
            result = mul(result, x)
        end
    end
    return result
end

to_power_type(x) = convert(promote_op(*, typeof(x), typeof(x)), x)
to_power_type(x::Union{MachineInteger,IEEEFloat,BigInt}) = x

@noinline function throw_negative_power(x, p)
    problem = "Cannot raise an integer x to a negative power $p."
    x isa Integer || throw(DomainError(p, "$problem\nConvert input to float."))
    advice = "Make x or $p a float by adding a zero decimal (e.g., 2.0^$p or 2^$(float(p)) instead of 2^$p)"
    throw(DomainError(p, "$problem\n$advice or write 1/x^$(-p), float(x)^$p, x^float($p) or (x//1)^$p."))
end

function ^(x::F, y::F) where {F<:IEEEFloat}
    x < zero(F) && isfinite(y) && !isinteger(y) && throw_complex_power(x)
    return F(native_pure(:power, Float64, x, y))
end
^(x::Float64, p::Int) = native_pure(:power_by_integer, Float64, x, p)
function ^(x::F, p::Integer) where {F<:IEEEFloat}
    p == 3 && return x * x * x
    p == -2 && return inv(x) * inv(x)
    # Past the range of Int, only the sign and the parity of `p` matter.
    near = clamp(p, Int)
    return F(Float64(x)^(isodd(near) == isodd(p) ? near : near - sign(near)))
end

@noinline function throw_complex_power(x)
    problem = "Exponentiation yielding a complex result requires a complex argument."
    throw(DomainError(x, "$problem\nReplace x^y with (x+0im)^y, Complex(x)^y, or similar."))
end

# `x^2` is lowered to `literal_pow(^, x, Val(2))`.
literal_pow(f, x, ::Val{p}) where {p} = f(x, p)
function literal_pow(::typeof(^), x, ::Val{p}) where {p}
    p < 0 || return x^p
    return x isa Union{BitInteger64,IEEEFloat} ? float(x)^p : inv(x)^-p
end

const HWNumber = Union{HWReal,Complex{<:HWReal},Rational{<:BitInteger64}}
literal_pow(::typeof(^), x::HWNumber, ::Val{0}) = one(x)
literal_pow(::typeof(^), x::HWNumber, ::Val{1}) = x
literal_pow(::typeof(^), x::HWNumber, ::Val{2}) = x * x
literal_pow(::typeof(^), x::HWNumber, ::Val{3}) = x * x * x
literal_pow(::typeof(^), x::HWNumber, ::Val{-1}) = inv(x)
literal_pow(::typeof(^), x::HWNumber, ::Val{-2}) = (reciprocal = inv(x); reciprocal * reciprocal)

ispow2(x::Number) = isreal(x) && ispow2(real(x))
ispow2(x::Integer) = x > 0 && count_ones(x) == 1
ispow2(x::AbstractFloat) = frexp(x)[1] == 0.5

function nextpow(a::Real, x::Real)
    x > 0 || throw(DomainError(x, "`x` must be positive."))
    a > 1 || throw(DomainError(a, "`a` must be greater than 1."))
    a == 2 && x isa Integer && return one(x) << top_set_bit(x - one(x))
    x <= 1 && return one(a)
    n = ceil(Integer, log(a, x))
    below = a^(n - 1)
    below >= x && return below
    result = a^n
    result > below || throw(OverflowError("result is beyond the range of type of the base"))
    return result >= x ? result : result * a
end

function prevpow(a::Real, x::Real)
    x >= 1 || throw(DomainError(x, "`x` must be ≥ 1."))
    a > 1 || throw(DomainError(a, "`a` must be greater than 1."))
    a == 2 && x isa Integer && return one(x) << (top_set_bit(x) - 1)
    n = floor(Integer, log(a, x))
    result = a^n
    0 < result <= x || return a^(n - 1)
    above, overflowed = result isa BitInteger && a isa BitInteger ? mul_with_overflow(promote(result, a)...) : (result * a, false)
    return !overflowed && above <= x ? above : result
end

function nextprod(factors::Union{Tuple{Vararg{Integer}},AbstractVector{<:Integer}}, x::Real)
    x > typemax(Int) && throw(ArgumentError("unsafe for x > typemax(Int), got $x"))
    return Int(least_product(collect(Int, factors), 1, Int128(1), max(ceil(Int, x), 1)))
end

# The least multiple of `product` by `factors[i:end]` that reaches `target`.
function least_product(factors::Vector{Int}, i::Int, product::Int128, target::Int)::Int128
    best = typemax(Int128)
    i > length(factors) && return product >= target ? product : best
    while product < target
        best = min(best, least_product(factors, i + 1, product, target))
        factors[i] > 1 || return best
        product *= factors[i]
    end
    return min(best, product)
end
