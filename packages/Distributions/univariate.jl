# The public functions of univariate distributions. They handle the edges of the support, so that a family need only give:
#
#   bounds(d)          the ends of its support
#   log_density(d, x)  within them
#   tails(d, x)        P(X ≤ x) and P(X > x): as a pair, a `LogTail` or a `Tail`
#   inverse(d, p, q)   the x with those tails; the default searches for it
#   moments(d)         mean, variance, skewness and excess kurtosis
#
# A user's distribution defines the public functions instead, and gets those that follow from them.

struct LogTail{T}
    level::T
    is_upper::Bool
end

side(pair::Tuple, is_upper) = is_upper ? pair[2] : pair[1]
side(tail::Tail, is_upper) = probability(tail, is_upper)
side(tail::LogTail, is_upper) = is_upper == tail.is_upper ? exp(tail.level) : -expm1(tail.level)
log_side(pair::Tuple, is_upper) = side(pair, is_upper) > 0.5 ? log1p(-side(pair, !is_upper)) : log(side(pair, is_upper))
log_side(tail::Tail, is_upper) = log_probability(tail, is_upper)
log_side(tail::LogTail, is_upper) = is_upper == tail.is_upper ? tail.level : log1mexp(tail.level)
flipped(pair::Tuple) = reverse(pair)
flipped(tail::Tail) = Tail(tail.weight, tail.factor, !tail.is_upper)

log1mexp(x) = x < -0.7 ? log1p(-exp(x)) : log(-expm1(x))
log_of(p, complement) = p < 0.5 ? log(p) : log1p(-complement)
xlogy(x, y) = iszero(primal(x)) && iszero(primal(y)) ? zero(float(x * y)) : x * log(y)
xlog1py(x, y) = iszero(primal(x)) && primal(y) == -1 ? zero(float(x * y)) : x * log1p(y)

is_ours(d) = d isa Family
is_discrete(d) = d isa DiscreteDistribution
result_type(d, x) = float(promote_type(partype(d), typeof(x)))

minimum(d::UnivariateDistribution) = bounds(d)[1]
maximum(d::UnivariateDistribution) = bounds(d)[2]
Base.extrema(d::UnivariateDistribution) = (minimum(d), maximum(d))
islowerbounded(d::UnivariateDistribution) = minimum(d) > -Inf
isupperbounded(d::UnivariateDistribution) = maximum(d) < Inf
isbounded(d::UnivariateDistribution) = islowerbounded(d) && isupperbounded(d)
insupport(d::UnivariateDistribution, x::Real) = minimum(d) <= x <= maximum(d) && (!is_discrete(d) || isinteger(x))

struct RealInterval{T<:Real}
    lb::T
    ub::T
end

minimum(r::RealInterval) = r.lb
maximum(r::RealInterval) = r.ub
Base.in(x::Real, r::RealInterval) = r.lb <= x <= r.ub
whole(limit) = isinf(limit) ? (limit > 0 ? typemax(Int) : typemin(Int)) : Int(limit)
support(d::UnivariateDistribution) = is_discrete(d) ? (whole(minimum(d)):whole(maximum(d))) : RealInterval(promote(extrema(d)...)...)

function logpdf(d::UnivariateDistribution, x::Real)
    T = result_type(d, x)
    return isfinite(x) && insupport(d, x) ? convert(T, log_density(d, x)) : T(isnan(x) ? NaN : -Inf)
end
pdf(d::UnivariateDistribution, x::Real) = exp(logpdf(d, x))

@inline function cumulative(d, x, is_upper::Bool, is_log::Bool)
    T = result_type(d, x)
    isnan(x) && return T(NaN)
    if x >= maximum(d) || (is_discrete(d) ? x < minimum(d) : x <= minimum(d))
        certainty = T((x >= maximum(d)) != is_upper)
        return is_log ? log(certainty) : certainty
    end
    tail = tails(d, d isa Family && is_discrete(d) ? floor(x) : x)
    return convert(T, is_log ? log_side(tail, is_upper) : side(tail, is_upper))
end

cdf(d::UnivariateDistribution, x::Real) = cumulative(d, x, false, false)
ccdf(d::UnivariateDistribution, x::Real) = is_ours(d) ? cumulative(d, x, true, false) : 1 - cdf(d, x)
logcdf(d::UnivariateDistribution, x::Real) = is_ours(d) ? cumulative(d, x, false, true) : log(cdf(d, x))
logccdf(d::UnivariateDistribution, x::Real) = is_ours(d) ? cumulative(d, x, true, true) : log(ccdf(d, x))

"The logarithm of the probability between `y` and `x`."
function logdiffcdf(d::UnivariateDistribution, x::Real, y::Real)
    x >= y || throw(ArgumentError("requires x >= y."))
    larger, smaller = cdf(d, y) < 0.5 ? (logcdf(d, x), logcdf(d, y)) : (logccdf(d, y), logccdf(d, x))
    return larger == -Inf ? larger : larger + log1mexp(smaller - larger)
end

function point_at(d, p, q)
    is_ours(d) || return quantile(d, p)
    (p < 0 || q < 0) && throw(DomainError(p, "a probability must be between 0 and 1"))
    is_discrete(d) && return p == 0 ? minimum(d) : q == 0 ? maximum(d) : inverse(d, p, q)
    T = result_type(d, p)
    return isnan(p) ? T(NaN) : p == 0 ? T(minimum(d)) : q == 0 ? T(maximum(d)) : convert(T, inverse(d, p, q))
end

quantile(d::UnivariateDistribution, p::Real) = is_ours(d) ? point_at(d, p, 1 - p) : inverse(d, p, 1 - p)
cquantile(d::UnivariateDistribution, q::Real) = point_at(d, 1 - q, q)
invlogcdf(d::UnivariateDistribution, level::Real) = point_at(d, exp(level), -expm1(level))
invlogccdf(d::UnivariateDistribution, level::Real) = point_at(d, -expm1(level), exp(level))
median(d::UnivariateDistribution) = quantile(d, 1 // 2)

pdf(d::DiscreteUnivariateDistribution) = probs(d)
pdf(d::UnivariateDistribution, xs::AbstractArray) = pdf.(d, xs)
logpdf(d::UnivariateDistribution, xs::AbstractArray) = logpdf.(d, xs)
cdf(d::UnivariateDistribution, xs::AbstractArray) = cdf.(d, xs)
quantile(d::UnivariateDistribution, ps::AbstractArray) = quantile.(d, ps)
loglikelihood(d::UnivariateDistribution, xs) = sum(x -> logpdf(d, x), xs)

# The least `x` whose lower tail reaches `p`: by doubling a bracket, then halving it.
function inverse(d::UnivariateDistribution, p, q)
    slack = is_discrete(d) ? 8eps() : 0.0
    reaches(x) = p <= q ? cdf(d, x) >= p * (1 - slack) : ccdf(d, x) <= q * (1 + slack) + slack * (q > 1e-8) / 8
    low, high = -1.0, 1.0
    while !reaches(high) && high < Inf
        low, high = high, 2high
    end
    while reaches(low) && low > -Inf
        low, high = 2low, low
    end
    is_whole = is_discrete(d) && eltype(d) <: Integer
    while true
        middle = is_whole ? floor((low + high) / 2) : (low + high) / 2
        low < middle < high || return is_whole ? Int(high) : high
        reaches(middle) ? (high = middle) : (low = middle)
    end
end

rand(rng::AbstractRNG, d::UnivariateDistribution) = quantile(d, rand(rng))

moment(d, k::Int) = convert(float(partype(d)), moments(d)[k])
mean(d::UnivariateDistribution) = moment(d, 1)
var(d::UnivariateDistribution) = moment(d, 2)
std(d::UnivariateDistribution) = sqrt(var(d))
skewness(d::UnivariateDistribution) = moment(d, 3)
kurtosis(d::UnivariateDistribution) = moment(d, 4)
kurtosis(d::Distribution, is_excess::Bool) = is_excess ? kurtosis(d) : kurtosis(d) + 3
entropy(d::Distribution, base::Real) = entropy(d) / log(base)
modes(d::UnivariateDistribution) = [mode(d)]
isplatykurtic(d::UnivariateDistribution) = kurtosis(d) < 0
isleptokurtic(d::UnivariateDistribution) = kurtosis(d) > 0
ismesokurtic(d::UnivariateDistribution) = kurtosis(d) ≈ 0
moments(d::UnivariateDistribution) = summed_moments(d)
cgf(d::UnivariateDistribution, t::Real) = log(mgf(d, t))
function mgf(d::UnivariateDistribution, t::Number)
    isbounded(d) || throw(ArgumentError("mgf and cf are not supported for $(nameof(typeof(d)))"))
    return expectation(x -> exp(t * x), d)
end
cf(d::UnivariateDistribution, t::Real) = mgf(d, complex(zero(t), t))

# The four moments from those about zero, of which the ones of order `limit` and above diverge.
function from_raw(raw, limit=Inf)
    m1, m2, m3, m4 = ntuple(k -> k < limit ? raw(k) : oftype(raw(0), Inf), 4)
    v = limit > 2 ? m2 - m1^2 : m2
    return m1, v, limit > 3 ? (m3 - 3m1 * v - m1^3) / (v * sqrt(abs(v))) : m3, limit > 4 ? (m4 - 4m1 * m3 + 6m1^2 * v + 3m1^4) / v^2 - 3 : m4
end

# The mean of `f(X)`: a sum, or the tanh-sinh rule over the quantiles.
function expectation(f, d::UnivariateDistribution)
    if is_discrete(d)
        points = isbounded(d) ? support(d) : quantile(d, 1e-20):cquantile(d, 1e-20)
        return sum(x -> (p = pdf(d, x); p > 0 ? p * f(x) : zero(p)), points)
    end
    return sum(-64:64) do k
        growth = exp(π * sinh(k / 16))
        p, q = growth / (1 + growth), 1 / (1 + growth)
        y = f(point_at(d, p, q))
        !isfinite(y) && min(p, q) < 1e-14 ? zero(y) : π / 16 * cosh(k / 16) * p * q * y
    end
end

entropy(d::UnivariateDistribution) = 0 - expectation(x -> logpdf(d, x), d)

function kldivergence(p::UnivariateDistribution, q::UnivariateDistribution)
    (minimum(p) < minimum(q) || maximum(p) > maximum(q)) && return Inf
    return expectation(x -> logpdf(p, x) - logpdf(q, x), p)
end

function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, d::UnivariateDistribution)
    f = RecipesBase.keyword!(attributes, :func, pdf)
    low, high = islowerbounded(d) ? minimum(d) : quantile(d, 1e-4), isupperbounded(d) ? maximum(d) : cquantile(d, 1e-4)
    xs = collect(!is_discrete(d) ? range(low, high; length=401) : isbounded(d) ? support(d) : low:high)
    is_discrete(d) && RecipesBase.suggest!(attributes, :seriestype, :sticks)
    return [RecipesBase.RecipeData(attributes, (xs, [f(d, x) for x in xs]))]
end
