# Shifts, bit counts, and the bits of one primitive read as another.

const WORD_SHIFT_LIMIT = 63

function <<(x::BitInteger64, n::Int)
    return le_int(0, n) && le_int(n, WORD_SHIFT_LIMIT) ? shl_int(x, n) : shift_left_far(x, n)
end
function >>(x::BitInteger64, n::Int)
    return le_int(0, n) && le_int(n, WORD_SHIFT_LIMIT) ? shr_int(x, n) : shift_right_far(x, n)
end

function shift_left_far(x::T, n::Int) where {T}
    return convert_int(T, native_pure(:word_shift_left, Int, convert_int(Int, x), n, x isa Signed))
end
function shift_right_far(x::T, n::Int) where {T}
    return convert_int(T, native_pure(:word_shift_right, Int, convert_int(Int, x), n, x isa Signed))
end

<<(x::T, n::Int) where {T<:BitInteger128} = native_pure(:int128_shift_left, T, x, n, x isa Signed)
>>(x::T, n::Int) where {T<:BitInteger128} = native_pure(:int128_shift_right, T, x, n, x isa Signed)
>>>(x::BitUnsigned, n::Int) = x >> n
>>>(x::BitSigned, n::Int) = (unsigned(x) >> n) % typeof(x)

# A type of its own needs only the shifts by `UInt`.
Core.@each (op, opposite) ((<<, >>), (>>, <<), (>>>, <<)) begin
    op(x::Bool, n::Int) = op(Int(x), n)
    op(x::MachineInteger, n::UInt) = op(x, clamp(n, Int))
    op(x::Integer, n::Int) = n >= 0 ? op(x, n % UInt) : opposite(x, -n % UInt)
    op(x::Integer, n::UInt) = throw(MethodError(op, (x, n)))
    op(x::Integer, n::Integer) = op(x, clamp(n, Int))
end

word_bits(x::BitInteger64) = convert_int(Int, unsigned(x))
low_word(x::BitInteger128) = x % UInt64
high_word(x::BitInteger128) = (x >> 64) % UInt64

count_ones(x::BitInteger64) = assume_length(native_pure(:word_count_ones, Int, word_bits(x)))
function leading_zeros(x::BitInteger64)
    return assume_length(native_pure(:word_leading_zeros, Int, word_bits(x))) - (64 - bit_width(typeof(x)))
end
function trailing_zeros(x::BitInteger64)
    return assume_length(native_pure(:word_trailing_zeros, Int, word_bits(x), bit_width(typeof(x))))
end

count_ones(x::BitInteger128) = count_ones(low_word(x)) + count_ones(high_word(x))
function leading_zeros(x::BitInteger128)
    return iszero(high_word(x)) ? 64 + leading_zeros(low_word(x)) : leading_zeros(high_word(x))
end
function trailing_zeros(x::BitInteger128)
    return iszero(low_word(x)) ? 64 + trailing_zeros(high_word(x)) : trailing_zeros(low_word(x))
end

count_zeros(x::Integer) = count_ones(~x)
leading_ones(x::Integer) = leading_zeros(~x)
trailing_ones(x::Integer) = trailing_zeros(~x)
top_set_bit(x::BitInteger) = bit_width(typeof(x)) - leading_zeros(x)
top_set_bit(x::Integer) = iszero(x) ? 0 : ndigits(x; base=2)

Core.@each (f, name) ((bswap, :word_swap_bytes), (bitreverse, :word_reverse_bits)) begin
    function f(x::T) where {T<:BitInteger64}
        return (native_pure(name, UInt64, word_bits(x)) >> (64 - bit_width(T))) % T
    end
    f(x::T) where {T<:BitInteger128} = (f(low_word(x)) % T) << 64 | f(high_word(x)) % T
end
bswap(x::Bool) = x
bswap(x::T) where {T<:IEEEFloat} = reinterpret(T, bswap(reinterpret(Unsigned, x)))

# Every host is little-endian.
const ENDIAN_BOM = 0x04030201
ntoh(x) = bswap(x)
hton(x) = bswap(x)
ltoh(x) = x
htol(x) = x

function bitrotate(x::T, n::Integer) where {T<:BitInteger}
    left = mod(n % Int, bit_width(T))
    return x << left | x >>> (bit_width(T) - left)
end

Core.@each (F, U, to_bits, from_bits) (
    (Float16, UInt16, :float16_to_bits, :float16_from_bits),
    (Float32, UInt32, :float32_to_bits, :float32_from_bits),
    (Float64, UInt64, :float64_to_bits, :float64_from_bits),
) begin
    uinttype(::Type{F}) = U
    raw_bits(x::F) = native_pure(to_bits, U, x)
    from_raw_bits(::Type{F}, bits) = native_pure(from_bits, F, bits)
end
inttype(::Type{F}) where {F<:IEEEFloat} = signed(uinttype(F))

# The unsigned integer with the bits of a primitive value, and back.
raw_bits(x::BitInteger) = unsigned(x)
raw_bits(x::Bool) = convert_int(UInt8, x)
function raw_bits(x)
    size = sizeof(typeof(x))
    size == 16 && return relabel(UInt128, x)
    return convert_int(size == 1 ? UInt8 : size == 2 ? UInt16 : size == 4 ? UInt32 : UInt64, x)
end
from_raw_bits(::Type{Bool}, bits) = isodd(bits)
from_raw_bits(::Type{T}, bits) where {T} = bits isa UInt128 ? relabel(T, bits) : convert_int(T, bits)

function reinterpret(::Type{T}, x) where {T}
    isprimitivetype(T) && isprimitivetype(typeof(x)) || return reinterpret_fields(T, x)
    sizeof(T) == sizeof(typeof(x)) || throw_size_mismatch()
    return from_raw_bits(T, raw_bits(x))
end
reinterpret(::Type{Unsigned}, x::Union{BitInteger,IEEEFloat}) = raw_bits(x)
reinterpret(::Type{Signed}, x::Union{BitInteger,IEEEFloat}) = signed(raw_bits(x))

@noinline throw_size_mismatch() = error("bitcast: argument size does not match size of target type")

# Structs and tuples go through their bytes, without padding.
function reinterpret_fields(::Type{T}, x) where {T}
    isbitstype(T) || throw(ArgumentError("Target type for `reinterpret` must be isbits"))
    isbits(x) || throw(ArgumentError("Source type for `reinterpret` must be isbits"))
    bytes = push_packed!(UInt8[], x)
    if length(bytes) != packed_size(T)
        sizes = "got $(packed_size(T)) and $(length(bytes)), respectively."
        throw(ArgumentError("Packed sizes of types $T and $(typeof(x)) do not match; $sizes"))
    end
    return pop_packed!(bytes, T)::T
end

packed_size(T::Type) = isprimitivetype(T) ? sizeof(T) : sum(packed_size, fieldtypes(T); init=0)

function push_packed!(bytes, x)
    if isprimitivetype(typeof(x))
        foreach(i -> push!(bytes, (raw_bits(x) >> 8i) % UInt8), 0:sizeof(typeof(x))-1)
    else
        foreach(i -> push_packed!(bytes, getfield(x, i)), 1:nfields(x))
    end
    return bytes
end

function pop_packed!(bytes, ::Type{T}) where {T}
    if !isprimitivetype(T)
        fields = map(F -> pop_packed!(bytes, F), fieldtypes(T))
        return T <: Tuple ? fields : _splat_new(T, fields)
    end
    bits = UInt128(0)
    for i in 0:sizeof(T)-1
        bits |= UInt128(popfirst!(bytes)) << 8i
    end
    return from_raw_bits(T, sizeof(T) == 16 ? bits : bits % UInt64)
end

function bitstring(x::T) where {T}
    isprimitivetype(T) || throw(ArgumentError("$T not a primitive type"))
    return string(raw_bits(x); base=2, pad=8 * sizeof(T))
end
