# A number held as the unevaluated sum of two floats.

struct TwicePrecision{T}
    hi::T
    lo::T
end

TwicePrecision(x::T) where {T} = TwicePrecision{T}(x)
TwicePrecision{T}(x::TwicePrecision) where {T} = TwicePrecision{T}(x.hi, x.lo)

function TwicePrecision{T}(x) where {T}
    hi = convert(T, x)
    x isa T && return TwicePrecision{T}(hi, zero(T))
    return TwicePrecision{T}(hi, convert(T, x - hi))
end

# A smaller integer has no low bits to clear.
const HALF_PRECISION = 67108864

function TwicePrecision{T}(n::Integer) where {T<:AbstractFloat}
    T === Float64 && -HALF_PRECISION < n < HALF_PRECISION && return TwicePrecision{T}(T(n), zero(T))
    hi = clear_low_bits(T(n), cld(precision(T), 2))
    return TwicePrecision{T}(renormalise(hi, T(n - oftype(n, hi)))...)
end

(::Type{T})(x::TwicePrecision) where {T<:Number} = T(x.hi + x.lo)::T
convert(::Type{T}, x::TwicePrecision) where {T<:Number} = T(x)
convert(::Type{TwicePrecision{T}}, x::Union{Number,TwicePrecision}) where {T} = TwicePrecision{T}(x)
eltype(::Type{TwicePrecision{T}}) where {T} = T
zero(::Union{TwicePrecision{T},Type{TwicePrecision{T}}}) where {T} = TwicePrecision{T}(zero(T), zero(T))
==(x::TwicePrecision, y::TwicePrecision) = x.hi == y.hi && x.lo == y.lo
promote_rule(::Type{TwicePrecision{S}}, ::Type{TwicePrecision{T}}) where {S,T} = TwicePrecision{promote_type(S, T)}
promote_rule(::Type{TwicePrecision{S}}, ::Type{T}) where {S,T<:Number} = TwicePrecision{promote_type(S, T)}

clear_low_bits(x::Float64, n::Integer) = reinterpret(Float64, reinterpret(UInt64, x) & (typemax(UInt64) << n))
clear_low_bits(x::Float32, n::Integer) = reinterpret(Float32, reinterpret(UInt32, x) & (typemax(UInt32) << n))
clear_low_bits(x::Float16, n::Integer) = reinterpret(Float16, reinterpret(UInt16, x) & (typemax(UInt16) << n))
clear_low_bits(x, n::Integer) = x

function with_spare_bits(x::TwicePrecision{T}, n::Integer) where {T}
    hi = clear_low_bits(x.hi, n)
    return TwicePrecision{T}(hi, (x.hi - hi) + x.lo)
end

# These give a rounded result and its rounding error. `renormalise` needs the larger term first.
@inline renormalise(large, small) = (sum = large + small; (sum, (large - sum) + small))
@inline add12(x::T, y::T) where {T} = abs(y) > abs(x) ? renormalise(y, x) : renormalise(x, y)
add12(x, y) = add12(promote(x, y)...)

function mul12(x::T, y::T) where {T<:AbstractFloat}
    product = x * y
    return isfinite(product) ? (product, fma(x, y, -product)) : (product, product)
end

mul12(x, y) = mul12(promote(x, y)...)

function div12(x::T, y::T) where {T<:AbstractFloat}
    quotient = x / y
    return iszero(quotient) || !isfinite(quotient) ? (quotient, quotient) : (quotient, fma(-quotient, y, x) / y)
end

div12(x, y) = div12(promote(x, y)...)

-(x::TwicePrecision) = TwicePrecision(-x.hi, -x.lo)

function +(x::TwicePrecision, y::Number)
    hi, lo = add12(x.hi, y)
    return TwicePrecision(renormalise(hi, lo + x.lo)...)
end

function +(x::TwicePrecision, y::TwicePrecision)
    hi = x.hi + y.hi
    large, small = abs(x.hi) > abs(y.hi) ? (x, y) : (y, x)
    return TwicePrecision(renormalise(hi, (((large.hi - hi) + small.hi) + small.lo) + large.lo)...)
end

+(x::Number, y::TwicePrecision) = y + x
-(x::TwicePrecision, y::Union{Number,TwicePrecision}) = x + -y
-(x::Number, y::TwicePrecision) = -y + x

function *(x::TwicePrecision{T}, y::TwicePrecision{T}) where {T}
    hi, lo = mul12(x.hi, y.hi)
    (iszero(hi) || !isfinite(hi)) && return TwicePrecision{T}(hi, hi)
    return TwicePrecision{T}(renormalise(hi, (x.hi * y.lo + x.lo * y.hi) + lo)...)
end

function *(x::TwicePrecision, factor::Number)
    factor == 0 && return TwicePrecision(x.hi * factor, x.lo * factor)
    if factor isa Integer
        parts = with_spare_bits(x, top_set_bit(abs(factor) - 1))
        return TwicePrecision(renormalise(parts.hi * factor, parts.lo * factor)...)
    end
    P = TwicePrecision{typeof(x.hi * factor)}
    return P(x) * P(factor)
end

*(factor::Number, x::TwicePrecision) = x * factor

function /(x::TwicePrecision, y::TwicePrecision)
    hi = x.hi / y.hi
    (iszero(hi) || !isfinite(hi)) && return TwicePrecision(hi, hi)
    product, error = mul12(hi, y.hi)
    return TwicePrecision(renormalise(hi, ((((x.hi - product) - error) + x.lo) - hi * y.lo) / y.hi)...)
end

/(x::TwicePrecision, divisor::Number) = x / TwicePrecision(oftype(x.hi / divisor, divisor))

precise_ratio(numerator::Integer, denominator::Integer) = TwicePrecision{Float64}(numerator) / denominator
