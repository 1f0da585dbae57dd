# Exponential, trigonometric and complete elliptic integrals.

function expint_series(ν::Double, z::Double)
    n = round(real(ν)) - 1
    δ = ν - 1 - n
    has_pole = n >= 0 && abs(δ) < 0.3
    total = has_pole ? zero(ν * z) : gamma(1 - ν) * z^(ν - 1)
    power = one(z)
    for k in 0:MAX_TERMS
        total -= has_pole && k == n ? power * pole_term(k, δ, z) : power / (k + 1 - ν)
        power *= -z / (k + 1)
        k < abs(z) || abs(power) > ROUNDOFF * abs(total) / 16 || break
    end
    return total
end

# Near a whole order, one term of the series and the gamma function both have a pole. This is their sum.
function pole_term(n::Int, δ, z)
    iszero(δ) && return log(z) - digamma(n + 1.0)
    return expm1(δ * log(z) + loggamma1p(-δ) - sum(k -> log1p(δ / k), 1:n; init=zero(δ))) / δ
end

# The fraction converges slowly near the origin and the negative axis, where the series has no cancellation.
suits_series(ν, z) = abs(z) + real(z) < 2 && abs(z) < 60 + 2abs(ν) || abs(z) < -real(ν)

function check_expint(ν, z)
    ν isa Real && z isa Real && z < 0 && !is_pole(ν) &&
        throw(DomainError(z, "expint will only return a complex result if called with a complex argument"))
end

function expint(ν::Double, z::Double)
    check_expint(ν, z)
    iszero(z) && return oftype(ν * z, real(ν) > 1 ? inv(ν - 1) : Inf)
    z == Inf && return zero(ν * z)
    return suits_series(ν, z) ? expint_series(ν, z) : exp(-z) * expintx(ν, z)
end

function expintx(ν::Double, z::Double)
    check_expint(ν, z)
    z == Inf && return zero(ν * z)
    suits_series(ν, z) && return exp(z) * expint(ν, z)
    return inv(continued_fraction(k -> (-k * (ν + k - 1), z + ν + 2k), z + ν))
end

expint(z::Number) = expint(1, z)
expintx(z::Number) = expintx(1, z)
expinti(x::Float64) = x == Inf ? x : x > 0 ? -real(expint(complex(-x))) : -expint(-x)

function sinint(x::Float64)
    abs(x) < 2 && return x * ratio_series(k -> -x * x * (2k - 1) / (2k * (2k + 1)^2), Float64)
    return sign(x) * (isinf(x) ? π / 2 : π / 2 + imag(expint(complex(0.0, abs(x)))))
end

function cosint(x::Float64)
    x < 0 && throw(DomainError(x, "`x` must be nonnegative."))
    return isinf(x) ? 0.0 : -real(expint(complex(0.0, x)))
end

# K(m) and E(m), by the arithmetic-geometric mean.
function elliptic_integrals(m::Float64)
    m > 1 && throw(DomainError(m, "`m` must be at most 1"))
    m == 1 && return Inf, 1.0
    m == -Inf && return 0.0, Inf
    a, b, weight, rest = 1.0, sqrt(1 - m), 1.0, 1 - m / 2
    while abs(a - b) > 4ROUNDOFF * a
        rest -= weight * ((a - b) / 2)^2
        a, b, weight = (a + b) / 2, sqrt(a * b), 2weight
    end
    return π / (a + b), π / (a + b) * rest
end

ellipk(m::Float64) = elliptic_integrals(m)[1]
ellipe(m::Float64) = elliptic_integrals(m)[2]

slope(::typeof(expint), ν, x, y) = -expint(ν - 1, x)
slope(::typeof(expintx), ν, x, y) = y - expintx(ν - 1, x)
slope(::typeof(expinti), x, y) = exp(x) / x
slope(::typeof(sinint), x, y) = sinc(x / π)
slope(::typeof(cosint), x, y) = cos(x) / x
slope(::typeof(ellipk), m, y) = iszero(primal(m)) ? y / 4 : (ellipe(m) / (1 - m) - y) / 2m
slope(::typeof(ellipe), m, y) = iszero(primal(m)) ? -y / 4 : (y - ellipk(m)) / 2m
