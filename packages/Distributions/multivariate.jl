# Distributions of vectors. A matrix holds one observation in each column.

function logpdf(d::MultivariateDistribution, x::AbstractVector{<:Real})
    length(x) == length(d) || throw(DimensionMismatch("inconsistent array dimensions"))
    return _logpdf(d, x)
end
logpdf(d::MultivariateDistribution, xs::AbstractVecOrMat) = [logpdf(d, x) for x in observations(xs)]
pdf(d::MultivariateDistribution, x::AbstractVecOrMat) = exp.(logpdf(d, x))
loglikelihood(d::MultivariateDistribution, xs::AbstractVecOrMat) = sum(logpdf(d, xs))
observations(xs) = xs isa AbstractMatrix ? eachcol(xs) : xs
var(d::MultivariateDistribution) = diag(cov(d))
std(d::MultivariateDistribution) = sqrt.(var(d))
cor(d::MultivariateDistribution) = (C = cov(d); [i == j ? one(C[1]) : C[i, j] / sqrt(C[i, i] * C[j, j]) for i in axes(C, 1), j in axes(C, 2)])

rand(rng::AbstractRNG, d::MultivariateDistribution) = rand!(rng, d, Vector{eltype(d)}(undef, length(d)))
rand(rng::AbstractRNG, d::Sampleable{Multivariate}, n::Int) = rand!(rng, d, Matrix{eltype(d)}(undef, length(d), n))
function rand!(rng::AbstractRNG, d::Sampleable{Multivariate}, out::AbstractVecOrMat{<:Real})
    size(out, 1) == length(d) || throw(DimensionMismatch("inconsistent array dimensions"))
    out isa AbstractVector ? _rand!(rng, d, out) : foreach(x -> _rand!(rng, d, x), eachcol(out))
    return out
end

abstract type AbstractMvNormal <: ContinuousMultivariateDistribution end

struct MvNormal{T<:Real} <: AbstractMvNormal
    μ::Vector{T}
    Σ::AbstractMatrix{T}
    root::Union{Diagonal{T,Vector{T}},LowerTriangular{T,Matrix{T}}}
    name::String
end

const MultivariateNormal = MvNormal

function normal_with(μ, Σ, prefix::String, kind::String)
    size(Σ) == (length(μ), length(μ)) || throw(DimensionMismatch("The dimensions of mu and Sigma are inconsistent."))
    T = float(promote_type(eltype(μ), eltype(Σ)))
    C = Σ isa Diagonal ? Diagonal(Vector{T}(Σ.diag)) : Matrix{T}(Σ)
    root = C isa Diagonal ? Diagonal(sqrt.(C.diag)) : LowerTriangular(Matrix(cholesky(C).L))
    return MvNormal{T}(Vector{T}(μ), C, root, prefix * kind * "Normal")
end

MvNormal(μ::AbstractVector{<:Real}, Σ::AbstractMatrix{<:Real}) = normal_with(μ, Σ, "", Σ isa Diagonal ? "Diag" : "Full")
MvNormal(Σ::AbstractMatrix{<:Real}) = normal_with(zeros(eltype(Σ), size(Σ, 1)), Σ, "ZeroMean", Σ isa Diagonal ? "Diag" : "Full")
MvNormal(μ::AbstractVector{<:Real}, Σ::UniformScaling) = normal_with(μ, Diagonal(fill(Σ.λ, length(μ))), "", "Iso")
MvNormal(μ::AbstractVector{<:Real}, σ::Real) = MvNormal(μ, σ^2 * I)
MvNormal(μ::AbstractVector{<:Real}, σ::AbstractVector{<:Real}) = MvNormal(μ, Diagonal(σ .^ 2))

MvNormal(n::Integer, σ::Real) = normal_with(zeros(n), Diagonal(fill(σ^2, n)), "ZeroMean", "Iso")
MvNormal(σ::AbstractVector{<:Real}) = MvNormal(Diagonal(σ .^ 2))

"The normal distribution with the precision matrix `J` and the mean `J \\ h`."
MvNormalCanon(h::AbstractVector{<:Real}, J::Union{AbstractMatrix,UniformScaling}) = MvNormal(J \ h, J isa Matrix ? Symmetric(inv(J)) : inv(J))
MvNormalCanon(J::AbstractMatrix) = MvNormalCanon(zeros(size(J, 1)), J)

# What `fit` is told to assume of the covariances.
abstract type IsoNormal <: AbstractMvNormal end
abstract type DiagNormal <: AbstractMvNormal end
const FullNormal = MvNormal

length(d::MvNormal) = length(d.μ)
Base.eltype(::Type{MvNormal{T}}) where {T} = T
params(d::MvNormal) = (d.μ, d.Σ)
fields(d::MvNormal) = params(d)
mean(d::MvNormal) = d.μ
mode(d::MvNormal) = d.μ
cov(d::MvNormal) = d.Σ
invcov(d::MvNormal) = Matrix(inv(d.Σ))
logdetcov(d::MvNormal) = 2sum(log, diag(d.root))
sqmahal(d::MvNormal, x::AbstractVector) = sum(abs2, d.root \ (x - d.μ))
sqmahal(d::MvNormal, xs::AbstractMatrix) = [sqmahal(d, x) for x in eachcol(xs)]
gradlogpdf(d::MvNormal, x::AbstractVector) = d.Σ \ (d.μ - x)
insupport(d::MvNormal, x::AbstractVector) = length(x) == length(d) && all(isfinite, x)
entropy(d::MvNormal) = length(d) * (HALF_LOG_2PI + 0.5) + logdetcov(d) / 2
kldivergence(p::MvNormal, q::MvNormal) = (tr(invcov(q) * p.Σ) + sqmahal(q, p.μ) - length(p) + logdetcov(q) - logdetcov(p)) / 2
_logpdf(d::MvNormal, x) = -(logdetcov(d) + sqmahal(d, x)) / 2 - length(d) * HALF_LOG_2PI
_rand!(rng::AbstractRNG, d::MvNormal, x) = x .= d.μ .+ d.root * [randn(rng) for _ in d.μ]
convolve(a::MvNormal, b::MvNormal) = MvNormal(a.μ + b.μ, a.Σ + b.Σ)
Base.:+(d::MvNormal, shift::AbstractVector) = MvNormal(d.μ + shift, d.Σ)
Base.:+(shift::AbstractVector, d::MvNormal) = d + shift
Base.:-(d::MvNormal, shift::AbstractVector) = d + -shift
LinearAlgebra.dot(v::AbstractVector, d::MvNormal) = Normal(dot(v, d.μ), sqrt(dot(v, d.Σ, v)))
Base.:*(A::AbstractMatrix, d::MvNormal) = MvNormal(A * d.μ, Symmetric(A * d.Σ * A'))
Base.show(io::IO, d::MvNormal) = show_fields(io, d.name, (:dim, :μ, :Σ), (length(d), d.μ, Matrix(d.Σ)))

struct MvLogNormal{T<:Real} <: ContinuousMultivariateDistribution
    normal::MvNormal{T}
end

MvLogNormal(μ::AbstractArray, Σ...) = MvLogNormal(MvNormal(μ, Σ...))
length(d::MvLogNormal) = length(d.normal)
params(d::MvLogNormal) = params(d.normal)
mean(d::MvLogNormal) = exp.(d.normal.μ .+ var(d.normal) ./ 2)
median(d::MvLogNormal) = exp.(d.normal.μ)
cov(d::MvLogNormal) = mean(d) .* mean(d)' .* expm1.(d.normal.Σ)
insupport(d::MvLogNormal, x::AbstractVector) = insupport(d.normal, x) && all(>(0), x)
_logpdf(d::MvLogNormal, x) = insupport(d, x) ? _logpdf(d.normal, log.(x)) - sum(log, x) : -Inf
_rand!(rng::AbstractRNG, d::MvLogNormal, x) = map!(exp, x, _rand!(rng, d.normal, x))

struct MvTDist{T<:Real} <: ContinuousMultivariateDistribution
    df::T
    normal::MvNormal{T}
end

function MvTDist(df::Real, μ::AbstractVector, Σ::AbstractMatrix)
    normal = MvNormal(μ * one(df), Σ)
    d = MvTDist{eltype(normal)}(df, normal)
    return positive(d, :df) && d
end
MvTDist(df::Real, Σ::AbstractMatrix) = MvTDist(df, zeros(size(Σ, 1)), Σ)

length(d::MvTDist) = length(d.normal)
params(d::MvTDist) = (d.df, params(d.normal)...)
mean(d::MvTDist) = d.normal.μ * (d.df > 1 ? 1 : NaN)
mode(d::MvTDist) = d.normal.μ
cov(d::MvTDist) = d.normal.Σ * (d.df > 2 ? d.df / (d.df - 2) : NaN)
function _logpdf(d::MvTDist, x)
    half = (d.df + length(d)) / 2
    return loggamma(half) - loggamma(d.df / 2) - (length(d) * log(π * d.df) + logdetcov(d.normal)) / 2 - half * log1p(sqmahal(d.normal, x) / d.df)
end
_rand!(rng::AbstractRNG, d::MvTDist, x) = x .= d.normal.μ .+ (rand(rng, d.normal) .- d.normal.μ) ./ sqrt(rand(rng, Chisq(d.df)) / d.df)

struct Dirichlet{T<:Real,Ts<:AbstractVector{T},S<:Real} <: ContinuousMultivariateDistribution
    alpha::Ts
    alpha0::T
    lmnB::S
end

function Dirichlet(alpha::AbstractVector{<:Real}; check_args::Bool=true)
    check_args && !all(>(0), alpha) && throw(DomainError(alpha, "Dirichlet: alpha must be a positive vector."))
    return Dirichlet(alpha, sum(alpha), sum(loggamma, alpha) - loggamma(sum(alpha)))
end
Dirichlet(k::Integer, alpha::Real; options...) = Dirichlet(fill(alpha, k); options...)

one_draw_cov(p) = Diagonal(p) - p * p'

length(d::Dirichlet) = length(d.alpha)
params(d::Dirichlet) = (d.alpha,)
mean(d::Dirichlet) = d.alpha / d.alpha0
cov(d::Dirichlet) = one_draw_cov(mean(d)) / (d.alpha0 + 1)
mode(d::Dirichlet) = all(>(1), d.alpha) ? (d.alpha .- 1) ./ (d.alpha0 - length(d)) : error("Dirichlet has a mode only when alpha[i] > 1 for all i")
entropy(d::Dirichlet) = d.lmnB + (d.alpha0 - length(d)) * digamma(d.alpha0) - sum(a -> (a - 1) * digamma(a), d.alpha)
insupport(d::Dirichlet, x::AbstractVector) = length(x) == length(d) && isprobvec(x)
_logpdf(d::Dirichlet, x) = insupport(d, x) ? sum(xlogy.(d.alpha .- 1, x)) - d.lmnB : -Inf
function _rand!(rng::AbstractRNG, d::Dirichlet, x)
    map!(α -> rand_log_gamma(rng, α), x, d.alpha)
    x .= exp.(x .- maximum(x))
    return x ./= sum(x)
end
Base.show(io::IO, d::Dirichlet) = show_fields(io, typeof(d), (:alpha,), params(d))

struct Multinomial{T<:Real,Ts<:AbstractVector{T}} <: DiscreteMultivariateDistribution
    n::Int
    p::Ts
    function Multinomial(n::Integer, p::AbstractVector{T}; check_args::Bool=true) where {T<:Real}
        check_args && !isprobvec(p) && throw(DomainError(p, "Multinomial: p is not a probability vector."))
        d = new{T,typeof(p)}(n, p)
        check_args && nonnegative(d, :n)
        return d
    end
end

Multinomial(n::Integer, k::Integer) = Multinomial(n, fill(1 / k, k))
length(d::Multinomial) = length(d.p)
ncategories(d::Multinomial) = length(d.p)
ntrials(d::Multinomial) = d.n
probs(d::Multinomial) = d.p
params(d::Multinomial) = (d.n, d.p)
mean(d::Multinomial) = d.n * d.p
cov(d::Multinomial) = d.n * one_draw_cov(d.p)
insupport(d::Multinomial, x::AbstractVector) = length(x) == length(d) && all(k -> isinteger(k) && k >= 0, x) && sum(x) == d.n
_logpdf(d::Multinomial, x) = insupport(d, x) ? loggamma(d.n + 1) + sum(xlogy.(x, d.p) .- loggamma.(x .+ 1)) : -Inf
function _rand!(rng::AbstractRNG, d::Multinomial, x)
    trials, remaining = d.n, reverse(cumsum(reverse(d.p)))
    for i in eachindex(x)
        drawn = trials == 0 ? 0 : rand_binomial(rng, trials, Float64(d.p[i] / remaining[i]))
        x[i], trials = drawn, trials - drawn
    end
    return x
end

entropy(d::Multinomial) = -loggamma(d.n + 1) - d.n * sum(p -> xlogy(p, p), d.p) + sum(p -> expectation(k -> loggamma(k + 1), Binomial(d.n, p)), d.p)

struct DirichletMultinomial{T<:Real} <: DiscreteMultivariateDistribution
    n::Int
    α::Vector{T}
    DirichletMultinomial(n::Integer, α::AbstractVector{<:Real}) = new{float(eltype(α))}(n, Dirichlet(α).alpha)
end

length(d::DirichletMultinomial) = length(d.α)
params(d::DirichletMultinomial) = (d.n, d.α)
mean(d::DirichletMultinomial) = d.n * d.α / sum(d.α)
cov(d::DirichletMultinomial) = d.n * (d.n + sum(d.α)) * cov(Dirichlet(d.α))
insupport(d::DirichletMultinomial, x::AbstractVector) = insupport(Multinomial(d.n, length(d)), x)
_logpdf(d::DirichletMultinomial, x) =
    insupport(d, x) ? loggamma(d.n + 1) - sum(k -> loggamma(k + 1), x) + Dirichlet(d.α + x).lmnB - Dirichlet(d.α).lmnB : -Inf
_rand!(rng::AbstractRNG, d::DirichletMultinomial, x) = _rand!(rng, Multinomial(d.n, rand(rng, Dirichlet(d.α))), x)

struct Product{S<:ValueSupport,D<:UnivariateDistribution{S},V<:AbstractVector{D}} <: MultivariateDistribution{S}
    v::V
end

product_distribution(parts::AbstractVector{D}) where {S,D<:UnivariateDistribution{S}} = Product{S,D,typeof(parts)}(parts)
product_distribution(parts::AbstractVector{<:Normal}) = MvNormal(map(mean, parts), Diagonal(map(var, parts)))
product_distribution(parts::UnivariateDistribution...) = product_distribution([parts...])
minimum(d::Product) = map(minimum, d.v)
maximum(d::Product) = map(maximum, d.v)
length(d::Product) = length(d.v)
mean(d::Product) = map(mean, d.v)
cov(d::Product) = Diagonal(map(var, d.v))
entropy(d::Product) = sum(entropy, d.v)
insupport(d::Product, x::AbstractVector) = all(map(insupport, d.v, x))
_logpdf(d::Product, x) = sum(map(logpdf, d.v, x))
_rand!(rng::AbstractRNG, d::Product, x) = map!(part -> rand(rng, part), x, d.v)

length(d::MultivariateMixture) = length(d.components[1])
mean(d::MultivariateMixture) = blend(mean, d)
cov(d::MultivariateMixture) = (centre = mean(d); blend(part -> cov(part) + (mean(part) - centre) * (mean(part) - centre)', d))
_logpdf(d::MultivariateMixture, x) = log_density(d, x)
_rand!(rng::AbstractRNG, d::MultivariateMixture, x) = _rand!(rng, d.components[rand(rng, d.prior)], x)
