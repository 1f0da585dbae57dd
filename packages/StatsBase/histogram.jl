mutable struct Histogram{T<:Real,N,E}
    edges::E
    weights::Array{T,N}
    closed::Symbol
    isdensity::Bool
end

function Histogram(edges::Tuple, weights::Array=zeros(Int, length.(edges) .- 1), closed::Symbol=:left)
    closed in (:left, :right) || error("closed must be :left or :right")
    size(weights) == length.(edges) .- 1 || error("Histogram edge vectors must be 1 longer than corresponding weight dimensions")
    return Histogram(edges, weights, closed, false)
end

Histogram(edges::AbstractVector, arguments...) = Histogram((edges,), arguments...)

# About `n` bins that cover `x`, whose width is 1, 2 or 5 times a power of ten.
function histrange(x, n::Integer, closed::Symbol=:left)
    isempty(x) && return 0.0:1.0:0.0
    n >= 1 || throw(ArgumentError("number of bins must be ≥ 1 for a non-empty array, got $n"))
    low, high = float.(extrema(x))
    low == high && return closed === :left ? (low:1.0:low+1) : (low-1:1.0:low)
    exponent = floor(Int, log10((high - low) / n))
    ratio = (high - low) / n / 10.0^exponent
    digit = ratio <= 1.1 ? 1 : ratio <= 2.2 ? 2 : ratio <= 5.5 ? 5 : 10
    edge(k) = exponent < 0 ? k * digit / 10.0^-exponent : k * digit * 10.0^exponent
    below(a, b) = closed === :left ? a <= b : a < b
    from, to = floor(low / edge(1)) + 1, ceil(high / edge(1)) - 1
    while !below(edge(from), low)
        from -= 1
    end
    while below(edge(to), high)
        to += 1
    end
    return range(edge(from); step=edge(1), length=Int(to - from) + 1)
end

binindex(h::Histogram, x::Real) = binindex(h, (x,))[1]
binindex(h::Histogram, x::Tuple) =
    map((edges, v) -> h.closed === :left ? searchsortedlast(edges, v; lt=<) : searchsortedfirst(edges, v; lt=<) - 1, h.edges, x)
binvolumes(h::Histogram) = map(prod, Iterators.product(map(diff, h.edges)...))
midpoints(edges::AbstractVector) = [middle(edges[i], edges[i+1]) for i in 1:length(edges)-1]
midpoints(r::AbstractRange) = r[1:end-1] .+ step(r) / 2

function Base.push!(h::Histogram, x::Union{Real,Tuple}, weight::Real=1)
    h.isdensity && error("Density histogram must have float-type weights and cannot be added to")
    bin = binindex(h, x)
    checkbounds(Bool, h.weights, bin...) && (h.weights[bin...] += weight)
    return h
end

function Base.append!(h::Histogram, data::Union{AbstractVector,Tuple}, w::AbstractVector...)
    foreach(((x, weight),) -> push!(h, x, weight), weighted(data isa Tuple ? zip(data...) : data, w...))
    return h
end

fit(::Type{Histogram}, x::AbstractVector, arguments...; options...) =
    fit(Histogram, (x,), map(a -> a isa AbstractWeights ? a : (a,), arguments)...; options...)
fit(::Type{Histogram}, data::Tuple, edges::Tuple; closed::Symbol=:left) = append!(Histogram(edges, zeros(Int, length.(edges) .- 1), closed), data)
fit(::Type{Histogram}, data::Tuple, w::AbstractWeights, edges::Tuple; closed::Symbol=:left) =
    append!(Histogram(edges, zeros(eltype(w), length.(edges) .- 1), closed), data, w)
fit(::Type{Histogram}, data::Tuple, w::AbstractWeights...; closed::Symbol=:left, nbins=ceil(Int, log2(max(1, length(data[1])))) + 1) =
    fit(Histogram, data, w..., histrange.(data, nbins, closed); closed)

function fit(::Type{Histogram{T}}, arguments...; options...) where {T}
    h = fit(Histogram, arguments...; options...)
    return Histogram(h.edges, T.(h.weights), h.closed, h.isdensity)
end

Base.zero(h::Histogram) = Histogram(h.edges, zero(h.weights), h.closed, h.isdensity)
Base.float(h::Histogram) = Histogram(h.edges, float(h.weights), h.closed, h.isdensity)
Base.merge!(h::Histogram, others::Histogram...) = (copyto!(h.weights, foldl(merge, others; init=h).weights); h)
Base.:(==)(a::Histogram, b::Histogram) = (a.edges, a.weights, a.closed, a.isdensity) == (b.edges, b.weights, b.closed, b.isdensity)
LinearAlgebra.norm(h::Histogram) = sum(h.isdensity ? h.weights .* binvolumes(h) : h.weights)

function Base.merge(a::Histogram, b::Histogram)
    (a.edges, a.closed, a.isdensity) == (b.edges, b.closed, b.isdensity) || throw(ArgumentError("can't merge histograms with different binning"))
    return Histogram(a.edges, a.weights + b.weights, a.closed, a.isdensity)
end

function LinearAlgebra.normalize(h::Histogram; mode::Symbol=:pdf)
    mode in (:pdf, :density, :probability, :none) || throw(ArgumentError("Normalization mode must be :pdf, :density, :probability or :none"))
    to_density = mode in (:pdf, :density) && !h.isdensity
    scaled = h.weights ./ (mode in (:pdf, :probability) ? norm(h) : 1)
    return Histogram(h.edges, to_density ? scaled ./ binvolumes(h) : scaled, h.closed, h.isdensity || to_density)
end

function Base.show(io::IO, h::Histogram)
    println(io, typeof(h), "\nedges:")
    foreach(edges -> println(io, "  ", edges), h.edges)
    print(io, "weights: ", h.weights, "\nclosed: ", h.closed, "\nisdensity: ", h.isdensity)
end

function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, h::Histogram{<:Real,N}) where {N}
    N in (1, 2) || throw(ArgumentError("a histogram of $N dimensions cannot be plotted"))
    RecipesBase.suggest!(attributes, :seriestype, N == 1 ? :bar : :heatmap)
    N == 1 && RecipesBase.suggest!(attributes, :bar_width, diff(h.edges[1]))
    return [RecipesBase.RecipeData(attributes, (map(midpoints, h.edges)..., N == 1 ? h.weights : permutedims(h.weights)))]
end

struct ECDF{V,W}
    sorted_values::V
    cumulative::W
end

function ecdf(x::AbstractVector{<:Real}; weights::AbstractVector=ones(Int, length(x)))
    any(isnan, x) && throw(ArgumentError("ecdf can not include NaN values"))
    same_length(x, weights)
    order = sortperm(x)
    return ECDF(x[order], [0; cumsum(weights[order])])
end

(F::ECDF)(x::Real) = isnan(x) ? NaN : F.cumulative[searchsortedlast(F.sorted_values, x; lt=<)+1] / last(F.cumulative)
(F::ECDF)(x::AbstractVector) = map(F, x)
Base.minimum(F::ECDF) = first(F.sorted_values)
Base.maximum(F::ECDF) = last(F.sorted_values)
Base.extrema(F::ECDF) = (minimum(F), maximum(F))

function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, F::ECDF)
    RecipesBase.suggest!(attributes, :seriestype, :steppost)
    return [RecipesBase.RecipeData(attributes, ([minimum(F); F.sorted_values], F.cumulative / last(F.cumulative)))]
end
