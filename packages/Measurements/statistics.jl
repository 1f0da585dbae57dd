# Where an uncertainty comes from, and statistics that use it.

"How many standard deviations `x` lies above `expected`."
stdscore(x::Number, expected::Number) = (gap = x - expected; value(gap) / uncertainty(gap))

"The mean with weights that are the reciprocals of the variances."
function weightedmean(xs)
    weights = [inv(uncertainty(x))^2 for x in xs]
    total = sum(weights)
    return measurement(sum(value(x) * w for (x, w) in zip(xs, weights)) / total, sqrt(inv(total)))
end

mean(xs::AbstractArray{<:Measurement}; dims=:) = (total = sum(xs; dims); total / (length(xs) ÷ length(total)))

# Each deviation from the mean depends on every measurement, so working them out would take quadratic time.
function var(xs::Vector{<:Measurement}; corrected::Bool=true, mean=nothing)
    mean === nothing || return sum(abs2.(xs .- mean)) / (length(xs) - corrected)
    values = value.(xs)
    return result(var(values; corrected), 2 .* (values .- sum(values) / length(xs)) ./ (length(xs) - corrected), xs)
end

std(xs::Vector{<:Measurement}; options...) = sqrt(var(xs; options...))

function slope_in(x::Measurement, tag::Int)
    found = searchsorted(x.terms, (; tag); by=term -> term.tag)
    return isempty(found) ? zero(x.val) : x.terms[first(found)].slope
end

"The derivative of `x` with respect to the independent measurement `source`."
derivative(x::Measurement, source::Measurement) = slope_in(x, source.tag)

"What each independent measurement, as `(value, uncertainty, tag)`, contributes to the uncertainty of `x`."
uncertainty_components(x::Measurement{T}) where {T} =
    Dict{Tuple{T,T,UInt64},T}((term.val, term.err, term.tag) => abs(term.slope * term.err) for term in x.terms)

cov(x::Measurement, y::Measurement) = sum(term -> term.slope * slope_in(y, term.tag) * term.err^2, x.terms; init=zero(x.val * y.val))
cor(x::Measurement, y::Measurement) = x === y ? one(x.val) : cov(x, y) / (x.err * y.err)
cov(xs::AbstractVector{<:Measurement}) = [cov(x, y) for x in xs, y in xs]
cor(xs::AbstractVector{<:Measurement}) = [cor(x, y) for x in xs, y in xs]

"Measurements with the given covariances, or with the given deviations and correlations."
function correlated_values(values::AbstractVector{<:Real}, covariances::AbstractMatrix{<:Real})
    deviations = sqrt.(diag(covariances))
    scales = map(s -> iszero(s) ? one(s) : s, deviations)
    return correlated_values(values, deviations, covariances ./ scales ./ scales')
end

function correlated_values(values::AbstractVector{<:Real}, deviations::AbstractVector{<:Real}, correlations::AbstractMatrix{<:Real})
    variances, axes = eigen(Symmetric(float(correlations)))
    minimum(variances) > -1e-8 || throw(ArgumentError("the matrix is not positive semidefinite"))
    sources = [measurement(0, sqrt(max(v, 0))) for v in variances]
    return [result(float(values[i]), deviations[i] * axes[i, :], sources) for i in eachindex(values)]
end
