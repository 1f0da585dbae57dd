# Families whose tails are powers, or exponentials of powers.

log_density(d::Weibull, x) = log(d.α / d.θ) + xlogy(d.α - 1, x / d.θ) - (x / d.θ)^d.α
tails(d::Weibull, x) = LogTail(-(x / d.θ)^d.α, true)
inverse(d::Weibull, p, q) = d.θ * (-log_of(q, p))^inv(d.α)
moments(d::Weibull) = from_raw(k -> d.θ^k * gamma(1 + k / d.α))
mode(d::Weibull) = d.θ * max(1 - 1 / d.α, 0)^inv(d.α)
entropy(d::Weibull) = EULER * (1 - 1 / d.α) + log(d.θ / d.α) + 1
rand(rng::AbstractRNG, d::Weibull) = d.θ * randexp(rng)^inv(d.α)

scale(d::Rayleigh) = d.σ
log_density(d::Rayleigh, x) = log(x / d.σ^2) - x^2 / 2d.σ^2
tails(d::Rayleigh, x) = LogTail(-x^2 / 2d.σ^2, true)
inverse(d::Rayleigh, p, q) = d.σ * sqrt(-2log_of(q, p))
moments(d::Rayleigh) = (sqrt(π / 2) * d.σ, (2 - π / 2) * d.σ^2, 0.6311106578189371, 0.2450893006876380)
mode(d::Rayleigh) = d.σ
entropy(d::Rayleigh) = 1 + log(d.σ * INV_SQRT2) + EULER / 2
rand(rng::AbstractRNG, d::Rayleigh) = d.σ * sqrt(2randexp(rng))

log_density(d::Frechet, x) = x > 0 ? log(d.α / d.θ) + (1 + d.α) * log(d.θ / x) - (d.θ / x)^d.α : -Inf
tails(d::Frechet, x) = LogTail(-(d.θ / x)^d.α, false)
inverse(d::Frechet, p, q) = d.θ * (-log_of(p, q))^-inv(d.α)
moments(d::Frechet) = from_raw(k -> d.θ^k * gamma(1 - k / d.α), d.α)
mode(d::Frechet) = d.θ * (1 + 1 / d.α)^-inv(d.α)

bounds(d::Pareto) = (d.θ, Inf)
log_density(d::Pareto, x) = log(d.α / x) + d.α * log(d.θ / x)
tails(d::Pareto, x) = ((d.θ / x)^d.α |> q -> (1 - q, q))
inverse(d::Pareto, p, q) = d.θ / q^inv(d.α)
moments(d::Pareto) = (m = from_raw(k -> d.α * d.θ^k / (d.α - k), d.α); (m[1], m[2], d.α > 3 ? m[3] : NaN, d.α > 4 ? m[4] : NaN))
mode(d::Pareto) = d.θ
entropy(d::Pareto) = log(d.θ / d.α) + 1 / d.α + 1
rand(rng::AbstractRNG, d::Pareto) = d.θ * exp(randexp(rng) / d.α)

log_density(d::Kumaraswamy, x) = log(d.a * d.b) + xlogy(d.a - 1, x) + xlog1py(d.b - 1, -x^d.a)
tails(d::Kumaraswamy, x) = LogTail(d.b * log1p(-x^d.a), true)
inverse(d::Kumaraswamy, p, q) = (-expm1(log_of(q, p) / d.b))^inv(d.a)
moments(d::Kumaraswamy) = from_raw(k -> d.b * beta(1 + k / d.a, d.b))
mode(d::Kumaraswamy) = min(d.a, d.b) >= 1 ? ((d.a - 1) / (d.a * d.b - 1))^inv(d.a) : NaN

const Generalized = Union{GeneralizedExtremeValue,GeneralizedPareto}

# `reduced` takes these to the Gumbel and the exponential distribution, and `restored` back.
shape(d::Generalized) = d.ξ
reduced(d::Generalized, x) = (z = standardised(d, x); iszero(d.ξ) ? z : log1p(max(d.ξ * z, -1)) / d.ξ)
restored(d::Generalized, y) = d.μ + d.σ * (iszero(d.ξ) ? y : expm1(d.ξ * y) / d.ξ)
bounds(d::Generalized) = (d isa GeneralizedPareto ? d.μ : d.ξ > 0 ? d.μ - d.σ / d.ξ : -Inf, d.ξ < 0 ? d.μ - d.σ / d.ξ : Inf)

log_density(d::GeneralizedPareto, x) = d.ξ == -1 ? -log(d.σ) : -(1 + d.ξ) * reduced(d, x) - log(d.σ)
tails(d::GeneralizedPareto, x) = LogTail(-reduced(d, x), true)
inverse(d::GeneralizedPareto, p, q) = restored(d, -log_of(q, p))
moments(d::GeneralizedPareto) = affine_moments(from_raw(k -> prod(i -> i / (1 - i * d.ξ), 1:k; init=one(d.ξ)), d.ξ > 0 ? 1 / d.ξ : Inf), d.μ, d.σ)

log_density(d::GeneralizedExtremeValue, x) = (y = reduced(d, x); isfinite(y) ? -(1 + d.ξ) * y - exp(-y) - log(d.σ) : -Inf)
tails(d::GeneralizedExtremeValue, x) = LogTail(-exp(-reduced(d, x)), false)
inverse(d::GeneralizedExtremeValue, p, q) = restored(d, -log(-log_of(p, q)))
mode(d::GeneralizedExtremeValue) = restored(d, -log1p(d.ξ))
function moments(d::GeneralizedExtremeValue)
    iszero(d.ξ) && return moments(Gumbel(d.μ, d.σ))
    # Near ξ = 0 the closed form cancels.
    abs(d.ξ) < 0.02 && return summed_moments(d)
    return affine_moments(from_raw(k -> gamma(1 - k * d.ξ), d.ξ > 0 ? 1 / d.ξ : Inf), d.μ - d.σ / d.ξ, d.σ / d.ξ)
end

affine_moments(m, shift, factor) = (shift + factor * m[1], factor^2 * m[2], sign(factor) * m[3], m[4])

function summed_moments(d)
    centre = expectation(identity, d)
    v, third, fourth = map(k -> expectation(x -> (x - centre)^k, d), (2, 3, 4))
    return centre, v, third / v^1.5, fourth / v^2 - 3
end
