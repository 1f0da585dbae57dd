# Covariance and correlation.

# A matrix with an observation in each row, less the mean of its column.
centred(x::AbstractVector, dims::Int) = reshape(x .- mean(x), :, 1)
centred(X::AbstractMatrix, dims::Int) = dims == 1 ? X .- mean(X; dims) : permutedims(X .- mean(X; dims))

cross_products(X::AbstractMatrix, Y::AbstractMatrix) = permutedims(X) * conj(Y)
column_norms(X::AbstractMatrix) = sqrt.(sum(abs2, X; dims=1))
clamp_correlation(r) = r isa Real ? clamp(r, -1, 1) : r

function cov(x::AbstractVector; corrected::Bool=true)
    centre = mean(x)
    centre isa Number && return varm(x, centre; corrected)
    return sum(v -> (v - centre) * (v - centre)', x) / (length(x) - corrected)
end

function cov(x::AbstractVector, y::AbstractVector; corrected::Bool=true)
    length(x) == length(y) || throw(DimensionMismatch("dot product arguments have lengths $(length(y)) and $(length(x))"))
    return (y .- mean(y))' * (x .- mean(x)) / (length(x) - corrected)
end

cov(X::AbstractMatrix; dims::Int=1, corrected::Bool=true) = cov(X, X; dims, corrected)

function cov(X::AbstractVecOrMat, Y::AbstractVecOrMat; dims::Int=1, corrected::Bool=true)
    left = centred(X, dims)
    return cross_products(left, centred(Y, dims)) .* (1 // (size(left, 1) - corrected))
end

cor(x::AbstractVector{T}) where {T} = T === Missing ? missing : one(float(real(nonmissingtype(T))))

function cor(x::AbstractVector, y::AbstractVector)
    length(x) == length(y) || throw(DimensionMismatch("inconsistent lengths"))
    isempty(x) && throw(ArgumentError("correlation only defined for non-empty vectors"))
    dx, dy = x .- mean(x), y .- mean(y)
    xx, yy, xy = real(sum_products(dx, dx)), real(sum_products(dy, dy)), sum_products(dx, dy)
    # The product of the two sums might overflow.
    larger, smaller = max(xx, yy), min(xx, yy)
    return clamp_correlation(xy / larger / sqrt(smaller / larger))
end

function cor(X::AbstractMatrix; dims::Int=1)
    observations = centred(X, dims)
    C = cross_products(observations, observations)
    norms = [sqrt(C[i, i]) for i in axes(C, 1)]
    return [i == j ? oneunit(C[i, j]) : clamp_correlation(C[i, j] / (norms[i] * norms[j])) for i in axes(C, 1), j in axes(C, 2)]
end

function cor(X::AbstractVecOrMat, Y::AbstractVecOrMat; dims::Int=1)
    left, right = centred(X, dims), centred(Y, dims)
    return clamp_correlation.(cross_products(left, right) ./ (permutedims(column_norms(left)) .* column_norms(right)))
end
