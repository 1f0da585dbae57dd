# Medians and quantiles.

middle(x::Number) = (x + zero(x)) / 1
middle(x::AbstractFloat) = x
middle(x::Number, y::Number) = x / 2 + y / 2
middle(A::AbstractArray) = middle(extrema(A)...)
middle(r::AbstractRange) = isempty(r) ? throw(ArgumentError("middle of an empty range is undefined.")) : middle(first(r), last(r))

is_nan(x) = x isa Number && isnan(x)

function median!(v::AbstractVector)
    isempty(v) && throw(ArgumentError("median of an empty array is undefined, $(repr(v))"))
    any(ismissing, v) && return missing
    at = findfirst(is_nan, v)
    at === nothing || return v[at]
    sort!(v)
    low = (firstindex(v) + lastindex(v)) >> 1
    return isodd(length(v)) ? middle(v[low]) : middle(v[low], v[low+1])
end

median!(A::AbstractArray) = median!(vec(A))
median(itr) = median!(collect(itr))
median(r::AbstractRange{<:Real}) = mean(r)

function median(A::AbstractArray; dims=:)
    dims isa Colon || return mapslices(median!, A; dims)
    narrow = A isa Vector{Any} ? Base.narrowed(A) : nothing
    return narrow === nothing ? median!(Base.copymutable(A)) : Core.opaque(median!)(narrow)
end

function prepare_sample!(v::AbstractVector, sorted::Bool)
    isempty(v) && throw(ArgumentError("empty data vector"))
    Base.require_one_based_indexing(v)
    sorted || sort!(v)
    # Both sort last.
    (ismissing(v[end]) || is_nan(v[end])) && throw(ArgumentError("quantiles are undefined in presence of NaNs or missing values"))
    return v
end

function sorted_quantile(v::AbstractVector, p::Real, alpha::Real, beta::Real)
    0 <= p <= 1 || throw(ArgumentError("input probability out of [0,1] range"))
    0 <= alpha <= 1 || throw(ArgumentError("alpha parameter out of [0,1] range"))
    0 <= beta <= 1 || throw(ArgumentError("beta parameter out of [0,1] range"))
    n = length(v)
    rank = fma(n, p, oftype(p, alpha + p * (one(alpha) - alpha - beta)))
    j = clamp(trunc(Int, rank), 1, max(n - 1, 1))
    share = clamp(rank - j, 0, 1)
    low, high = v[j], v[min(j + 1, n)]
    # Between close values only this form is sure to rise with `p`; between distant ones it may overflow.
    is_close = !(low isa Number) || (isfinite(low) && isfinite(high) && low ≈ high)
    return is_close ? low + share * (high - low) : (1 - share) * low + share * high
end

function quantile!(v::AbstractVector, p::Union{Real,AbstractArray,Tuple{Vararg{Real}}};
                   sorted::Bool=false, alpha::Real=1.0, beta::Real=alpha)
    isempty(p) || prepare_sample!(v, sorted)
    at(share) = sorted_quantile(v, share, alpha, beta)
    return p isa Real ? at(p) : map(at, p)
end

quantile!(A::AbstractMatrix, p::Union{AbstractArray,Tuple{Vararg{Real}}}; kw...) = quantile!(vec(A), p; kw...)

function quantile!(q::AbstractArray, v::AbstractVector, p::AbstractArray; kw...)
    size(p) == size(q) || throw(DimensionMismatch("size of p, $(size(p)), must equal size of q, $(size(q))"))
    return copyto!(q, quantile!(v, p; kw...))
end

quantile(itr, p; sorted::Bool=false, kw...) = quantile!(sorted && itr isa AbstractVector ? itr : collect(itr), p; sorted, kw...)
