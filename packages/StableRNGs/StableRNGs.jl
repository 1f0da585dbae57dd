module StableRNGs

using Random: Random, AbstractRNG, Sampler, SamplerType

export StableRNG

const MULTIPLIER = 0x45a31efc5a35d971261fd0407a968add

"A multiplicative congruential generator, whose 128-bit state is always odd."
mutable struct LehmerRNG <: AbstractRNG
    state::UInt128

    LehmerRNG(seed::Integer) = Random.seed!(new(1), seed)
    function LehmerRNG(; state::UInt128)
        isodd(state) || throw(ArgumentError("state must be odd"))
        return new(state)
    end
end

const StableRNG = LehmerRNG

function Random.seed!(rng::LehmerRNG, seed::Integer)
    seed >= 0 || throw(ArgumentError("seed must be non-negative"))
    seed <= typemax(UInt64) || throw(ArgumentError("seed must be <= $(typemax(UInt64))"))
    rng.state = UInt128(seed) << 1 | one(UInt128)
    return rng
end

Base.show(io::IO, rng::LehmerRNG) = print(io, "StableRNGs.LehmerRNG(state=", repr(rng.state), ")")
Base.copy(rng::LehmerRNG) = LehmerRNG(state=rng.state)
Base.copy!(to::LehmerRNG, from::LehmerRNG) = (to.state = from.state; to)
Base.:(==)(a::LehmerRNG, b::LehmerRNG) = a.state == b.state
Base.hash(rng::LehmerRNG, h::UInt) = hash(rng.state, hash(:LehmerRNG, h))

function next_word(rng::LehmerRNG)
    rng.state *= MULTIPLIER
    return (rng.state >> 64) % UInt64
end

const WordInteger = Union{Int8,UInt8,Int16,UInt16,Int32,UInt32,Int64,UInt64}

Base.rand(rng::LehmerRNG, ::SamplerType{T}) where {T<:Union{Bool,WordInteger}} = next_word(rng) % T

function Base.rand(rng::LehmerRNG, ::SamplerType{T}) where {T<:Union{Int128,UInt128}}
    low = UInt128(next_word(rng))
    return (UInt128(next_word(rng)) << 64 | low) % T
end

# A range is sampled by masking and rejection, whichever way Base does it.
struct RangeSampler{T} <: Sampler{T}
    first::T
    span::UInt64
end

function Random.Sampler(::Type{LehmerRNG}, range::AbstractUnitRange{T}, ::Random.Repetition) where {T<:WordInteger}
    isempty(range) && throw(ArgumentError("collection must be non-empty"))
    return RangeSampler{T}(first(range), last(range) % UInt64 - first(range) % UInt64)
end

function Base.rand(rng::LehmerRNG, sampler::RangeSampler{T}) where {T}
    mask = typemax(UInt64) >> leading_zeros(sampler.span)
    while true
        offset = next_word(rng) & mask
        offset <= sampler.span && return (sampler.first % UInt64 + offset) % T
    end
end

end
