# Distributions of matrices.

function logpdf(d::MatrixDistribution, X::AbstractMatrix{<:Real})
    size(X) == size(d) || throw(DimensionMismatch("inconsistent array dimensions"))
    return insupport(d, X) ? _logpdf(d, X) : -Inf
end
logpdf(d::MatrixDistribution, Xs::AbstractArray{<:AbstractMatrix}) = [logpdf(d, X) for X in Xs]
pdf(d::MatrixDistribution, X::AbstractArray) = exp.(logpdf(d, X))
loglikelihood(d::MatrixDistribution, X::AbstractArray) = sum(logpdf(d, X))
length(d::MatrixDistribution) = prod(size(d))
Base.size(d::MatrixDistribution, i::Integer) = size(d)[i]

symmetrised(A) = Matrix(Symmetric((A + A') / 2))
root_of(A) = Matrix(cholesky(A).L)
log_multigamma(p::Int, a) = p * (p - 1) / 4 * log(π) + sum(j -> loggamma(a - j / 2), 0:p-1)

struct Wishart{T<:Real} <: ContinuousMatrixDistribution
    df::T
    S::Matrix{T}
    Wishart{T}(df, S) where {T} = new{T}(df, S)
end

struct InverseWishart{T<:Real} <: ContinuousMatrixDistribution
    df::T
    Ψ::Matrix{T}
    InverseWishart{T}(df, Ψ) where {T} = new{T}(df, Ψ)
end

const Scatter = Union{InverseWishart,Wishart}

Wishart(df::Real, S::AbstractMatrix) = scatter(Wishart, df, S)
InverseWishart(df::Real, Ψ::AbstractMatrix) = scatter(InverseWishart, df, Ψ)

function scatter(::Type{D}, df, S) where {D}
    isposdef(S) || throw(PosDefException(1))
    d = D{float(promote_type(typeof(df), eltype(S)))}(df, S)
    return df > size(S, 1) - 1 ? d : violated(d, df, "df > dim - 1")
end

params(d::Scatter) = fields(d)
Base.size(d::Scatter) = size(getfield(d, 2))
insupport(d::Scatter, X::AbstractMatrix) = size(X) == size(d) && isposdef(X)
normaliser(d::Scatter) = d.df * size(d, 1) / 2 * log(2) + log_multigamma(size(d, 1), d.df / 2)

_logpdf(d::Wishart, X) = ((d.df - size(d, 1) - 1) * logdet(X) - tr(d.S \ X) - d.df * logdet(d.S)) / 2 - normaliser(d)
mean(d::Wishart) = d.df * d.S
mode(d::Wishart) = d.df > size(d, 1) + 1 ? (d.df - size(d, 1) - 1) * d.S : throw(ArgumentError("mode is only defined when df > p + 1"))
var(d::Wishart) = d.df * (d.S .^ 2 + diag(d.S) * diag(d.S)')

# Bartlett's decomposition.
function rand(rng::AbstractRNG, d::Wishart)
    A = root_of(d.S) * [i == j ? rand(rng, Chi(d.df - i + 1)) : i > j ? randn(rng) : 0.0 for i in axes(d.S, 1), j in axes(d.S, 2)]
    return symmetrised(A * A')
end

_logpdf(d::InverseWishart, X) = (d.df * logdet(d.Ψ) - (d.df + size(d, 1) + 1) * logdet(X) - tr(X \ d.Ψ)) / 2 - normaliser(d)
mean(d::InverseWishart) = d.df > size(d, 1) + 1 ? d.Ψ / (d.df - size(d, 1) - 1) : throw(ArgumentError("mean only defined for df > p + 1"))
mode(d::InverseWishart) = d.Ψ / (d.df + size(d, 1) + 1)
rand(rng::AbstractRNG, d::InverseWishart) = symmetrised(inv(rand(rng, Wishart(d.df, symmetrised(inv(d.Ψ))))))

"The covariances are `U` among the rows and `V` among the columns."
struct MatrixNormal{T<:Real} <: ContinuousMatrixDistribution
    M::Matrix{T}
    U::Matrix{T}
    V::Matrix{T}
    function MatrixNormal(M::AbstractMatrix, U::AbstractMatrix, V::AbstractMatrix)
        size(M) == (size(root_of(U), 1), size(root_of(V), 1)) || throw(ArgumentError("The sizes of M, U and V are inconsistent."))
        return new{float(promote_type(eltype(M), eltype(U), eltype(V)))}(M, U, V)
    end
end

MatrixNormal(n::Integer, p::Integer) = MatrixNormal(zeros(n, p), Matrix(1.0I, n, n), Matrix(1.0I, p, p))
params(d::MatrixNormal) = fields(d)
Base.size(d::MatrixNormal) = size(d.M)
Base.vec(d::MatrixNormal) = MvNormal(vec(d.M), cov(d))
insupport(d::MatrixNormal, X::AbstractMatrix) = size(X) == size(d) && all(isfinite, X)
mean(d::MatrixNormal) = d.M
mode(d::MatrixNormal) = d.M
cov(d::MatrixNormal) = kron(d.V, d.U)
var(d::MatrixNormal) = diag(d.U) * diag(d.V)'
_logpdf(d::MatrixNormal, X) = (E = X - d.M; -(tr((d.V \ E') * (d.U \ E)) + size(d, 2) * logdet(d.U) + size(d, 1) * logdet(d.V)) / 2 - length(d) * HALF_LOG_2PI)
rand(rng::AbstractRNG, d::MatrixNormal) = d.M + root_of(d.U) * randn(rng, size(d)) * root_of(d.V)'

"Correlation matrices of order `d`, with a density that goes with `det(R)^(η - 1)`."
struct LKJ{T<:Real} <: ContinuousMatrixDistribution
    d::Int
    η::T
    LKJ(d::Integer, η::Real) = (lkj = new{float(typeof(η))}(d, η); positive(lkj, :d) && positive(lkj, :η) && lkj)
end

params(d::LKJ) = fields(d)
Base.size(d::LKJ) = (d.d, d.d)
insupport(d::LKJ, R::AbstractMatrix) = size(R) == size(d) && all(≈(1), diag(R)) && isposdef(R)
mean(d::LKJ) = Matrix{typeof(d.η)}(I, size(d))

# The partial correlations in column `j` are independent, each a symmetric beta variable on (-1, 1) of this shape.
column_shape(d::LKJ, j::Int) = d.η + (d.d - 1 - j) / 2
_logpdf(d::LKJ, R) = (d.η - 1) * logdet(R) - sum(j -> (d.d - j) * logbeta(0.5, column_shape(d, j)), 1:d.d-1; init=0.0)

function rand(rng::AbstractRNG, d::LKJ)
    L = zeros(size(d))
    for i in 1:d.d, j in 1:i
        L[i, j] = sqrt(max(1 - sum(abs2, L[i, :]), 0)) * (i == j ? 1 : 2rand(rng, Beta(column_shape(d, j))) - 1)
    end
    R = symmetrised(L * L')
    R[diagind(R)] .= 1
    return R
end
