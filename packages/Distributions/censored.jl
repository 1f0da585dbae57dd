# A variable that is clamped to limits, and the one of a given rank in a sample.

struct Censored{D<:UnivariateDistribution,S<:ValueSupport,TL,TU} <: UnivariateDistribution{S}
    uncensored::D
    lower::TL
    upper::TU
end

censored(d::UnivariateDistribution; lower=nothing, upper=nothing) = censored(d, lower, upper)
function censored(d::UnivariateDistribution{S}, lower::Union{Real,Nothing}, upper::Union{Real,Nothing}) where {S}
    lower === upper === nothing && return d
    something(lower, -Inf) <= something(upper, Inf) || error("the lower bound must be less or equal than the upper bound")
    l, u = lower === nothing || upper === nothing ? (lower, upper) : promote(lower, upper)
    return Censored{typeof(d),S,typeof(l),typeof(u)}(d, l, u)
end

params(d::Censored) = (params(d.uncensored)..., d.lower, d.upper)
partype(d::Censored) = partype(d.uncensored)
Base.eltype(::Type{Censored{D,S,TL,TU}}) where {D,S,TL,TU} = promote_type(eltype(D), TL === Nothing ? Bool : TL, TU === Nothing ? Bool : TU)
clamped(d::Censored, x) = tighter(min, d.upper, tighter(max, d.lower, x))
bounds(d::Censored) = (clamped(d, minimum(d.uncensored)), clamped(d, maximum(d.uncensored)))
insupport(d::Censored, x::Real) = minimum(d) <= x <= maximum(d) && (x == d.lower || x == d.upper || insupport(d.uncensored, x))

function log_density(d::Censored, x)
    x == d.lower && return x == d.upper ? 0.0 : logcdf(d.uncensored, x)
    return x == d.upper ? logccdf(d.uncensored, is_discrete(d) ? prevfloat(float(x)) : x) : logpdf(d.uncensored, x)
end

for f in (:cdf, :ccdf, :logcdf, :logccdf)
    @eval $f(d::Censored, x::Real) = $f(d.uncensored, x < minimum(d) ? -Inf : x >= maximum(d) ? Inf : x)
end

inverse(d::Censored, p, q) = clamped(d, point_at(d.uncensored, p, q))
rand(rng::AbstractRNG, d::Censored) = convert(eltype(d), clamped(d, rand(rng, d.uncensored)))

function expectation(f, d::Censored)
    is_discrete(d) && return expectation(x -> f(clamped(d, x)), d.uncensored)
    low, high = bounds(d)
    at(limit, mass) = mass > 0 ? mass * f(limit) : 0.0
    between = mass_between(d.uncensored, low, high)
    inside = between > 0 ? between * expectation(f, truncated(d.uncensored, d.lower, d.upper)) : 0.0
    return at(low, cdf(d.uncensored, low)) + inside + at(high, ccdf(d.uncensored, high))
end
moments(d::Censored) = limited_moments(d, d.uncensored)

Base.show(io::IO, d::Censored) = show_limited(io, "Censored", d.uncensored, d)

struct OrderStatistic{D<:UnivariateDistribution,S<:ValueSupport} <: UnivariateDistribution{S}
    dist::D
    n::Int
    rank::Int
    function OrderStatistic(dist::UnivariateDistribution{S}, n::Integer, rank::Integer) where {S}
        d = new{typeof(dist),S}(dist, n, rank)
        return 1 <= rank <= n ? d : violated(d, rank, "1 <= rank <= n")
    end
end

# The distribution of the probability below the value.
ranked(d::OrderStatistic) = Beta(d.rank, d.n - d.rank + 1)

params(d::OrderStatistic) = (params(d.dist)..., d.n, d.rank)
partype(d::OrderStatistic) = partype(d.dist)
bounds(d::OrderStatistic) = extrema(d.dist)
tails(d::OrderStatistic, x) = beta_tails(params(ranked(d))..., cdf(d.dist, x), ccdf(d.dist, x))
inverse(d::OrderStatistic, p, q) = point_at(d.dist, beta_inc_inv(params(ranked(d))..., p, q)...)
log_density(d::OrderStatistic, x) = is_discrete(d) ? logdiffcdf(d, x, prevfloat(float(x))) :
    logpdf(d.dist, x) + xlogy(d.rank - 1, cdf(d.dist, x)) + xlogy(d.n - d.rank, ccdf(d.dist, x)) - logbeta(params(ranked(d))...)
rand(rng::AbstractRNG, d::OrderStatistic) = quantile(d.dist, rand(rng, ranked(d)))

is_ours(::Union{Censored,OrderStatistic}) = true
