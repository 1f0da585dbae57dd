function draw_positions(rng, n::Int, k::Int, replace::Bool)
    replace && return rand(rng, 1:n, k)
    k <= n || error("Cannot draw more samples without replacement.")
    # A shuffle that records only the places it has touched.
    moved = Dict{Int,Int}()
    return Int[(j = rand(rng, i:n); drawn = get(moved, j, j); moved[j] = get(moved, i, i); drawn) for i in 1:k]
end

function draw_positions(rng, n::Int, k::Int, replace::Bool, w::AbstractWeights)
    same_length(1:n, w)
    w.sum > 0 && all(>=(0), w) || throw(ArgumentError("weights must be nonnegative, and cannot sum to zero"))
    if replace
        totals = cumsum(w.values)
        return Int[searchsortedlast(totals, rand(rng) * last(totals)) + 1 for _ in 1:k]
    end
    k <= count(>(0), w) || throw(DimensionMismatch("wv must have at least $k strictly positive entries"))
    return sortperm([randexp(rng) / weight for weight in w])[1:k]
end

function draw(rng, a, dims, w...; replace::Bool=true, ordered::Bool=false)
    positions = draw_positions(rng, length(a), Int(prod(dims)), replace, w...)
    return reshape(a[(ordered ? sort!(positions) : positions).+(firstindex(a)-1)], dims)
end

sample(rng::AbstractRNG, a::AbstractArray) = rand(rng, a)
sample(rng::AbstractRNG, w::AbstractWeights) = sample(rng, eachindex(w), w)
sample(rng::AbstractRNG, a::AbstractArray, w::AbstractWeights) = draw(rng, a, 1, w)[1]
sample(rng::AbstractRNG, a::AbstractArray, dims::Union{Integer,Dims}; options...) = draw(rng, a, dims; options...)
sample(rng::AbstractRNG, a::AbstractArray, w::AbstractWeights, dims::Union{Integer,Dims}; options...) = draw(rng, a, dims, w; options...)
sample(a::AbstractArray, arguments...; options...) = sample(Random.default_rng(), a, arguments...; options...)
sample!(rng::AbstractRNG, a::AbstractArray, rest...; options...) = copyto!(last(rest), draw(rng, a, size(last(rest)), Base.front(rest)...; options...))
sample!(a::AbstractArray, rest...; options...) = sample!(Random.default_rng(), a, rest...; options...)
wsample(rng::AbstractRNG, w::AbstractVector) = sample(rng, weights(w))
wsample(rng::AbstractRNG, a::AbstractArray, w::AbstractVector, dims...; options...) = sample(rng, a, weights(w), dims...; options...)
wsample(a::AbstractArray, rest...; options...) = wsample(Random.default_rng(), a, rest...; options...)
wsample!(rng::AbstractRNG, a::AbstractArray, w::AbstractVector, out::AbstractArray; options...) = sample!(rng, a, weights(w), out; options...)
wsample!(a::AbstractArray, rest...; options...) = wsample!(Random.default_rng(), a, rest...; options...)
samplepair(rng::AbstractRNG, a) = Tuple(sample(rng, a isa Integer ? (1:a) : a, 2; replace=false))
samplepair(a) = samplepair(Random.default_rng(), a)
