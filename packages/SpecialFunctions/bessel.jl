# Bessel and Airy functions. All come from I and K in the right half plane.
# Each kernel gives its function times `exp(shift)`, so that the scaled forms never overflow on the way.

# Temme's series for K at orders μ and μ + 1, with |μ| ≤ 1/2.
function temme_series(μ::Float64, z::ComplexF64)
    above, below = loggamma1p(μ), loggamma1p(-μ)
    odd = abs(μ) < 1e-100 ? -EULER : exp(-above) * expm1(above - below) / 2μ
    even = (exp(-above) + exp(-below)) / 2
    level = -log(z / 2)
    σ = μ * level
    f = (odd * cosh(σ) + even * level * (iszero(σ) ? one(σ) : sinh(σ) / σ)) / sinc(μ)
    p, q, c = exp(σ + above) / 2, exp(below - σ) / 2, one(z)
    low, high = f, p
    for k in 1:30
        f = (k * f + p + q) / (k * k - μ * μ)
        c *= z * z / 4k
        p, q = p / (k - μ), q / (k + μ)
        low += c * f
        high += c * (p - k * f)
        abs(c * f) < ROUNDOFF * abs(low) / 32 && break
    end
    return low, 2high / z
end

# The same pair times `exp(z)`, by Miller's backward recurrence on the confluent function U.
function temme_recurrence(μ::Float64, z::ComplexF64)
    ratio = total = zero(z)
    for k in 12+ceil(Int, 400 / (abs(z) + real(z))):-1:1
        ratio = ((k - 0.5)^2 - μ * μ) / (k * (2 * (z + k) - (k + 1) * ratio))
        total = ratio * (1 + total)
    end
    low = sqrt(π / 2z) / (1 + total)
    return low, low * (z + μ + 0.5 - ratio) / z
end

# K at orders ν and ν + 1, each to be multiplied by `exp(scale - z)`.
function k_pair(ν::Float64, z::ComplexF64)
    ν > MAX_TERMS && throw_unconverged()
    μ, scale = ν - round(ν), 0.0
    low, high = abs(z) <= 2 ? temme_series(μ, z) .* exp(z) : temme_recurrence(μ, z)
    for k in 1:round(Int, ν)
        if abs(high) > 1e100
            size = abs(high)
            low, high, scale = low / size, high / size, scale + log(size)
        end
        low, high = high, low + 2 * (μ + k) / z * high
    end
    return low, high, scale
end

hankel_series(ν, z) = ratio_series(k -> (4ν * ν - (2k - 1)^2) / (8k * z), ComplexF64)

function modified_i(ν::Float64, z::ComplexF64, shift)
    signbit(imag(z)) && return conj(modified_i(ν, conj(z), conj(shift)))
    real(z) < 0 && return cispi(ν) * modified_i(ν, -z, shift)
    ν < 0 && return modified_i(-ν, z, shift) - (isinteger(ν) ? zero(z) : 2 / π * sinpi(ν) * modified_k(ν, z, shift))
    iszero(z) && return complex(Float64(ν == 0))
    if abs2(z) <= 4 * (ν + 1)
        return exp(ν * log(z / 2) - loggamma(ν + 1) + shift) * ratio_series(k -> z * z / (4k * (ν + k)), ComplexF64)
    elseif abs(z) > max(25, ν * ν / 2)
        return (exp(shift + z) * hankel_series(ν, -z) + im * cispi(ν) * exp(shift - z) * hankel_series(ν, z)) / sqrt(2π * z)
    end
    low, high, scale = k_pair(ν, z)
    ratio = inv(continued_fraction(k -> (1.0, 2 * (ν + k + 1) / z), 2 * (ν + 1) / z))
    return exp(shift + z - scale) / (z * (high + ratio * low))
end

function modified_k(ν::Float64, z::ComplexF64, shift)
    iszero(z) && return complex(Inf)
    if real(z) < 0
        side = copysign(1.0, imag(z))
        return cispi(-side * ν) * modified_k(ν, -z, shift) - side * π * im * modified_i(ν, -z, shift)
    end
    low, _, scale = k_pair(abs(ν), z)
    return low * exp(shift - z + scale)
end

turned(z) = complex(imag(z), -real(z))

function first_kind(ν::Float64, z::ComplexF64, shift)
    signbit(imag(z)) && return conj(first_kind(ν, conj(z), conj(shift)))
    return cispi(ν / 2) * modified_i(ν, turned(z), shift)
end

function third_kind(ν::Float64, z::ComplexF64, shift)
    signbit(imag(z)) && return 2first_kind(ν, z, shift) - conj(third_kind(ν, conj(z), conj(shift)))
    return -2im / π * cispi(-ν / 2) * modified_k(ν, turned(z), shift)
end

function second_kind(ν::Float64, z::ComplexF64, shift)
    iszero(z) && return complex(-Inf)
    signbit(imag(z)) && return conj(second_kind(ν, conj(z), conj(shift)))
    ν < 0 && return cospi(ν) * second_kind(-ν, z, shift) - sinpi(ν) * first_kind(-ν, z, shift)
    return turned(third_kind(ν, z, shift) - first_kind(ν, z, shift))
end

function check_real_result(is_real::Bool, x)
    is_real || throw(DomainError(x, "`x` must be nonnegative for a real result; pass `complex(x)`."))
end

struct AmosException <: Exception
    info::Int32
end

Base.showerror(io::IO, e::AmosException) = print(io, "AmosException with id ", e.info, ": overflow.")

without_overflow(y) = isfinite(y) ? y : throw(AmosException(2))

function cylinder(kernel, ν, z::ComplexF64, shift)
    (isnan(ν) || !isfinite(z)) && return complex(NaN, NaN)
    return iszero(z) ? kernel(ν, z, shift) : without_overflow(kernel(ν, z, shift))
end
function cylinder(kernel, ν, x::Float64, shift)
    check_real_result(!(x < 0) || isinteger(ν) && (kernel === first_kind || kernel === modified_i), x)
    isinf(x) && return kernel === modified_i && shift == 0 ? sign(x)^ν * Inf : 0.0
    return real(cylinder(kernel, ν, complex(x), shift))
end

is_small_whole(ν) = isinteger(ν) && abs(ν) <= MAX_TERMS

function besselj(ν::Float64, z::Double)
    z isa Real && is_small_whole(ν) && return native_pure(:special_besselj, Float64, Int(ν), z)
    return cylinder(first_kind, ν, z, 0.0)
end

function bessely(ν::Float64, z::Double)
    z isa Real && z >= 0 && is_small_whole(ν) && return native_pure(:special_bessely, Float64, Int(ν), z)
    return cylinder(second_kind, ν, z, 0.0)
end

besseli(ν::Float64, z::Double) = cylinder(modified_i, ν, z, 0.0)
besselk(ν::Float64, z::Double) = cylinder(modified_k, ν, z, 0.0)
besseljx(ν::Float64, z::Double) = cylinder(first_kind, ν, z, -abs(imag(z)))
besselyx(ν::Float64, z::Double) = cylinder(second_kind, ν, z, -abs(imag(z)))
besselix(ν::Float64, z::Double) = cylinder(modified_i, ν, z, -abs(real(z)))
besselkx(ν::Float64, z::Double) = cylinder(modified_k, ν, z, z)
besselj0(z::Number) = besselj(0, z)
besselj1(z::Number) = besselj(1, z)
bessely0(z::Number) = bessely(0, z)
bessely1(z::Number) = bessely(1, z)

function hankel(ν, kind, z, is_scaled)
    kind == 2 && return conj(hankel(ν, 1, conj(z), is_scaled))
    kind == 1 || throw(ArgumentError("k must be 1 or 2"))
    w = double(z)
    return narrow(float(real(typeof(ν * z))), cylinder(third_kind, double(ν), w, is_scaled ? turned(w) : zero(w)))
end

besselh(ν::Real, kind::Integer, z::Number) = hankel(ν, kind, complex(float(z)), false)
besselhx(ν::Real, kind::Integer, z::Number) = hankel(ν, kind, complex(float(z)), true)
besselh(ν::Real, z::Number) = besselh(ν, 1, z)
besselhx(ν::Real, z::Number) = besselhx(ν, 1, z)
hankelh1(ν, z) = besselh(ν, 1, z)
hankelh2(ν, z) = besselh(ν, 2, z)
hankelh1x(ν, z) = besselhx(ν, 1, z)
hankelh2x(ν, z) = besselhx(ν, 2, z)

sphericalbesselj(ν, x) = iszero(x) ? float(oftype(x, ν == 0)) : sqrt(π / 2x) * besselj(ν + one(float(real(primal(x)))) / 2, x)
sphericalbessely(ν, x) = sqrt(π / 2x) * bessely(ν + one(float(real(primal(x)))) / 2, x)
jinc(x::Number) = iszero(x) ? one(float(x)) : isinf(x) ? zero(float(x)) : 2besselj1(π * x) / (π * x)

function airy_series(z, is_bi::Bool, is_prime::Bool)
    series(offset) = ratio_series(k -> z^3 / (3k * (3k + offset)), ComplexF64)
    even = 0.3550280538878172 * (is_prime ? z * z / 2 * series(2) : series(-1))
    odd = 0.2588194037928068 * (is_prime ? series(-2) : z * series(1))
    return is_bi ? sqrt(3) * (even + odd) : even - odd
end

airy_phase(z) = 2 / 3 * z * sqrt(z)

function airy(z::ComplexF64, is_bi::Bool, is_prime::Bool, is_scaled::Bool)
    isfinite(z) || return complex(NaN, NaN)
    shift = !is_scaled ? zero(z) : is_bi ? complex(-abs(real(airy_phase(z)))) : airy_phase(z)
    abs(z) <= 1 && return airy_series(z, is_bi, is_prime) * exp(shift)
    w = real(z) > 0 ? z : -z
    ν, ζ, factor = is_prime ? 2 / 3 : 1 / 3, airy_phase(w), (is_prime ? w : sqrt(w)) / sqrt(3)
    if real(z) > 0
        is_bi && return factor * (modified_i(-ν, ζ, shift) + modified_i(ν, ζ, shift))
        return (is_prime ? -factor : factor) / π * modified_k(ν, ζ, shift)
    end
    plus, minus = first_kind(ν, ζ, shift), first_kind(-ν, ζ, shift)
    return is_bi ? factor * (is_prime ? minus + plus : minus - plus) : factor / sqrt(3) * (is_prime ? plus - minus : plus + minus)
end

function airy(x::Float64, is_bi::Bool, is_prime::Bool, is_scaled::Bool)
    check_real_result(!(x < 0 && is_scaled && !is_bi), x)
    x > 200 && !is_scaled && !is_bi && return 0.0
    return isnan(x) ? x : without_overflow(real(airy(complex(x), is_bi, is_prime, is_scaled)))
end

airyai(z::Double) = airy(z, false, false, false)
airyaiprime(z::Double) = airy(z, false, true, false)
airybi(z::Double) = airy(z, true, false, false)
airybiprime(z::Double) = airy(z, true, true, false)
airyaix(z::Double) = airy(z, false, false, true)
airyaiprimex(z::Double) = airy(z, false, true, true)
airybix(z::Double) = airy(z, true, false, true)
airybiprimex(z::Double) = airy(z, true, true, true)

slope(f::Union{typeof(besselj),typeof(bessely)}, ν, x, y) = (f(ν - 1, x) - f(ν + 1, x)) / 2
slope(::typeof(besseli), ν, x, y) = (besseli(ν - 1, x) + besseli(ν + 1, x)) / 2
slope(::typeof(besselk), ν, x, y) = -(besselk(ν - 1, x) + besselk(ν + 1, x)) / 2
slope(::typeof(airyai), x, y) = airyaiprime(x)
slope(::typeof(airybi), x, y) = airybiprime(x)
slope(::typeof(airyaiprime), x, y) = x * airyai(x)
slope(::typeof(airybiprime), x, y) = x * airybi(x)
