weighted(x) = zip(x, Iterators.repeated(1))
weighted(x, w::AbstractVector) = (same_length(x, w); zip(x, w))
weight_type(w...) = isempty(w) ? Int : eltype(w[1])
total_weight(x, w...) = isempty(w) ? length(x) : sum(w[1])

function addcounts!(tally::AbstractDict, x, w::AbstractVector...)
    for (v, weight) in weighted(x, w...)
        tally[v] = get(tally, v, zero(weight)) + weight
    end
    return tally
end

function addcounts!(tally::AbstractArray, x, levels::AbstractUnitRange, w::AbstractWeights...)
    for (v, weight) in weighted(x, w...)
        v in levels && (tally[v-first(levels)+1] += weight)
    end
    return tally
end

# Every `alg` gives the same counts.
countmap(x, w::AbstractVector...; alg::Symbol=:auto) = addcounts!(Dict{eltype(x),weight_type(w...)}(), x, w...)
countmap(x::Base.Generator) = countmap(collect(x))
proportionmap(x, w...) = (total = total_weight(x, w...); Dict(v => n / total for (v, n) in countmap(x, w...)))
counts(x::AbstractArray{<:Integer}, levels::UnitRange, w::AbstractWeights...) = addcounts!(zeros(weight_type(w...), length(levels)), x, levels, w...)
counts(x::AbstractArray{<:Integer}, k::Integer, w::AbstractWeights...) = counts(x, 1:k, w...)
counts(x::AbstractArray{<:Integer}, w::AbstractWeights...) = counts(x, span(x), w...)
counts(x::AbstractArray{<:Integer}, y::Array{<:Integer}, w::AbstractWeights...) = counts(x, y, (span(x), span(y)), w...)

function counts(x::AbstractArray{<:Integer}, y::Array{<:Integer}, levels::Union{Integer,UnitRange,Tuple}, w::AbstractWeights...)
    rows, columns = map(l -> l isa Integer ? (1:l) : l, levels isa Tuple ? levels : (levels, levels))
    table = zeros(weight_type(w...), length(rows), length(columns))
    for ((i, j), weight) in weighted(pairwise_values(tuple, x, y), w...)
        i in rows && j in columns && (table[i-first(rows)+1, j-first(columns)+1] += weight)
    end
    return table
end

indicatormat(x::AbstractArray, levels=sort(unique(x))) = [isequal(level, v) for level in (levels isa Integer ? (1:levels) : levels), v in vec(x)]
mode(x::AbstractArray{<:Integer}, levels::UnitRange) = mode(filter(in(levels), x))
modes(x::AbstractArray{<:Integer}, levels::UnitRange) = sort!(modes(filter(in(levels), x)))
proportions(x, arguments...) = counts(x, arguments...) / total_weight(x, filter(a -> a isa AbstractWeights, arguments)...)

function modes(x, w::AbstractWeights...)
    isempty(x) && throw(ArgumentError("mode is not defined for empty collections"))
    tally = countmap(x, w...)
    return findall(==(maximum(values(tally))), tally)
end

# Among equally common values, the one that reaches its count first.
function mode(x, w::AbstractWeights...)
    best = Set(modes(x, w...))
    return last(unique(v for v in reverse(vec(collect(x))) if v in best))
end

# The ranges of positions that hold equal neighbours.
function runs(x)
    starts = [i for i in 1:length(x) if i == 1 || !isequal(x[i], x[i-1])]
    return [starts[k]:get(starts, k + 1, length(x) + 1)-1 for k in eachindex(starts)]
end

rle(x::AbstractVector) = (found = runs(x); (x[first.(found)], length.(found)))
inverse_rle(x::AbstractVector, lengths) = eltype(x)[v for (v, n) in weighted(x, lengths) for _ in 1:n]
levelsmap(x) = Dict(v => i for (i, v) in enumerate(unique(x)))
indexmap(x) = foldl((d, (i, v)) -> (get!(d, v, i); d), enumerate(x); init=Dict{eltype(x),Int}())

# `rank(i, k, tied)` is the rank at sorted position `i`, which is in the `k`-th run of equal values, `tied`.
function ranks(rank, ::Type{T}, x::AbstractArray; by=identity, options...) where {T}
    sort_keys = map(by, vec(x))
    order = sortperm(sort_keys; options...)
    has_missing = Missing <: eltype(x)
    has_missing && filter!(i -> !ismissing(x[i]), order)
    result = has_missing ? Array{Union{T,Missing}}(missing, size(x)) : Array{T}(undef, size(x))
    for (k, tied) in enumerate(runs(map(v -> v === -0.0 ? 0.0 : v, sort_keys[order]))), i in tied
        result[order[i]] = rank(i, k, tied)
    end
    return result
end

ordinalrank(x; options...) = ranks((i, k, tied) -> i, Int, x; options...)
competerank(x; options...) = ranks((i, k, tied) -> first(tied), Int, x; options...)
denserank(x; options...) = ranks((i, k, tied) -> k, Int, x; options...)
tiedrank(x; options...) = ranks((i, k, tied) -> middle(tied), Float64, x; options...)

by_columns(f, X, Y) = [f(x, y) for x in eachcol(X), y in eachcol(Y)]
corspearman(X::AbstractVecOrMat, Y::AbstractVecOrMat=X) = by_columns(corspearman, X, Y)
corkendall(X::AbstractVecOrMat, Y::AbstractVecOrMat=X) = by_columns(corkendall, X, Y)
corspearman(x::AbstractVector, y::AbstractVector) = any(isnan, x) || any(isnan, y) ? NaN : cor(tiedrank(x), tiedrank(y))

# The pairs of these ranks that are out of order, counted with a Fenwick tree.
function inversions(ranks::Vector{Int})
    seen, found = zeros(Int, length(ranks)), 0
    for rank in reverse(ranks)
        i = rank - 1
        while i > 0
            found += seen[i]
            i &= i - 1
        end
        while rank <= length(seen)
            seen[rank] += 1
            rank += rank & -rank
        end
    end
    return found
end

function corkendall(x::AbstractVector, y::AbstractVector)
    same_length(x, y)
    (any(isnan, x) || any(isnan, y)) && return NaN
    points = sort!(collect(zip(denserank(x), denserank(y))))
    ties(sorted) = sum(r -> binomial(length(r), 2), runs(sorted); init=0)
    total, tied_x, tied_y = binomial(length(x), 2), ties(first.(points)), ties(sort(last.(points)))
    return (total - tied_x - tied_y + ties(points) - 2inversions(last.(points))) / sqrt(float(total - tied_x) * (total - tied_y))
end
