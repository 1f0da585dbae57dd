# Distributions made from others: truncations, affine images, mixtures and sums.

struct Truncated{D<:UnivariateDistribution,S<:ValueSupport,T<:Real,TL,TU} <: UnivariateDistribution{S}
    untruncated::D
    lower::TL
    upper::TU
    lcdf::T   # the probabilities below, above and between the bounds
    uccdf::T
    tp::T
end

truncated(d::UnivariateDistribution; lower=nothing, upper=nothing) = truncated(d, lower, upper)
function truncated(d::UnivariateDistribution{S}, lower::Union{Real,Nothing}, upper::Union{Real,Nothing}) where {S}
    lower === upper === nothing && return d
    low, high = something(lower, -Inf), something(upper, Inf)
    low <= high || error("the lower bound must be less or equal than the upper bound")
    d isa Uniform && return Uniform(max(low, d.a), min(high, d.b))
    d isa Truncated && return truncated(d.untruncated, tighter(max, lower, d.lower), tighter(min, upper, d.upper))
    edge = S === Discrete ? prevfloat(float(low)) : low
    below, above, between = promote(cdf(d, edge), ccdf(d, high), mass_between(d, edge, high))
    between > 0 || throw(ArgumentError("the probability between $low and $high is zero, or too small for a Float64"))
    T = typeof(between)
    l, u = lower === nothing ? nothing : T(lower), upper === nothing ? nothing : T(upper)
    return Truncated{typeof(d),S,T,typeof(l),typeof(u)}(d, l, u, below, above, between)
end
Truncated(d::UnivariateDistribution, lower::Real, upper::Real) = truncated(d, lower, upper)

tighter(pick, a, b) = a === nothing ? b : b === nothing ? a : pick(a, b)
mass_between(d, low, high) = (below = cdf(d, low); below < 0.5 ? cdf(d, high) - below : ccdf(d, low) - ccdf(d, high))

params(d::Truncated) = (params(d.untruncated)..., d.lower, d.upper)
partype(d::Truncated) = typeof(d.tp)
Base.eltype(::Type{<:Truncated{D}}) where {D} = eltype(D)
function bounds(d::Truncated)
    low, high = tighter(max, d.lower, minimum(d.untruncated)), tighter(min, d.upper, maximum(d.untruncated))
    return eltype(d) <: Integer ? (isfinite(low) ? ceil(Int, low) : low, isfinite(high) ? floor(Int, high) : high) : (low, high)
end
insupport(d::Truncated, x::Real) = minimum(d) <= x <= maximum(d) && insupport(d.untruncated, x)
log_density(d::Truncated, x) = logpdf(d.untruncated, x) - log(d.tp)
function tails(d::Truncated, x)
    upper = mass_between(d.untruncated, x, maximum(d)) / d.tp
    return d.lcdf < 0.5 ? (cdf(d.untruncated, x) - d.lcdf) / d.tp : 1 - upper, upper
end
inverse(d::Truncated, p, q) = clamp(point_at(d.untruncated, d.lcdf + p * d.tp, d.uccdf + q * d.tp), bounds(d)...)
mode(d::Truncated{<:Normal}) = clamp(d.untruncated.μ, bounds(d)...)
function mean(d::Truncated{<:Normal})
    # The closed form cancels on a narrow interval.
    d.tp < 0.01 && return moment(d, 1)
    whole = d.untruncated
    return whole.μ + whole.σ^2 * (pdf(whole, minimum(d)) - pdf(whole, maximum(d))) / d.tp
end
moments(d::Truncated) = limited_moments(d, d.untruncated)

# A moment that diverges still does so when only one tail is cut off.
function limited_moments(d, original)
    isbounded(d) && return summed_moments(d)
    return map((whole, part) -> isfinite(whole) ? part : whole, moments(original), summed_moments(d))
end

function rand(rng::AbstractRNG, d::Truncated)
    d.tp > 0.25 || return quantile(d, rand(rng))
    while true
        x = rand(rng, d.untruncated)
        minimum(d) <= x <= maximum(d) && return x
    end
end

Base.show(io::IO, d::Truncated) = show_limited(io, "Truncated", d.untruncated, d)

function show_limited(io::IO, title::String, original, d)
    limits = ("$name=$limit" for (name, limit) in (:lower => d.lower, :upper => d.upper) if limit !== nothing)
    print(io, title, "(", original, "; ", join(limits, ", "), ")")
end

struct AffineDistribution{T<:Real,S<:ValueSupport,D<:UnivariateDistribution{S}} <: UnivariateDistribution{S}
    μ::T
    σ::T
    ρ::D
end

const LocationScale = AffineDistribution

function AffineDistribution(μ::Real, σ::Real, d::UnivariateDistribution{S}) where {S}
    iszero(σ) && throw(DomainError(σ, "AffineDistribution: the condition !iszero(σ) is not satisfied."))
    return AffineDistribution{promote_type(typeof(μ), typeof(σ), eltype(d)),S,typeof(d)}(μ, σ, d)
end

affine(μ, σ, d) = AffineDistribution(μ, σ, d)
affine(μ, σ, d::Union{Cauchy,Laplace,Logistic,Normal}) = typeof(d).name.wrapper(μ + σ * d.μ, abs(σ) * scale(d))
affine(μ, σ, d::Union{Exponential,Gamma}) =
    !(iszero(μ) && σ > 0) ? AffineDistribution(μ, σ, d) : d isa Gamma ? Gamma(d.α, σ * d.θ) : Exponential(σ * d.θ)
affine(μ, σ, d::Uniform) = Uniform(minmax(μ + σ * d.a, μ + σ * d.b)...)
affine(μ, σ, d::AffineDistribution) = AffineDistribution(μ + σ * d.μ, σ * d.σ, d.ρ)
Base.:+(d::UnivariateDistribution, x::Real) = affine(x, one(x), d)
Base.:*(x::Real, d::UnivariateDistribution) = affine(zero(x), x, d)
Base.:+(x::Real, d::UnivariateDistribution) = d + x
Base.:*(d::UnivariateDistribution, x::Real) = x * d
Base.:-(d::UnivariateDistribution) = -1 * d
Base.:-(d::UnivariateDistribution, x::Real) = d + -x
Base.:-(x::Real, d::UnivariateDistribution) = x + -d
Base.:/(d::UnivariateDistribution, x::Real) = inv(x) * d

params(d::AffineDistribution) = (d.μ, d.σ, d.ρ)
partype(d::AffineDistribution) = promote_type(typeof(d.μ), partype(d.ρ))
Base.eltype(::Type{<:AffineDistribution{T}}) where {T} = T
location(d::AffineDistribution) = d.μ
scale(d::AffineDistribution) = d.σ
bounds(d::AffineDistribution) = minmax(d.μ + d.σ * minimum(d.ρ), d.μ + d.σ * maximum(d.ρ))
support(d::AffineDistribution{<:Real,Discrete}) = sort(d.μ .+ d.σ .* support(d.ρ))
# Rounding must not move a point of a discrete support off it.
function preimage(d::AffineDistribution, x)
    z = standardised(d, x)
    return is_discrete(d) && d.μ + d.σ * round(z) == x ? round(z) : z
end
insupport(d::AffineDistribution, x::Real) = insupport(d.ρ, preimage(d, x))
log_density(d::AffineDistribution, x) = logpdf(d.ρ, preimage(d, x)) - (is_discrete(d) ? 0 : log(abs(d.σ)))
function tails(d::AffineDistribution, x)
    z = is_discrete(d) && d.σ < 0 ? prevfloat(preimage(d, x)) : preimage(d, x)
    return d.σ > 0 ? (cdf(d.ρ, z), ccdf(d.ρ, z)) : (ccdf(d.ρ, z), cdf(d.ρ, z))
end
inverse(d::AffineDistribution, p, q) = d.μ + d.σ * (d.σ > 0 ? point_at(d.ρ, p, q) : point_at(d.ρ, q, p))
moments(d::AffineDistribution) = affine_moments(moments(d.ρ), d.μ, d.σ)
mode(d::AffineDistribution) = d.μ + d.σ * mode(d.ρ)
mgf(d::AffineDistribution, t::Number) = exp(d.μ * t) * mgf(d.ρ, d.σ * t)
rand(rng::AbstractRNG, d::AffineDistribution) = d.μ + d.σ * rand(rng, d.ρ)

struct MixtureModel{F<:VariateForm,S<:ValueSupport,C<:Distribution,P<:Categorical} <: Distribution{F,S}
    components::Vector{C}
    prior::P
end

const UnivariateMixture = MixtureModel{Univariate}
const MultivariateMixture = MixtureModel{Multivariate}

function MixtureModel(parts::Vector{C}, prior::Categorical=Categorical(length(parts))) where {F,S,C<:Distribution{F,S}}
    length(parts) == ncategories(prior) || error("The number of components does not match the length of prior.")
    return MixtureModel{F,S,C,typeof(prior)}(parts, prior)
end
MixtureModel(parts::Vector, weights::AbstractVector{<:Real}) = MixtureModel(parts, Categorical(weights))
MixtureModel(::Type{D}, parameters::AbstractArray, weights...) where {D<:Distribution} = MixtureModel([D(p...) for p in parameters], weights...)

components(d::MixtureModel) = d.components
component(d::MixtureModel, k::Integer) = d.components[k]
ncomponents(d::MixtureModel) = length(d.components)
probs(d::MixtureModel) = d.prior.p
probs(d::MixtureModel{Univariate,Discrete}) = d.prior.p
params(d::MixtureModel) = (map(params, d.components), params(d.prior)[1])
partype(d::MixtureModel) = promote_type(partype(d.prior), partype(d.components[1]))
blend(f, d::MixtureModel) = sum(w * f(part) for (w, part) in zip(probs(d), d.components) if w > 0)

function log_density(d::MixtureModel, x)
    levels = [log(w) + logpdf(part, x) for (w, part) in zip(probs(d), d.components)]
    top = maximum(levels)
    return isfinite(top) ? top + log(sum(level -> exp(level - top), levels)) : top
end
bounds(d::UnivariateMixture) = (minimum(minimum, d.components), maximum(maximum, d.components))
insupport(d::UnivariateMixture, x::Real) = any(part -> insupport(part, x), d.components)
pdf(d::UnivariateMixture, x::Real) = blend(part -> pdf(part, x), d)
tails(d::UnivariateMixture, x) = (blend(part -> cdf(part, x), d), blend(part -> ccdf(part, x), d))
mean(d::UnivariateMixture) = blend(mean, d)
var(d::UnivariateMixture) = (centre = mean(d); blend(part -> var(part) + (mean(part) - centre)^2, d))
expectation(f, d::UnivariateMixture) = blend(part -> expectation(f, part), d)
componentwise_pdf(d::MixtureModel, x) = [pdf(part, x) for part in d.components]
componentwise_logpdf(d::MixtureModel, x) = [logpdf(part, x) for part in d.components]
componentwise_pdf(d::UnivariateMixture, xs::AbstractVector) = [pdf(part, x) for x in xs, part in d.components]
componentwise_logpdf(d::UnivariateMixture, xs::AbstractVector) = [logpdf(part, x) for x in xs, part in d.components]
rand(rng::AbstractRNG, d::UnivariateMixture) = rand(rng, d.components[rand(rng, d.prior)])

function Base.show(io::IO, d::MixtureModel)
    println(io, "MixtureModel{", eltype(d.components), "}(K = ", ncomponents(d), ")")
    for k in 1:min(ncomponents(d), 8)
        println(io, "components[$k] (prior = ", rpad(round(Float64(probs(d)[k]); digits=4), 6, '0'), "): ", d.components[k])
    end
    ncomponents(d) > 8 && println(io, "The rest are omitted ...")
end

is_ours(::Union{AffineDistribution,MixtureModel,Truncated}) = true

shared(a, b) = a ≈ b ? a : throw(ArgumentError("$a !≈ $b: distribution parameters must be approximately equal"))
convolve(a::Normal, b::Normal) = Normal(a.μ + b.μ, hypot(a.σ, b.σ))
convolve(a::Cauchy, b::Cauchy) = Cauchy(a.μ + b.μ, a.σ + b.σ)
convolve(a::Poisson, b::Poisson) = Poisson(a.λ + b.λ)
convolve(a::Chisq, b::Chisq) = Chisq(a.ν + b.ν)
convolve(a::Gamma, b::Gamma) = Gamma(a.α + b.α, shared(a.θ, b.θ))
convolve(a::Exponential, b::Exponential) = Gamma(2, shared(a.θ, b.θ))
convolve(a::Bernoulli, b::Bernoulli) = Binomial(2, shared(a.p, b.p))
convolve(a::Geometric, b::Geometric) = NegativeBinomial(2, shared(a.p, b.p))
convolve(a::NegativeBinomial, b::NegativeBinomial) = NegativeBinomial(a.r + b.r, shared(a.p, b.p))
function convolve(a::DiscreteNonParametric, b::DiscreteNonParametric)
    return estimate(DiscreteNonParametric, vec(a.support .+ b.support'), vec(a.p .* b.p'))
end
convolve(a::Binomial, b::Binomial) = Binomial(a.n + b.n, shared(a.p, b.p))
