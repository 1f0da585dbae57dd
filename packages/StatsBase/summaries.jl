mean_and_var(x, w::AbstractWeights...; options...) = (mean(x, w...), var(x, w...; options...))
mean_and_var(A::AbstractArray, dims::Int; options...) = (mean(A; dims), var(A; dims, options...))
mean_and_std(arguments...; options...) = ((m, v) = mean_and_var(arguments...; options...); (m, sqrt.(v)))
geomean(x) = exp(mean(log, x))
harmmean(x) = inv(mean(inv, x))
genmean(x, p::Real) = p == 0 ? geomean(x) : mean(v -> float(v)^p, x)^(1 / p)
moment(x::AbstractArray, k::Int, m::Real=mean(x)) = mean(v -> (v - m)^k, x)
moment(x::AbstractArray, k::Int, w::AbstractWeights, m::Real=mean(x, w)) = mean((x .- m) .^ k, w)
skewness(x, about...) = moment(x, 3, about...) / sqrt(moment(x, 2, about...)^3)
kurtosis(x, about...) = moment(x, 4, about...) / moment(x, 2, about...)^2 - 3
sem(x; mean=nothing) = sqrt(var(x; mean) / length(x))
function sem(x::AbstractArray, w::AbstractWeights; mean=Statistics.mean(x, w))
    w isa ProbabilityWeights || return sqrt(var(x, w; mean, corrected=true) / w.sum)
    n = count(!iszero, w)
    return sqrt(sum(abs2, w .* (x .- mean)) * n / (n - 1)) / w.sum
end

function cumulant(x::AbstractArray, orders, about...)
    minimum(orders) >= 1 || throw(ArgumentError("Cumulant orders must be positive."))
    central, κ = [moment(x, k, about...) for k in 1:maximum(orders)], Float64[]
    for n in eachindex(central)
        push!(κ, n == 1 ? mean(x, filter(a -> a isa AbstractWeights, about)...) :
                 central[n] - sum(k -> binomial(n - 1, k - 1) * κ[k] * central[n-k], 2:n-2; init=0.0))
    end
    return κ[orders]
end

Base.guarded_by(::typeof(quantile)) = StatsBase

quantile(x::AbstractArray{<:Real}) = (Base.check_visible(StatsBase, quantile, x); nquantile(x, 4))

"Where `value` lies among `x`, from 0 to 1. `method` says how ties and the ends count."
function quantilerank(x, value; method::Symbol=:inc)
    n, less, equal = length(x), count(<(value), x), count(==(value), x)
    n >= 2 && !any(isnan, x) || throw(ArgumentError("quantilerank needs at least two values, and no NaN"))
    method in (:strict, :weak, :tied) && return (less + equal * (method === :weak ? 1 : method === :tied ? 0.5 : 0)) / n
    method in (:inc, :exc, :compete) || throw(ArgumentError("method=:$method is not valid."))
    (less == n || less + equal == 0) && return less / n
    method === :compete && return (less - (equal == 0)) / (n - 1)
    below, above = maximum(v for v in x if v <= value), minimum(v for v in x if v >= value)
    position = equal > 0 ? less : less - 1 + (value - below) / (above - below)
    return method === :inc ? position / (n - 1) : (position + 1) / (n + 1)
end

percentilerank(x, value; options...) = 100quantilerank(x, value; options...)
variation(x, m=mean(x); corrected::Bool=true) = stdm(x, m; corrected) / m
iqr(x) = quantile(x, 0.75) - quantile(x, 0.25)
percentile(x, p) = quantile(x, p ./ 100)
nquantile(x, n::Integer) = quantile(x, (0:n) / n)
span(x) = range(extrema(x)...)
zscore(A::AbstractArray, μ, σ) = (A .- μ) ./ σ
zscore(A::AbstractArray, dims::Int...) = zscore(A, mean_and_std(A, dims...)...)

zscore!(A::AbstractArray, μ::Union{Real,AbstractArray}, σ) = zscore!(A, A, μ, σ)
zscore!(out::AbstractArray, A::AbstractArray, μ, σ) = out .= (A .- μ) ./ σ

# The reciprocal of the normal distribution's upper quartile.
const MAD_TO_STD = 1.4826022185056018

mad(x; center=median(x), normalize::Bool=true) = median([abs(v - center) for v in x]) * (normalize ? MAD_TO_STD : 1)

mad!(x; options...) = mad(x; options...)

function central_range(x::AbstractVector; prop::Real=0.0, count::Integer=0)
    0 <= prop < 0.5 || throw(ArgumentError("prop must satisfy 0 ≤ prop < 0.5."))
    cut = count == 0 ? floor(Int, length(x) * prop) : count
    0 <= cut < length(x) / 2 || throw(ArgumentError("count must satisfy 0 ≤ count < length(x)/2."))
    sorted = sort(x)
    return sorted[begin+cut], sorted[end-cut]
end

trim(x::AbstractVector; options...) = ((low, high) = central_range(x; options...); Iterators.filter(v -> low <= v <= high, x))
winsor(x::AbstractVector; options...) = ((low, high) = central_range(x; options...); (clamp(v, low, high) for v in x))

trim!(x::AbstractVector; options...) = copy!(x, collect(trim(x; options...)))
winsor!(x::AbstractVector; options...) = copyto!(x, collect(winsor(x; options...)))

"The variance of the trimmed mean."
function trimvar(x::AbstractVector; prop::Real=0.0, count::Integer=0)
    share = count == 0 ? prop : count / length(x)
    return var(collect(winsor(x; prop, count))) / (length(x) * (1 - 2share)^2)
end

xlogy(x, y) = iszero(x) ? zero(float(x)) : x * log(y)
entropy(p) = -sum(v -> xlogy(v, v), p)
crossentropy(p, q) = -sum(pairwise_values(xlogy, p, q))
kldivergence(p, q) = sum(pairwise_values((a, b) -> xlogy(a, a / b), p, q))
entropy(p, base::Real) = entropy(p) / log(base)
crossentropy(p, q, base::Real) = crossentropy(p, q) / log(base)
kldivergence(p, q, base::Real) = kldivergence(p, q) / log(base)

function renyientropy(p, α::Real)
    α >= 0 || throw(ArgumentError("Order of Rényi entropy not legal, $α < 0."))
    return α == 1 ? entropy(p) / sum(p) : isinf(α) ? -log(maximum(p)) : log(sum(v -> v > 0 ? v^α : zero(v^α), p) / sum(p)) / (1 - α)
end

gkldiv(a, b) = kldivergence(a, b) - sum(a) + sum(b)
psnr(a, b, peak::Real) = 20log10(peak) - 10log10(msd(a, b))
pairwise_values(f, a, b) = (same_length(a, b); map(f, a, b))
counteq(a, b) = count(pairwise_values(==, a, b))
countne(a, b) = length(a) - counteq(a, b)
sqL2dist(a, b) = float(sum(abs2, pairwise_values(-, a, b)))
L2dist(a, b) = sqrt(sqL2dist(a, b))
L1dist(a, b) = float(sum(abs, pairwise_values(-, a, b)))
Linfdist(a, b) = float(maximum(abs, pairwise_values(-, a, b); init=0))
meanad(a, b) = L1dist(a, b) / length(a)
maxad(a, b) = Linfdist(a, b)
msd(a, b) = sqL2dist(a, b) / length(a)
rmsd(a, b; normalize::Bool=false) = sqrt(msd(a, b)) / (normalize ? maximum(a) - minimum(a) : 1)

struct SummaryStats{T<:AbstractFloat}
    mean::T
    sd::T
    min::T
    q25::T
    median::T
    q75::T
    max::T
    nobs::Int
    nmiss::Int
end

function summarystats(a::AbstractArray{<:Union{Real,Missing}})
    x = collect(skipmissing(a))
    quartiles = isempty(x) ? fill(NaN, 5) : nquantile(x, 4)
    return SummaryStats(promote(float(mean(x)), std(x), quartiles...)..., length(a), length(a) - length(x))
end

function Base.show(io::IO, s::SummaryStats)
    println(io, "Summary Stats:\nLength:         ", s.nobs, "\nMissing Count:  ", s.nmiss)
    for (i, label) in enumerate(("Mean", "Std. Deviation", "Minimum", "1st Quartile", "Median", "3rd Quartile", "Maximum"))
        println(io, rpad(label * ":", 16), @sprintf("%.6f", getfield(s, i)))
    end
end

describe(a) = describe(stdout, a)
describe(io::IO, a::AbstractArray{<:Union{Real,Missing}}) = println(io, summarystats(a), "Type:           ", eltype(a))
describe(io::IO, a::AbstractArray) =
    println(io, "Summary Stats:\nLength:         ", length(a), "\nType:           ", eltype(a), "\nNumber Unique:  ", length(unique(a)))

# Each transform subtracts one vector and divides by another.
struct ZScoreTransform{V}
    dims::Int
    mean::V
    scale::V
end

struct UnitRangeTransform{V}
    dims::Int
    min::V
    scale::V   # the reciprocal of the range
end

fit(::Type{ZScoreTransform}, X::AbstractVecOrMat; dims::Int=1, center::Bool=true, scale::Bool=true) =
    ZScoreTransform(dims, vec(mean(X; dims)) .* center, vec(std(X; dims)) .^ scale)
fit(::Type{UnitRangeTransform}, X::AbstractVecOrMat; dims::Int=1, unit::Bool=true) =
    UnitRangeTransform(dims, float(vec(minimum(X; dims))) .* unit, inv.(vec(maximum(X; dims) - minimum(X; dims))))

transform(t::ZScoreTransform, X) = (X .- along(t.mean, X, 3 - t.dims)) ./ along(t.scale, X, 3 - t.dims)
transform(t::UnitRangeTransform, X) = (X .- along(t.min, X, 3 - t.dims)) .* along(t.scale, X, 3 - t.dims)
reconstruct(t::ZScoreTransform, Y) = Y .* along(t.scale, Y, 3 - t.dims) .+ along(t.mean, Y, 3 - t.dims)
reconstruct(t::UnitRangeTransform, Y) = Y ./ along(t.scale, Y, 3 - t.dims) .+ along(t.min, Y, 3 - t.dims)
standardize(T::Type, X; options...) = transform(fit(T, X; options...), X)
