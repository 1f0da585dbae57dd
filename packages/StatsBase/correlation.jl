# Covariances among variables, and within series.

function cov(X::AbstractMatrix, w::AbstractWeights, dims::Int=1; corrected::Bool=false)
    Y = dims == 1 ? X : permutedims(X)
    centered = Y .- mean(Y, w; dims=1)
    return centered' * (centered .* w) / (corrected ? unbiased_total(w) : w.sum)
end

cov2cor(C::AbstractMatrix, s=sqrt.(diag(C))) = [i == j ? one(C[i, j] / s[i]) : C[i, j] / (s[i] * s[j]) for i in axes(C, 1), j in axes(C, 2)]
cor(X::AbstractMatrix, w::AbstractWeights, dims::Int=1) = cov2cor(cov(X, w, dims))

cor2cov(C::AbstractMatrix, s::AbstractVector) = C .* s .* s'
mean_and_cov(X::AbstractMatrix, dims::Int=1; options...) = (mean(X; dims), cov(X; dims, options...))
mean_and_cov(X::AbstractMatrix, w::AbstractWeights, dims::Int=1; options...) = (mean(X, w; dims), cov(X, w, dims; options...))

function scattermat(X::AbstractMatrix, w::AbstractWeights...; dims::Int=1, mean=Statistics.mean(X, w...; dims))
    centered = dims == 1 ? X .- mean : permutedims(X .- mean)
    return centered' * .*(centered, w...)
end

"The correlation of `x` and `y` after what the columns of `Z` explain of them."
function partialcor(x::AbstractVector, y::AbstractVector, Z::AbstractVecOrMat)
    design = [ones(length(x)) Z]
    return cor(x - design * (design \ x), y - design * (design \ y))
end

"The matrix of `f(x[i], y[j])`."
function pairwise(f, x, y=x; symmetric::Bool=false, skipmissing::Symbol=:none)
    skipmissing in (:none, :pairwise, :listwise) || throw(ArgumentError("skipmissing must be one of :none, :pairwise or :listwise"))
    xs, ys = collect(x), collect(y)
    complete(vectors) = [i for i in eachindex(first(vectors)) if !any(v -> ismissing(v[i]), vectors)]
    everywhere = skipmissing === :listwise ? complete([xs; ys]) : nothing
    function entry(a, b)
        skipmissing === :none && return f(a, b)
        kept = @something everywhere complete((a, b))
        return f(identity.(a[kept]), identity.(b[kept]))
    end
    return [symmetric && i > j ? entry(xs[j], ys[i]) : entry(xs[i], ys[j]) for i in eachindex(xs), j in eachindex(ys)]
end

struct CronbachAlpha
    alpha::Float64
    dropped::Vector{Float64}
end

reliability(C) = size(C, 1) / (size(C, 1) - 1) * (1 - tr(C) / sum(C))
function cronbachalpha(C::AbstractMatrix)
    isposdef(C) || throw(ArgumentError("Covariance matrix must be positive definite."))
    items = axes(C, 1)
    return CronbachAlpha(reliability(C), length(items) > 2 ? [reliability(C[items.!=i, items.!=i]) for i in items] : Float64[])
end

function Base.show(io::IO, r::CronbachAlpha)
    @printf(io, "Cronbach's alpha for all items: %.4f\n", r.alpha)
    isempty(r.dropped) || println(io, "\nCronbach's alpha if an item is dropped:")
    foreach(((i, alpha),) -> @printf(io, "item %i: %.4f\n", i, alpha), enumerate(r.dropped))
end

longest_lag(x) = min(size(x, 1) - 1, round(Int, 10log10(size(x, 1))))

function crosscov(x::AbstractVector, y::AbstractVector, lags=-longest_lag(x):longest_lag(x); demean::Bool=true)
    same_length(x, y)
    n = length(x)
    all(lag -> abs(lag) < n, lags) || error("lags must be less than the sample length.")
    a, b = demean ? (x .- mean(x), y .- mean(y)) : (x, y)
    return [sum(i -> a[i] * b[i+lag], max(1, 1 - lag):min(n, n - lag)) / n for lag in lags]
end

autocov(x::AbstractVector, lags=0:longest_lag(x); options...) = crosscov(x, x, lags; options...)
autocor(x::AbstractVector, lags...; options...) = autocov(x, lags...; options...) / autocov(x, [0]; options...)[1]
crosscor(x, y, lags...; options...) = crosscov(x, y, lags...; options...) / sqrt(autocov(x, [0]; options...)[1] * autocov(y, [0]; options...)[1])

"The partial autocorrelations, by regression on the earlier values or with `method=:yulewalker`."
function pacf(x::AbstractVector, lags::AbstractVector{<:Integer}; method::Symbol=:regression)
    method in (:regression, :yulewalker) || throw(ArgumentError("Invalid method: $method"))
    0 <= minimum(lags) && 2maximum(lags) < length(x) || error("Invalid lag value.")
    return map(lags) do k
        k == 0 && return 1.0
        method === :regression && return last([j == 0 ? 1.0 : x[t-j] for t in k+1:length(x), j in 0:k] \ x[k+1:end])
        r = autocor(x, 0:k)
        return last([r[abs(i - j)+1] for i in 1:k, j in 1:k] \ r[2:end])
    end
end

for f in (:autocov, :autocor, :pacf)
    @eval $f(X::AbstractMatrix, lags...; options...) = stack(x -> $f(x, lags...; options...), eachcol(X))
end
