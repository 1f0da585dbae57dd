# The functions that also take a BigFloat, to its full precision.

# Computes `f` with `extra` more bits than the result keeps.
function guarded(f, x::BigFloat, extra::Real=0)
    extra < 10^6 || throw(ArgumentError("the argument $x is too large for this function of a BigFloat"))
    bits = precision(BigFloat)
    return BigFloat(setprecision(() -> f(x), BigFloat, bits + 64 + ceil(Int, extra)); precision=bits)
end

const BIG_BERNOULLI = Rational{BigInt}[]

# B₂, B₄, ..., from the tangent numbers (Brent and Harvey, 2011).
function bernoulli_numbers(n::Int)
    length(BIG_BERNOULLI) >= n && return BIG_BERNOULLI[1:n]
    T = [factorial(big(k - 1)) for k in 1:n]
    for k in 2:n, j in k:n
        T[j] = (j - k) * T[j-1] + (j - k + 2) * T[j]
    end
    return copy!(BIG_BERNOULLI, [(-1)^(k - 1) * 2k * T[k] // (big(4)^k * (big(4)^k - 1)) for k in 1:n])
end

# The asymptotic series reach the precision from this argument on, with these numbers.
asymptotic_start() = precision(BigFloat) ÷ 2
asymptotic_terms() = enumerate(bernoulli_numbers(precision(BigFloat) ÷ 7 + 2))
shift_for(x::BigFloat) = x >= asymptotic_start() ? 0 : ceil(Int, asymptotic_start() - x)

function big_logabsgamma(x::BigFloat)
    x < 0 && return log(π / abs(sinpi(x))) - big_logabsgamma(1 - x)
    n = shift_for(x)
    z = x + n
    series = sum(((k, B),) -> B / (2k * (2k - 1) * z^(2k - 1)), asymptotic_terms())
    return (z - 0.5) * log(z) - z + log(2big(π)) / 2 + series - log(prod(k -> x + k, 0:n-1; init=one(x)))
end

function logabsgamma(x::BigFloat)
    (!isfinite(x) || is_pole(x) || x == 1 || x == 2) && return BigFloat(logabsgamma(Float64(x))[1]), logabsgamma(Float64(x))[2]
    return guarded(big_logabsgamma, x, precision(x)), x < 0 && isodd(floor(BigInt, x)) ? -1 : 1
end

loggamma(x::BigFloat) = ((y, sign) = logabsgamma(x); sign < 0 ? throw(DomainError(x, "`gamma(x)` must be non-negative")) : y)

function gamma(x::BigFloat)
    (!isfinite(x) || is_pole(x)) && return BigFloat(gamma(Float64(x)))
    isinteger(x) && x < 10^4 && return BigFloat(factorial(BigInt(x) - 1))
    return guarded(z -> exp(big_logabsgamma(z)) * (z < 0 ? sign(sinpi(z)) : 1), x, max(exponent(x), 0))
end

function digamma(x::BigFloat)
    (!isfinite(x) || is_pole(x)) && return BigFloat(digamma(Float64(x)))
    return guarded(x) do x
        x < 0 && return digamma(1 - x) - π * cospi(x) / sinpi(x)
        z = x + shift_for(x)
        log(z) - 1 / 2z - sum(((k, B),) -> B / (2k * z^2k), asymptotic_terms()) - sum(k -> inv(x + k), 0:shift_for(x)-1; init=zero(x))
    end
end

function zeta(s::BigFloat)
    (!isfinite(s) || s == 1 || iszero(s) || s < 0 && isinteger(s / 2)) && return BigFloat(zeta(Float64(s)))
    return guarded(s) do s
        s < 0 && return (2big(π))^s / π * sinpi(s / 2) * gamma(1 - s) * zeta(1 - s)
        n = big(asymptotic_start())
        total, factor = sum(k -> big(k)^-s, 1:Int(n)-1) + n^(1 - s) / (s - 1) + n^-s / 2, s * n^(-s - 1) / 2
        for (k, B) in asymptotic_terms()
            total += B * factor
            factor *= (s + 2k - 1) * (s + 2k) / ((2k + 1) * (2k + 2) * n^2)
        end
        total
    end
end

# `1 + r₁ + r₁r₂ + ...`, until a term is negligible.
function big_series(ratio)
    term = total = one(BigFloat)
    for k in Iterators.countfrom(1)
        term *= ratio(k)
        total += term
        abs(term) > eps(BigFloat) * abs(total) || return total
    end
end

is_far(x::BigFloat) = x^2 > precision(BigFloat) + 64
series_erf(x::BigFloat) = 2x * exp(-x^2) / sqrt(big(π)) * big_series(k -> 2x^2 / (2k + 1))

erf(x::BigFloat) = isnan(x) || is_far(x) ? sign(x) : guarded(series_erf, x)

function erfc(x::BigFloat)
    (isnan(x) || x < 0 || isinf(x)) && return 1 - erf(x)
    is_far(x) || return guarded(x -> 1 - series_erf(x), x, 1.45x^2)
    return guarded(x -> exp(-x^2) / (x * sqrt(big(π))) * big_series(k -> (1 - 2k) / 2x^2), x)
end

function besselj(n::Integer, x::BigFloat)
    n < 0 && return (-1)^(-n % 2) * besselj(-n, x)
    isfinite(x) || return BigFloat(besselj(n, Float64(x)))
    return guarded(x -> (x / 2)^n / factorial(big(n)) * big_series(k -> -x^2 / (4k * (k + n))), x, 1.45abs(x))
end
