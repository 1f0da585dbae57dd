# Families that come from the gamma and beta distributions.

const GammaLike = Union{Chisq,Erlang,Gamma}

shape(d::Union{Erlang,Frechet,Gamma,InverseGamma,Pareto,Weibull}) = d.α
scale(d::Union{Erlang,Exponential,Frechet,Gamma,InverseGamma,Pareto,Weibull}) = d.θ
rate(d::Union{Erlang,Exponential,Gamma,InverseGamma}) = inv(d.θ)
dof(d::Union{Chi,Chisq,TDist}) = d.ν
shape_and_scale(d) = d isa Chisq ? (d.ν / 2, oftype(d.ν, 2)) : promote(d.α, d.θ)

# Dual numbers take the public function, which has their rule.
gamma_tails(a, x) = x isa Perturbed ? gamma_inc(fixed_shape(a), x) : gamma_tail(fixed_shape(a), Float64(x))
beta_tails(a, b, x, y) =
    x isa Perturbed ? beta_inc(fixed_shape(a), fixed_shape(b), x, y) : beta_tail(fixed_shape(a), fixed_shape(b), Float64(x), Float64(y))
fixed_shape(a) = a == primal(a) || isnan(a) ? Float64(primal(a)) : throw(ArgumentError("the derivative of a cdf in a shape parameter is not supported"))

function log_density(d::GammaLike, x)
    α, θ = shape_and_scale(d)
    z = x / θ
    return z isa Float64 && α >= 8 && z > 0 ? gamma_weight(Float64(α), z) - log(x) : xlogy(α - 1, z) - z - loggamma(α) - log(θ)
end
tails(d::GammaLike, x) = ((α, θ) = shape_and_scale(d); gamma_tails(α, x / θ))
inverse(d::GammaLike, p, q) = ((α, θ) = shape_and_scale(d); θ * gamma_inc_inv(α, p, q))
moments(d::GammaLike) = ((α, θ) = shape_and_scale(d); (α * θ, α * θ^2, 2 / sqrt(α), 6 / α))
entropy(d::GammaLike) = ((α, θ) = shape_and_scale(d); α + loggamma(α) + (1 - α) * digamma(α) + log(θ))
mgf(d::GammaLike, t::Number) = ((α, θ) = shape_and_scale(d); (1 - t * θ)^-α)
rand(rng::AbstractRNG, d::GammaLike) = ((α, θ) = shape_and_scale(d); θ * rand_gamma(rng, Float64(α)))
function mode(d::GammaLike)
    α, θ = shape_and_scale(d)
    return α >= 1 || d isa Chisq ? max(α - 1, 0) * θ : error("Gamma has no mode when shape < 1")
end

# Marsaglia and Tsang's method.
function rand_gamma(rng::AbstractRNG, α::Float64)
    α == 1 && return randexp(rng)
    α < 1 && return rand_gamma(rng, α + 1) * exp(-randexp(rng) / α)
    d = α - 1 / 3
    c = inv(3sqrt(d))
    while true
        x = randn(rng)
        v = (1 + c * x)^3
        v > 0 || continue
        u = rand(rng)
        (u < 1 - 0.0331 * (x * x)^2 || log(u) < x * x / 2 + d * (1 - v + log(v))) && return d * v
    end
end

# Small shapes give draws that underflow, so that their ratios need logarithms.
rand_log_gamma(rng::AbstractRNG, α) = α < 1 ? log(rand_gamma(rng, α + 1.0)) - randexp(rng) / α : log(rand_gamma(rng, Float64(α)))

log_density(d::Exponential, x) = -x / d.θ - log(d.θ)
pdf(d::Exponential, x::Real) = x < 0 ? zero(rate(d) * x) : rate(d) * exp(-rate(d) * x)
tails(d::Exponential, x) = LogTail(-x / d.θ, true)
inverse(d::Exponential, p, q) = -d.θ * log_of(q, p)
moments(d::Exponential) = (d.θ, d.θ^2, 2, 6)
mode(d::Exponential) = zero(d.θ)
entropy(d::Exponential) = 1 + log(d.θ)
mgf(d::Exponential, t::Number) = 1 / (1 - t * d.θ)
rand(rng::AbstractRNG, d::Exponential) = d.θ * randexp(rng)

log_density(d::Chi, x) = (1 - d.ν / 2) * log(2) + xlogy(d.ν - 1, x) - x^2 / 2 - loggamma(d.ν / 2)
tails(d::Chi, x) = tails(Chisq(d.ν), x^2)
inverse(d::Chi, p, q) = sqrt(inverse(Chisq(d.ν), p, q))
moments(d::Chi) = from_raw(k -> exp(k / 2 * log(2) + loggamma((d.ν + k) / 2) - loggamma(d.ν / 2)))
mode(d::Chi) = sqrt(d.ν - 1)
rand(rng::AbstractRNG, d::Chi) = sqrt(rand(rng, Chisq(d.ν)))

log_density(d::InverseGamma, x) = x > 0 ? d.α * log(d.θ) - loggamma(d.α) - (d.α + 1) * log(x) - d.θ / x : -Inf
tails(d::InverseGamma, x) = flipped(gamma_tails(d.α, d.θ / x))
inverse(d::InverseGamma, p, q) = d.θ / gamma_inc_inv(d.α, q, p)
function moments(d::InverseGamma)
    α, θ = params(d)
    return α > 1 ? θ / (α - 1) : Inf, α > 2 ? θ^2 / ((α - 1)^2 * (α - 2)) : Inf,
           α > 3 ? 4sqrt(α - 2) / (α - 3) : NaN, α > 4 ? (30α - 66) / ((α - 3) * (α - 4)) : NaN
end
mode(d::InverseGamma) = d.θ / (d.α + 1)
rand(rng::AbstractRNG, d::InverseGamma) = d.θ / rand_gamma(rng, Float64(d.α))

bounds(::Union{Beta,Kumaraswamy}) = (0.0, 1.0)
log_density(d::Beta, x) = xlogy(d.α - 1, x) + xlog1py(d.β - 1, -x) - logbeta(d.α, d.β)
tails(d::Beta, x) = beta_tails(d.α, d.β, x, 1 - x)
inverse(d::Beta, p, q) = beta_inc_inv(d.α, d.β, p, q)[1]
function moments(d::Beta)
    α, β = params(d)
    s = α + β
    return α / s, α * β / (s^2 * (s + 1)), 2 * (β - α) * sqrt(s + 1) / ((s + 2) * sqrt(α * β)),
           6 * ((α - β)^2 * (s + 1) - α * β * (s + 2)) / (α * β * (s + 2) * (s + 3))
end
mode(d::Beta) = d.α > 1 && d.β > 1 ? (d.α - 1) / (d.α + d.β - 2) : throw(DomainError(params(d), "Beta: mode is defined only when α > 1 and β > 1."))
entropy(d::Beta) = entropy(Dirichlet([d.α, d.β]))
function rand(rng::AbstractRNG, d::Beta)
    min(d.α, d.β) < 1 && return 1 / (1 + exp(rand_log_gamma(rng, d.β) - rand_log_gamma(rng, d.α)))
    x = rand_gamma(rng, Float64(d.α))
    return x / (x + rand_gamma(rng, Float64(d.β)))
end

const BetaRatio = Union{BetaPrime,FDist}

# Each is a ratio of gamma variables of these two shapes, times a scale.
ratio_form(d) = d isa FDist ? (d.ν1 / 2, d.ν2 / 2, d.ν2 / d.ν1) : (d.α, d.β, one(d.α))
log_density(d::BetaRatio, x) = ((α, β, θ) = ratio_form(d); xlogy(α - 1, x / θ) - (α + β) * log1p(x / θ) - logbeta(α, β) - log(θ))
tails(d::BetaRatio, x) = ((α, β, θ) = ratio_form(d); beta_tails(α, β, x / (x + θ), θ / (x + θ)))
inverse(d::BetaRatio, p, q) = ((α, β, θ) = ratio_form(d); θ * /(beta_inc_inv(α, β, p, q)...))
function moments(d::BetaRatio)
    α, β, θ = ratio_form(d)
    return map(m -> isinf(m) ? oftype(m, NaN) : m, from_raw(k -> prod(i -> θ * (α + i - 1) / (β - i), 1:k; init=one(θ)), β))
end
mode(d::BetaRatio) = ((α, β, θ) = ratio_form(d); θ * max(α - 1, 0) / (β + 1))
rand(rng::AbstractRNG, d::BetaRatio) = ((α, β, θ) = ratio_form(d); θ * exp(rand_log_gamma(rng, α) - rand_log_gamma(rng, β)))

log_density(d::TDist, x) = isinf(d.ν) ? logpdf(Normal(), x) : -logbeta(d.ν / 2, 0.5) - log(d.ν) / 2 - (d.ν + 1) / 2 * log1p(x^2 / d.ν)
function tails(d::TDist, x)
    beyond = isinf(d.ν) ? ccdf(Normal(), abs(x)) : side(beta_tails(d.ν / 2, 0.5, 1 / (1 + x^2 / d.ν), 1 / (1 + d.ν / x^2)), false) / 2
    return x < 0 ? (beyond, 1 - beyond) : (1 - beyond, beyond)
end
function inverse(d::TDist, p, q)
    isinf(d.ν) && return normal_point(p, q)
    x, y = beta_inc_inv(d.ν / 2, 0.5, 2min(p, q), abs(p - q))
    return copysign(sqrt(d.ν * y / x), p - q)
end
moments(d::TDist) = (ν = d.ν; (ν > 1 ? 0.0 : NaN, isinf(ν) ? 1.0 : ν > 2 ? ν / (ν - 2) : ν > 1 ? Inf : NaN, ν > 3 ? 0.0 : NaN, ν > 4 ? 6 / (ν - 4) : ν > 2 ? Inf : NaN))
mode(d::TDist) = zero(d.ν)
rand(rng::AbstractRNG, d::TDist) = randn(rng) / (isinf(d.ν) ? 1.0 : sqrt(rand(rng, Chisq(d.ν)) / d.ν))
