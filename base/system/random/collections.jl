# Picking from ranges, arrays, strings, sets and tuples.

check_not_empty(items) = isempty(items) && throw(ArgumentError("collection must be non-empty"))

struct SamplerRange{T} <: Sampler{T}
    first::T
    last::T
end

function Sampler(::Type{<:AbstractRNG}, range::AbstractUnitRange{T}, ::Repetition) where {T<:Union{BitInteger,BigInt}}
    check_not_empty(range)
    return SamplerRange{T}(first(range), last(range))
end

function rand(rng::AbstractRNG, range::SamplerRange{T}) where {T<:BitInteger64}
    U = T <: BitInteger32 ? UInt32 : UInt64
    count = unsigned(range.last - range.first) % U + one(U)
    return range.first + (iszero(count) ? rand(rng, U) : rand_below(rng, count)) % T
end

# Lemire's method: the high half of a product, unless its low half would bias it.
function rand_below(rng::AbstractRNG, count::U) where {U}
    while true
        bits = rand(rng, U)
        low = bits * count
        (low >= count || low >= -count % count) && return product_high(bits, count)
    end
end

product_high(a::UInt32, b::UInt32) = (widemul(a, b) >> 32) % UInt32
product_high(a::UInt64, b::UInt64) = native_pure(:word_product_high, UInt64, a, b)

function rand(rng::AbstractRNG, range::SamplerRange{T}) where {T<:BitInteger128}
    most = unsigned(range.last - range.first)
    width = Base.top_set_bit(most)
    while true
        candidate = rand_low_bits(rng, width) & ~(typemax(UInt128) << width)
        candidate <= most && return range.first + candidate % T
    end
end

# At least `width` random bits.
rand_low_bits(rng::AbstractRNG, width) = width <= 64 ? UInt128(rand(rng, UInt64)) : rand(rng, UInt128)

function rand(rng::AbstractRNG, range::SamplerRange{BigInt})
    most = range.last - range.first
    iszero(most) && return range.first
    lower_words = (Base.top_set_bit(most) - 1) ÷ 64
    top = UInt64(most >> 64lower_words)
    while true
        candidate = from_words(push!(rand(rng, UInt64, lower_words), rand(rng, UInt64(0):top)))
        candidate <= most && return range.first + candidate
    end
end

function Sampler(::Type{RNG}, array::AbstractArray, times::Repetition) where {RNG<:AbstractRNG}
    return SamplerSimple(array, Sampler(RNG, firstindex(array):lastindex(array), times))
end
rand(rng::AbstractRNG, sampler::SamplerSimple{<:AbstractArray,<:Sampler}) = sampler[][rand(rng, sampler.data)]

const Walked = Union{AbstractDict,AbstractSet,Base.ValueIterator}

function Sampler(::Type{RNG}, items::Union{Walked,AbstractString}, ::Val{Inf}) where {RNG<:AbstractRNG}
    return Sampler(RNG, collect(items), Val(Inf))
end
function rand(rng::AbstractRNG, sampler::SamplerTrivial{<:Walked})
    return first(Iterators.drop(sampler[], rand(rng, 1:length(sampler[])) - 1))
end

const Hashed = Union{Dict,Set,Base.KeySet{<:Any,<:Dict},Base.ValueIterator{<:Dict}}

# These three draw from a range until they hit an element.
function rand(rng::AbstractRNG, sampler::SamplerTrivial{<:Hashed})
    items = sampler[]
    check_not_empty(items)
    d = items isa Dict ? items : items.dict
    while true
        at = rand(rng, 1:d.used)
        Base.has_entry(d, at) && return iterate(items, at)[1]
    end
end

Sampler(::Type{<:AbstractRNG}, set::BitSet, ::Val{Inf}) = SamplerTrivial(set)
function rand(rng::AbstractRNG, sampler::SamplerTrivial{BitSet})
    set = sampler[]
    check_not_empty(set)
    while true
        n = rand(rng, first(set):last(set))
        n in set && return n
    end
end

function rand(rng::AbstractRNG, sampler::SamplerTrivial{<:AbstractString})
    text = sampler[]
    while true
        i = rand(rng, 1:(text isa String ? ncodeunits(text) : lastindex(text)))
        isvalid(text, i) && return text[i]
    end
end

rand(rng::AbstractRNG, sampler::SamplerTrivial{<:Tuple}) = sampler[][rand_tuple_index(rng, length(sampler[]))]

function rand_tuple_index(rng, count)
    count == 1 && return 1
    count == 2 && return 1 + rand(rng, Bool)
    count == 3 && return 1 + rand_masked(rng, Int(LOW_52_BITS) - 1, Int(LOW_52_BITS)) ÷ (Int(LOW_52_BITS) ÷ 3)
    return ispow2(count) ? 1 + rand(rng, UInt32) & (count - 1) : rand(rng, 1:count)
end
