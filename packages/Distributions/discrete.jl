# Discrete distributions.

succprob(d::Union{Bernoulli,Binomial,Geometric,NegativeBinomial}) = d.p
failprob(d::Union{Bernoulli,Binomial,Geometric,NegativeBinomial}) = 1 - d.p
ntrials(d::Union{BetaBinomial,Binomial}) = d.n
probs(d::DiscreteUnivariateDistribution) = isbounded(d) ? [pdf(d, k) for k in support(d)] : error("probs needs a finite support")
bounds(d::Union{BetaBinomial,Binomial}) = (0, d.n)
bounds(::Union{Geometric,NegativeBinomial,Poisson}) = (0, Inf)
mode(d::DiscreteUnivariateDistribution) = argmax(k -> pdf(d, k), support(d))

# Sums the tail that `x` cuts off from the mean.
function summed_tails(d, x)
    is_lower = x < mean(d)
    total = sum(k -> pdf(d, k), is_lower ? (minimum(d):floor(Int, x)) : (floor(Int, x)+1:maximum(d)))
    return is_lower ? (total, 1 - total) : (1 - total, total)
end

bounds(::Bernoulli) = (false, true)
support(::Bernoulli) = false:true
log_density(d::Bernoulli, k) = log(pdf(d, k))
pdf(d::Bernoulli, k::Real) = k == 0 ? 1 - d.p : k == 1 ? d.p : zero(d.p)
tails(d::Bernoulli, k) = (1 - d.p, d.p)
inverse(d::Bernoulli, p, q) = p > 1 - d.p
moments(d::Bernoulli) = moments(Binomial(1, d.p))
mgf(d::Bernoulli, t::Number) = 1 - d.p + d.p * exp(t)
rand(rng::AbstractRNG, d::Bernoulli) = rand(rng) <= d.p

function log_density(d::Binomial, k)
    n, p = params(d)
    (k == 0 || k == n) && return xlogy(k, p) + xlog1py(n - k, -p)
    p isa Float64 && 0 < p < 1 && return beta_weight(Float64(k), Float64(n - k), p, 1 - p) + log(n / k / (n - k))
    return logabsbinomial(n, Int(k))[1] + xlogy(k, p) + xlog1py(n - k, -p)
end
tails(d::Binomial, k) = beta_tails(d.n - k, k + 1, 1 - d.p, d.p)
moments(d::Binomial) = (v = d.n * d.p * (1 - d.p); (d.n * d.p, v, (1 - 2d.p) / sqrt(v), (1 - 6d.p * (1 - d.p)) / v))
mode(d::Binomial) = min(floor(Int, (d.n + 1) * d.p), d.n)
mgf(d::Binomial, t::Number) = mgf(Bernoulli(d.p), t)^d.n
rand(rng::AbstractRNG, d::Binomial) = rand_binomial(rng, d.n, Float64(d.p))

# Halves the trials by drawing their median, until few enough successes are left to wait for each.
function rand_binomial(rng::AbstractRNG, n::Int, p::Float64)::Int
    p > 0.5 && return n - rand_binomial(rng, n, 1 - p)
    if n * p > 20
        half = n ÷ 2 + 1
        x = rand(rng, Beta(half, n + 1 - half))
        return x > p ? rand_binomial(rng, half - 1, p / x) : half + rand_binomial(rng, n - half, (p - x) / (1 - x))
    end
    p == 0 && return 0
    successes, trials, hazard = -1, 0.0, -log1p(-p)
    while trials <= n
        trials += floor(randexp(rng) / hazard) + 1
        successes += 1
    end
    return successes
end

rate(d::Poisson) = d.λ
log_density(d::Poisson, k) = d.λ isa Float64 && k >= 8 && d.λ > 0 ? gamma_weight(Float64(k), d.λ) - log(k) : xlogy(k, d.λ) - d.λ - loggamma(k + 1)
tails(d::Poisson, k) = flipped(gamma_tails(k + 1, d.λ))
moments(d::Poisson) = (d.λ, d.λ, 1 / sqrt(d.λ), 1 / d.λ)
mode(d::Poisson) = floor(Int, d.λ)
modes(d::Poisson) = isinteger(d.λ) && d.λ > 0 ? [mode(d) - 1, mode(d)] : [mode(d)]
mgf(d::Poisson, t::Number) = exp(d.λ * expm1(t))
function rand(rng::AbstractRNG, d::Poisson)
    arrivals, remaining = 0, Float64(d.λ)
    while remaining > 20
        skipped = floor(Int, 0.875remaining)
        wait = rand_gamma(rng, Float64(skipped))
        wait > remaining && return arrivals + rand_binomial(rng, skipped - 1, remaining / wait)
        arrivals, remaining = arrivals + skipped, remaining - wait
    end
    while (remaining -= randexp(rng)) > 0
        arrivals += 1
    end
    return arrivals
end

log_density(d::Geometric, k) = log(d.p) + xlog1py(k, -d.p)
tails(d::Geometric, k) = LogTail((k + 1) * log1p(-d.p), true)
moments(d::Geometric) = moments(NegativeBinomial(1, d.p))
mode(::Geometric) = 0
entropy(d::Geometric) = entropy(Bernoulli(d.p)) / d.p
mgf(d::Geometric, t::Number) = d.p / (1 - (1 - d.p) * exp(t))
rand(rng::AbstractRNG, d::Geometric) = floor(Int, -randexp(rng) / log1p(-d.p))

log_density(d::NegativeBinomial, k) = d.r * log(d.p) + (k == 0 ? zero(d.p) : xlog1py(k, -d.p) - log(k + d.r) - logbeta(d.r, k + 1))
tails(d::NegativeBinomial, k) = beta_tails(d.r, k + 1, d.p, 1 - d.p)
moments(d::NegativeBinomial) = (w = d.r * (1 - d.p); (w / d.p, w / d.p^2, (2 - d.p) / sqrt(w), 6 / d.r + d.p^2 / w))
mode(d::NegativeBinomial) = floor(Int, max(d.r - 1, 0) * (1 - d.p) / d.p)
mgf(d::NegativeBinomial, t::Number) = mgf(Geometric(d.p), t)^d.r
rand(rng::AbstractRNG, d::NegativeBinomial) = rand(rng, Poisson(rand_gamma(rng, Float64(d.r)) * (1 - d.p) / d.p))

outcomes(d::DiscreteUniform) = d.b - d.a + 1.0
log_density(d::DiscreteUniform, k) = -log(outcomes(d))
pdf(d::DiscreteUniform, k::Real) = insupport(d, k) / outcomes(d)
tails(d::DiscreteUniform, k) = ((k - d.a + 1) / outcomes(d), (d.b - k) / outcomes(d))
moments(d::DiscreteUniform) = (n = outcomes(d); (middle(d.a, d.b), (n^2 - 1) / 12, 0, -1.2 * (n^2 + 1) / (n^2 - 1)))
modes(d::DiscreteUniform) = collect(support(d))
entropy(d::DiscreteUniform) = log(outcomes(d))
rand(rng::AbstractRNG, d::DiscreteUniform) = rand(rng, d.a:d.b)
Base.show(io::IO, d::DiscreteUniform) = show_fields(io, typeof(d), (:a, :b), params(d))

log_choose(n, k) = logabsbinomial(n, Int(k))[1]
tails(d::Union{BetaBinomial,Hypergeometric}, k) = summed_tails(d, k)

bounds(d::Hypergeometric) = (max(d.n - d.nf, 0), min(d.ns, d.n))
log_density(d::Hypergeometric, k) = log_choose(d.ns, k) + log_choose(d.nf, d.n - k) - log_choose(d.ns + d.nf, d.n)
mean(d::Hypergeometric) = d.n * d.ns / (d.ns + d.nf)
var(d::Hypergeometric) = (total = d.ns + d.nf; mean(d) * d.nf / total * (total - d.n) / (total - 1))
function rand(rng::AbstractRNG, d::Hypergeometric)
    found = 0
    for drawn in 0:d.n-1
        found += rand(rng) * (d.ns + d.nf - drawn) < d.ns - found
    end
    return found
end

log_density(d::BetaBinomial, k) = log_choose(d.n, k) + logbeta(k + d.α, d.n - k + d.β) - logbeta(d.α, d.β)
mean(d::BetaBinomial) = d.n * d.α / (d.α + d.β)
var(d::BetaBinomial) = d.n * (d.α + d.β + d.n) * var(Beta(d.α, d.β))
rand(rng::AbstractRNG, d::BetaBinomial) = rand_binomial(rng, d.n, rand(rng, Beta(d.α, d.β)))

struct DiscreteNonParametric{T<:Real,P<:Real,Ts<:AbstractVector{T},Ps<:AbstractVector{P}} <: DiscreteUnivariateDistribution
    support::Ts
    p::Ps
    function DiscreteNonParametric(xs::AbstractVector{T}, p::AbstractVector{P}; check_args::Bool=true) where {T<:Real,P<:Real}
        issorted(xs) || length(xs) != length(p) || return DiscreteNonParametric(sort(xs), p[sortperm(xs)]; check_args)
        d = new{T,P,typeof(xs),typeof(p)}(xs, p)
        check_args && !(length(xs) == length(p) && allunique(xs)) && violated(d, xs, "that each value has one probability")
        check_args && !isprobvec(p) && throw(DomainError(p, "$(xs isa Base.OneTo ? "Categorical" : "DiscreteNonParametric"): vector p is not a probability vector"))
        return d
    end
end

const Categorical{P<:Real,Ps<:AbstractVector{P}} = DiscreteNonParametric{Int,P,Base.OneTo{Int},Ps}

Categorical(p::AbstractVector{<:Real}; check_args::Bool=true) = DiscreteNonParametric(Base.OneTo(length(p)), p; check_args)
Categorical(k::Integer) = Categorical(fill(1 / k, k))
Categorical(p::Real...) = Categorical([p...])
isprobvec(p::AbstractVector{<:Real}) = all(>=(0), p) && sum(p) ≈ 1
ncategories(d::Categorical) = length(d.p)
params(d::DiscreteNonParametric) = d isa Categorical ? (d.p,) : (d.support, d.p)

struct Dirac{T} <: DiscreteUnivariateDistribution
    value::T
end

const Listed = Union{Dirac,DiscreteNonParametric}

params(d::Dirac) = (d.value,)
support(d::Listed) = d isa Dirac ? (d.value,) : d.support
probs(d::Listed) = d isa Dirac ? (1.0,) : d.p
bounds(d::Listed) = (first(support(d)), last(support(d)))
is_ours(::Listed) = true
Base.eltype(::Type{<:Union{Dirac{T},DiscreteNonParametric{T}}}) where {T} = T
insupport(d::Listed, x::Real) = d isa Dirac ? x == d.value : insorted(x, d.support)
pdf(d::Listed, x::Real) = !insupport(d, x) ? zero(probs(d)[1]) : d isa Dirac ? 1.0 : d.p[searchsortedfirst(d.support, x)]
log_density(d::Listed, x) = log(pdf(d, x))
tails(d::DiscreteNonParametric, x) = (k = searchsortedlast(d.support, x); (sum(@view d.p[1:k]), sum(@view d.p[k+1:end])))
modes(d::DiscreteNonParametric) = d.support[d.p .== maximum(d.p)]
function inverse(d::Listed, p, q)
    total = zero(probs(d)[1])
    for (x, mass) in zip(support(d), probs(d))
        (total += mass) >= p && return x
    end
    return maximum(d)
end

# For many draws: a binary search of the running totals.
struct ListSampler{Ts,Ps} <: Sampleable{Univariate,Discrete}
    support::Ts
    totals::Ps
end

sampler(d::DiscreteNonParametric) = ListSampler(d.support, cumsum(d.p))
rand(rng::AbstractRNG, s::ListSampler) = s.support[searchsortedlast(s.totals, rand(rng) * s.totals[end])+1]
