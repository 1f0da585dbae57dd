"A size in base units, `inexact * exact * 10^tens`, in parts so that exact conversions stay exact."
struct Scale
    inexact::Float64
    exact::Rational{Int}
    tens::Int
end

const SCALES = Dict{Symbol,Scale}()
const ABBREVIATIONS = Dict{Symbol,String}()
const PREFERRED = Dict{Symbol,Any}()

"`a * b^p`, which turns inexact where a ratio of `Int`s cannot hold it."
function times_power(a::Scale, b::Scale, p::Rational{Int})
    inexact = a.inexact * b.inexact^Float64(p)
    height(r) = Float64(max(abs(numerator(r)), denominator(r)))
    decades = b.tens * p
    isinteger(decades) || (inexact *= 10.0^Float64(decades); decades = 0 // 1)
    total = a.tens + numerator(decades)
    if isinteger(p) && height(a.exact) * height(b.exact)^abs(numerator(p)) < 9e18
        return Scale(inexact, a.exact * b.exact^numerator(p), total)
    end
    return Scale(inexact * Float64(b.exact)^Float64(p), a.exact, total)
end

function scale(@nospecialize(u::Units))
    total = Scale(1.0, 1 // 1, 0)
    for factor in Any[parameter(u, 1)...]
        base = SCALES[name(factor)]
        total = times_power(total, Scale(base.inexact, base.exact, base.tens + factor.tens::Int), factor.power)
    end
    return total
end

function as_number(s::Scale)
    n, d = numerator(s.exact), denominator(s.exact)
    if abs(s.inexact - 1) < 1e-15 && (s.tens >= 0 ? n : d) * 10.0^abs(s.tens) < 9e18
        ratio = s.tens >= 0 ? (n * 10^s.tens) // d : n // (d * 10^-s.tens)
        return isinteger(ratio) ? numerator(ratio) : ratio
    end
    return s.inexact * (n / d) * 10.0^s.tens
end

"The number that turns a value in `from` into one in `to`."
@generated function convfact(to::Units, from::Units)
    parameter(to(), 2) === parameter(from(), 2) || return :(throw(DimensionError(to, from)))
    return as_number(scale(product(absoluteunit(from()), absoluteunit(to()), -1 // 1)))
end

offset(::Units) = 0
offset(::Units{N,D,Affine{T}}) where {N,D,T} = -T

# A factor must not widen a Float32.
rescale(x::Number, factor) = x * factor
rescale(x::AbstractFloat, factor) = x * oftype(x, factor)

"The number in `x`, after converting it to the unit `u` and the type `T` if they are given."
ustrip(x::Number) = x
ustrip(x::Quantity) = x.val
ustrip(::Missing) = missing
ustrip(xs::AbstractArray) = map(ustrip, xs)
ustrip(::Units, ::Missing) = missing
ustrip(::Type{T}, u::Units, x) where {T} = convert(T, ustrip(u, x))

function ustrip(u::Units, x::Number)
    from, value = unit(x), ustrip(x)
    u === from && return value
    dimension(u) === dimension(from) || throw(DimensionError(u, x))
    if u isa AffineUnits || from isa AffineUnits
        return rescale(value + offset(from), convfact(u, from)) - offset(u)
    end
    return rescale(value, convfact(u, from))
end

"`x` expressed in the unit `u`."
uconvert(u::Units, x::Number) = Quantity(ustrip(u, x), u)
uconvert(::Units, ::Missing) = missing
(u::FreeUnits)(x) = uconvert(u, x)

"A quantity, unit or dimension in the preferred units, which are SI's unless `preferunits` changed them."
upreferred(x::Number) = uconvert(upreferred(unit(x)), x)
upreferred(u::Units) = upreferred(dimension(u))
upreferred(::Missing) = missing
@generated function upreferred(::Dimensions{N}) where {N}
    result = NoUnits
    for factor in Any[N...]
        result = product(result, PREFERRED[name(factor)], factor.power)
    end
    return result
end

"Chooses the units that mixed sums convert to. Call it before computing with quantities."
function preferunits(units::Units...)
    for u in units
        u isa AffineUnits && throw(AffineError("cannot use `Unitful.preferunits` with affine units; try `Unitful.ContextUnits`."))
        factors = parameter(dimension(u), 1)
        length(factors) == 1 && isone(factors[1].power) ||
            error("preferunits can only be used with a unit that has a pure dimension, like 𝐋 or 𝐓 but not 𝐋/𝐓.")
        PREFERRED[name(factors[1])] = u
    end
end

promote_unit(a::Units, b::Units) = a === b ? a : upreferred(a)
promote_unit(a::Units, b::Units, rest::Units...) = promote_unit(promote_unit(a, b), rest...)

Base.convert(::Type{Quantity{T,D,U}}, x::Number) where {T,D,U} = Quantity{T,D,U}(ustrip(U(), x))
Base.convert(::Type{Quantity{T}}, x::Number) where {T} = Quantity{T,dimension(x),typeof(unit(x))}(ustrip(x))
Base.convert(::Type{T}, x::Quantity) where {T<:Union{Real,Complex}} = convert(T, ustrip(NoUnits, x))
(::Type{T})(x::Quantity) where {T<:Union{AbstractFloat,Integer}} = T(ustrip(NoUnits, x))

converted_type(::Type{T}, to, from) where {T} = typeof(ustrip(to, Quantity(one(T), from)))

function Base.promote_rule(::Type{Quantity{S,D,U}}, ::Type{Quantity{T,E,V}}) where {S,D,U,T,E,V}
    D === E || return Quantity{promote_type(S, T)}
    u = promote_unit(U(), V())
    number = promote_type(converted_type(S, u, U()), converted_type(T, u, V()))
    return u === NoUnits ? number : Quantity{number,D,typeof(u)}
end

function Base.promote_rule(::Type{Quantity{S,D,U}}, ::Type{T}) where {S,D,U,T<:Union{Real,Complex}}
    return D === NoDims ? promote_type(converted_type(S, NoUnits, U()), T) : Quantity{promote_type(S, T)}
end

Base.promote_rule(::Type{Quantity{S}}, ::Type{T}) where {S,T<:Number} = Quantity{promote_type(S, numtype(T))}
