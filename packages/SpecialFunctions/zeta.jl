# The zeta functions of Riemann and Hurwitz, and Dirichlet's eta.

# The Euler-Maclaurin sum of `(z + k)^-s`, for `real(z) ≥ 0`.
function hurwitz(s::Double, z::Double)
    total = zero(s * z)
    reach = real(s) < 0 ? 5 + abs(s) / 2 : 10 + abs(s)
    abs(imag(s)) > MAX_TERMS && throw_unconverged()
    while abs(z) < reach
        term = z^-s
        total += term
        real(s) > 20 && abs(term) <= 1e-20 * abs(total) && return total
        z += 1
    end
    power = z^-s
    total += z^(1 - s) / (s - 1) + power / 2
    term = power * s / 2z
    for k in 1:10
        total += BERNOULLI[k] * term
        term *= (s + 2k - 1) * (s + 2k) / ((2k + 1) * (2k + 2) * z * z)
    end
    return total
end

function zeta(s::Double)
    s == 1 && return oftype(s, NaN)
    real(s) > 60 && return one(s)
    isfinite(s) || return oftype(s, NaN)
    abs(s) < 1e-9 && return -0.5 - HALF_LOG_2PI * s
    real(s) > -0.01 && return hurwitz(s, 1.0)
    isinteger(s / 2) && return zero(s)
    scale = loggamma(1 - s) + s * 2HALF_LOG_2PI
    abs(s) < 100 && return zeta(1 - s) * gamma(1 - s) * sinpi(s / 2) * (2π)^s / π
    s isa Real && return zeta(1 - s) * sinpi(s / 2) / π * exp(scale)
    return zeta(1 - s) * (exp(scale + im * π * s / 2) - exp(scale - im * π * s / 2)) / (2π * im)
end

function zeta(s::Double, z::Double)
    total = zero(s * z)
    (z == 1 || z == 0) && return total + zeta(s)
    (isnan(s) || isnan(z)) && return total + NaN
    real(z) >= 0 && return hurwitz(s, z)
    near = z - floor(real(z))
    return hurwitz(s, 1 - near) - hurwitz(s, 1 - z) + zeta(s, near)
end

eta(s::Double) = s == 1 ? oftype(s, log(2)) : -zeta(s) * expm1(log(2) * (1 - s))

slope(::typeof(zeta), s, z, y) = -s * zeta(s + 1, z)
