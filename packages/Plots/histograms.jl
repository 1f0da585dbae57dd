const MOST_BINS = 1_000_000

function bin_count(rule::Symbol, sorted::Vector{Float64}, dimensions::Int)
    n = length(sorted)
    one_of(:bins, rule, (:auto, :fd, :scott, :sturges, :sqrt, :rice))
    rule === :sqrt && return ceil(Int, sqrt(n))
    rule === :rice && return ceil(Int, 2cbrt(n))
    spread = rule === :scott ? 3.5sqrt(sum(abs2, sorted .- sum(sorted) / n) / n) :
        2(sorted[cld(3n, 4)] - sorted[cld(n, 4)])
    (rule === :sturges || spread == 0) && return ceil(Int, log2(n)) + 1
    return ceil(Int, clamp((sorted[end] - sorted[1]) / spread * n^(1 / (2 + dimensions)), 1, 1000))
end

function bin_edges(bins::AbstractVector, ::Vector{Float64}, ::Int)
    length(bins) > 1 && issorted(bins) || throw(ArgumentError("the edges of bins must be two or more rising numbers"))
    return collect(Float64, bins)
end

# The edges are round numbers, so a count of bins is met only roughly.
function bin_edges(bins::Union{Integer,Symbol}, values::Vector{Float64}, dimensions::Int)
    finite = filter(isfinite, values)
    isempty(finite) && return [0.0, 1.0]
    count = bins isa Symbol ? bin_count(bins, sort!(finite), dimensions) : bins
    1 <= count <= MOST_BINS || throw(ArgumentError("a histogram has 1 to $MOST_BINS bins, not $count"))
    low, high = extrema(finite)
    low == high && return [low, low + max(1.0, eps(low))]
    rough = (high - low) / count
    power = floor(Int, log10(rough))
    factor = (1, 2, 5, 10)[findfirst(>=(rough / 10.0^power), (1.1, 2.2, 5.5, Inf))]
    edge(i) = scaled(i * factor, power)
    first, last = floor(Int, low / edge(1)), floor(Int, high / edge(1))
    return Float64[edge(i) for i in first-(edge(first) > low):last+1+(edge(last + 1) <= high)]
end

# Bins hold their left edge. 0 means none.
bin_of(edges::Vector{Float64}, x::Float64) = edges[1] <= x < edges[end] ? searchsortedlast(edges, x) : 0

function normalize_counts(counts, sizes, mode)
    mode in (false, :none) && return counts
    one_of(:normalize, mode, (true, :pdf, :probability, :density, false, :none))
    return counts ./ (mode === :probability ? 1 : sizes) ./ (mode === :density ? 1 : sum(counts))
end

function weights_of(s::Series)
    weights = s[:weights] === nothing ? ones(length(s[:y])) : collect(Float64, s[:weights])
    length(weights) == length(s[:y]) || throw(DimensionMismatch("a histogram needs a weight for each value"))
    return weights
end

function count_bins(edges::Vector{Float64}, values::Vector{Float64}, weights::Vector{Float64})
    counts = zeros(length(edges) - 1)
    for i in eachindex(values)
        bin = bin_of(edges, values[i])
        bin > 0 && (counts[bin] += weights[i])
    end
    return counts
end

midpoints(edges::Vector{Float64}) = Float64[(edges[i] + edges[i+1]) / 2 for i in 1:length(edges)-1]

function rewrite_histogram!(::Subplot, s::Series)
    edges = bin_edges(s[:bins], s[:y], 1)
    heights = normalize_counts(count_bins(edges, s[:y], weights_of(s)), diff(edges), s[:normalize])
    if s[:seriestype] === :stephist
        s[:seriestype], s[:x], s[:y] = :path, repeat(edges, inner = 2), [0; repeat(heights, inner = 2); 0]
    elseif s[:seriestype] === :scatterhist
        s[:seriestype], s[:x], s[:y], s[:xerror] = :scatter, midpoints(edges), heights, diff(edges) / 2
    else
        s[:seriestype], s[:x], s[:y] = :bar, midpoints(edges), heights
        s[:bar_width] === nothing && (s[:bar_width] = diff(edges))
    end
end

function rewrite_histogram2d!(::Subplot, s::Series)
    x, y = s[:x]::Vector{Float64}, s[:y]::Vector{Float64}
    xbins, ybins = s[:bins] isa Tuple ? s[:bins] : (s[:bins], s[:bins])
    xedges, yedges = bin_edges(xbins, x, 2)::Vector{Float64}, bin_edges(ybins, y, 2)::Vector{Float64}
    counts = zeros(length(yedges) - 1, length(xedges) - 1)
    for (a, b, weight) in zip(x, y, weights_of(s)::Vector{Float64})
        i, j = bin_of(yedges, b), bin_of(xedges, a)
        i > 0 && j > 0 && (counts[i, j] += weight)
    end
    z = normalize_counts(counts, diff(yedges) .* permutedims(diff(xedges)), s[:normalize])
    s[:seriestype], s[:x], s[:y], s[:z] =
        :heatmap, xedges, yedges, s[:show_empty_bins] ? z : map(v -> v == 0 ? NaN : v, z)
end

REWRITES[:histogram] = REWRITES[:stephist] = REWRITES[:scatterhist] = rewrite_histogram!
REWRITES[:histogram2d] = rewrite_histogram2d!
