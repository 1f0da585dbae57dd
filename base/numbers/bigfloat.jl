# Binary floats of any precision, correctly rounded.

mutable struct BigFloatDefaults
    precision::Int
    mode::Symbol
end

const BIGFLOAT_DEFAULTS = BigFloatDefaults(256, :Nearest)

# What a native needs in order to round its result.
big_context() = (BIGFLOAT_DEFAULTS.precision, BIGFLOAT_DEFAULTS.mode)
function big_context(::RoundingMode{name}, precision::Integer) where {name}
    precision >= 1 || throw(DomainError(precision, "`precision` cannot be less than 1."))
    return (Int(precision), name)
end

binary_precision(::Type{BigFloat}) = BIGFLOAT_DEFAULTS.precision
binary_precision(x::BigFloat) = native_pure(:bigfloat_precision, Int, x)
rounding(::Type{BigFloat}) = RoundingMode{BIGFLOAT_DEFAULTS.mode}()

function setprecision(::Type{BigFloat}, precision::Integer; base::Integer=2)
    base > 1 || throw(DomainError(base, "`base` cannot be less than 2."))
    precision >= 1 || throw(DomainError(precision, "`precision` cannot be less than 1."))
    BIGFLOAT_DEFAULTS.precision = base == 2 ? precision : ceil(Int, precision * log2(base))
    return precision
end
setprecision(precision::Integer; base::Integer=2) = setprecision(BigFloat, precision; base)
setprecision(f::Function, precision::Integer; base::Integer=2) = setprecision(f, BigFloat, precision; base)
function setprecision(f::Function, ::Type{T}, precision::Integer; options...) where {T}
    previous = Base.precision(T)
    setprecision(T, precision; options...)
    try
        return f()
    finally
        setprecision(T, previous)
    end
end

function setrounding(::Type{BigFloat}, mode::RoundingMode{name}) where {name}
    BIGFLOAT_DEFAULTS.mode = name
    return mode
end
function setrounding(f::Function, ::Type{T}, mode::RoundingMode) where {T}
    previous = rounding(T)
    setrounding(T, mode)
    try
        return f()
    finally
        setrounding(T, previous)
    end
end

# `x` with all the precision that it needs.
exact_bigfloat(x::BigFloat) = x
exact_bigfloat(x::Integer) = native(:bigfloat_from_bigint, BigFloat, BigInt(x))
exact_bigfloat(x::IEEEFloat) = native(:bigfloat_from_float64, BigFloat, x)

round_big(x, context) = native(:bigfloat_round, BigFloat, exact_bigfloat(x), context)
function round_big(x::Rational, context)
    return native(:bigfloat_div, BigFloat, exact_bigfloat(x.num), exact_bigfloat(x.den), context)
end
function round_big(text::AbstractString, context)
    x = parse_bigfloat(text, context)
    return x === nothing ? throw_unparsed(BigFloat, text) : x
end
parse_bigfloat(text, context) = native(:bigfloat_parse, Union{Nothing,BigFloat}, String(text), context)

Core.@each T (Integer, IEEEFloat, BigFloat, Rational, AbstractString) begin
    function BigFloat(x::T, mode::RoundingMode; precision::Integer=binary_precision(BigFloat))
        return round_big(x, big_context(mode, precision))
    end
    function BigFloat(x::T; precision::Union{Nothing,Integer}=nothing)
        return precision === nothing ? round_big(x, big_context()) : BigFloat(x, rounding(BigFloat); precision)
    end
end
function BigFloat(x::Union{Real,AbstractString}, precision::Integer, mode::RoundingMode=rounding(BigFloat))
    return BigFloat(x, mode; precision)
end

big(x::AbstractFloat) = convert(BigFloat, x)
big(::Type{<:AbstractFloat}) = BigFloat
widen(::Type{BigFloat}) = BigFloat
promote_rule(::Type{BigFloat}, ::Type{<:Real}) = BigFloat
promote_rule(::Type{BigInt}, ::Type{<:AbstractFloat}) = BigFloat

function (::Type{F})(x::BigFloat) where {F<:IEEEFloat}
    return F(native_pure(:bigfloat_to_float, Float64, x, binary_precision(F), exponent_bias(F)))
end

function (::Type{T})(x::BigFloat) where {T<:BitInteger}
    isinteger(x) && typemin(T) <= x <= typemax(T) || throw_inexact(T, x)
    return BigInt(x) % T
end
(::Type{Integer})(x::BigFloat) = BigInt(x)
unsafe_trunc(::Type{T}, x::BigFloat) where {T<:BitInteger} = isfinite(x) ? BigInt(trunc(x)) % T : zero(T)

function decompose(x::BigFloat)
    isfinite(x) || return (BigInt(isnan(x) ? 0 : x < 0 ? -1 : 1), 0, 0)
    num, pow = native(:bigfloat_parts, Tuple{BigInt,Int}, x)
    return (abs(num), pow, signbit(x) ? -1 : 1)
end

const ExactOperand = Union{BitInteger,BigInt,IEEEFloat}

Core.@each (op, name) ((+, :bigfloat_add), (-, :bigfloat_sub), (*, :bigfloat_mul), (/, :bigfloat_div)) begin
    op(x::BigFloat, y::BigFloat) = native(name, BigFloat, x, y, big_context())
    op(x::BigFloat, y::ExactOperand) = op(x, exact_bigfloat(y))
    op(x::ExactOperand, y::BigFloat) = op(exact_bigfloat(x), y)
end

Core.@each op (==, <, <=) begin
    op(x::BigFloat, y::BigFloat) = op(native(:bigfloat_order, Float64, x, y), 0.0)
    op(x::BigFloat, y::ExactOperand) = op(x, exact_bigfloat(y))
    op(x::ExactOperand, y::BigFloat) = op(exact_bigfloat(x), y)
end

-(x::BigFloat) = x * -1
signbit(x::BigFloat) = native_pure(:bigfloat_sign_bit, Bool, x)
isfinite(x::BigFloat) = native_pure(:bigfloat_is_finite, Bool, x)
fma(x::BigFloat, y::BigFloat, z::BigFloat) = native(:bigfloat_fma, BigFloat, x, y, z, big_context())

Core.@each (f, name) (
    (rem, :bigfloat_rem), (hypot, :bigfloat_hypot), (atan, :bigfloat_atan2),
) begin
    f(x::BigFloat, y::BigFloat) = native(name, BigFloat, x, y, big_context())
end

# The native refines a fractional power until its rounding is certain, which for an exact result is never.
# Such a result has a perfect square for its base, so that is taken out first.
function ^(x::BigFloat, y::BigFloat)
    while isfinite(x) && isfinite(y) && x > 0 && x != 1 && !isinteger(y)
        root, is_exact, twice = setprecision(BigFloat, max(precision(x), precision(y))) do
            r = sqrt(x)
            (r, iszero(fma(r, r, -x)), 2y)
        end
        is_exact || break
        x, y = root, twice
    end
    return native(:bigfloat_power, BigFloat, x, y, big_context())
end

^(x::BigFloat, p::Integer) = x^exact_bigfloat(p)

Core.@each (f, name) (
    (sqrt, :bigfloat_sqrt), (cbrt, :bigfloat_cbrt), (exp, :bigfloat_exp), (expm1, :bigfloat_expm1),
    (log, :bigfloat_log), (log2, :bigfloat_log2), (log10, :bigfloat_log10), (log1p, :bigfloat_log1p),
    (sin, :bigfloat_sin), (cos, :bigfloat_cos), (tan, :bigfloat_tan),
    (sinpi, :bigfloat_sinpi), (cospi, :bigfloat_cospi),
    (asin, :bigfloat_asin), (acos, :bigfloat_acos), (atan, :bigfloat_atan),
    (sinh, :bigfloat_sinh), (cosh, :bigfloat_cosh), (tanh, :bigfloat_tanh),
    (asinh, :bigfloat_asinh), (acosh, :bigfloat_acosh), (atanh, :bigfloat_atanh),
) begin
    function f(x::BigFloat)
        result = native(name, BigFloat, x, big_context())
        isnan(result) && !isnan(x) && throw_outside_domain(f, x)
        return result
    end
end

@noinline function throw_outside_domain(f, x::BigFloat)
    f in (log, log2, log10) && throw_negative_argument(f, x)
    f === log1p && throw_negative_argument(f, x, "a real argument < -1")
    throw(DomainError(x, "NaN result for non-NaN input."))
end

tanpi(x::BigFloat) = with_guard_bits(() -> sinpi(x) / cospi(x), rounding(BigFloat), precision(BigFloat))
exp2(x::BigFloat) = exact_bigfloat(2)^x
exp10(x::BigFloat) = exact_bigfloat(10)^x

Core.@each name (:Nearest, :ToZero, :Up, :Down) begin
    round(x::BigFloat, ::RoundingMode{name}) = native(:bigfloat_round_to_whole, BigFloat, x, name)
end

ldexp(x::BigFloat, power::Integer) = native(:bigfloat_ldexp, BigFloat, x, clamp(power, Int))
function frexp(x::BigFloat)
    isfinite(x) && !iszero(x) || return (x, 0)
    num, pow, _ = decompose(x)
    power = pow + top_set_bit(num)
    return (ldexp(x, -power), power)
end

# Exponents lie within this of zero.
const BIGFLOAT_EXPONENT_LIMIT = 4611686018427387903

typemin(::Type{BigFloat}) = BigFloat(-Inf)
typemax(::Type{BigFloat}) = BigFloat(Inf)
floatmin(::Type{BigFloat}) = ldexp(BigFloat(0.5), -BIGFLOAT_EXPONENT_LIMIT)
floatmax(::Type{BigFloat}) = ldexp(prevfloat(BigFloat(1)), BIGFLOAT_EXPONENT_LIMIT)
eps(::Type{BigFloat}) = ldexp(BigFloat(1), 1 - precision(BigFloat))
eps(x::BigFloat) = isfinite(x) ? nextfloat(abs(x)) - abs(x) : BigFloat(NaN)
maxintfloat(x::Union{BigFloat,Type{BigFloat}}) = ldexp(BigFloat(1), precision(x))

function nextfloat(x::BigFloat, steps::Integer)
    (iszero(steps) || isnan(x)) && return x
    if iszero(x) || isinf(x)
        isinf(x) && signbit(x) == (steps < 0) && return x
        edge = iszero(x) ? flipsign(floatmin(BigFloat), steps) : copysign(floatmax(BigFloat), x)
        return nextfloat(edge, steps - sign(steps))
    end
    # Each power of two has `per_binade` floats, which are evenly spaced.
    bits = precision(x)
    per_binade = big(1) << (bits - 1)
    fraction, power = frexp(x)
    place = abs(BigInt(ldexp(fraction, bits))) - per_binade + flipsign(big(steps), x)
    binades, rest = fldmod(place, per_binade)
    return ldexp(BigFloat(flipsign(per_binade + rest, x); precision=bits), power + binades - bits)
end

bigfloat_text(x::BigFloat, compact::Bool) = native(:bigfloat_text, String, x, compact)
string(x::BigFloat) = bigfloat_text(x, false)
print(io::IO, x::BigFloat) = print(io, string(x))
show(io::IO, x::BigFloat) = print(io, bigfloat_text(x, get(io, :compact, false)::Bool))
