# Machine integers: limits, conversions, arithmetic and comparison.

Core.@each (S, U, width, largest) (
    (Int8, UInt8, 8, 127),
    (Int16, UInt16, 16, 32767),
    (Int32, UInt32, 32, 2147483647),
    (Int64, UInt64, 64, 9223372036854775807),
) begin
    typemin(::Type{S}) = not_int(convert_int(S, largest))
    typemax(::Type{S}) = convert_int(S, largest)
    typemin(::Type{U}) = convert_int(U, 0)
    typemax(::Type{U}) = convert_int(U, -1)
    bit_width(::Type{S}) = width
    bit_width(::Type{U}) = width
end

Core.@each (S, U, WideS, WideU) (
    (Int8, UInt8, Int16, UInt16),
    (Int16, UInt16, Int32, UInt32),
    (Int32, UInt32, Int64, UInt64),
    (Int64, UInt64, Int128, UInt128),
    (Int128, UInt128, BigInt, BigInt),
) begin
    (::Type{S})(x::S) = x
    (::Type{U})(x::U) = x
    (::Type{S})(x::MachineInteger) = checked_convert(S, x)
    (::Type{U})(x::MachineInteger) = checked_convert(U, x)
    signed(::Type{U}) = S
    unsigned(::Type{S}) = U
    widen(::Type{S}) = WideS
    widen(::Type{U}) = WideU
end

(::Type{Int})(x::Union{Bool,BitInteger32}) = convert_int(Int, x)

function checked_convert(::Type{T}, x) where {T}
    y = x % T
    return y == x ? y : throw_unconvertible(T, x)
end

@noinline function throw_unconvertible(T, x)
    only_sign_differs = bit_width(T) == bit_width(typeof(x))
    throw(InexactError(only_sign_differs ? :convert : :trunc, T, x))
end

(::Type{Signed})(x::BitUnsigned) = signed(typeof(x))(x)
(::Type{Unsigned})(x::BitSigned) = unsigned(typeof(x))(x)
(::Type{Signed})(x::Union{Bool,IEEEFloat}) = Int(x)
(::Type{Unsigned})(x::Union{Bool,IEEEFloat}) = UInt(x)
(::Type{Integer})(x::IEEEFloat) = Int(x)

signed(::Type{Bool}) = Int
unsigned(::Type{Bool}) = UInt
signed(::Type{T}) where {T<:Signed} = T
unsigned(::Type{T}) where {T<:Unsigned} = T
signed(x) = convert(Signed, x)
unsigned(x) = convert(Unsigned, x)
signed(x::BitUnsigned) = x % signed(typeof(x))
unsigned(x::BitSigned) = x % unsigned(typeof(x))
uabs(x::Integer) = abs(x)
uabs(x::BitSigned) = unsigned(abs(x))

rem(x::Integer, ::Type{T}) where {T<:Integer} = convert(T, x)
rem(x::Integer, ::Type{Bool}) = isodd(x)
rem(x::WordInteger, ::Type{T}) where {T<:BitInteger64} = convert_int(T, x)
mod(x::Integer, ::Type{T}) where {T<:Integer} = rem(x, T)
unsafe_trunc(::Type{T}, x::Integer) where {T<:Integer} = rem(x, T)

zero(::Type{T}) where {T<:BitInteger64} = convert_int(T, 0)
zero(x::BitInteger64) = convert_int(typeof(x), 0)
one(::Type{T}) where {T<:BitInteger64} = convert_int(T, 1)
one(x::BitInteger64) = convert_int(typeof(x), 1)
oneunit(x::BitInteger64) = one(x)

-(x::BitInteger64) = neg_int(x)
~(x::BitInteger64) = not_int(x)
~(x::Integer) = -x - one(x)

Core.@each (op, intrinsic) (
    (+, add_int), (-, sub_int), (*, mul_int), (&, and_int), (|, or_int), (xor, xor_int),
) begin
    op(x::Int, y::Int) = intrinsic(x, y)
    op(x::T, y::T) where {T<:BitInteger64} = intrinsic(x, y)
    # Mixed types wrap rather than throw: `-1 + 0x0000000000000001` is zero.
    function op(x::MachineInteger, y::MachineInteger)
        T = promote_type(typeof(x), typeof(y))
        return op(x % T, y % T)
    end
end

/(x::Int, y::Int) = div_float(int_to_float(x), int_to_float(y))
/(x::MachineInteger, y::MachineInteger) = Float64(x) / Float64(y)

Core.@each (op, intrinsic) ((==, ===), (<, lt_int), (<=, le_int)) begin
    op(x::Int, y::Int) = intrinsic(x, y)
    op(x::UInt64, y::UInt64) = intrinsic(x, y)
    op(x::FitsInt, y::FitsInt) = intrinsic(convert_int(Int, x), convert_int(Int, y))
    function op(x::MachineInteger, y::MachineInteger)
        # Promotion would lose the sign.
        x isa Signed && y isa Unsigned && x < 0 && return op(0, 1)
        x isa Unsigned && y isa Signed && y < 0 && return op(1, 0)
        T = promote_type(typeof(x), typeof(y))
        return op(x % T, y % T)
    end
end

>(x::Int, y::Int) = lt_int(y, x)
>=(x::Int, y::Int) = le_int(y, x)
!=(x::Int, y::Int) = not_int(x === y)
isless(x::Int, y::Int) = lt_int(x, y)
max(x::Int, y::Int) = lt_int(y, x) ? x : y
min(x::Int, y::Int) = lt_int(y, x) ? y : x
abs(x::Int) = lt_int(x, 0) ? neg_int(x) : x

iseven(x::BitInteger64) = mod_int(x, convert_int(typeof(x), 2)) === convert_int(typeof(x), 0)
isodd(x::BitInteger64) = !iseven(x)

widemul(x::BitSigned, y::BitUnsigned) = widen(x) * signed(widen(y))
widemul(x::BitUnsigned, y::BitSigned) = widemul(y, x)
widemul(x::Bool, y::Number) = x * y
widemul(x::Number, y::Bool) = x * y
widemul(x::Bool, y::Bool) = x * y
