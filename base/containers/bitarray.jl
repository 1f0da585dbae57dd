# `BitArray` keeps an element in a byte: packing them tighter would slow every access.

mutable struct BitArray{N} <: AbstractArray{Bool,N}
    bytes::Bytes   # may be longer than `len`
    len::Int
    dims::Dims{N}

    BitArray{N}(bytes::Bytes, len::Int, dims::Dims{N}) where {N} = new{N}(bytes, len, dims)
end

const BitVector = BitArray{1}
const BitMatrix = BitArray{2}

@noinline function throw_negative_size(dims::Dims)
    d = findfirst(<(0), dims)::Int
    throw(ArgumentError("dimension size must be ≥ 0, got $(dims[d]) for dimension $d"))
end

function BitArray{N}(::UndefInitializer, dims::Dims{N}) where {N}
    all_true(map(>=(0), dims)) || throw_negative_size(dims)
    len = element_count(dims)
    return BitArray{N}(native(:bytes_new, Bytes, len), len, dims)
end

BitArray{N}(::UndefInitializer, dims::NTuple{N,Integer}) where {N} = BitArray{N}(undef, map(Int, dims))
BitArray{N}(::UndefInitializer, dims::Vararg{Integer,N}) where {N} = BitArray{N}(undef, dims)
BitArray(::UndefInitializer, dims::NTuple{N,Integer}) where {N} = BitArray{N}(undef, dims)
BitArray(::UndefInitializer, dims::Integer...) = BitArray(undef, dims)
BitVector() = BitVector(undef, 0)
BitArray{N}(A::AbstractArray{<:Any,N}) where {N} = copyto_axcheck!(BitArray{N}(undef, size(A)), A)
BitArray(A::AbstractArray{<:Any,N}) where {N} = BitArray{N}(A)
BitArray(itr) = BitArray(collect(Bool, itr))

function BitArray{N}(itr) where {N}
    B = BitArray(itr)
    return B isa BitArray{N} ? B : throw(DimensionMismatch("cannot create a BitArray{$N} from a $(ndims(B))-dimensional iterator"))
end

convert(::Type{T}, A::AbstractArray) where {T<:BitArray} = A isa T ? A : T(A)::T

falses(dims::Tuple{Vararg{DimOrInd}}) = similar(BitArray, dims)
trues(dims::Tuple{Vararg{DimOrInd}}) = fill!(falses(dims), true)
falses(dims::DimOrInd...) = falses(dims)
trues(dims::DimOrInd...) = trues(dims)

IndexStyle(::Type{<:BitArray}) = IndexLinear()
length(B::BitArray) = assume_length(B.len)
size(B::BitArray) = map(known_extent, B.dims)
sizeof(B::BitArray) = 8 * cld(length(B), 64)
similar(::BitArray, ::Type{Bool}, dims::Dims) = BitArray(undef, dims)
copy(B::BitArray{N}) where {N} = BitArray{N}(native(:bytes_resize, Bytes, B.bytes, B.len), B.len, B.dims)

function reshape(B::BitArray, dims::Dims{N}) where {N}
    dims === B.dims && return B
    if !all_true(map(is_extent, dims)) || dims_product(map(Float64, dims)) != length(B)
        throw(DimensionMismatch("new dimensions $dims must be consistent with array length $(length(B))"))
    end
    return BitArray{N}(B.bytes, B.len, dims)
end

has_bit(B::BitArray, i::Int) = le_int(1, i) && le_int(i, length(B))
bit_at(B::BitArray, i::Int) = bytes_get(B.bytes, sub_int(assume_length(i), 1)) === 0x01

@inline getindex(B::BitArray, i::Int) = has_bit(B, i) ? bit_at(B, i) : throw_boundserror(B, (i,))
@inline iterate(B::BitArray, i::Int=1) = has_bit(B, i) ? (bit_at(B, i), add_int(assume_length(i), 1)) : nothing

@inline function setindex!(B::BitArray, value, i::Int)
    byte = convert(Bool, value) ? 0x01 : 0x00
    has_bit(B, i) || throw_boundserror(B, (i,))
    bytes_set!(B.bytes, sub_int(assume_length(i), 1), byte)
    return B
end

@inline function position_in(B::BitMatrix, i::Int, j::Int)
    rows, columns = size(B)
    1 <= i <= rows && 1 <= j <= columns || throw_boundserror(B, (i, j))
    return assume_length(i + assume_length((j - 1) * rows))
end

@inline getindex(B::BitMatrix, i::Int, j::Int) = bit_at(B, position_in(B, i, j))

@inline function setindex!(B::BitMatrix, value, i::Int, j::Int)
    at = position_in(B, i, j)
    bytes_set!(B.bytes, at - 1, convert(Bool, value) ? 0x01 : 0x00)
    return B
end

fill!(B::BitArray, value) = (native(:bytes_fill, Nothing, B.bytes, 0, B.len, UInt8(convert(Bool, value))); B)

count_trues(B::BitArray) = assume_length(native(:bits_count, Int, B.bytes, B.len))
reduce_array(::typeof(identity), ::typeof(count_one), B::BitArray, ::Colon, init::Int) = init + count_trues(B)
reduce_array(::typeof(identity), ::typeof(add_sum), B::BitArray, ::Colon, ::_InitialValue) = count_trues(B)

function map(f, A::BitArray, B::BitArray)
    mapped = collect(Generator(f, A, B))
    return f isa Union{typeof(&),typeof(|),typeof(xor),typeof(nand),typeof(nor),typeof(*),typeof(min),typeof(max),
                       typeof(==),typeof(!=),typeof(<),typeof(<=),typeof(>),typeof(>=)} ? BitArray(mapped) : mapped
end

# Growing and shrinking

function resize!(B::BitVector, length::Integer)
    length < 0 && throw(BoundsError(B, length))
    len = element_count((Int(length),))
    len > bytes_length(B.bytes) && (B.bytes = native(:bytes_resize, Bytes, B.bytes, max(len, B.len + B.len >> 1, 16)))
    len > B.len && native(:bytes_fill, Nothing, B.bytes, B.len, len - B.len, 0x00)
    B.len, B.dims = len, (len,)
    return B
end

function splice!(B::BitVector, r::AbstractUnitRange{<:Integer}, replacement=())
    1 <= first(r) <= length(B) + 1 && last(r) <= length(B) || throw(BoundsError(B, r))
    removed, added = B[r], collect(Bool, replacement)
    start, following = Int(first(r)) - 1, length(B) - Int(first(r)) + 1 - length(r)
    len = start + length(added) + following
    resize!(B, max(len, length(B)))
    native(:bytes_move, Nothing, B.bytes, start + length(added), B.bytes, start + length(r), following)
    copyto!(resize!(B, len), start + 1, added)
    return removed
end

nonempty(B::BitVector) = isempty(B) ? throw(ArgumentError("argument must not be empty")) : B

splice!(B::BitVector, i::Integer, replacement=()) = (x = B[i]; splice!(B, i:i, replacement); x)
empty(::BitVector) = falses(0)
empty!(B::BitVector) = resize!(B, 0)
pop!(B::BitVector) = (x = last(nonempty(B)); resize!(B, length(B) - 1); x)
popfirst!(B::BitVector) = splice!(nonempty(B), 1)
popat!(B::BitVector, i::Integer) = splice!(B, i)
pushfirst!(B::BitVector, x) = insert!(B, 1, x)
prepend!(B::BitVector, items) = (splice!(B, 1:0, items); B)
insert!(B::BitVector, i::Integer, x) = (splice!(B, i:i-1, (x,)); B)
deleteat!(B::BitVector, i::Integer) = (splice!(B, i); B)

function deleteat!(B::BitVector, indices)
    kept = deleteat!(Vector{Bool}(B), indices)
    return copyto!(resize!(B, length(kept)), kept)
end

# `>>` moves the elements towards higher indices.
function >>(B::BitVector, n::Int)
    shifted, distance = falses(length(B)), clamp(n, -length(B), length(B))
    native(:bytes_move, Nothing, shifted.bytes, max(distance, 0), B.bytes, max(-distance, 0), length(B) - abs(distance))
    return shifted
end

<<(B::BitVector, n::Int) = B >> -max(n, -length(B))
>>>(B::BitVector, n::Int) = B >> n

Core.@each shift (<<, >>, >>>) begin
    shift(B::BitVector, n::UInt) = shift(B, Int(min(n, length(B))))
end

bitstring(B::BitArray) = join((join(Int.(byte)) for byte in Iterators.partition(vec(B), 8)), ' ')
