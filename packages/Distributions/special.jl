# Kernels, and the less common families.

# The density of three of the kernels, and of a semicircle, is a power of `1 - z²`: a symmetric beta distribution's.
const Arch = Union{Biweight,Epanechnikov,Semicircle,Triweight}

location(d::Union{Kernel,LogitNormal}) = d.μ
scale(d::Union{Kernel,LogitNormal}) = d.σ
bounds(d::Kernel) = (d.μ - d.σ, d.μ + d.σ)
bounds(d::Semicircle) = (-d.r, d.r)
mode(d::Union{Kernel,Semicircle,VonMises}) = d isa Semicircle ? zero(d.r) : d.μ

function equivalent(d::Arch)
    α = d isa Semicircle ? 1.5 : d isa Epanechnikov ? 2.0 : d isa Biweight ? 3.0 : 4.0
    return AffineDistribution(minimum(d), maximum(d) - minimum(d), Beta(α, α))
end
equivalent(d::SymTriangularDist) = TriangularDist(bounds(d)...)
equivalent(d::Lindley) = MixtureModel([Gamma(1, 1 / d.θ), Gamma(2, 1 / d.θ)], [d.θ, 1] / (1 + d.θ))

# Families that are another distribution under a name of their own.
const Renamed = Union{Arch,Lindley,SymTriangularDist}

bounds(::Union{Lindley,NoncentralChisq,NoncentralF,Rician,StudentizedRange}) = (0.0, Inf)
log_density(d::Renamed, x) = logpdf(equivalent(d), x)
tails(d::Renamed, x) = (cdf(equivalent(d), x), ccdf(equivalent(d), x))
inverse(d::Renamed, p, q) = point_at(equivalent(d), p, q)
moments(d::Renamed) = d isa Lindley ? from_raw(k -> gamma(k + 1) * (d.θ + k + 1) / (d.θ^k * (d.θ + 1))) : moments(equivalent(d))
mean(d::Union{Kernel,Semicircle,VonMises}) = mode(d)
rand(rng::AbstractRNG, d::Renamed) = rand(rng, equivalent(d))

log_density(d::Cosine, x) = 2log(cospi(standardised(d, x) / 2)) - log(d.σ)
tails(d::Cosine, x) = (z = standardised(d, x); ((1 + z + sinpi(z) / π) / 2, (1 - z - sinpi(z) / π) / 2))
moments(d::Cosine) = (d.μ, d.σ^2 * (1 / 3 - 2 / π^2), 0, 6(90 - π^4) / 5(π^2 - 6)^2)

"The normal distribution with the precision `λ` and the mean `η / λ`."
NormalCanon(η::Real=0.0, λ::Real=1.0) = Normal(η / λ, 1 / sqrt(λ))

logit(p) = log(p / (1 - p))
logistic(x) = 1 / (1 + exp(-x))

bounds(::Union{LogitNormal,NoncentralBeta}) = (0.0, 1.0)
log_density(d::LogitNormal, x) = 0 < x < 1 ? logpdf(Normal(d.μ, d.σ), logit(x)) - log(x * (1 - x)) : -Inf
tails(d::LogitNormal, x) = tails(Normal(d.μ, d.σ), logit(x))
inverse(d::LogitNormal, p, q) = logistic(inverse(Normal(d.μ, d.σ), p, q))

succprob(d::BernoulliLogit) = logistic(d.logitp)
failprob(d::BernoulliLogit) = logistic(-d.logitp)
bounds(::BernoulliLogit) = (false, true)
log_density(d::BernoulliLogit, k) = (x = k == 1 ? d.logitp : -d.logitp; min(x, 0) - log1p(exp(-abs(x))))
tails(d::BernoulliLogit, k) = (failprob(d), succprob(d))
inverse(d::BernoulliLogit, p, q) = p > failprob(d)

# The integral of a smooth function from `a` to `b`, by the tanh-sinh rule.
function integral(f, a, b)
    return (b - a) * sum(-112:112) do k
        growth = exp(π * sinh(k / 32))
        p, q = growth / (1 + growth), 1 / (1 + growth)
        π / 32 * cosh(k / 32) * p * q * f(a * q + b * p)
    end
end

# The two tails, of which the one beyond `x` is integrated as far as `reach` from `x`.
function integrated_tails(d, x, centre, reach)
    far = x < centre ? max(x - reach, minimum(d)) : min(x + reach, maximum(d))
    beyond = abs(integral(t -> pdf(d, t), x, far))
    return x < centre ? (beyond, 1 - beyond) : (1 - beyond, beyond)
end

bounds(::Union{NoncentralT,Skellam,SkewNormal}) = (-Inf, Inf)
log_density(d::SkewNormal, x) = log(2) + logpdf(Normal(d.ξ, d.ω), x) + logcdf(Normal(), d.α * (x - d.ξ) / d.ω)
tails(d::SkewNormal, x) = integrated_tails(d, x, d.ξ, 9d.ω)
function moments(d::SkewNormal)
    m = sqrt(2 / π) * d.α / hypot(1, d.α)
    return d.ξ + d.ω * m, d.ω^2 * (1 - m^2), (4 - π) / 2 * m^3 / (1 - m^2)^1.5, 2(π - 3) * m^4 / (1 - m^2)^2
end
rand(rng::AbstractRNG, d::SkewNormal) = d.ξ + d.ω * (d.α * abs(randn(rng)) + randn(rng)) / hypot(1, d.α)

bounds(d::VonMises) = (d.μ - π, d.μ + π)
log_density(d::VonMises, x) = -2d.κ * sin((x - d.μ) / 2)^2 - log(2π * besselix(0, d.κ))
tails(d::VonMises, x) = integrated_tails(d, x, d.μ, 15 / sqrt(d.κ))
var(d::VonMises) = 1 - besselix(1, d.κ) / besselix(0, d.κ)
entropy(d::VonMises) = log(2π * besselix(0, d.κ)) + d.κ * var(d)

# Best and Fisher's method.
function rand(rng::AbstractRNG, d::VonMises)
    s = 1 / 2d.κ
    r = s + hypot(1, s)
    while true
        z = cospi(rand(rng))
        f = (1 + r * z) / (r + z)
        c = d.κ * (r - f)
        rand(rng) <= c * exp(1 - c) && return d.μ + copysign(acos(clamp(f, -1, 1)), rand(rng) - 0.5)
    end
end

struct Kolmogorov <: ContinuousUnivariateDistribution end

params(::Kolmogorov) = ()
partype(::Kolmogorov) = Float64
bounds(::Kolmogorov) = (0.0, Inf)
is_ours(::Kolmogorov) = true
mean(::Kolmogorov) = sqrt(π / 2) * log(2)
var(d::Kolmogorov) = π^2 / 12 - mean(d)^2

# Two forms of one theta function, each of which converges fast on its side of 1.
theta_exponent(k, x) = (k * π / x)^2 / 8
function tails(::Kolmogorov, x)
    small = x < 1 ? sqrt(2π) / x * sum(k -> exp(-theta_exponent(k, x)), 1:2:9) : 2sum(k -> (-1)^(k - 1) * exp(-2(k * x)^2), 1:6)
    return x < 1 ? (small, 1 - small) : (1 - small, small)
end
function log_density(::Kolmogorov, x)
    x < 1 || return log(8x * sum(k -> (-1)^(k - 1) * k^2 * exp(-2(k * x)^2), 1:6))
    return x > 0.01 ? log(sqrt(2π) / x^2 * sum(k -> (2theta_exponent(k, x) - 1) * exp(-theta_exponent(k, x)), 1:2:9)) : -Inf
end

"The number of successes in independent trials with the chances `p`."
struct PoissonBinomial{T<:Real} <: DiscreteUnivariateDistribution
    p::Vector{T}
    counts::DiscreteNonParametric{Int,T,UnitRange{Int},Vector{T}}
end

function PoissonBinomial(p::AbstractVector{<:Real})
    all(x -> 0 <= x <= 1, p) || throw(DomainError(p, "PoissonBinomial: p must be a vector of success probabilities"))
    masses = foldl((m, x) -> [m * (1 - x); 0] + [0; m * x], p; init=[one(float(eltype(p)))])
    return PoissonBinomial(Vector(float(p)), DiscreteNonParametric(0:length(p), masses))
end

params(d::PoissonBinomial) = (d.p,)
ntrials(d::PoissonBinomial) = length(d.p)
succprob(d::PoissonBinomial) = d.p
bounds(d::PoissonBinomial) = (0, length(d.p))
is_ours(::PoissonBinomial) = true
log_density(d::PoissonBinomial, k) = logpdf(d.counts, k)
tails(d::PoissonBinomial, k) = tails(d.counts, k)
mean(d::PoissonBinomial) = sum(d.p)
var(d::PoissonBinomial) = sum(x -> x * (1 - x), d.p)
rand(rng::AbstractRNG, d::PoissonBinomial) = count(x -> rand(rng) < x, d.p)
Base.show(io::IO, d::PoissonBinomial) = show_fields(io, typeof(d), (:p,), params(d))

"The derivative of `logpdf` in `x`."
gradlogpdf(d::Normal, x::Real) = (d.μ - x) / d.σ^2
gradlogpdf(d::Laplace, x::Real) = x == d.μ ? error("Gradient is undefined at the location point") : sign(d.μ - x) / d.θ
gradlogpdf(d::Logistic, x::Real) = -tanh(standardised(d, x) / 2) / d.θ
gradlogpdf(d::Gumbel, x::Real) = expm1(-standardised(d, x)) / d.θ
gradlogpdf(d::TDist, x::Real) = isinf(d.ν) ? -float(x) : -(d.ν + 1) * x / (x^2 + d.ν)
gradlogpdf(d::Uniform, x::Real) = zero(result_type(d, x))
gradlogpdf(d::Union{Beta,Exponential,GammaLike,LogNormal,Weibull}, x::Real) = insupport(d, x) ? log_slope(d, x) : zero(result_type(d, x))

log_slope(d::Exponential, x) = -rate(d)
log_slope(d::GammaLike, x) = ((α, θ) = shape_and_scale(d); (α - 1) / x - 1 / θ)
log_slope(d::Beta, x) = (d.α - 1) / x - (d.β - 1) / (1 - x)
log_slope(d::LogNormal, x) = ((d.μ - log(x)) / d.σ^2 - 1) / x
log_slope(d::Weibull, x) = (d.α - 1 - d.α * (x / d.θ)^d.α) / x
