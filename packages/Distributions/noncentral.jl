# Families that are averages of simpler ones: over a Poisson count, or over an estimated standard deviation.

const PoissonMixed = Union{NoncentralBeta,NoncentralChisq,NoncentralF,Skellam}

count_rate(d::PoissonMixed) = Float64(d isa Skellam ? d.μ2 : d.λ / 2)
given_count(d::NoncentralBeta, j) = Beta(d.α + j, d.β)
given_count(d::NoncentralChisq, j) = Chisq(d.ν + 2j)
given_count(d::NoncentralF, j) = AffineDistribution(0.0, d.ν2 / d.ν1, BetaPrime(d.ν1 / 2 + j, d.ν2 / 2))
given_count(d::Skellam, j) = AffineDistribution(-j, 1, Poisson(d.μ1))
averaged(f, d::PoissonMixed, x) = poisson_average(j -> Float64(f(given_count(d, j), x)), count_rate(d))

log_density(d::PoissonMixed, x) = log(averaged(pdf, d, x))
tails(d::PoissonMixed, x) = (lower = averaged(cdf, d, x); (lower, lower < 0.9 ? 1 - lower : averaged(ccdf, d, x)))
rand(rng::AbstractRNG, d::PoissonMixed) = rand(rng, given_count(d, rand(rng, Poisson(count_rate(d)))))

moments(d::Skellam) = (v = d.μ1 + d.μ2; (d.μ1 - d.μ2, v, (d.μ1 - d.μ2) / v^1.5, 1 / v))
moments(d::NoncentralChisq) = (v = 2(d.ν + 2d.λ); (d.ν + d.λ, v, 8(d.ν + 3d.λ) / v^1.5, 48(d.ν + 4d.λ) / v^2))
function moments(d::Union{NoncentralBeta,NoncentralF})
    raw(j, k) = prod(i -> d isa NoncentralF ? d.ν2 / d.ν1 * (d.ν1 / 2 + j + i - 1) / (d.ν2 / 2 - i) : (d.α + j + i - 1) / (d.α + d.β + j + i - 1), 1:k; init=1.0)
    return map(m -> isinf(m) ? NaN : m, from_raw(k -> poisson_average(j -> raw(j, k), count_rate(d)), d isa NoncentralF ? d.ν2 / 2 : Inf))
end

squared(d::Rician) = NoncentralChisq(2, (d.ν / d.σ)^2)
log_density(d::Rician, x) = log(x / d.σ^2 * besselix(0, x * d.ν / d.σ^2)) - (x - d.ν)^2 / 2d.σ^2
tails(d::Rician, x) = tails(squared(d), (x / d.σ)^2)
moments(d::Rician) = from_raw(k -> (√2 * d.σ)^k * poisson_average(j -> exp(loggamma(1 + j + k / 2) - loggamma(1 + j)), count_rate(squared(d))))
rand(rng::AbstractRNG, d::Rician) = hypot(d.ν + d.σ * randn(rng), d.σ * randn(rng))

# The mean of `f(s)`, where `ν s²` has a chi-squared distribution, by the trapezoidal rule in `log(s)`.
# `f` may change over a relative distance of `1 / sharpness`.
function over_deviations(f, ν, sharpness)
    isinf(ν) && return f(1.0)
    step, total, weights = min(0.12, 0.4 / hypot(sqrt(ν), sharpness)), 0.0, 0.0
    for y in -45/ν-7/sqrt(ν):step:log1p(7 / sqrt(ν))+1/sqrt(ν+1)
        weight = exp(ν * (y - expm1(2y) / 2))
        total, weights = total + weight * f(exp(y)), weights + weight
    end
    return total / weights
end

log_density(d::NoncentralT, x) = log(over_deviations(s -> s * pdf(Normal(d.λ), x * s), d.ν, d.λ))
tails(d::NoncentralT, x) = (over_deviations(s -> cdf(Normal(d.λ), x * s), d.ν, d.λ), over_deviations(s -> ccdf(Normal(d.λ), x * s), d.ν, d.λ))
function moments(d::NoncentralT)
    ν, λ = params(d)
    normal_moment(k) = (1, λ, 1 + λ^2, λ^3 + 3λ, λ^4 + 6λ^2 + 3)[k+1]
    return map(m -> isinf(m) ? NaN : m, from_raw(k -> normal_moment(k) * (isinf(ν) ? 1.0 : (ν / 2)^(k / 2) * exp(loggamma((ν - k) / 2) - loggamma(ν / 2))), ν))
end
rand(rng::AbstractRNG, d::NoncentralT) = (d.λ + randn(rng)) / (isinf(d.ν) ? 1.0 : sqrt(rand(rng, Chisq(d.ν)) / d.ν))

# The mean of `f(z, gap)` over the largest normal deviate `z`, where `gap` is the probability of `w` or less below it.
over_ranges(f, w) = sum(z -> pdf(Normal(), z) * f(z, cdf(Normal(), z) - cdf(Normal(), z - w)), -8:0.25:8) / 4

function tails(d::StudentizedRange, x)
    lower = min(over_deviations(s -> d.k * over_ranges((z, gap) -> gap^(d.k - 1), x * s), d.ν, 2log(d.k)), 1.0)
    return lower, 1 - lower
end
function log_density(d::StudentizedRange, x)
    density(w) = over_ranges((z, gap) -> gap > 0 || d.k == 2 ? pdf(Normal(), z - w) * gap^(d.k - 2) : 0.0, w)
    return log(d.k * (d.k - 1) * over_deviations(s -> s * density(x * s), d.ν, 2log(d.k)))
end
