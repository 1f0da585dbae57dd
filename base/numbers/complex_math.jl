# Elementary functions of complex numbers, with the branch cuts and signed zeros of Kahan's
# "Branch Cuts for Complex Elementary Functions" and the special values of C99.

times_i(z::Complex) = Complex(-z.im, z.re)
over_i(z::Complex) = Complex(z.im, -z.re)

function cis(x::Real)
    s, c = sincos(x)
    return Complex(c, s)
end
cis(z::Complex) = exp(-z.im) * cis(z.re)
cispi(x::Real) = Complex(cospi(x), sinpi(x))
cispi(z::Complex) = exp(-(pi * z.im)) * cispi(z.re)

# `(sum, k)` such that `abs2(z)` is `sum * 4^k`, clear of overflow and underflow.
function scaled_abs2(x::F, y::F) where {F<:AbstractFloat}
    (isinf(x) || isinf(y)) && return (F(Inf), 0)
    sum = x * x + y * y
    largest = max(abs(x), abs(y))
    if isinf(sum) || (sum < nextfloat(zero(F)) / (2 * eps(F)^2) && !iszero(largest))
        k = exponent(largest)
        return (abs2(ldexp(x, -k)) + abs2(ldexp(y, -k)), k)
    end
    return (sum, 0)
end

function sqrt(z::Complex)
    x, y = reim(float(z))
    iszero(z) && return Complex(zero(x), y)
    sum, k = scaled_abs2(x, y)
    isfinite(x) && (sum = ldexp(abs(x), -k) + sqrt(sum))
    large = isodd(k) ? ldexp(sqrt(sum), (k - 1) ÷ 2) : ldexp(sqrt(sum + sum), k ÷ 2 - 1)
    small = isfinite(y) ? y / large / 2 : y
    return x < 0 ? Complex(abs(small), copysign(large, y)) : Complex(large, small)
end

function log(z::Complex)
    x, y = reim(float(z))
    sum, k = scaled_abs2(x, y)
    small, large = minmax(abs(x), abs(y))
    near_one = k == 0 && large * large > 0.5 && (large <= 1.25 || sum < 3)
    size = near_one ? log1p((large - 1) * (large + 1) + small * small) / 2 : log(sum) / 2 + k * log(oftype(x, 2))
    return Complex(size, atan(y, x))
end
log2(z::Complex) = log(z) / log(oftype(float(z.re), 2))
log10(z::Complex) = log(z) / log(oftype(float(z.re), 10))

function log1p(z::Complex)
    w = float(z)
    u = one(w.re) + w
    isfinite(w) || return log(u)
    u == 1 && return w
    return u.re <= 0 ? log(u) : log(u) * w / (u - 1)
end

function exp(z::Complex)
    x, y = reim(float(z))
    iszero(y) && return Complex(exp(x), y)
    isfinite(y) && return exp(x) * cis(y)
    x == -Inf && return Complex(-zero(x), copysign(zero(y), y))
    return Complex(x == Inf ? -x : oftype(x, NaN), oftype(x, NaN))
end
exp2(z::Complex) = exp2(z.re) * cis(z.im * log(oftype(float(z.im), 2)))
exp10(z::Complex) = exp10(z.re) * cis(z.im * log(oftype(float(z.im), 10)))

function expm1(z::Complex)
    x, y = reim(float(z))
    iszero(y) && return Complex(expm1(x), y)
    grown = expm1(x)
    isfinite(grown) && isfinite(y) || return exp(z) - 1
    return Complex(grown - 2 * (grown + 1) * abs2(sin(y / 2)), (grown + 1) * sin(y))
end

function sin(z::Complex)
    x, y = reim(float(z))
    iszero(x) && return Complex(x, sinh(y))
    isfinite(x) || return Complex(oftype(x, NaN), iszero(y) || isinf(y) ? y : oftype(y, NaN))
    return Complex(sin(x) * cosh(y), cos(x) * sinh(y))
end

function cos(z::Complex)
    x, y = reim(float(z))
    nan = oftype(x, NaN)
    iszero(x) && return Complex(cosh(y), isnan(y) ? x : -flipsign(x, y))
    isfinite(x) && return Complex(cos(x) * cosh(y), -sin(x) * sinh(y))
    iszero(y) && return Complex(nan, isnan(x) ? zero(y) : -flipsign(y, x))
    return Complex(isinf(y) ? abs(y) : nan, nan)
end

function sinh(z::Complex)
    w = sin(Complex(z.im, z.re))
    return Complex(w.im, w.re)
end
cosh(z::Complex) = cos(Complex(z.im, -z.re))
tan(z::Complex) = over_i(tanh(times_i(z)))

function tanh(z::Complex)
    x, y = reim(float(z))
    isnan(x) && iszero(y) && return Complex(x, y)
    if 4 * abs(x) > (exponent(floatmax(x)) + 2) * log(2)
        return Complex(copysign(one(x), x), copysign(zero(y), isfinite(y) ? y * sin(2 * abs(y)) : y))
    end
    t = tan(y)
    secant2 = 1 + t * t
    s = sinh(x)
    c = sqrt(1 + s * s)
    isinf(t) && return Complex(c / s, 1 / t)
    return Complex(secant2 * c * s, t) / (1 + secant2 * s * s)
end

function asin(z::Complex)
    x, y = reim(float(z))
    isinf(z) && return Complex(atan(x, abs(y)), copysign(oftype(y, Inf), y))
    below, above = sqrt(Complex(1 - x, -y)), sqrt(Complex(1 + x, y))
    return Complex(iszero(x) ? x : atan(x, real(below * above)), asinh(copysign(imag(conj(below) * above), y)))
end

function acos(z::Complex)
    x, y = reim(float(z))
    isinf(z) && return Complex(atan(abs(y), x), -copysign(oftype(y, Inf), y))
    iszero(x) && isnan(y) && return Complex(oftype(x, pi) / 2, y)
    below, above = sqrt(Complex(1 - x, -y)), sqrt(Complex(1 + x, y))
    return Complex(2 * atan(below.re, above.re), asinh(imag(conj(above) * below)))
end

function acosh(z::Complex)
    x, y = reim(float(z))
    isinf(z) && return Complex(oftype(x, Inf), atan(y, x))
    below, above = sqrt(Complex(x - 1, y)), sqrt(Complex(x + 1, y))
    return Complex(asinh(real(conj(below) * above)), 2 * atan(below.im, above.re))
end

function atanh(z::Complex)
    x, y = reim(float(z))
    signbit(x) && !isnan(x) && return -atanh(Complex(-x, -y))
    quarter_turn = copysign(oftype(x, pi) / 2, y)
    if isinf(z) || max(x, abs(y)) > ldexp(one(x), exponent(floatmax(x)) ÷ 2 - 2)
        return Complex(isinf(z) ? zero(x) : real(inv(Complex(x, y))), isnan(y) ? y : quarter_turn)
    elseif x == 1
        iszero(y) && return Complex(oftype(x, Inf), y)
        size = log(sqrt(sqrt(4 + y * y)) / sqrt(abs(y)))
        return Complex(size, copysign(abs(quarter_turn) + atan(abs(y) / 2), y) / 2)
    end
    size = iszero(x) ? x : log1p(4x / (abs2(1 - x) + y * y)) / 4
    return Complex(size, atan(2y, (1 - x) * (1 + x) - y * y) / 2)
end

asinh(z::Complex) = over_i(asin(times_i(z)))
atan(z::Complex) = over_i(atanh(times_i(z)))

sinpi(z::Complex) = Complex(sinpi(z.re) * cosh(pi * z.im), cospi(z.re) * sinh(pi * z.im))
cospi(z::Complex) = Complex(cospi(z.re) * cosh(pi * z.im), -sinpi(z.re) * sinh(pi * z.im))

^(z::Complex, p::Integer) = p >= 0 || z.re isa Integer ? power_by_squaring(z, p) : power_by_squaring(inv(z), -p)
^(z::Complex, p::Rational) = z^convert(float(promote_typeof(z.re, p)), p)
^(z::Complex, p::Union{Real,Complex}) = complex_power(z, p)
^(x::Real, p::Complex) = complex_power(x, p)

function complex_power(base, power)
    F = float(promote_type(real(typeof(base)), real(typeof(power))))
    z, p = Complex{F}(base), Complex{F}(power)
    isreal(p) && return real_power(z, p.re)
    if iszero(z)
        return p.re > 0 ? zero(z) : Complex(F(NaN), F(NaN))
    end
    r, turn = abs(z), angle(z)
    size = r^p.re * exp(-p.im * turn)
    phase = p.re * turn + p.im * log(r)
    return isfinite(phase) ? size * cis(phase) : iszero(size) ? zero(z) : Complex(F(NaN), F(NaN))
end

function real_power(z::Complex{F}, p::F) where {F}
    iszero(p) && return Complex(one(F), flipsign(copysign(zero(F), p), z.im))
    isinteger(p) && abs(p) <= typemax(Int32) && return z^Int(p)
    if isreal(z)
        iszero(z) && return p > 0 ? Complex(zero(F), zero(F)) : Complex(F(NaN), F(NaN))
        z.re > 0 && return Complex(z.re^p, flipsign(z.im, p))
        isfinite(p) && return (-z.re)^p * Complex(cospi(p), flipsign(sinpi(p), z.im))
    end
    size, phase = abs(z)^p, p * angle(z)
    return isfinite(phase) ? size * cis(phase) : iszero(size) ? zero(z) : Complex(F(NaN), F(NaN))
end
