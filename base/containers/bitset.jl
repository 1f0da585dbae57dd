# A sorted set of `Int`s, as a window of bits.

mutable struct BitSet <: AbstractSet{Int}
    bytes::Bytes
    offset::Int   # the number that the first bit stands for; a multiple of 8
    count::Int

    BitSet() = new(native(:bytes_new, Bytes, 0), 0, 0)
end

BitSet(itr) = push_all!(BitSet(), itr)

empty(::BitSet, ::Type{T}=Int) where {T} = T === Int ? BitSet() : Set{T}()
length(s::BitSet) = s.count
isempty(s::BitSet) = s.count === 0
issorted(::BitSet) = true
copy(s::BitSet) = copy!(BitSet(), s)
copymutable(s::BitSet) = copy(s)
empty!(s::BitSet) = copy!(s, BitSet())
union(s::BitSet, others...) = union!(copy(s), others...)

function copy!(to::BitSet, from::BitSet)
    to.bytes = native(:bytes_resize, Bytes, from.bytes, bytes_length(from.bytes))
    to.offset, to.count = from.offset, from.count
    return to
end

bit_capacity(s::BitSet) = 8 * bytes_length(s.bytes)
covers(s::BitSet, n::Int) = s.offset <= n && 0 <= n - s.offset < bit_capacity(s)
byte_index(s::BitSet, n::Int) = fld_int(n - s.offset, 8)
bit_mask(n::Int) = shl_int(0x01, mod_int(n, 8))

in(n::Int, s::BitSet) = covers(s, n) && bytes_get(s.bytes, byte_index(s, n)) & bit_mask(n) !== 0x00
in(x, s::BitSet) = (n = equal_of_type(Int, x); n !== nothing && n in s)

function flip_bit!(s::BitSet, n::Int, change::Int)
    at = byte_index(s, n)
    bytes_set!(s.bytes, at, xor(bytes_get(s.bytes, at), bit_mask(n)))
    s.count += change
    return s
end

# Widens the window to `n`, and by half its size beyond, so that growth takes amortised constant time.
@noinline function cover!(s::BitSet, n::Int)
    wanted = fld(n, 8)
    old, start = isempty(s) ? (0, wanted) : (bytes_length(s.bytes), fld(s.offset, 8))
    low = wanted < start ? max(wanted - old >> 1, fld(typemin(Int), 8)) : start
    high = wanted < start ? start + old - 1 : wanted + old >> 1
    bytes = native(:bytes_new, Bytes, high - low + 1)
    native(:bytes_move, Nothing, bytes, start - low, s.bytes, 0, old)
    s.bytes, s.offset = bytes, 8 * low
    return nothing
end

# Both ends come first, so that a range too long to hold is refused at once.
function BitSet(r::AbstractRange{<:Integer})
    s = BitSet()
    isempty(r) || push!(push!(s, first(r)), last(r))
    return push_all!(s, r)
end

function push!(s::BitSet, x::Integer)
    n = Int(x)
    covers(s, n) || cover!(s, n)
    return n in s ? s : flip_bit!(s, n, 1)
end

delete!(s::BitSet, x) = x in s ? flip_bit!(s, Int(x), -1) : s
pop!(s::BitSet) = pop!(s, last(s))
pop!(s::BitSet, x::Integer) = x in s ? (delete!(s, x); x) : throw_key_error(x)
pop!(s::BitSet, x::Integer, default) = x in s ? pop!(s, x) : default
popfirst!(s::BitSet) = pop!(s, first(s))

function iterate(s::BitSet, from::Int=0)
    at = native_pure(:bits_next, Int, s.bytes, from)
    return at < 0 ? nothing : (s.offset + at, at + 1)
end

function last(s::BitSet)
    isempty(s) && throw(ArgumentError("collection must be non-empty"))
    return s.offset + native_pure(:bits_last, Int, s.bytes)
end

minimum(s::BitSet) = first(s)
maximum(s::BitSet) = last(s)
extrema(s::BitSet) = (first(s), last(s))
