abstract type AbstractWeights{S<:Real,T<:Real,V<:AbstractVector{T}} <: AbstractVector{T} end

for (W, make) in (:Weights => :weights, :AnalyticWeights => :aweights, :FrequencyWeights => :fweights, :ProbabilityWeights => :pweights)
    @eval begin
        mutable struct $W{S<:Real,T<:Real,V<:AbstractVector{T}} <: AbstractWeights{S,T,V}
            values::V
            sum::S
        end
        $W(values::AbstractVector{<:Real}) = $W(values, finite_sum(values))
        $make(values::AbstractArray) = $W(vec(values))
    end
end

finite_sum(values) = (total = sum(values); isfinite(total) ? total : throw(ArgumentError("weights cannot contain Inf or NaN values")))
uweights(n::Integer) = fweights(ones(Int, n))
uweights(::Type{T}, n::Integer) where {T} = fweights(ones(T, n))
eweights(n::Integer, λ::Real; options...) = eweights(1:n, λ; options...)
function eweights(times::AbstractVector{<:Integer}, λ::Real, n::Integer=maximum(times) - minimum(times) + 1; scale::Bool=false)
    0 < λ <= 1 || throw(ArgumentError("smoothing factor must be between 0 and 1"))
    return Weights([scale ? (1 - λ)^(n - i) : λ * (1 - λ)^(1 - i) for i in times])
end

Base.size(w::AbstractWeights) = size(w.values)
Base.getindex(w::AbstractWeights, i::Int) = w.values[i]
Base.getindex(w::AbstractWeights, I::AbstractVector) = typeof(w).name.wrapper(w.values[I])
Base.setindex!(w::AbstractWeights, x, i::Int) = (w.values[i] = x; w.sum = finite_sum(w.values); w)

same_length(x, y) = length(x) == length(y) || throw(DimensionMismatch("Inconsistent array lengths."))
along(w, A, dims::Int) = (same_length(axes(A, dims), w); reshape(collect(w), ntuple(d -> d == dims ? length(w) : 1, ndims(A))))
wsum(A::AbstractArray, w::AbstractVector, ::Colon=:) = (same_length(A, w); sum(vec(A) .* w))
wsum(A::AbstractArray, w::AbstractVector, dims::Int) = sum(A .* along(w, A, dims); dims)
Base.sum(A::AbstractArray, w::AbstractWeights; dims=:) = wsum(A, w, dims)
mean(A::AbstractArray, w::AbstractWeights; dims=:) = wsum(A, w, dims) / w.sum

# What divides a weighted sum of squares to give an unbiased variance.
unbiased_total(w::FrequencyWeights) = w.sum - 1
unbiased_total(w::AnalyticWeights) = w.sum - sum(abs2, w) / w.sum
unbiased_total(w::ProbabilityWeights) = w.sum * (1 - 1 / count(!iszero, w))
unbiased_total(::Weights) =
    throw(ArgumentError("Weights type does not support bias correction: use FrequencyWeights, AnalyticWeights or ProbabilityWeights if applicable."))

varcorrection(w::AbstractWeights, corrected::Bool=false) = inv(corrected ? unbiased_total(w) : w.sum)
varcorrection(n::Integer, corrected::Bool=false) = 1 / (n - corrected)

function var(A::AbstractArray, w::AbstractWeights, dims=:; mean=nothing, corrected::Bool=false)
    center = @something mean Statistics.mean(A, w; dims)
    return wsum(abs2.(A .- center), w, dims) / (corrected ? unbiased_total(w) : w.sum)
end

std(A::AbstractArray, w::AbstractWeights, dims=:; options...) = sqrt.(var(A, w, dims; options...))

function quantile(x::AbstractVector{<:Real}, w::AbstractWeights, ps::AbstractVector{<:Real})
    same_length(x, w)
    all(p -> 0 <= p <= 1, ps) || throw(ArgumentError("input probability out of [0,1] range"))
    w.sum > 0 && all(>=(0), w) || throw(ArgumentError("weights must be nonnegative, and cannot sum to zero"))
    any(isnan, x) && return fill(NaN, length(ps))
    points = sort!([(v, weight) for (v, weight) in zip(x, w) if weight > 0])
    totals = cumsum(last.(points))
    return map(ps) do p
        least = w isa FrequencyWeights ? 1 : totals[1]
        h = least + p * (w.sum - least)
        k = searchsortedlast(totals, h)
        (k == 0 || k == length(points)) && return float(points[max(k, 1)][1])
        fraction = w isa FrequencyWeights ? min(h - totals[k], 1) : (h - totals[k]) / points[k+1][2]
        return points[k][1] + fraction * (points[k+1][1] - points[k][1])
    end
end

quantile(x::AbstractVector{<:Real}, w::AbstractWeights, p::Real) = quantile(x, w, [p])[1]
median(x::AbstractVector{<:Real}, w::AbstractWeights) = quantile(x, w, 0.5)
wmedian(x::AbstractVector, w::AbstractVector) = median(x, weights(w))
wquantile(x::AbstractVector, w::AbstractVector, p) = quantile(x, weights(w), p)
