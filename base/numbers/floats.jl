# Float16, Float32 and Float64: limits, conversions and arithmetic.

const Inf = div_float(1.0, 0.0)
const NaN = abs_float(div_float(0.0, 0.0))
const Inf64 = Inf
const NaN64 = NaN
const Inf32 = convert_float(Float32, Inf)
const NaN32 = convert_float(Float32, NaN)
const Inf16 = convert_float(Float16, Inf)
const NaN16 = convert_float(Float16, NaN)

Core.@each (F, digits, exponent_width, epsilon, smallest, largest, largest_whole) (
    (Float16, 11, 5, 0.0009765625, 6.103515625e-5, 65504.0, 2048.0),
    (Float32, 24, 8, 1.1920928955078125e-7, 1.1754943508222875e-38, 3.4028234663852886e38, 16777216.0),
    (Float64, 53, 11, 2.220446049250313e-16, 2.2250738585072014e-308, 1.7976931348623157e308, 9.007199254740992e15),
) begin
    (::Type{F})(x::F) = x
    binary_precision(::Type{F}) = digits
    exponent_bits(::Type{F}) = exponent_width
    eps(::Type{F}) = convert_float(F, epsilon)
    floatmin(::Type{F}) = convert_float(F, smallest)
    floatmax(::Type{F}) = convert_float(F, largest)
    maxintfloat(::Type{F}) = convert_float(F, largest_whole)
    typemin(::Type{F}) = convert_float(F, neg_float(Inf))
    typemax(::Type{F}) = convert_float(F, Inf)
    zero(::Type{F}) = convert_float(F, 0.0)
    zero(::F) = convert_float(F, 0.0)
    one(::Type{F}) = convert_float(F, 1.0)
    one(::F) = convert_float(F, 1.0)
end

Core.@each f (floatmin, floatmax, maxintfloat) begin
    f(x::AbstractFloat) = f(typeof(x))
    f() = f(Float64)
end
eps() = eps(Float64)
maxintfloat(::Type{F}, ::Type{I}) where {F<:AbstractFloat,I<:Integer} = min(maxintfloat(F), F(typemax(I)))

binary_precision(x::AbstractFloat) = binary_precision(typeof(x))
function precision(x::Union{AbstractFloat,Type{<:AbstractFloat}}; base::Integer=2)
    base > 1 || throw(DomainError(base, "`base` cannot be less than 2."))
    return base == 2 ? binary_precision(x) : floor(Int, binary_precision(x) / log2(base))
end

significand_bits(::Type{F}) where {F<:IEEEFloat} = binary_precision(F) - 1
exponent_bias(::Type{F}) where {F<:IEEEFloat} = 1 << (exponent_bits(F) - 1) - 1
exponent_max(::Type{F}) where {F<:IEEEFloat} = exponent_bias(F)
sign_mask(::Type{F}) where {F<:IEEEFloat} = raw_bits(-zero(F))
exponent_mask(::Type{F}) where {F<:IEEEFloat} = raw_bits(typemax(F))
exponent_one(::Type{F}) where {F<:IEEEFloat} = raw_bits(one(F))
significand_mask(::Type{F}) where {F<:IEEEFloat} = ~(sign_mask(F) | exponent_mask(F))

widen(::Type{Float16}) = Float32
widen(::Type{Float32}) = Float64
widen(::Type{Float64}) = BigFloat

(::Type{Float64})(x::ShortFloat) = convert_float(Float64, x)
(::Type{Float32})(x::Union{Float16,Float64}) = convert_float(Float32, Float64(x))
(::Type{Float16})(x::HardwareFloat) = native_pure(:round_to_float16, Float16, x)

(::Type{Float64})(x::BitInteger64) = int_to_float(x)
(::Type{Float64})(x::Bool) = x ? 1.0 : 0.0
(::Type{Float64})(x::BitInteger128) = native_pure(:int128_to_float64, Float64, x, x isa Signed)
(::Type{Float16})(x::MachineInteger) = Float16(Float64(x))
function (::Type{Float32})(x::MachineInteger)
    near = Float64(x)
    is_exact_whole(near) && return Float32(near)
    return native_pure(:int128_to_float32, Float32, x % UInt128, x isa Signed)
end
(::Type{AbstractFloat})(x::MachineInteger) = Float64(x)
float(x::Int) = int_to_float(x)
convert(::Type{Float64}, x::Int) = int_to_float(x)

# Whether the integer that was rounded to `x` must have been `x` itself: `abs(x)` is under 2^53.
is_exact_whole(x::Float64) = lt_float(mul_float(x, x), 8.1e31)

Core.@each (T, lowest, beyond) (
    (Int8, -128.0, 128.0),
    (UInt8, 0.0, 256.0),
    (Int16, -32768.0, 32768.0),
    (UInt16, 0.0, 65536.0),
    (Int32, -2147483648.0, 2147483648.0),
    (UInt32, 0.0, 4294967296.0),
    (Int64, -9.223372036854776e18, 9.223372036854776e18),
    (UInt64, 0.0, 1.8446744073709552e19),
    (Int128, -1.7014118346046923e38, 1.7014118346046923e38),
    (UInt128, 0.0, 3.402823669209385e38),
) begin
    in_range(::Type{T}, x::Float64) = le_float(lowest, x) && lt_float(x, beyond)
    (::Type{T})(x::IEEEFloat) = isinteger(x) ? from_whole(T, x) : throw_inexact(T, x)
end

# `x` is whole, or not finite.
function from_whole(::Type{T}, x::IEEEFloat) where {T<:BitInteger}
    wide = convert_float(Float64, x)
    in_range(T, wide) || throw_inexact(T, x)
    return T <: BitInteger64 ? float_to_int(T, wide) : native_pure(:int128_from_float, T, wide)
end

function unsafe_trunc(::Type{T}, x::IEEEFloat) where {T<:BitInteger}
    whole = trunc(Float64(x))
    in_range(T, whole) && return from_whole(T, whole)
    return in_range(Int, whole) ? from_whole(Int, whole) % T : typemin(Int) % T
end

Core.@each (op, intrinsic) ((+, add_float), (-, sub_float), (*, mul_float), (/, div_float)) begin
    op(x::Float64, y::Float64) = intrinsic(x, y)
    op(x::Float64, y::Int) = intrinsic(x, int_to_float(y))
    op(x::Int, y::Float64) = intrinsic(int_to_float(x), y)
    op(x::Float32, y::Float32) = intrinsic(x, y)
    op(x::Float16, y::Float16) = Float16(intrinsic(Float64(x), Float64(y)))
end

Core.@each (op, intrinsic) ((-, neg_float), (abs, abs_float), (floor, floor_float), (ceil, ceil_float)) begin
    op(x::HardwareFloat) = intrinsic(x)
    op(x::Float16) = convert_float(Float16, intrinsic(Float64(x)))
end

inv(x::Float64) = div_float(1.0, x)

fma(x::Float64, y::Float64, z::Float64) = native_pure(:fma, Float64, x, y, z)
fma(x::Float32, y::Float32, z::Float32) = native_pure(:fma32, Float32, x, y, z)
fma(x::Float16, y::Float16, z::Float16) = Float16(fma(Float64(x), Float64(y), Float64(z)))
# Julia may fuse or not, and on today's processors it does.
muladd(x::F, y::F, z::F) where {F<:HardwareFloat} = fma(x, y, z)
muladd(x::Float16, y::Float16, z::Float16) = Float16(fma(Float32(x), Float32(y), Float32(z)))

isnan(x::Float64) = not_int(eq_float(x, x))
isfinite(x::AbstractFloat) = !isnan(x - x)
isinf(x::IEEEFloat) = abs(Float64(x)) == Inf
isinteger(x::AbstractFloat) = iszero(x - trunc(x))
isinteger(x::IEEEFloat) = x - floor(x) == zero(x)
iseven(x::AbstractFloat) = isinteger(x) && iszero(rem(x, oftype(x, 2)))
isodd(x::AbstractFloat) = isinteger(x) && !iseven(x)
issubnormal(x::IEEEFloat) = !iszero(x) && abs(x) < floatmin(x)

function signbit(x::IEEEFloat)
    wide = Float64(x)
    wide == 0.0 && return 1.0 / wide < 0.0
    return wide > 0.0 ? false : wide < 0.0 ? true : native_pure(:float_sign_bit, Bool, wide)
end

max(x::F, y::F) where {F<:AbstractFloat} = x > y ? x : x < y ? y : break_tie(x, y, false)
min(x::F, y::F) where {F<:AbstractFloat} = x < y ? x : x > y ? y : break_tie(x, y, true)

# Of two floats that are equal or unordered: the NaN, or else one with this sign bit.
@noinline function break_tie(x, y, negative::Bool)
    x == y || return isnan(x) ? x : y
    return signbit(x) == negative ? x : y
end

minmax(x::F, y::F) where {F<:AbstractFloat} = (min(x, y), max(x, y))

function nextfloat(x::F, steps::Integer) where {F<:IEEEFloat}
    isnan(x) && return x
    stride = steps isa Int ? steps : Int128(clamp(steps, -big(2)^64, big(2)^64))
    bits = native_pure(:step_float_bits, UInt64, raw_bits(x), sign_mask(F), exponent_mask(F), stride % Int128)
    return from_raw_bits(F, bits)
end
nextfloat(x::Float64) = native_pure(:float_next_up, Float64, x)
prevfloat(x::Float64) = -nextfloat(-x)
nextfloat(x::AbstractFloat) = nextfloat(x, 1)
prevfloat(x::AbstractFloat) = nextfloat(x, -1)
prevfloat(x::AbstractFloat, steps::Integer) = nextfloat(x, -widen(signed(steps)))

function eps(x::F) where {F<:AbstractFloat}
    isfinite(x) || return F(NaN)
    return abs(x) >= floatmin(x) ? ldexp(eps(F), exponent(x)) : nextfloat(zero(x))
end

function frexp(x::F) where {F<:IEEEFloat}
    fraction, power = native_pure(:frexp, Tuple{Float64,Int}, x)
    return (convert_float(F, fraction), power)
end
ldexp(x::F, power::Integer) where {F<:IEEEFloat} = F(native_pure(:ldexp, Float64, x, clamp(power, Int32)))

function exponent(x::AbstractFloat)
    isfinite(x) || throw(DomainError(x, "Cannot be NaN or Inf."))
    iszero(x) && throw(DomainError(x, "Cannot be ±0.0."))
    return frexp(x)[2] - 1
end
exponent(x::Real) = exponent(float(x))
exponent(x::Integer) = iszero(x) ? throw(DomainError(x, "cannot be zero")) : top_set_bit(uabs(x)) - 1
significand(x::AbstractFloat) = ldexp(frexp(x)[1], 1)

# `(num, pow, den)` such that `x` is `num * 2^pow / den`.
decompose(x::Integer) = (x, 0, 1)
function decompose(x::F) where {F<:IEEEFloat}
    isfinite(x) || return (isnan(x) ? 0 : x < 0 ? -1 : 1, 0, 0)
    fraction, power = frexp(Float64(abs(x)))
    digits = binary_precision(F)
    return (Int(ldexp(fraction, digits)), power - digits, signbit(x) ? -1 : 1)
end

get_zero_subnormals() = false
set_zero_subnormals(yes::Bool) = !yes
