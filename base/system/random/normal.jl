# Normal and exponential variates, by the ziggurat method.

# Where each ziggurat's tail begins.
const NORMAL_TAIL = 3.654152885361009
const EXPONENTIAL_TAIL = 7.69711747013105

function randexp end

# The variate that begins with these 52 bits.
function from_bits(::typeof(randn), rng, bits::UInt64)
    x, accepted = native_pure(:normal_candidate, Tuple{Float64,Bool}, bits)
    return accepted ? x : finish_normal(rng, bits, x)
end

function from_bits(::typeof(randexp), rng, bits::UInt64)
    x, accepted = native_pure(:exponential_candidate, Tuple{Float64,Bool}, bits)
    return accepted ? x : finish_exponential(rng, bits, x)
end

@noinline function finish_normal(rng, bits, x)::Float64
    layer = (bits >> 1) % UInt8
    iszero(layer) || return native_pure(:is_under_normal, Bool, layer, x, rand(rng)) ? x : randn(rng)
    while true
        beyond = -inv(NORMAL_TAIL) * log1p(-rand(rng))
        if -2 * log1p(-rand(rng)) > beyond * beyond
            return isodd(bits >> 9) ? -NORMAL_TAIL - beyond : NORMAL_TAIL + beyond
        end
    end
end

@noinline function finish_exponential(rng, bits, x)::Float64
    layer = bits % UInt8
    iszero(layer) && return EXPONENTIAL_TAIL - log1p(-rand(rng))
    return native_pure(:is_under_exponential, Bool, layer, x, rand(rng)) ? x : randexp(rng)
end

function randn(rng::AbstractRNG, ::Type{Complex{T}}) where {T<:AbstractFloat}
    return sqrt(T(0.5)) * Complex(randn(rng, T), randn(rng, T))
end
randexp(rng::AbstractRNG, ::Type{T}) where {T<:AbstractFloat} = -log1p(-rand(rng, T))

# Marsaglia's polar method.
function randn(rng::AbstractRNG, ::Type{T}) where {T<:AbstractFloat}
    while true
        x, y = 2 * rand(rng, T) - 1, 2 * rand(rng, T) - 1
        square = x * x + y * y
        0 < square < 1 && return x * sqrt(-2 * log(square) / square)
    end
end

# The bits for all of an array's variates at once, where the generator draws them so.
bulk_52_bits(rng::AbstractRNG, count) = nothing
function bulk_52_bits(rng::AnyXoshiro, count)
    return count < 7 ? nothing : map!(word -> word >> 12, Base.array_of(bulk_words(rng, 8count), (count,)))
end

Core.@each (draw, draw!) ((randn, randn!), (randexp, randexp!)) begin
    draw(rng::AbstractRNG=default_rng()) = from_bits(draw, rng, rand_52_bits(rng))
    draw(rng::AbstractRNG, ::Type{F}) where {F<:IEEEFloat} = F(draw(rng))
    draw(rng::AbstractRNG, ::Type{T}, dims::Dims) where {T} = draw!(rng, Array{T}(undef, dims))
    draw(rng::AbstractRNG, ::Type{T}, dim::Integer, dims::Integer...) where {T} = draw(rng, T, Dims((dim, dims...)))
    draw(rng::AbstractRNG, dims::Dims) = draw(rng, Float64, dims)
    draw(rng::AbstractRNG, dim::Integer, dims::Integer...) = draw(rng, Float64, dim, dims...)
    draw(::Type{T}, dims...) where {T} = draw(default_rng(), T, dims...)
    draw(dim::Union{Integer,Dims}, dims::Integer...) = draw(default_rng(), dim, dims...)

    draw!(array::AbstractArray) = draw!(default_rng(), array)
    function draw!(rng::AbstractRNG, array::AbstractArray{T}) where {T}
        bits = array isa Array{Float64} ? bulk_52_bits(rng, length(array)) : nothing
        for i in eachindex(array)
            array[i] = bits === nothing ? draw(rng, T) : from_bits(draw, rng, bits[i])
        end
        return array
    end
end
