# Random permutations, subsequences, strings and bits.

# Calls `place(i, j)` for each `i` from 2 to `n`, with a random `j` up to `i - lag`.
function each_insertion(place, rng::AbstractRNG, n::Int, lag::Int)
    mask = 3
    for i in 2:n
        place(i, 1 + rand_masked(rng, i - lag - 1, mask))
        if i > mask
            mask = 2mask + 1
        end
    end
end

function shuffle!(rng::AbstractRNG, array::AbstractArray)
    Base.require_one_based_indexing(array)
    each_insertion(rng, length(array), 0) do i, j
        array[i], array[j] = array[j], array[i]
    end
    return array
end

# Only the rarer value needs placing.
function shuffle!(rng::AbstractRNG, flags::AbstractArray{Bool})
    rare = 2 * count(flags) <= length(flags)
    places = count(==(rare), flags)
    fill!(flags, !rare)
    for _ in 1:places
        i = rand(rng, eachindex(flags))
        while flags[i] == rare
            i = rand(rng, eachindex(flags))
        end
        flags[i] = rare
    end
    return flags
end

shuffle(rng::AbstractRNG, array::AbstractArray) = shuffle!(rng, copyto!(similar(array), array))

Core.@each (make, make!, lag) ((randperm, randperm!, 0), (randcycle, randcycle!, 1)) begin
    function make!(rng::AbstractRNG, array::Array{<:Integer})
        fill!(array, 1)
        each_insertion(rng, length(array), lag) do i, j
            array[i] = array[j]
            array[j] = i
        end
        return array
    end
    make(rng::AbstractRNG, n::T) where {T<:Integer} = make!(rng, Vector{T}(undef, n))
    make(n::Integer) = make(default_rng(), n)
end

Core.@each f (shuffle, shuffle!, randperm!, randcycle!) begin
    f(array::AbstractArray) = f(default_rng(), array)
end

# Below this probability it is quicker to draw the gaps between the chosen items.
const SPARSE_SUBSEQUENCE = 0.15

function randsubseq!(rng::AbstractRNG, chosen::AbstractArray, items::AbstractArray, p::Real)
    Base.require_one_based_indexing(chosen, items)
    0 <= p <= 1 || throw(ArgumentError("probability $p not in [0,1]"))
    empty!(chosen)
    if p > SPARSE_SUBSEQUENCE
        for item in items
            (p == 1 || rand(rng) <= p) && push!(chosen, item)
        end
    elseif p > 0
        mean_gap = -1 / log1p(-p)
        i = 0
        while (gap = randexp(rng) * mean_gap) < length(items) - i
            i += ceil(Int, gap)
            push!(chosen, items[i])
        end
    end
    return chosen
end
randsubseq!(chosen::AbstractArray, items::AbstractArray, p::Real) = randsubseq!(default_rng(), chosen, items, p)
randsubseq(rng::AbstractRNG, items::AbstractArray{T}, p::Real) where {T} = randsubseq!(rng, T[], items, p)
randsubseq(items::AbstractArray, p::Real) = randsubseq(default_rng(), items, p)

const ALPHANUMERIC = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

randstring(rng::AbstractRNG, chars, n::Integer=8) = String(rand(rng, chars, n))
randstring(rng::AbstractRNG, n::Integer=8) = randstring(rng, codeunits(ALPHANUMERIC), n)
randstring(args...) = randstring(default_rng(), args...)
randstring(rng::AbstractRNG, args...) = throw(MethodError(randstring, (rng, args...)))

function rand!(rng::AbstractRNG, bits::BitArray, ::SamplerType{Bool})
    words = rand(rng, UInt64, cld(length(bits), 64))
    for i in 0:length(bits)-1
        bits[i+1] = isodd(words[i÷64+1] >> (i % 64))
    end
    return bits
end

bitrand(rng::AbstractRNG, dims::Dims) = rand!(rng, BitArray(undef, dims))
bitrand(rng::AbstractRNG, dims::Integer...) = bitrand(rng, Dims(dims))
bitrand(dims::Union{Integer,Dims}...) = bitrand(default_rng(), dims...)
