# 128-bit integers. Natives see only their bits, so those that need the sign are told of it.

bit_width(::Type{<:BitInteger128}) = 128
typemin(::Type{UInt128}) = 0 % UInt128
typemax(::Type{UInt128}) = -1 % UInt128
typemin(::Type{Int128}) = ~typemax(Int128)
typemax(::Type{Int128}) = (typemax(UInt128) >> 1) % Int128

function rem(x::WordInteger, ::Type{T}) where {T<:BitInteger128}
    return native_pure(:int128_from_word, T, convert_int(Int, x), x isa Signed)
end
Int128(x::BitInteger64) = x % Int128
rem(x::BitInteger128, ::Type{T}) where {T<:BitInteger64} = native_pure(:int128_low_word, Int, x) % T
rem(x::BitInteger128, ::Type{T}) where {T<:BitInteger128} = relabel(T, x)

Core.@each (op, name) (
    (+, :int128_add), (-, :int128_sub), (*, :int128_mul), (&, :int128_and), (|, :int128_or), (xor, :int128_xor),
) begin
    op(x::T, y::T) where {T<:BitInteger128} = native_pure(name, T, x, y)
end

-(x::BitInteger128) = zero(x) - x
~(x::BitInteger128) = xor(x, -1 % typeof(x))

==(x::T, y::T) where {T<:BitInteger128} = x === y
<(x::T, y::T) where {T<:BitInteger128} = native_pure(:int128_less, Bool, x, y, x isa Signed)
<=(x::T, y::T) where {T<:BitInteger128} = !(y < x)

# Each 128-bit value that is made costs a string, so an `Int` is compared as it is.
Core.@each op (==, <, <=) begin
    op(x::BitInteger128, n::Int) = op(native_pure(:int128_compare_word, Int, x, n, x isa Signed), 0)
    op(n::Int, x::BitInteger128) = op(0, native_pure(:int128_compare_word, Int, x, n, x isa Signed))
end

iszero(x::BitInteger128) = x == 0
iseven(x::BitInteger128) = iseven(x % Int)
isodd(x::BitInteger128) = isodd(x % Int)
