# The type hierarchy, the parametric families, and what all distributions share.

abstract type VariateForm end
abstract type ArrayLikeVariate{N} <: VariateForm end
abstract type ValueSupport end
struct Discrete <: ValueSupport end
struct Continuous <: ValueSupport end
abstract type Sampleable{F<:VariateForm,S<:ValueSupport} end
abstract type Distribution{F<:VariateForm,S<:ValueSupport} <: Sampleable{F,S} end

const Univariate = ArrayLikeVariate{0}
const Multivariate = ArrayLikeVariate{1}
const Matrixvariate = ArrayLikeVariate{2}
const UnivariateDistribution{S<:ValueSupport} = Distribution{Univariate,S}
const MultivariateDistribution{S<:ValueSupport} = Distribution{Multivariate,S}
const MatrixDistribution{S<:ValueSupport} = Distribution{Matrixvariate,S}
const ContinuousMatrixDistribution = Distribution{Matrixvariate,Continuous}
const DiscreteDistribution{F<:VariateForm} = Distribution{F,Discrete}
const ContinuousDistribution{F<:VariateForm} = Distribution{F,Continuous}
const DiscreteUnivariateDistribution = Distribution{Univariate,Discrete}
const ContinuousUnivariateDistribution = Distribution{Univariate,Continuous}
const DiscreteMultivariateDistribution = Distribution{Multivariate,Discrete}
const ContinuousMultivariateDistribution = Distribution{Multivariate,Continuous}

struct Unchecked end

struct Arcsine{T<:Real} <: ContinuousUnivariateDistribution
    a::T; b::T
    Arcsine{T}(a::Real, b::Real) where {T<:Real} = new{T}(a, b)
end

struct Beta{T<:Real} <: ContinuousUnivariateDistribution
    α::T; β::T
    Beta{T}(α::Real, β::Real) where {T<:Real} = new{T}(α, β)
end

struct BetaPrime{T<:Real} <: ContinuousUnivariateDistribution
    α::T; β::T
    BetaPrime{T}(α::Real, β::Real) where {T<:Real} = new{T}(α, β)
end

struct Cauchy{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; σ::T
    Cauchy{T}(μ::Real, σ::Real) where {T<:Real} = new{T}(μ, σ)
end

struct Chi{T<:Real} <: ContinuousUnivariateDistribution
    ν::T
    Chi{T}(ν::Real) where {T<:Real} = new{T}(ν)
end

struct Chisq{T<:Real} <: ContinuousUnivariateDistribution
    ν::T
    Chisq{T}(ν::Real) where {T<:Real} = new{T}(ν)
end

struct Erlang{T<:Real} <: ContinuousUnivariateDistribution
    α::Int; θ::T
    Erlang{T}(α::Real, θ::Real) where {T<:Real} = new{T}(α, θ)
end

struct Exponential{T<:Real} <: ContinuousUnivariateDistribution
    θ::T
    Exponential{T}(θ::Real) where {T<:Real} = new{T}(θ)
end

struct FDist{T<:Real} <: ContinuousUnivariateDistribution
    ν1::T; ν2::T
    FDist{T}(ν1::Real, ν2::Real) where {T<:Real} = new{T}(ν1, ν2)
end

struct Frechet{T<:Real} <: ContinuousUnivariateDistribution
    α::T; θ::T
    Frechet{T}(α::Real, θ::Real) where {T<:Real} = new{T}(α, θ)
end

struct Gamma{T<:Real} <: ContinuousUnivariateDistribution
    α::T; θ::T
    Gamma{T}(α::Real, θ::Real) where {T<:Real} = new{T}(α, θ)
end

struct GeneralizedExtremeValue{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; σ::T; ξ::T
    GeneralizedExtremeValue{T}(μ::Real, σ::Real, ξ::Real) where {T<:Real} = new{T}(μ, σ, ξ)
end

struct GeneralizedPareto{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; σ::T; ξ::T
    GeneralizedPareto{T}(μ::Real, σ::Real, ξ::Real) where {T<:Real} = new{T}(μ, σ, ξ)
end

struct Gumbel{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; θ::T
    Gumbel{T}(μ::Real, θ::Real) where {T<:Real} = new{T}(μ, θ)
end

struct InverseGamma{T<:Real} <: ContinuousUnivariateDistribution
    α::T; θ::T
    InverseGamma{T}(α::Real, θ::Real) where {T<:Real} = new{T}(α, θ)
end

struct InverseGaussian{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; λ::T
    InverseGaussian{T}(μ::Real, λ::Real) where {T<:Real} = new{T}(μ, λ)
end

struct Kumaraswamy{T<:Real} <: ContinuousUnivariateDistribution
    a::T; b::T
    Kumaraswamy{T}(a::Real, b::Real) where {T<:Real} = new{T}(a, b)
end

struct Laplace{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; θ::T
    Laplace{T}(μ::Real, θ::Real) where {T<:Real} = new{T}(μ, θ)
end

struct Levy{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; σ::T
    Levy{T}(μ::Real, σ::Real) where {T<:Real} = new{T}(μ, σ)
end

struct LogNormal{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; σ::T
    LogNormal{T}(μ::Real, σ::Real) where {T<:Real} = new{T}(μ, σ)
end

struct LogUniform{T<:Real} <: ContinuousUnivariateDistribution
    a::T; b::T
    LogUniform{T}(a::Real, b::Real) where {T<:Real} = new{T}(a, b)
end

struct Logistic{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; θ::T
    Logistic{T}(μ::Real, θ::Real) where {T<:Real} = new{T}(μ, θ)
end

struct Normal{T<:Real} <: ContinuousUnivariateDistribution
    μ::T; σ::T
    Normal{T}(μ::Real, σ::Real) where {T<:Real} = new{T}(μ, σ)
end

struct Pareto{T<:Real} <: ContinuousUnivariateDistribution
    α::T; θ::T
    Pareto{T}(α::Real, θ::Real) where {T<:Real} = new{T}(α, θ)
end

struct Rayleigh{T<:Real} <: ContinuousUnivariateDistribution
    σ::T
    Rayleigh{T}(σ::Real) where {T<:Real} = new{T}(σ)
end

struct TDist{T<:Real} <: ContinuousUnivariateDistribution
    ν::T
    TDist{T}(ν::Real) where {T<:Real} = new{T}(ν)
end

struct TriangularDist{T<:Real} <: ContinuousUnivariateDistribution
    a::T; b::T; c::T
    TriangularDist{T}(a::Real, b::Real, c::Real) where {T<:Real} = new{T}(a, b, c)
end

struct Uniform{T<:Real} <: ContinuousUnivariateDistribution
    a::T; b::T
    Uniform{T}(a::Real, b::Real) where {T<:Real} = new{T}(a, b)
end

struct Weibull{T<:Real} <: ContinuousUnivariateDistribution
    α::T; θ::T
    Weibull{T}(α::Real, θ::Real) where {T<:Real} = new{T}(α, θ)
end

struct Bernoulli{T<:Real} <: DiscreteUnivariateDistribution
    p::T
    Bernoulli{T}(p::Real) where {T<:Real} = new{T}(p)
end

struct BetaBinomial{T<:Real} <: DiscreteUnivariateDistribution
    n::Int; α::T; β::T
    BetaBinomial{T}(n::Real, α::Real, β::Real) where {T<:Real} = new{T}(n, α, β)
end

struct Binomial{T<:Real} <: DiscreteUnivariateDistribution
    n::Int; p::T
    Binomial{T}(n::Real, p::Real) where {T<:Real} = new{T}(n, p)
end

struct DiscreteUniform <: DiscreteUnivariateDistribution
    a::Int; b::Int
    DiscreteUniform(::Unchecked, a, b) = new(a, b)
end

struct Geometric{T<:Real} <: DiscreteUnivariateDistribution
    p::T
    Geometric{T}(p::Real) where {T<:Real} = new{T}(p)
end

struct Hypergeometric <: DiscreteUnivariateDistribution
    ns::Int; nf::Int; n::Int
    Hypergeometric(::Unchecked, ns, nf, n) = new(ns, nf, n)
end

struct NegativeBinomial{T<:Real} <: DiscreteUnivariateDistribution
    r::T; p::T
    NegativeBinomial{T}(r::Real, p::Real) where {T<:Real} = new{T}(r, p)
end

struct Poisson{T<:Real} <: DiscreteUnivariateDistribution
    λ::T
    Poisson{T}(λ::Real) where {T<:Real} = new{T}(λ)
end

for (name, support, fields) in Any[
    (:BernoulliLogit, Discrete, [:logitp]), (:Skellam, Discrete, [:μ1, :μ2]), (:Biweight, Continuous, [:μ, :σ]),
    (:Cosine, Continuous, [:μ, :σ]), (:Epanechnikov, Continuous, [:μ, :σ]), (:SymTriangularDist, Continuous, [:μ, :σ]),
    (:Triweight, Continuous, [:μ, :σ]), (:Lindley, Continuous, [:θ]), (:LogitNormal, Continuous, [:μ, :σ]),
    (:NoncentralBeta, Continuous, [:α, :β, :λ]), (:NoncentralChisq, Continuous, [:ν, :λ]), (:NoncentralF, Continuous, [:ν1, :ν2, :λ]),
    (:NoncentralT, Continuous, [:ν, :λ]), (:Rician, Continuous, [:ν, :σ]), (:Semicircle, Continuous, [:r]),
    (:SkewNormal, Continuous, [:ξ, :ω, :α]), (:StudentizedRange, Continuous, [:ν, :k]), (:VonMises, Continuous, [:μ, :κ])]
    @eval struct $name{T<:Real} <: Distribution{Univariate,$support}
        $(Any[:($field::T) for field in fields]...)
        $name{T}(values::Real...) where {T<:Real} = new{T}(values...)
    end
end

# Families of one shape on `μ ± σ`.
const Kernel = Union{Biweight,Cosine,Epanechnikov,SymTriangularDist,Triweight}

const Family = Union{Arcsine, Beta, BetaPrime, Cauchy, Chi, Chisq, Erlang, Exponential, FDist, Frechet, Gamma,
    GeneralizedExtremeValue, GeneralizedPareto, Gumbel, InverseGamma, InverseGaussian, Kumaraswamy, Laplace, Levy,
    LogNormal, LogUniform, Logistic, Normal, Pareto, Rayleigh, TDist, TriangularDist, Uniform, Weibull, Bernoulli,
    BetaBinomial, Binomial, DiscreteUniform, Geometric, Hypergeometric, NegativeBinomial, Poisson, BernoulliLogit, Kernel,
    Lindley, LogitNormal, NoncentralBeta, NoncentralChisq, NoncentralF, NoncentralT, Rician, Semicircle, Skellam, SkewNormal,
    StudentizedRange, VonMises}

# The parameters of a family, from those given: all of them, or fewer where it has defaults.
completed(::Type, given...) = given
completed(::Type{<:Union{Cauchy,Gumbel,Kernel,Laplace,Levy,LogNormal,Logistic,LogitNormal,Normal,Rician}}, μ=0.0, σ=one(μ)) = (μ, σ)
completed(::Type{<:Union{Erlang,Frechet,Gamma,InverseGamma,InverseGaussian,Kumaraswamy,Pareto,Weibull}}, α=1, θ=1) = (α, θ)
completed(::Type{<:Union{Beta,BetaPrime,Skellam}}, α=1.0, β=α) = (α, β)
completed(::Type{<:Union{Exponential,Lindley,Poisson,Rayleigh}}, θ=1.0) = (θ,)
completed(::Type{<:Union{Bernoulli,Geometric}}, p=0.5) = (p,)
completed(::Type{<:Union{Binomial,NegativeBinomial}}, n=1, p=0.5) = (n, p)
completed(::Type{<:Union{Arcsine,DiscreteUniform,Uniform}}) = (0, 1)
completed(::Type{<:Union{Arcsine,DiscreteUniform}}, b) = (zero(b), b)
completed(::Type{BernoulliLogit}) = (0.0,)
completed(::Type{SkewNormal}, α=0.0) = (0, 1, α)
completed(::Type{VonMises}, κ=1.0) = (0, κ)
completed(::Type{TriangularDist}, a, b) = (a, b, middle(a, b))
completed(::Type{GeneralizedPareto}, ξ=1.0) = (0, 1, ξ)
completed(::Type{GeneralizedPareto}, σ, ξ) = (0, σ, ξ)

function (::Type{D})(given::Real...; check_args::Bool=true) where {D<:Family}
    values = completed(D, given...)
    length(values) == fieldcount(D) || throw(MethodError(D, given))
    reals = D <: Union{BetaBinomial,Binomial,Erlang} ? Base.tail(values) : values
    d = D <: Union{DiscreteUniform,Hypergeometric} ? D(Unchecked(), values...) : D{float(promote_type(map(typeof, reals)...))}(values...)
    check_args && validate(d)
    return d
end

violated(d, value, condition) = throw(DomainError(value, "$(nameof(typeof(d))): the condition $condition is not satisfied."))

positive(d, name::Symbol) = getfield(d, name) > 0 || violated(d, getfield(d, name), "$name > zero($name)")
nonnegative(d, name::Symbol) = getfield(d, name) >= 0 || violated(d, getfield(d, name), "$name >= zero($name)")

validate(d::BernoulliLogit) = true
validate(d::Skellam) = positive(d, :μ1) && positive(d, :μ2)
validate(d::NoncentralBeta) = positive(d, :α) && positive(d, :β) && nonnegative(d, :λ)
validate(d::NoncentralChisq) = positive(d, :ν) && nonnegative(d, :λ)
validate(d::NoncentralF) = positive(d, :ν1) && positive(d, :ν2) && nonnegative(d, :λ)
validate(d::Rician) = nonnegative(d, :ν) && positive(d, :σ)
validate(d::Semicircle) = positive(d, :r)
validate(d::SkewNormal) = positive(d, :ω)
validate(d::StudentizedRange) = positive(d, :ν) && (d.k > 1 || violated(d, d.k, "k > one(k)"))
validate(d::VonMises) = positive(d, :κ)
validate(d::Union{Normal,LogNormal,LogitNormal}) = nonnegative(d, :σ)
validate(d::Union{Cauchy,GeneralizedExtremeValue,GeneralizedPareto,Kernel,Levy,Rayleigh}) = positive(d, :σ)
validate(d::Union{Exponential,Gumbel,Laplace,Lindley,Logistic}) = positive(d, :θ)
validate(d::Union{Erlang,Frechet,Gamma,InverseGamma,Pareto,Weibull}) = positive(d, :α) && positive(d, :θ)
validate(d::Union{Beta,BetaPrime}) = positive(d, :α) && positive(d, :β)
validate(d::Union{Chi,Chisq,NoncentralT,TDist}) = positive(d, :ν)
validate(d::Union{Arcsine,Uniform}) = d.a < d.b || violated(d, params(d), "a < b")
validate(d::FDist) = positive(d, :ν1) && positive(d, :ν2)
validate(d::InverseGaussian) = positive(d, :μ) && positive(d, :λ)
validate(d::Kumaraswamy) = positive(d, :a) && positive(d, :b)
validate(d::LogUniform) = 0 < d.a < d.b || violated(d, params(d), "0 < a < b")
validate(d::TriangularDist) = d.a <= d.c <= d.b || violated(d, params(d), "a <= c <= b")
validate(d::Union{Bernoulli,Binomial}) = (d isa Bernoulli || nonnegative(d, :n)) && (0 <= d.p <= 1 || violated(d, d.p, "zero(p) <= p <= one(p)"))
validate(d::Union{Geometric,NegativeBinomial}) = (d isa Geometric || positive(d, :r)) && (0 < d.p <= 1 || violated(d, d.p, "zero(p) < p <= one(p)"))
validate(d::BetaBinomial) = nonnegative(d, :n) && positive(d, :α) && positive(d, :β)
validate(d::DiscreteUniform) = d.a <= d.b || violated(d, params(d), "a <= b")
validate(d::Hypergeometric) = nonnegative(d, :ns) && nonnegative(d, :nf) && (0 <= d.n <= d.ns + d.nf || violated(d, d.n, "zero(n) <= n <= ns + nf"))
validate(d::Poisson) = nonnegative(d, :λ)

params(d::Family) = ntuple(i -> getfield(d, i), Val(nfields(d)))
partype(d::Distribution) = promote_type(map(eltype, params(d))...)
Base.convert(::Type{D}, d::Family) where {D<:Family} = d isa D ? d : nameof(D) === nameof(typeof(d)) ? D(params(d)...) : throw(MethodError(convert, (D, d)))

same_kind(a, b) = nameof(typeof(a)) === nameof(typeof(b))
fields(d) = ntuple(i -> getfield(d, i), nfields(d))
Base.:(==)(a::Distribution, b::Distribution) = same_kind(a, b) && fields(a) == fields(b)
Base.hash(d::Distribution, h::UInt) = hash(fields(d), hash(nameof(typeof(d)), h))
Base.isapprox(a::Distribution, b::Distribution; options...) =
    same_kind(a, b) && all(map((x, y) -> x == y || isapprox(x, y; options...), fields(a), fields(b)))
Base.broadcastable(d::Sampleable) = Ref(d)
Base.eltype(::Type{<:Sampleable{F,S}}) where {F,S} = S === Discrete ? Int : Float64
Base.eltype(::Type{<:Union{Normal{T},Gumbel{T}}}) where {T} = T
Base.eltype(::Type{<:Union{Bernoulli,BernoulliLogit}}) = Bool
Base.size(d::Sampleable{F}) where {F} = F === Univariate ? () : (length(d),)
length(::Sampleable{Univariate}) = 1
sampler(d::Sampleable) = d

Base.show(io::IO, d::Distribution) = show_fields(io, typeof(d), fieldnames(typeof(d)), fields(d))

function show_fields(io::IO, title, names, values)
    if all(x -> x isa Union{Number,Tuple,AbstractVector}, values) && sum(length, values; init=0) <= 8
        print(io, title, "(", join((string(name, "=", repr(x; context=io)) for (name, x) in zip(names, values)), ", "), ")")
    else
        println(io, title, "(")
        foreach((name, x) -> println(io, name, ": ", x), names, values)
        println(io, ")")
    end
end

rand(d::Sampleable, dims::Int...) = rand(default_rng(), d, dims...)
rand(d::Sampleable, dims::Dims) = rand(default_rng(), d, dims)
rand(rng::AbstractRNG, d::Sampleable, n::Int, more::Int...) = rand(rng, d, (n, more...))
rand(rng::AbstractRNG, d::Sampleable, dims::Dims) = (s = sampler(d); [rand(rng, s) for _ in CartesianIndices(dims)])
rand!(d::Sampleable, out::AbstractArray) = rand!(default_rng(), d, out)
rand!(rng::AbstractRNG, d::Sampleable{Univariate}, out::AbstractArray) = (s = sampler(d); map!(_ -> rand(rng, s), out, eachindex(out)))
