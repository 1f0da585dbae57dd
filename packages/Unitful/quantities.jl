*(x::Number, u::Units) = Quantity(ustrip(x), unit(x) * u)
*(u::Units, x::Number) = x * u
/(x::Number, u::Units) = Quantity(ustrip(x), unit(x) / u)
/(u::Units, x::Number) = Quantity(inv(ustrip(x)), u / unit(x))
//(x::Number, u::Units) = Rational(ustrip(x)) * (unit(x) / u)
*(xs::AbstractArray, u::Units) = map(x -> x * u, xs)
*(u::Units, xs::AbstractArray) = xs * u
/(xs::AbstractArray, u::Units) = xs * inv(u)
*(::Missing, ::Units) = missing
*(::Units, ::Missing) = missing

function linear_unit(x)
    x isa AffineQuantity && throw(AffineError("an invalid operation was attempted with affine quantities: $x"))
    return unit(x)
end

"The numbers of `x` and `y` in one unit, and that unit."
function in_common(x, y)
    dimension(x) === dimension(y) || throw(DimensionError(x, y))
    u = promote_unit(unit(x), unit(y))
    return ustrip(u, x), ustrip(u, y), u
end

multiply(x, y) = Quantity(ustrip(x) * ustrip(y), linear_unit(x) * linear_unit(y))
divide(op, x, y) = Quantity(op(ustrip(x), ustrip(y)), linear_unit(x) / linear_unit(y))
compare(op, x, y) = ((a, b) = in_common(x, y); op(a, b))
equal(op, x, y) = dimension(x) === dimension(y) && compare(op, x, y)
keep_unit(op, x, y) = ((a, b, u) = in_common(x, y); Quantity(op(a, b), u))

function add(x, y)
    x isa AffineQuantity && y isa AffineQuantity &&
        throw(AffineError("an invalid operation was attempted with affine quantities: $x + $y"))
    y isa AffineQuantity && return add(y, x)
    x isa AffineQuantity && absoluteunit(x) === unit(y) && return Quantity(x.val + y.val, unit(x))
    return keep_unit(+, x, y)
end

subtract(x, y) = ((a, b, u) = in_common(x, y); Quantity(a - b, absoluteunit(u)))

const Plain = Union{Real,Complex}

for (X, Y) in ((:Quantity, :Quantity), (:Quantity, :Plain), (:Plain, :Quantity))
    @eval begin
        +(x::$X, y::$Y) = add(x, y)
        -(x::$X, y::$Y) = subtract(x, y)
        *(x::$X, y::$Y) = multiply(x, y)
        /(x::$X, y::$Y) = divide(/, x, y)
        //(x::$X, y::$Y) = divide(//, x, y)
        ==(x::$X, y::$Y) = equal(==, x, y)
        <(x::$X, y::$Y) = compare(<, x, y)
        <=(x::$X, y::$Y) = compare(<=, x, y)
        Base.isless(x::$X, y::$Y) = compare(isless, x, y)
        Base.isequal(x::$X, y::$Y) = equal(isequal, x, y)
        Base.muladd(x::$X, y::$Y, z::Number) = x * y + z
        Base.isapprox(x::$X, y::$Y; options...) = approximately(x, y; options...)
    end
end

function approximately(x, y; atol=nothing, options...)
    dimension(x) === dimension(y) || return false
    a, b, u = in_common(x, y)
    return isapprox(a, b; atol=atol === nothing ? 0 : ustrip(absoluteunit(u), atol), options...)
end

Base.hash(x::Quantity, h::UInt) = (y = ustrip(upreferred(x)); dimension(x) === NoDims ? hash(y, h) : hash(y, hash(dimension(x), h)))
Base.min(x::Quantity, y::Quantity) = isnan(x) || x < y ? x : y
Base.max(x::Quantity, y::Quantity) = isnan(x) || y < x ? x : y
Base.mod(x::Quantity, y::Quantity) = Quantity(mod(ustrip(unit(y), x), y.val), unit(y))
Base.rem(x::Quantity, y::Quantity) = Quantity(rem(ustrip(unit(y), x), y.val), unit(y))
Base.div(x::Quantity, y::Quantity, mode::RoundingMode=RoundToZero) = compare((a, b) -> div(a, b, mode), x, y)
Base.fld(x::Quantity, y::Quantity) = div(x, y, RoundDown)
Base.cld(x::Quantity, y::Quantity) = div(x, y, RoundUp)
Base.hypot(x::Quantity, y::Quantity, more::Quantity...) = foldl(hypot, more; init=keep_unit(hypot, x, y))
Base.complex(x::Quantity, y::Quantity) = keep_unit(complex, x, y)
Base.atan(y::Quantity, x::Quantity) = compare(atan, y, x)
Base.atand(y::Quantity, x::Quantity) = compare(atand, y, x)
Base.copysign(x::Quantity, y::Number) = Quantity(copysign(x.val, ustrip(y)), unit(x))
Base.flipsign(x::Quantity, y::Number) = Quantity(flipsign(x.val, ustrip(y)), unit(x))
Base.fma(x::Quantity, y::Number, z::Number) = x * y + z
Base.muladd(x::Plain, y::Plain, z::Quantity) = x * y + z
Base.mod2pi(x::Quantity) = unit(x) === ° ? mod(x, 360°) : mod2pi(ustrip(NoUnits, x)) * (unit(x) === rad ? rad : NoUnits)
Base.rem2pi(x::Quantity, mode::RoundingMode) = rem2pi(ustrip(NoUnits, x), mode)

^(x::Quantity, p::Integer) = Quantity(x.val^p, unit(x)^p)
^(x::Quantity, p::Rational) = Quantity(x.val^p, unit(x)^p)
^(x::Quantity, p::AbstractFloat) = Quantity(x.val^p, unit(x)^p)
^(x::Real, p::Quantity) = x^ustrip(NoUnits, p)
Base.literal_pow(::typeof(^), x::Quantity, p::Val) = Quantity(Base.literal_pow(^, x.val, p), Base.literal_pow(^, unit(x), p))
Base.abs2(x::Quantity) = Quantity(abs2(x.val), unit(x)^2)

for f in (:inv, :sqrt, :cbrt)
    @eval Base.$f(x::Quantity) = Quantity($f(x.val), $f(unit(x)))
end
for f in (:+, :-, :abs, :float, :big, :real, :imag, :conj, :complex, :eps, :nextfloat, :prevfloat)
    @eval Base.$f(x::Quantity) = Quantity($f(x.val), unit(x))
end
for f in (:sign, :signbit, :angle, :isnan, :isinf, :isfinite, :isreal, :iszero, :one)
    @eval Base.$f(x::Quantity) = $f(x.val)
end
for f in (:typemin, :typemax, :floatmin, :floatmax, :oneunit)
    @eval Base.$f(::Type{Quantity{T,D,U}}) where {T,D,U} = Quantity($f(T), U())
end
for f in (:exp, :exp2, :exp10, :expm1, :log, :log2, :log10, :log1p, :asin, :acos, :atan, :sinh, :cosh, :tanh, :cis, :isinteger,
          :asinh, :acosh, :atanh, :asind, :acosd, :atand, :sinpi, :cospi, :sinc)
    @eval Base.$f(x::Quantity) = $f(ustrip(NoUnits, x))
end
for f in (:sin, :cos, :tan, :sec, :csc, :cot, :sincos)
    in_degrees = Symbol(f, :d)
    @eval Base.$f(x::Quantity) = unit(x) === ° ? $in_degrees(x.val) : $f(ustrip(NoUnits, x))
end

Base.deg2rad(x::Quantity) = deg2rad(ustrip(°, x)) * rad
Base.rad2deg(x::Quantity) = rad2deg(ustrip(rad, x)) * °
Base.zero(x::Quantity) = zero(typeof(x))
Base.zero(::Type{Quantity{T,D,U}}) where {T,D,U} = Quantity(zero(T), absoluteunit(U()))
Base.oneunit(x::Quantity) = oneunit(typeof(x))
Base.one(::Type{<:Quantity{T}}) where {T} = one(T)
Base.floatmin(x::Quantity) = floatmin(typeof(x))
Base.floatmax(x::Quantity) = floatmax(typeof(x))
Base.eps(::Type{<:Quantity{T}}) where {T} = eps(T)
Base.float(::Type{Quantity{T,D,U}}) where {T,D,U} = Quantity{float(T),D,U}
Base.real(::Type{Quantity{T,D,U}}) where {T,D,U} = Quantity{real(T),D,U}

# Rounding depends on the unit, so a quantity with a dimension needs one named.
for f in (:round, :floor, :ceil, :trunc)
    @eval begin
        Base.$f(u::Units, x::Quantity, mode...; options...) = Quantity($f(ustrip(u, x), mode...; options...), u)
        Base.$f(x::Quantity; options...) = $f(ustrip(NoUnits, x); options...)
        Base.$f(::Type{T}, x::Quantity) where {T<:Real} = $f(T, ustrip(NoUnits, x))
        Base.$f(::Type{T}, u::Units, x::Quantity) where {T<:Real} = Quantity($f(T, ustrip(u, x)), u)
        Base.$f(Q::Type{Quantity{T,D,U}}, x::Quantity; options...) where {T,D,U} = Q($f(ustrip(U(), x); options...))
    end
end

LinearAlgebra.norm(x::Quantity, p::Real=2) = iszero(p) ? LinearAlgebra.norm(x.val, p) : abs(float(x))
Base.rand(rng::Random.AbstractRNG, ::Random.SamplerType{Quantity{T,D,U}}) where {T,D,U} = Quantity{T,D,U}(rand(rng, T))
isunitless(x) = (x isa Units ? x : unit(x)) === NoUnits
