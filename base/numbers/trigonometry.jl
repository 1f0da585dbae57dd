# Circular and hyperbolic functions, in radians, half-turns and degrees.

Core.@each (f, name, message) (
    (sin, :sin, "sin(x) is only defined for finite x."),
    (cos, :cos, "cos(x) is only defined for finite x."),
    (tan, :tan, "tan(x) is only defined for finite x."),
    (sinpi, :sinpi, "`sinpi(x)` is only defined for finite `x`."),
    (cospi, :cospi, "`cospi(x)` is only defined for finite `x`."),
    (tanpi, :tanpi, "`tanpi(x)` is only defined for finite `x`."),
    (sind, :sind, "`sind(x)` is only defined for finite `x`."),
    (cosd, :cosd, "`cosd(x)` is only defined for finite `x`."),
    (asin, :asin, "asin(x) is not defined for |x| > 1."),
    (acos, :acos, "acos(x) not defined for |x| > 1"),
    (atanh, :atanh, "atanh(x) is only defined for |x| ≤ 1."),
    (acosh, :acosh, "acosh(x) is only defined for x ≥ 1."),
) begin
    function f(x::F) where {F<:IEEEFloat}
        result = native_pure(name, Float64, x)
        isnan(result) && !isnan(x) && throw_domain(x, message)
        return F(result)
    end
end

function sincos(x)
    x isa IEEEFloat && isinf(x) && throw(DomainError(x, "sincos(x) is only defined for finite x."))
    return (sin(x), cos(x))
end
sincospi(x) = (sinpi(x), cospi(x))
sincosd(x) = (sind(x), cosd(x))

atan(y::F, x::F) where {F<:IEEEFloat} = F(native_pure(:atan2, Float64, y, x))
function atan(y::Real, x::Real)
    y isa AbstractFloat && x isa typeof(y) && error("atan not defined for ", typeof(y))
    return atan(promote(float(y), float(x))...)
end

sinpi(x::Integer) = flipsign(zero(float(x)), x)
cospi(x::Integer) = isodd(x) ? -one(float(x)) : one(float(x))
sinpi(x::Rational) = sinpi(float(rem(x, 2)))
cospi(x::Rational) = cospi(float(rem(x, 2)))
sinpi(x::Number) = sin(pi * x)
cospi(x::Number) = cos(pi * x)
tanpi(x::Number) = sinpi(x) / cospi(x)

sind(x::Union{MachineInteger,Rational}) = sind(float(rem(x, 360)))
cosd(x::Union{MachineInteger,Rational}) = cosd(float(rem(x, 360)))
sind(x::Real) = sinpi(x / 180)
cosd(x::Real) = cospi(x / 180)
tand(x::Real) = sind(x) / cosd(x)
sind(x) = sin(x * deg2rad(1))
cosd(x) = cos(x * deg2rad(1))
tand(x) = tan(x * deg2rad(1))

deg2rad(x::AbstractFloat) = x * (oftype(x, pi) / 180)
rad2deg(x::AbstractFloat) = x * (180 / oftype(x, pi))
deg2rad(x::Real) = via_float(deg2rad, x)
rad2deg(x::Real) = via_float(rad2deg, x)
deg2rad(x::Number) = (x * pi) / 180
rad2deg(x::Number) = (x / pi) * 180

Core.@each (reciprocal, f) (
    (sec, cos), (csc, sin), (cot, tan), (sech, cosh), (csch, sinh), (coth, tanh),
    (secd, cosd), (cscd, sind), (cotd, tand),
) begin
    reciprocal(x::Number) = inv(f(x))
end

Core.@each (of_reciprocal, f) (
    (asec, acos), (acsc, asin), (acot, atan), (asech, acosh), (acsch, asinh), (acoth, atanh),
) begin
    of_reciprocal(x::Number) = f(inv(x))
end

Core.@each (in_degrees, f) (
    (asind, asin), (acosd, acos), (atand, atan), (asecd, asec), (acscd, acsc), (acotd, acot),
) begin
    in_degrees(x) = x isa Number ? rad2deg(f(x)) : rad2deg.(f(x))
end
atand(y, x) = rad2deg(atan(y, x))

function sinc(x::Number)
    iszero(x) && return one(float(x))
    x isa Real && isinf(x) && return zero(float(x))
    return sinpi(x) / (pi * x)
end

sinc(n::Integer) = iszero(n) ? one(n) : zero(n)

function cosc(x::Number)
    x isa Real && isinf(x) && return zero(float(x))
    angle = pi * x
    abs(x) < 0.5 || return (angle * cospi(x) - sinpi(x)) / (angle * x)
    # Near zero that formula cancels, so sum the derivative's series.
    term = -angle / 3
    total = term
    n = 1
    while abs(term) > eps(real(typeof(angle))) * abs(total)
        term *= -angle * angle / (2n * (2n + 3))
        total += term
        n += 1
    end
    return pi * total
end

mod2pi(x) = rem2pi(x, RoundDown)

function rem2pi(x::F, mode::RoundingMode{name}) where {F<:IEEEFloat,name}
    isinf(x) && return F(NaN)
    return F(native(:rem2pi, Float64, x, name))
end
function rem2pi(x::MachineInteger, mode::RoundingMode)
    Float64(x) == x || throw(ArgumentError("Integer argument to rem2pi is too large: $x"))
    return rem2pi(Float64(x), mode)
end
rem2pi(x::Real, mode::RoundingMode) = rem(float(x), 2 * oftype(float(x), pi), mode)
