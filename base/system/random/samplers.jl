# `rand(rng, x)` makes a sampler for `x`, and draws from that. Either step may be given methods.

abstract type AbstractRNG end
abstract type Sampler{E} end

# Whether a sampler is for one draw or for many.
const Repetition = Union{Val{1},Val{Inf}}

gentype(::Type{X}) where {X} = eltype(X)
gentype(::Type{<:Sampler{E}}) where {E} = E
gentype(x) = gentype(typeof(x))

struct SamplerType{T} <: Sampler{T} end

struct SamplerTrivial{T,E} <: Sampler{E}
    self::T
end
SamplerTrivial(x::T) where {T} = SamplerTrivial{T,gentype(T)}(x)

struct SamplerSimple{T,S,E} <: Sampler{E}
    self::T
    data::S
end
SamplerSimple(x::T, data::S) where {T,S} = SamplerSimple{T,S,gentype(T)}(x, data)

Base.getindex(::SamplerType{T}) where {T} = T
Base.getindex(sampler::Union{SamplerTrivial,SamplerSimple}) = sampler.self

Sampler(rng::AbstractRNG, x, times::Repetition=Val(Inf)) = Sampler(typeof(rng), x, times)
Sampler(rng::AbstractRNG, ::Type{X}, times::Repetition=Val(Inf)) where {X} = Sampler(typeof(rng), X, times)
Sampler(::Type{RNG}, x) where {RNG<:AbstractRNG} = Sampler(RNG, x, Val(Inf))
Sampler(::Type{<:AbstractRNG}, x, ::Repetition) = SamplerTrivial(x)
Sampler(::Type{<:AbstractRNG}, ::Type{T}, ::Repetition) where {T} = SamplerType{T}()

rand(rng::AbstractRNG, sampler::Sampler) = throw(MethodError(rand, (rng, sampler)))
rand(rng::AbstractRNG, x) = rand(rng, Sampler(rng, x, Val(1)))
rand(rng::AbstractRNG, ::Type{X}) where {X} = rand(rng, Sampler(rng, X, Val(1)))
rand(rng::AbstractRNG) = rand(rng, Float64)
rand(x) = rand(default_rng(), x)
rand(::Type{X}) where {X} = rand(default_rng(), X)
rand() = rand(default_rng())

function rand!(rng::AbstractRNG, array::AbstractArray, sampler::Sampler)
    for i in eachindex(array)
        array[i] = rand(rng, sampler)
    end
    return array
end
rand!(rng::AbstractRNG, array::AbstractArray, x) = rand!(rng, array, Sampler(rng, x))
rand!(rng::AbstractRNG, array::AbstractArray{T}) where {T} = rand!(rng, array, Sampler(rng, T))
rand!(array::AbstractArray, x) = rand!(default_rng(), array, x)
rand!(array::AbstractArray) = rand!(default_rng(), array)

drawn_type(x) = gentype(x)
drawn_type(::Type{X}) where {X} = X

# A tuple of `Int`s is a collection to pick from, unless something to draw from precedes it.
rand(rng::AbstractRNG, x, dims::Dims) = rand!(rng, Array{drawn_type(x)}(undef, dims), x)
rand(rng::AbstractRNG, x, dim::Integer, dims::Integer...) = rand(rng, x, Dims((dim, dims...)))
rand(rng::AbstractRNG, dim::Integer, dims::Integer...) = rand(rng, Float64, Dims((dim, dims...)))
rand(rng::AbstractRNG, dim::Integer, dim2::Integer, dims::Integer...) = rand(rng, Float64, Dims((dim, dim2, dims...)))
rand(rng::AbstractRNG, items::Dims) = rand(rng, Sampler(rng, items, Val(1)))
rand(x, dims::Dims) = rand(default_rng(), x, dims)
rand(x, dim::Integer, dims::Integer...) = rand(default_rng(), x, Dims((dim, dims...)))
rand(dim::Integer) = rand(default_rng(), Float64, (Int(dim),))
rand(dim::Integer, dim2::Integer, dims::Integer...) = rand(default_rng(), Float64, Dims((dim, dim2, dims...)))

Base.broadcastable(rng::AbstractRNG) = Ref(rng)
