# The error function and its relatives.

erf(x::Float64) = native_pure(:special_erf, Float64, x)
erfc(x::Float64) = native_pure(:special_erfc, Float64, x)

# `exp(sign * x²)`, keeping the digits that rounding `x²` would lose.
exp_square(x::Float64, sign) = (square = x * x; square > 750 ? exp(sign * square) : exp(sign * square) * (1 + sign * fma(x, x, -square)))
gaussian(z::ComplexF64) = exp(complex((imag(z) - real(z)) * (imag(z) + real(z)), -2 * real(z) * imag(z)))

# The trapezoidal rule with a correction for the pole (Al Azah and Chandler-Wilde, 2021), on whichever grid is further from `z`.
function faddeeva(z::ComplexF64)
    x, y = reim(z)
    y < 0 && return 2gaussian(z) - faddeeva(-z)
    x < 0 && return conj(faddeeva(complex(-x, y)))
    abs(z) > 1e8 && return isinf(z) ? zero(z) : im / (SQRT_PI * z)
    h = sqrt(π / 13)
    is_centred = y < x && 0.25 <= mod(x / h, 1) <= 0.75
    total = is_centred ? inv(2z * z) : zero(z)
    for k in 12:-1:0
        t = (k + (is_centred ? 1.0 : 0.5)) * h
        total += exp(-t * t) / ((z - t) * (z + t))
    end
    total *= 2im * h / π * z
    (y >= π / h || x > 28) && return total
    turn = exp(-2im * π / h * z)
    return total + 2gaussian(z) / (is_centred ? 1 - turn : 1 + turn)
end

erfcx(x::Float64) = x < 25 ? exp_square(x, 1) * erfc(x) : real(faddeeva(complex(0.0, x)))
erfcx(z::ComplexF64) = faddeeva(complex(-imag(z), real(z)))
erfc(z::ComplexF64) = real(z) < 0 ? 2 - erfc(-z) : gaussian(z) * erfcx(z)

small_dawson(z) = z * ratio_series(k -> -2z * z / (2k + 1), typeof(z))

function erf(z::ComplexF64)
    iszero(imag(z)) && return complex(erf(real(z)), imag(z))
    iszero(real(z)) && return complex(real(z), erfi(imag(z)))
    abs(z) < 1 && return -2im / SQRT_PI * gaussian(z) * small_dawson(im * z)
    return real(z) < 0 ? erfc(-z) - 1 : 1 - erfc(z)
end

function erf(x::Float64, y::Float64)
    min(x, y) > 0.5 && return erfc(x) - erfc(y)
    return max(x, y) < -0.5 ? erfc(-y) - erfc(-x) : erf(y) - erf(x)
end

dawson(x::Float64) = abs(x) < 1 ? small_dawson(x) : SQRT_PI / 2 * imag(faddeeva(complex(x)))
function dawson(z::ComplexF64)
    abs(z) < 1 && return small_dawson(z)
    return imag(z) < 0 ? -dawson(-z) : im * SQRT_PI / 2 * (gaussian(z) - faddeeva(z))
end

erfi(x::Float64) = isinf(x) ? x : 2 / SQRT_PI * dawson(x) * exp_square(x, 1)
erfi(z::ComplexF64) = (w = erf(complex(-imag(z), real(z))); complex(imag(w), -real(w)))

logerfc(x::Float64) = x < 0.5 ? log1p(-erf(x)) : x < 25 ? log(erfc(x)) : log(erfcx(x)) - x * x
logerfcx(x::Float64) = x < 0.5 ? logerfc(x) + x * x : log(erfcx(x))

function logerf(a::Float64, b::Float64)
    b < -0.5 && return logerf(-b, -a)
    return a > 0.5 ? logerfc(a) + log(-expm1(logerfc(b) - logerfc(a))) : log(erf(a, b))
end

function erfinv(y::Float64)
    abs(y) > 1 && throw(DomainError(y, "`abs(x)` cannot be greater than 1."))
    abs(y) > 0.5 && return copysign(erfcinv(1 - abs(y)), y)
    x = SQRT_PI / 2 * y * (1 + π / 12 * y * y)
    for _ in 1:3
        change = (erf(x) - y) * SQRT_PI / 2 * exp(x * x)
        x -= change / (1 + x * change)
    end
    return copysign(x, y)
end

function erfcinv(y::Float64)
    (y < 0 || y > 2) && throw(DomainError(y, "`y` must be between 0 and 2."))
    y > 1.5 && return -erfcinv(2 - y)
    y < 0.5 || return erfinv(1 - y)
    x = logerfcinv(log(y))
    return y < 1e-300 ? x : x + (erfc(x) - y) * SQRT_PI / 2 * exp(x * x)
end

# The `x` with `logerfc(x) == level`, for `level ≤ log(1/2)`, by Halley's method.
function logerfcinv(level::Float64)
    level == -Inf && return Inf
    x = sqrt(-level - log(1 - 2level) / 2)
    x > 1e6 && return x
    for _ in 1:4
        rate = 2 / (SQRT_PI * erfcx(x))
        change = (logerfc(x) - level) / rate
        x += change / (1 + change * (rate / 2 - x))
    end
    return x
end

slope(::typeof(erf), x, y) = 2 / SQRT_PI * exp(-x^2)
slope(::typeof(erfc), x, y) = -2 / SQRT_PI * exp(-x^2)
slope(::typeof(erfi), x, y) = 2 / SQRT_PI * exp(x^2)
slope(::typeof(erfcx), x, y) = 2x * y - 2 / SQRT_PI
slope(::typeof(dawson), x, y) = 1 - 2x * y
slope(::typeof(erfinv), x, y) = SQRT_PI / 2 * exp(y^2)
slope(::typeof(erfcinv), x, y) = -SQRT_PI / 2 * exp(y^2)
slope(::typeof(logerfc), x, y) = -2 / (SQRT_PI * erfcx(x))
slope(::typeof(logerfcx), x, y) = 2x - 2 / SQRT_PI * exp(-y)
