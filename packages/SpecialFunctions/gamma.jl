# The gamma and beta functions, and the derivatives of log Γ.

# B₂, B₄, ...
const BERNOULLI = [1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6, -3617 / 510, 43867 / 798, -174611 / 330]

is_pole(z) = isinteger(z) && real(z) <= 0

function gamma(x::Float64)
    (x == -Inf || x < 0 && isinteger(x)) && throw(DomainError(x, "NaN result for non-NaN input."))
    0 < x < 16 && isinteger(x - 0.5) && return SQRT_PI * prod(k -> k - 0.5, 1:Int(x - 0.5); init=1.0)
    return native_pure(:special_gamma, Float64, x)
end
gamma(z::ComplexF64) = exp(loggamma(z))

function logabsgamma(x::Float64)
    y, sign = native_pure(:special_logabsgamma, Tuple{Float64,Int}, x)
    return y, sign
end
logabsgamma(x::Union{BigInt,Rational{BigInt}}) = logabsgamma(float(x))
logabsgamma(x::Real) = ((y, sign) = logabsgamma(double(x)); (float(typeof(x))(y), sign))
logabsgamma(x::Perturbed) = ((y, sign) = logabsgamma(value(x)); (chain(x, y, digamma(value(x))), sign))

function loggamma(x::Float64)
    y, sign = logabsgamma(x)
    sign < 0 && throw(DomainError(x, "`gamma(x)` must be non-negative"))
    return y
end

# What Stirling's formula lacks: `loggamma(z) - ((z - 1/2) log z - z + log(2π)/2)`.
function stirling_error(z::Double)
    abs(z) < 8 && return loggamma(z) - ((z - 0.5) * log(z) - z + HALF_LOG_2PI)
    w, total = inv(z * z), zero(z)
    for k in 10:-1:1
        total = total * w + BERNOULLI[k] / (2k * (2k - 1))
    end
    return total / z
end

# `loggamma(1 + x)` for small `x`, without forming `1 + x`.
function loggamma1p(x::Double)
    growth = log1p(x / 10)
    total = 9.5growth + x * log(10 + x) - x
    for k in 1:9
        total += BERNOULLI[k] / (2k * (2k - 1) * 10.0^(2k - 1)) * expm1((1 - 2k) * growth) - log1p(x / k)
    end
    return total
end

function loggamma(z::ComplexF64)
    x, y = reim(z)
    isnan(z) && return complex(NaN, NaN)
    is_pole(z) && return complex(Inf, signbit(x) ? copysign(π, -y) : -y)
    signbit(y) && return conj(loggamma(conj(z)))
    # This form of log sin(πz) is continuous in the upper half plane.
    x < -8 && return 2HALF_LOG_2PI + im * π * (z - 0.5) - log(-expm1(2π * im * (z - round(x)))) - loggamma(1 - z)
    abs(z - 1) < 0.3 && return loggamma1p(z - 1)
    abs(z - 2) < 0.3 && return loggamma1p(z - 2) + log1p(z - 2)
    shift = zero(z)
    while real(z) < 8.5 && (y < 8.5 || real(z) < 0)
        shift += log(z)
        z += 1
    end
    return (z - 0.5) * log(z) - z + HALF_LOG_2PI + stirling_error(z) - shift
end

logfactorial(n::Integer) = n < 0 ? throw(DomainError(n, "`x` must be non-negative.")) : loggamma(n + one(n))

cot_pi(x::Float64) = cospi(x) / sinpi(x)
cot_pi(z::ComplexF64) = abs(imag(z)) > 20 ? complex(0.0, -sign(imag(z))) : cospi(z) / sinpi(z)

function digamma(z::Double)
    real(z) <= 0 && return digamma(1 - z) - π * cot_pi(z)
    shift = total = zero(z)
    while abs(z) < 8
        shift += inv(z)
        z += 1
    end
    w = inv(z * z)
    for k in 10:-1:1
        total = (total + BERNOULLI[k] / 2k) * w
    end
    return log(z) - 0.5 / z - total - shift
end

trigamma(z::Number) = polygamma(1, z)

polygamma(m::Integer, z::Number) = in_double(w -> polygamma(m, w), z)
polygamma(m::Integer, x::AbstractSymbolic) = traced(polygamma, Any[m, x])
slope(::typeof(polygamma), m, x, y) = polygamma(Int(m) + 1, x)
polygamma(m::Integer, x::Perturbed) = chain(x, polygamma(m, value(x)), polygamma(m + 1, value(x)))
function polygamma(m::Integer, z::Double)
    m < 0 && throw(DomainError(m, "`m` must be nonnegative, since polygamma(m,z) is not defined for negative m."))
    m == 0 && return digamma(z)
    s, sign = m + 1.0, isodd(m) ? 1.0 : -1.0
    real(z) > 0 && return sign * gamma(s) * hurwitz(s, z)
    is_pole(z) && return oftype(z, Inf)
    # The sum over all integers has period 1, which keeps the work bounded far to the left.
    near = z - floor(real(z))
    return gamma(s) * (sign * hurwitz(s, near) + hurwitz(s, 1 - near) - hurwitz(s, 1 - z))
end

function invdigamma(y::Float64)
    isfinite(y) || return y == -Inf ? 0.0 : y
    return increasing_root(x -> (digamma(x) - y, trigamma(x)), y >= -2.22 ? exp(y) + 0.5 : -1 / (y + EULER), 0.0, Inf)
end

function logabsbeta(a::Real, b::Real)
    a > b && return logabsbeta(b, a)
    if is_pole(a) && isinteger(b) && 0 < b <= -a
        return logabsbeta(1 - a - b, b)[1], isodd(b) ? -1 : 1
    end
    a > 0 && b >= 8 && a isa Union{Integer,Float64} && b isa Union{Integer,Float64} && return large_logbeta(double(a), double(b)), 1
    (ya, sa), (yb, sb), (ysum, ssum) = logabsgamma(a), logabsgamma(b), logabsgamma(a + b)
    return ya + yb - ysum, sa * sb * ssum
end

# Stirling's formula for `loggamma(b) - loggamma(a + b)`, whose terms would cancel.
function large_logbeta(a::Float64, b::Float64)
    b == Inf && return -Inf
    return loggamma(a) + stirling_error(b) - stirling_error(a + b) + a - a * log(a + b) - (b - 0.5) * log1p(a / b)
end

logbeta(a::Number, b::Number) = loggamma(a) + loggamma(b) - loggamma(a + b)
function logbeta(a::Real, b::Real)
    y, sign = logabsbeta(a, b)
    sign < 0 && throw(DomainError((a, b), "`beta(a, b)` must be non-negative"))
    return y
end

beta(a::Number, b::Number) = exp(logbeta(a, b))
beta(a::Real, b::Real) = ((y, sign) = logabsbeta(a, b); sign * exp(y))

function logabsbinomial(n::Integer, k::Integer)
    (k < 0 || 0 <= n < k) && return -Inf, 0
    n < 0 && return logabsbinomial(k - n - 1, k)[1], isodd(k) ? -1 : 1
    return k == 0 || k == n ? 0.0 : -log1p(n) - logbeta(n - k + 1, k + 1), 1
end

slope(::typeof(gamma), x, y) = y * digamma(x)
slope(::typeof(loggamma), x, y) = digamma(x)
slope(::typeof(digamma), x, y) = trigamma(x)
slope(::typeof(invdigamma), x, y) = inv(trigamma(y))
