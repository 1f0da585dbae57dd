# Base's functions of measurements.

define_unary_rules(Measurements, :Measurement)

both(f, x, y) = (z = f(x.val, y.val); (p, q) = slopes(f, x.val, y.val, z); combined(z, x, p, y, q))
left(f, x, y) = (z = f(x.val, y); chain(x, z, slopes(f, x.val, oftype(z, y), z)[1]))
right(f, x, y) = (z = f(x, y.val); chain(y, z, slopes(f, oftype(z, x), y.val, z)[2]))

left(::typeof(^), x, y) = chain(x, x.val^y, base_slope(x.val, y))
right(::typeof(^), x, y) = (z = x^y.val; chain(y, z, isempty(y.terms) ? zero(z) : exponent_slope(x, y.val, z)))
function both(::typeof(^), x, y)
    z = x.val^y.val
    return combined(z, x, base_slope(x.val, y.val), y, isempty(y.terms) ? zero(z) : exponent_slope(x.val, y.val, z))
end

const Ordering = Union{typeof(<),typeof(<=),typeof(isless)}
both(f::Ordering, x, y) = f(x.val, y.val)
left(f::Ordering, x, y) = f(x.val, y)
right(f::Ordering, x, y) = f(x, y.val)

const Equality = Union{typeof(==),typeof(isequal)}
both(f::Equality, x, y) = f(x.val, y.val) && f(x.err, y.err)
left(f::Equality, x, y) = f(x.val, y) && iszero(x.err)
right(f::Equality, x, y) = left(f, y, x)

for f in BINARY_FUNCTIONS
    @eval begin
        Base.$f(x::Measurement, y::Measurement) = both($f, x, y)
        Base.$f(x::Measurement, y::Plain) = left($f, x, y)
        Base.$f(x::Plain, y::Measurement) = right($f, x, y)
    end
end

# Base has methods for any float that those would be ambiguous with.
for f in (:(==), :<, :<=), Other in (:AbstractIrrational, :Rational)
    @eval $f(x::Measurement, y::$Other) = left($f, x, y)
    @eval $f(x::$Other, y::Measurement) = right($f, x, y)
end
for f in (:+, :*)
    @eval $f(x::Measurement, y::Bool) = left($f, x, y)
    @eval $f(x::Bool, y::Measurement) = right($f, x, y)
end
^(x::Measurement, n::Integer) = left(^, x, n)
^(x::Measurement, r::Rational) = left(^, x, r)
^(::Irrational{:ℯ}, x::Measurement) = exp(x)
Base.literal_pow(::typeof(^), x::Measurement, ::Val{n}) where {n} = x^n

-(x::Measurement) = chain(x, -x.val, -1)
Base.abs(x::Measurement) = signbit(x) ? -x : x
Base.sign(x::Measurement) = measurement(sign(x.val))
Base.flipsign(x::Measurement, y::Real) = signbit(y) ? -x : x
Base.copysign(x::Measurement, y::Real) = signbit(x) == signbit(y) ? x : -x
Base.max(x::Measurement, y::Measurement) = isnan(x) || y < x ? x : y
Base.min(x::Measurement, y::Measurement) = isnan(x) || x < y ? x : y
Base.sincos(x::Measurement) = (sin(x), cos(x))
Base.sincospi(x::Measurement) = (sinpi(x), cospi(x))
Base.fma(x::Measurement, y::Measurement, z::Measurement) = x * y + z
Base.rem2pi(x::Measurement, mode::RoundingMode) = chain(x, rem2pi(x.val, mode), 1)
Base.ldexp(x::Measurement, n::Integer) = chain(x, ldexp(x.val, n), ldexp(one(x.val), n))
Base.frexp(x::Measurement) = (n = frexp(x.val)[2]; (ldexp(x, -n), n))
Base.significand(x::Measurement) = ldexp(x, -exponent(x))
Base.div(x::Measurement, y::Measurement, mode::RoundingMode=RoundToZero) = measurement(div(x.val, y.val, mode))
Base.fld(x::Measurement, y::Measurement) = div(x, y, RoundDown)
Base.cld(x::Measurement, y::Measurement) = div(x, y, RoundUp)
Base.nextfloat(x::Measurement, n::Integer=1) = chain(x, nextfloat(x.val, n), 1)
Base.prevfloat(x::Measurement, n::Integer=1) = chain(x, prevfloat(x.val, n), 1)
Base.iszero(x::Measurement) = x == 0
Base.isone(x::Measurement) = x == 1
Base.hash(x::Measurement, h::UInt) = hash(x.val, iszero(x.err) ? h : hash(x.err, h))

for f in (:isnan, :isinf, :isfinite, :isinteger, :signbit, :exponent, :eps, :precision)
    @eval Base.$f(x::Measurement) = $f(x.val)
end

Base.round(x::Measurement, mode::RoundingMode=RoundNearest; options...) =
    measurement(round(x.val, mode; options...), round(x.err; options...))
Base.round(::Type{T}, x::Measurement, mode::RoundingMode=RoundNearest) where {T<:Integer} = round(T, x.val, mode)
for f in (:floor, :ceil, :trunc)
    @eval Base.$f(x::Measurement; options...) = measurement($f(x.val; options...))
    @eval Base.$f(::Type{T}, x::Measurement) where {T<:Integer} = $f(T, x.val)
end

Base.isapprox(x::Measurement, y::Measurement; options...) = isapprox(x.val, y.val; options...) && isapprox(x.err, y.err; options...)
Base.isapprox(x::Measurement, y::Plain; options...) = isapprox(x.val, y; options...)
Base.isapprox(x::Plain, y::Measurement; options...) = isapprox(y, x; options...)

# An analytic function has one complex slope, which gives those of both parts.
for (f, slope) in ((:sqrt, :(inv(2y))), (:exp, :y), (:log, :(inv(x))), (:sin, :(cos(x))), (:cos, :(-sin(x))), (:tan, :(1 + y^2)))
    @eval Base.$f(z::Complex{<:Measurement}) = (x = value(z); y = $f(x); analytic(z, y, $slope))
end

function analytic(z, y, slope)
    (a, b), (p, q) = reim(z), reim(slope)
    return complex(combined(real(y), a, p, b, -q), combined(imag(y), a, q, b, p))
end

function Base.sum(xs::AbstractArray{<:Measurement}; dims=:, init=false)
    dims === (:) || return sum(identity, xs; dims) .+ init
    return result(sum(value, xs; init=value(zero(eltype(xs)))), Iterators.repeated(1), xs) + init
end

function central_difference(f, point::Tuple, i::Int)
    h = cbrt(eps(typeof(point[i]))) * (iszero(point[i]) ? 1 : abs(point[i]))
    above, below = point[i] + h, point[i] - h
    return (f(Base.setindex(point, above, i)...) - f(Base.setindex(point, below, i)...)) / (above - below)
end

function numerically(f, args...)
    point = map(value, args)
    rates = [args[i] isa Measurement ? central_difference(f, point, i) : 0.0 for i in eachindex(args)]
    return result(float(f(point...)), rates, args)
end

"`@uncertain f(x, y)` propagates uncertainty through a function that takes only plain numbers, by finite differences."
macro uncertain(call)
    Meta.isexpr(call, :call) || error("@uncertain expects a call such as f(x, y)")
    return Expr(:call, numerically, map(esc, call.args)...)
end
