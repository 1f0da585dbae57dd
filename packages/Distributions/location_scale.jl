# Families on the whole line or on an interval, and the normal distribution's relatives.

const Located = Union{Cauchy,GeneralizedExtremeValue,GeneralizedPareto,Gumbel,Laplace,Levy,Logistic,Normal}

location(d::Located) = d.μ
scale(d::Located) = getfield(d, 2)
standardised(d, x) = (x - d.μ) / getfield(d, 2)
bounds(::Union{Cauchy,Gumbel,Laplace,Logistic,Normal,TDist}) = (-Inf, Inf)
bounds(::Union{BetaPrime,Chi,Chisq,Erlang,Exponential,FDist,Frechet,Gamma,InverseGamma,InverseGaussian,LogNormal,Rayleigh,Weibull}) = (0.0, Inf)
bounds(d::Union{Arcsine,DiscreteUniform,LogUniform,TriangularDist,Uniform}) = (d.a, d.b)
mode(d::Union{Cauchy,Gumbel,Laplace,Logistic,Normal}) = d.μ

const INV_SQRT2 = 0.7071067811865476

struct NormalTail{T}
    z::T
end

side(tail::NormalTail, is_upper) = erfc((is_upper ? tail.z : -tail.z) * INV_SQRT2) / 2
function log_side(tail::NormalTail, is_upper)
    z = is_upper ? tail.z : -tail.z
    return z > 1 ? logerfc(z * INV_SQRT2) - log(2) : log1p(-side(tail, !is_upper))
end
normal_point(p, q) = p < q ? -erfcinv(2p) * sqrt(2) : erfcinv(2q) * sqrt(2)

log_density(d::Normal, x) = iszero(d.σ) ? (x == d.μ ? Inf : -Inf) : -(standardised(d, x)^2 + 2HALF_LOG_2PI) / 2 - log(d.σ)
pdf(d::Normal, x::Real) = iszero(d.σ) ? exp(logpdf(d, x)) : convert(result_type(d, x), exp(-standardised(d, x)^2 / 2) * 0.3989422804014327 / d.σ)
tails(d::Normal, x) = NormalTail(iszero(d.σ) && x == d.μ ? result_type(d, x)(Inf) : standardised(d, x))
inverse(d::Normal, p, q) = d.μ + d.σ * normal_point(p, q)
invlogccdf(d::Normal, level::Real) = level < -700 ? d.μ + d.σ * sqrt(2) * logerfcinv(level + log(2)) : point_at(d, -expm1(level), exp(level))
invlogcdf(d::Normal, level::Real) = d.μ - d.σ * invlogccdf(Normal(), level)
moments(d::Normal) = (d.μ, d.σ^2, 0, 0)
std(d::Normal) = d.σ
entropy(d::Normal) = HALF_LOG_2PI + 0.5 + log(d.σ)
mgf(d::Normal, t::Number) = exp(t * d.μ + d.σ^2 / 2 * t^2)
kldivergence(p::Normal, q::Normal) = (((p.μ - q.μ)^2 + p.σ^2) / q.σ^2 - 1) / 2 + log(q.σ / p.σ)
rand(rng::AbstractRNG, d::Normal{T}) where {T} = d.μ + d.σ * randn(rng, T <: AbstractFloat ? T : Float64)

underlying(d::LogNormal) = Normal(d.μ, d.σ)
log_density(d::LogNormal, x) = x > 0 ? logpdf(underlying(d), log(x)) - log(x) : -Inf
tails(d::LogNormal, x) = tails(underlying(d), log(x))
inverse(d::LogNormal, p, q) = exp(inverse(underlying(d), p, q))
moments(d::LogNormal) = (w = exp(d.σ^2); (exp(d.μ + d.σ^2 / 2), expm1(d.σ^2) * exp(2d.μ + d.σ^2), (w + 2) * sqrt(w - 1), w^4 + 2w^3 + 3w^2 - 6))
mode(d::LogNormal) = exp(d.μ - d.σ^2)
entropy(d::LogNormal) = entropy(underlying(d)) + d.μ
meanlogx(d::LogNormal) = d.μ
varlogx(d::LogNormal) = d.σ^2
stdlogx(d::LogNormal) = d.σ
rand(rng::AbstractRNG, d::LogNormal) = exp(rand(rng, underlying(d)))

bounds(d::Levy) = (d.μ, Inf)
log_density(d::Levy, x) = (z = standardised(d, x); z > 0 ? -1 / 2z - 1.5log(z) - log(d.σ) - HALF_LOG_2PI : -Inf)
tails(d::Levy, x) = (w = sqrt(1 / 2standardised(d, x)); (erfc(w), erf(w)))
inverse(d::Levy, p, q) = d.μ + d.σ / (2 * (p < q ? erfcinv(p) : erfinv(q))^2)
moments(::Levy) = (Inf, Inf, NaN, NaN)
mode(d::Levy) = d.μ + d.σ / 3
entropy(d::Levy) = (1 + 3EULER + log(16π * d.σ^2)) / 2

shape(d::InverseGaussian) = d.λ
log_density(d::InverseGaussian, x) = x > 0 ? log(d.λ / x^3) / 2 - HALF_LOG_2PI - d.λ * (x - d.μ)^2 / (2d.μ^2 * x) : -Inf
function tails(d::InverseGaussian, x)
    near, far = NormalTail(sqrt(d.λ / x) * (x / d.μ - 1)), NormalTail(sqrt(d.λ / x) * (x / d.μ + 1))
    reflected = exp(2d.λ / d.μ + log_side(far, true))
    return min(side(near, false) + reflected, 1), max(side(near, true) - reflected, 0)
end
moments(d::InverseGaussian) = (d.μ, d.μ^3 / d.λ, 3sqrt(d.μ / d.λ), 15d.μ / d.λ)
mode(d::InverseGaussian) = (r = 1.5d.μ / d.λ; d.μ * (sqrt(1 + r^2) - r))
function rand(rng::AbstractRNG, d::InverseGaussian)
    w = d.μ * randn(rng)^2
    x = d.μ + d.μ / 2d.λ * (w - sqrt(w * (4d.λ + w)))
    return rand(rng) >= d.μ / (d.μ + x) ? d.μ^2 / x : x
end

log_density(d::Cauchy, x) = -log1p(standardised(d, x)^2) - log(π * d.σ)
tails(d::Cauchy, x) = (z = standardised(d, x); (atan(1, -z) / π, atan(1, z) / π))
inverse(d::Cauchy, p, q) = d.μ + d.σ * (p < q ? -cospi(p) / sinpi(p) : cospi(q) / sinpi(q))
moments(::Cauchy) = (NaN, NaN, NaN, NaN)
entropy(d::Cauchy) = log(4π * d.σ)
cf(d::Cauchy, t::Real) = exp(complex(-d.σ * abs(t), t * d.μ))

log_density(d::Laplace, x) = -abs(standardised(d, x)) - log(2d.θ)
tails(d::Laplace, x) = LogTail(-abs(standardised(d, x)) - log(2), x >= d.μ)
inverse(d::Laplace, p, q) = d.μ + d.θ * (p < q ? log(2p) : -log(2q))
moments(d::Laplace) = (d.μ, 2d.θ^2, 0, 3)
entropy(d::Laplace) = log(2d.θ) + 1
mgf(d::Laplace, t::Number) = exp(t * d.μ) / (1 - (d.θ * t)^2)
rand(rng::AbstractRNG, d::Laplace) = d.μ + d.θ * randexp(rng) * (rand(rng, Bool) ? 1 : -1)

log_density(d::Logistic, x) = (z = -abs(standardised(d, x)); z - 2log1p(exp(z)) - log(d.θ))
tails(d::Logistic, x) = (z = standardised(d, x); (1 / (1 + exp(-z)), 1 / (1 + exp(z))))
inverse(d::Logistic, p, q) = d.μ + d.θ * log(p / q)
moments(d::Logistic) = (d.μ, (π * d.θ)^2 / 3, 0, 1.2)
entropy(d::Logistic) = log(d.θ) + 2
mgf(d::Logistic, t::Number) = exp(t * d.μ) / sinc(d.θ * t)

log_density(d::Gumbel, x) = (z = standardised(d, x); -z - exp(-z) - log(d.θ))
tails(d::Gumbel, x) = LogTail(-exp(-standardised(d, x)), false)
inverse(d::Gumbel, p, q) = d.μ - d.θ * log(-log_of(p, q))
moments(d::Gumbel) = (d.μ + d.θ * EULER, (π * d.θ)^2 / 6, 1.1395470994046486, 2.4)
entropy(d::Gumbel) = log(d.θ) + 1 + EULER
mgf(d::Gumbel, t::Number) = gamma(1 - d.θ * t) * exp(d.μ * t)

location(d::Union{Arcsine,Uniform}) = d.a
scale(d::Union{Arcsine,Uniform}) = d.b - d.a

log_density(d::Uniform, x) = -log(scale(d))
pdf(d::Uniform, x::Real) = convert(result_type(d, x), insupport(d, x) / scale(d))
tails(d::Uniform, x) = ((x - d.a) / scale(d), (d.b - x) / scale(d))
inverse(d::Uniform, p, q) = d.a + p * scale(d)
moments(d::Uniform) = ((d.a + d.b) / 2, scale(d)^2 / 12, 0, -1.2)
mode(d::Uniform) = mean(d)
entropy(d::Uniform) = log(scale(d))
mgf(d::Uniform, t::Number) = (u = scale(d) * t / 2; exp(mean(d) * t) * (iszero(u) ? one(u) : sinh(u) / u))

log_density(d::LogUniform, x) = -log(x * log(d.b / d.a))
tails(d::LogUniform, x) = (log(x / d.a), log(d.b / x)) ./ log(d.b / d.a)
inverse(d::LogUniform, p, q) = d.a * (d.b / d.a)^p
moments(d::LogUniform) = from_raw(k -> (d.b^k - d.a^k) / (k * log(d.b / d.a)))
mode(d::Union{Arcsine,LogUniform}) = d.a

log_density(d::Arcsine, x) = -log(π * sqrt((x - d.a) * (d.b - x)))
tails(d::Arcsine, x) = map(p -> 2asin(sqrt(p)) / π, tails(Uniform(d.a, d.b), x))
inverse(d::Arcsine, p, q) = d.a + sinpi(p / 2)^2 * scale(d)
moments(d::Arcsine) = ((d.a + d.b) / 2, scale(d)^2 / 8, 0, -1.5)
modes(d::Arcsine) = [d.a, d.b]
entropy(d::Arcsine) = log(π * scale(d) / 4)

log_density(d::TriangularDist, x) = log(2 / (d.b - d.a) * (x < d.c ? (x - d.a) / (d.c - d.a) : x > d.c ? (d.b - x) / (d.b - d.c) : 1))
function tails(d::TriangularDist, x)
    corner = (x < d.c ? (x - d.a)^2 / (d.c - d.a) : (d.b - x)^2 / (d.b - d.c)) / (d.b - d.a)
    return x < d.c ? (corner, 1 - corner) : (1 - corner, corner)
end
function inverse(d::TriangularDist, p, q)
    a, b, c = params(d)
    return p * (b - a) <= c - a ? a + sqrt(p * (b - a) * (c - a)) : b - sqrt(q * (b - a) * (b - c))
end
function moments(d::TriangularDist)
    a, b, c = params(d)
    spread = ((a - b)^2 + (a - c)^2 + (b - c)^2) / 2
    return (a + b + c) / 3, spread / 18, sqrt(2) * (a + b - 2c) * (2a - b - c) * (a - 2b + c) / (5spread^1.5), -0.6
end
mode(d::TriangularDist) = d.c
entropy(d::TriangularDist) = 0.5 + log((d.b - d.a) / 2)
