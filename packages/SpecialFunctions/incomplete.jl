# The regularised incomplete gamma and beta functions, and their inverses.

# `a log(a / m) + m - a`, which nearly cancels when `m` is near `a`.
function deviance(a::Float64, m::Float64)
    abs(a - m) < 0.2 * (a + m) || return a * (isfinite(a / m) ? log(a / m) : log(a) - log(m)) + m - a
    v = (a - m) / (a + m)
    return (a - m) * v + 2a * v^3 / 3 * ratio_series(k -> v * v * (2k + 1) / (2k + 3), Float64)
end

# The logarithms of `xᵃ exp(-x) / Γ(a)` and of `xᵃ yᵇ / B(a, b)`.
gamma_weight(a, x) = a < 8 ? a * log(x) - x - loggamma(a) : log(a) / 2 - HALF_LOG_2PI - stirling_error(a) - deviance(a, x)
function beta_weight(a, b, x, y)
    min(a, b) < 8 && return a * (x < 0.5 ? log(x) : log1p(-y)) + b * (y < 0.5 ? log(y) : log1p(-x)) - logbeta(a, b)
    n = a + b
    return log(a / n * b) / 2 - HALF_LOG_2PI + stirling_error(n) - stirling_error(a) - stirling_error(b) -
           deviance(a, n * x) - deviance(b, n * y)
end

# One tail of a distribution, `exp(weight) * factor`. Its logarithm survives where it would underflow.
struct Tail
    weight::Float64
    factor::Float64
    is_upper::Bool
end

function probability(tail::Tail, is_upper::Bool)
    p = min(exp(tail.weight) * tail.factor, 1.0)
    return is_upper == tail.is_upper ? p : 1 - p
end
log_probability(tail::Tail, is_upper::Bool) =
    is_upper == tail.is_upper ? tail.weight + log(tail.factor) : log1p(-probability(tail, !is_upper))
both_sides(tail::Tail) = (probability(tail, false), probability(tail, true))

function gamma_tail(a::Float64, x::Float64)
    (a < 0 || x < 0) && throw(DomainError((a, x), "`a` and `x` must be greater than 0 ---- Domain : (0, Inf)"))
    a == 0 == x && throw(DomainError((a, x), "`a` and `x` must be greater than 0 ---- Domain : (0, Inf)"))
    (x == 0 || a == 0 || isinf(x) || isinf(a)) && return Tail(0.0, 0.0, x > a)
    if x > max(a, 1.0)
        return Tail(gamma_weight(a, x), inv(continued_fraction(k -> (k * (a - k), x + 2k + 1 - a), x + 1 - a)), true)
    end
    a < 0.1 && x^a > 0.5 && return Tail(a * log(x) - loggamma(a), expint(1 - a, x), true)
    return Tail(gamma_weight(a, x), ratio_series(k -> x / (a + k), Float64) / a, false)
end

function beta_tail(a::Float64, b::Float64, x::Float64, y::Float64)
    (a < 0 || b < 0 || a == 0 == b) && throw(DomainError((a, b), "a or b is negative, or both are zero"))
    (x < 0 || y < 0) && throw(DomainError(x, "x < 0 or x > 1"))
    (x == 0 || y == 0) && return Tail(0.0, 0.0, y == 0)
    (a == 0 || b == 0) && return Tail(0.0, 0.0, a == 0)
    is_upper = x * (b + 1) > y * (a + 1)
    return Tail(beta_weight(a, b, x, y), is_upper ? beta_fraction(b, a, y, x) : beta_fraction(a, b, x, y), is_upper)
end

# DiDonato and Morris's fraction, which stays accurate when `x` is near 1.
function beta_fraction(a, b, x, y)
    excess = a * y - b * x + 1
    return inv(continued_fraction(a * excess / (a + 1)) do m
        n = a + 2m - 1
        ((a + (m - 1)) * (a + b + (m - 1)) * m * (b - m) * (x / n)^2, m + m * (b - m) * x / n + (a + m) * (excess + m * (1 + y)) / (n + 2))
    end)
end

# The third argument asks for at least 14, 6 or 3 digits, and always gets the most.
gamma_inc(a::Real, x::Real, accuracy::Integer=0) = in_double(gamma_inc, a, x)
gamma_inc(a::Float64, x::Float64, accuracy::Integer=0) = both_sides(gamma_tail(a, x))
function gamma_inc(a::Real, x::Perturbed, accuracy::Integer=0)
    at = value(x)
    p, q = gamma_inc(a, at)
    density = exp((a - 1) * log(at) - at - loggamma(a))
    return chain(x, p, density), chain(x, q, -density)
end

beta_inc(a::Real, b::Real, x::Real, y::Real=1 - x) = in_double(beta_inc, a, b, x, y)
function beta_inc(a::Float64, b::Float64, x::Float64, y::Float64)
    abs(x + y - 1) > 1e-7 && throw(DomainError((x, y), "x + y != 1"))
    return both_sides(beta_tail(a, b, x, y))
end

function beta_inc(a::Real, b::Real, x::Perturbed, y::Real=1 - x)
    p, q = beta_inc(a, b, value(x), value(y))
    density = value(x)^(a - 1) * value(y)^(b - 1) / beta(a, b)
    return chain(x, p, density), chain(x, q, -density)
end

# The mean of `f(j)` over a Poisson count `j`. The terms are summed outwards from the likeliest until they are negligible.
function poisson_average(f, rate::Float64)
    rate == 0 && return f(0)
    total, start = 0.0, floor(Int, rate)
    for counts in (start:1:start+MAX_TERMS, start-1:-1:0)
        before = 0.0
        for j in counts
            weight = exp(j * log(rate) - rate - loggamma(j + 1))
            term = weight * f(j)
            total += term
            (weight < 1e-300 || weight < ROUNDOFF && term <= before && term < ROUNDOFF * total / 16) && break
            before = term
        end
    end
    return total
end

"The cumulative noncentral beta distribution, and for `ncF` the noncentral F distribution."
ncbeta(a::Real, b::Real, λ::Real, x::Real) = poisson_average(j -> beta_inc(double(a) + j, double(b), double(x))[1], double(λ) / 2)
ncF(ν1::Real, ν2::Real, λ::Real, f::Real) = ncbeta(ν1 / 2, ν2 / 2, λ, ν1 * f / (ν1 * f + ν2))

function check_complementary(p, q)
    p >= 0 && q >= 0 && abs(p + q - 1) < 1e-7 || throw(ArgumentError("p + q must equal one but is $(p + q)"))
end

# Solves on the logarithm of the smaller tail. `span(x)` is what the tail's weight is divided by to give the density.
function invert_tail(tail_at, span, p, q, guess, high)
    is_upper = q < p
    level = log(min(p, q))
    return increasing_root(guess, 0.0, high) do x
        tail = tail_at(x)
        y = log_probability(tail, is_upper)
        (is_upper ? level - y : y - level, exp(tail.weight - y) / span(x))
    end
end

gamma_inc_inv(a::Real, p::Real, q::Real) = in_double(gamma_inc_inv, a, p, q)
function gamma_inc_inv(a::Float64, p::Float64, q::Float64)
    check_complementary(p, q)
    (p == 0 || q == 0) && return p == 0 ? 0.0 : Inf
    normal = sqrt(2) * (p < q ? -erfcinv(2p) : erfcinv(2q))
    guess = max(a * (1 - 1 / 9a + normal / sqrt(9a))^3, exp((log(p) + loggamma(a + 1)) / a))
    return invert_tail(x -> gamma_tail(a, x), identity, p, q, guess, Inf)
end

beta_inc_inv(a::Real, b::Real, p::Real, q::Real=1 - p) = in_double(beta_inc_inv, a, b, p, q)
function beta_inc_inv(a::Float64, b::Float64, p::Float64, q::Float64)
    check_complementary(p, q)
    (p == 0 || q == 0) && return p == 0 ? (0.0, 1.0) : (1.0, 0.0)
    below, above = beta_inc(a, b, 0.5, 0.5)
    return (p < q ? p <= below : q >= above) ? small_beta_root(a, b, p, q) : reverse(small_beta_root(b, a, q, p))
end

function small_beta_root(a, b, p, q)
    guess = min(a / (a + b), exp((log(p * a) + logbeta(a, b)) / a))
    root = invert_tail(x -> beta_tail(a, b, x, 1 - x), x -> x * (1 - x), p, q, guess, 0.75)
    return root, 1 - root
end

function gamma(a::Double, z::Double)
    iszero(z) && return real(a) > 0 ? gamma(a) + z : oftype(a * z, Inf)
    z == Inf && return zero(a * z)
    a isa Real && z isa Real && 0 < z < a && return gamma(a) * gamma_inc(a, z)[2]
    a isa Real && z isa Real && z < 0 && isinteger(a) && a > 0 && return real(gamma(a, complex(z)))
    return z^a * expint(1 - a, z)
end

function loggamma(a::Double, z::Double)
    a isa Real && z isa Real && a > 0 && z >= 0 && return loggamma(a) + log_probability(gamma_tail(a, z), true)
    return a * log(z) - z + log(expintx(1 - a, z))
end

slope(::typeof(gamma), a, x, y) = -x^(a - 1) * exp(-x)
slope(::typeof(loggamma), a, x, y) = -exp((a - 1) * log(x) - x - y)
