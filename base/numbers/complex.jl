# Complex numbers: construction, arithmetic and printing.

Complex(x::Real, y::Real) = Complex(promote(x, y)...)
Complex(x::Real) = Complex(x, zero(x))
Complex(z::Complex) = z
Complex{T}(x::Real) where {T<:Real} = Complex{T}(x, 0)
Complex{T}(z::Complex) where {T<:Real} = Complex{T}(z.re, z.im)
Complex{T}(z::Complex{T}) where {T<:Real} = z
(::Type{T})(z::Complex) where {T<:Real} = isreal(z) ? T(z.re)::T : throw_inexact(T, z)

const im = Complex{Bool}(false, true)
const ComplexF64 = Complex{Float64}
const ComplexF32 = Complex{Float32}
const ComplexF16 = Complex{Float16}

complex(z::Complex) = z
complex(x::Real) = Complex(x)
complex(x::Real, y::Real) = Complex(x, y)
complex(::Type{T}) where {T<:Real} = Complex{T}
complex(::Type{Complex{T}}) where {T<:Real} = Complex{T}

promote_rule(::Type{Complex{T}}, ::Type{S}) where {T<:Real,S<:Real} = Complex{promote_type(T, S)}
promote_rule(::Type{Complex{T}}, ::Type{Complex{S}}) where {T<:Real,S<:Real} = Complex{promote_type(T, S)}
widen(::Type{Complex{T}}) where {T} = Complex{widen(T)}
float(::Type{Complex{T}}) where {T} = Complex{float(T)}
real(::Type{Complex{T}}) where {T} = T
real(::Type{Complex}) = Real

real(z::Complex) = z.re
imag(z::Complex) = z.im
isreal(z::Complex) = iszero(z.im)
isinteger(z::Complex) = isreal(z) & isinteger(z.re)
isfinite(z::Complex) = isfinite(z.re) & isfinite(z.im)
isnan(z::Complex) = isnan(z.re) | isnan(z.im)
isinf(z::Complex) = isinf(z.re) | isinf(z.im)
iszero(z::Complex) = iszero(z.re) & iszero(z.im)
isone(z::Complex) = isone(z.re) & iszero(z.im)

==(z::Complex, w::Complex) = (z.re == w.re) & (z.im == w.im)
==(z::Complex, x::Real) = isreal(z) && z.re == x
==(x::Real, z::Complex) = z == x
isequal(z::Complex, w::Complex) = isequal(z.re, w.re) & isequal(z.im, w.im)
isequal(z::Complex, x::Real) = isequal(z.re, x) & isequal(z.im, zero(x))
isequal(x::Real, z::Complex) = isequal(z, x)

Core.@each f (+, -, float, big, bswap) begin
    f(z::Complex) = Complex(f(z.re), f(z.im))
end

conj(z::Complex) = Complex(z.re, -z.im)
abs(z::Complex) = hypot(z.re, z.im)
abs2(z::Complex) = z.re * z.re + z.im * z.im
angle(z::Complex) = atan(z.im, z.re)
flipsign(z::Complex, y::Real) = signbit(y) ? -z : z

+(z::Complex, w::Complex) = Complex(z.re + w.re, z.im + w.im)
-(z::Complex, w::Complex) = Complex(z.re - w.re, z.im - w.im)
*(z::Complex, w::Complex) = Complex(z.re * w.re - z.im * w.im, z.re * w.im + z.im * w.re)
+(z::Complex, x::Real) = Complex(z.re + x, z.im)
+(x::Real, z::Complex) = Complex(x + z.re, z.im)
-(z::Complex, x::Real) = Complex(z.re - x, z.im)
function -(x::Real, z::Complex)
    re = x - z.re
    return Complex(re, -oftype(re, z.im))
end
*(z::Complex, x::Real) = Complex(z.re * x, z.im * x)
*(x::Real, z::Complex) = Complex(x * z.re, x * z.im)
/(z::Complex, x::Real) = Complex(z.re / x, z.im / x)
/(x::Real, z::Complex) = x * inv(convert(promote_typeof(x, z), z))

function muladd(z::Complex, w::Complex, c::Union{Real,Complex})
    re = muladd(z.re, w.re, -muladd(z.im, w.im, -real(c)))
    return Complex(re, muladd(z.re, w.im, muladd(z.im, w.re, imag(c))))
end
muladd(x::Real, z::Complex, c::Union{Real,Complex}) = muladd(z, x, c)
muladd(z::Complex, x::Real, c::Real) = Complex(muladd(z.re, x, c), z.im * x)
muladd(z::Complex, x::Real, c::Complex) = Complex(muladd(z.re, x, c.re), muladd(z.im, x, c.im))
muladd(x::Real, y::Real, c::Complex) = Complex(muladd(x, y, c.re), c.im)

/(z::Complex, w::Complex) = divide_complex(promote(z, w)...)

divide_by_infinity(z, w) = Complex(zero(z.re) * sign(z.re) * sign(w.re), -zero(z.re) * sign(z.im) * sign(w.im))

# Smith's method, which never squares a component.
function divide_complex(z, w)
    a, b, c, d = z.re, z.im, w.re, w.im
    isinf(w) && isfinite(z) && return divide_by_infinity(z, w)
    if abs(c) <= abs(d)
        ratio = c / d
        scale = d + ratio * c
        return Complex((a * ratio + b) / scale, (b * ratio - a) / scale)
    end
    ratio = d / c
    scale = c + ratio * d
    return Complex((a + b * ratio) / scale, (b - a * ratio) / scale)
end

function divide_complex(z::Complex{F}, w::Complex{F}) where {F<:ShortFloat}
    isinf(w) && isfinite(z) && return divide_by_infinity(z, w)
    return Complex{F}(ComplexF64(z) * conj(ComplexF64(w)) * inv(abs2(ComplexF64(w))))
end

# Baudin and Smith's refinement, with operands at the ends of the range scaled towards its middle.
function divide_complex(z::ComplexF64, w::ComplexF64)
    isinf(w) && return isfinite(z) ? divide_by_infinity(z, w) : Complex(NaN, NaN)
    top, bottom = range_scale(z), range_scale(w)
    a, b, c, d = z.re * top, z.im * top, w.re * bottom, w.im * bottom
    quotient = abs(d) <= abs(c) ? divide_ordered(a, b, c, d) : conj(divide_ordered(b, a, d, c))
    return quotient * (bottom / top)
end

function range_scale(z::ComplexF64)
    size = max(abs(z.re), abs(z.im))
    return size >= 0.5 * floatmax() ? 0.5 : size <= 2 * floatmin() / eps() ? 2 / (eps() * eps()) : 1.0
end

function divide_ordered(a, b, c, d)
    ratio = d / c
    scale = 1.0 / (c + d * ratio)
    function component(p, q)
        iszero(ratio) && return (p + d * (q / c)) * scale
        return iszero(q * ratio) ? p * scale + (q * scale) * ratio : (p + q * ratio) * scale
    end
    return Complex(component(a, b), component(b, -a))
end

function inv(z::Complex)
    isinf(z) && return Complex(copysign(zero(z.re), z.re), flipsign(-zero(z.im), z.im))
    return conj(z) / abs2(z)
end
inv(z::Complex{<:Integer}) = inv(float(z))
inv(z::Complex{F}) where {F<:ShortFloat} = Complex{F}(inv(ComplexF64(z)))
function inv(z::ComplexF64)
    isinf(z) && return Complex(copysign(0.0, z.re), flipsign(-0.0, z.im))
    small, large = minmax(abs(z.re), abs(z.im))
    1e-154 <= large <= 9e153 || return one(z) / z
    return conj(z) / muladd(large, large, small * small)
end

function round(z::Complex, real_mode::RoundingMode, imag_mode::RoundingMode=real_mode; options...)
    return Complex(round(z.re, real_mode; options...), round(z.im, imag_mode; options...))
end

function show(io::IO, z::Complex)
    compact = get(io, :compact, false)::Bool
    negative = signbit(z.im) && !isnan(z.im)
    show(io, z.re)
    print(io, negative ? (compact ? "-" : " - ") : (compact ? "+" : " + "))
    show(io, !negative ? z.im : z.im isa BitSigned && z.im == typemin(z.im) ? -widen(z.im) : -z.im)
    juxtaposes = z.im isa AbstractFloat ? isfinite(z.im) : z.im isa Integer
    print(io, juxtaposes ? "im" : "*im")
end
show(io::IO, z::Complex{Bool}) = z == im ? print(io, "im") : print(io, "Complex(", z.re, ",", z.im, ")")
