# The derivatives of Base's functions, for every kind of number that carries them.

# Each slope is written in the argument `x` and the result `y`.
const UNARY_SLOPES = Any[
    :sqrt, :(inv(2y)), :cbrt, :(inv(3y^2)), :inv, :(-y^2), :abs2, :(2x),
    :exp, :y, :exp2, :(y * log(oftype(y, 2))), :exp10, :(y * log(oftype(y, 10))), :expm1, :(exp(x)),
    :log, :(inv(x)), :log2, :(inv(x) / log(oftype(y, 2))), :log10, :(inv(x) / log(oftype(y, 10))), :log1p, :(inv(x + 1)),
    :sin, :(cos(x)), :cos, :(-sin(x)), :tan, :(1 + y^2),
    :sinpi, :(π * cospi(x)), :cospi, :(-(π * sinpi(x))), :tanpi, :(π * (1 + y^2)), :sinc, :(cosc(x)),
    :cosc, :(iszero(x) ? -oftype(y, π)^2 / 3 : -oftype(y, π)^2 * sinc(x) - 2y / x),
    :sind, :(deg2rad(cosd(x))), :cosd, :(-deg2rad(sind(x))), :tand, :(deg2rad(1 + y^2)),
    :asin, :(inv(sqrt(1 - x^2))), :acos, :(-inv(sqrt(1 - x^2))), :atan, :(inv(1 + x^2)),
    :sinh, :(cosh(x)), :cosh, :(sinh(x)), :tanh, :(1 - y^2),
    :asinh, :(inv(sqrt(x^2 + 1))), :acosh, :(inv(sqrt(x^2 - 1))), :atanh, :(inv(1 - x^2)),
    :deg2rad, :(deg2rad(one(y))), :rad2deg, :(rad2deg(one(y))), :mod2pi, :(one(y)),
]

# Gives the type `T` a method of each of those functions.
function define_unary_rules(home::Module, T::Symbol)
    for i in 1:2:length(UNARY_SLOPES)
        f, slope = UNARY_SLOPES[i], UNARY_SLOPES[i+1]
        Core.eval(home, :(Base.$f(d::$T) = (x = value(d); y = $f(x); chain(d, y, $slope))))
    end
end

# What a number that carries slopes defines for two arguments.
const BINARY_FUNCTIONS = (:+, :-, :*, :/, :^, :(==), :<, :<=, :isless, :isequal, :atan, :hypot, :rem, :mod)

# The slopes of `z = f(x, y)` in `x` and in `y`.
slopes(::typeof(+), x, y, z) = (one(z), one(z))
slopes(::typeof(-), x, y, z) = (one(z), -one(z))
slopes(::typeof(*), x, y, z) = (y, x)
slopes(::typeof(/), x, y, z) = (inv(y), -(z / y))
slopes(::typeof(atan), x, y, z) = (y / (x^2 + y^2), -x / (x^2 + y^2))
slopes(::typeof(hypot), x, y, z) = (x / z, y / z)
slopes(::Union{typeof(rem),typeof(mod)}, x, y, z) = (one(z), round(primal((z - x) / y)))

base_slope(x, y) = iszero(y) ? zero(x^y) : y * x^(y - 1)
exponent_slope(x, y, z) = iszero(primal(x)) && y > 0 ? zero(float(z)) : z * log(x)

# SpecialFunctions adds its own: `slope(f, args..., y)` is the derivative of `y = f(args...)` in the last argument.
slope(f, args...) = nothing
