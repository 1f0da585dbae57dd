"One factor of a dimension: the base dimension named `D`, to a power."
struct Dimension{D}
    power::Rational{Int}
end

"One factor of a unit: the unit named `U` of dimension `D`, with the prefix `10^tens`, to a power."
struct Unit{U,D}
    tens::Int
    power::Rational{Int}
end

abstract type Unitlike end
struct Dimensions{N} <: Unitlike end
abstract type Units{N,D,A} <: Unitlike end
struct FreeUnits{N,D,A} <: Units{N,D,A} end

"Marks a scale whose zero lies at `-T` on the absolute scale."
struct Affine{T} end

const NoDims = Dimensions{()}()
const NoUnits = FreeUnits{(),NoDims,nothing}()
const AffineUnits{N,D} = Units{N,D,A} where {A<:Affine}
const DimensionlessUnits{N} = Units{N,NoDims}

struct Quantity{T,D,U} <: AbstractQuantity{T,D,U}
    val::T
    Quantity{T,D,U}(value::Number) where {T,D,U} = new{T,D,U}(value)
    Quantity{T,D,U}(value::AbstractQuantity) where {T,D,U} = new{T,D,U}(ustrip(U(), value))
end

const DimensionlessQuantity{T,U} = Quantity{T,NoDims,U}
const AffineQuantity{T,D} = Quantity{T,D,U} where {U<:AffineUnits}

Quantity(x::Number, u::Units{N,D}) where {N,D} = Quantity{typeof(x),D,typeof(u)}(x)
Quantity(x::Number, ::Units{()}) = x

struct DimensionError <: Exception
    x
    y
end

struct AffineError <: Exception
    x
end

# These are compiled once, not for each of the many types of factor.
name(@nospecialize(factor::Union{Unit,Dimension})) = parameter(factor, 1)::Symbol
tens(@nospecialize(factor::Union{Unit,Dimension})) = factor isa Unit ? getfield(factor, :tens)::Int : 0
power(factor::Union{Unit,Dimension}) = factor.power
with_power(@nospecialize(factor), p::Rational{Int}) = factor isa Unit ? Core._new(typeof(factor), tens(factor), p) : Core._new(typeof(factor), p)

function comes_before(@nospecialize(a), @nospecialize(b))
    order = cmp(String(name(a)), String(name(b)))
    return order == 0 ? tens(a) < tens(b) : order < 0
end

"The factors of `a * b^p`, sorted so that equal products have the same type."
function combine(@nospecialize(a::Tuple), @nospecialize(b::Tuple), p::Rational{Int})
    factors = Any[a...]
    for factor in Any[b...]
        exponent = factor.power::Rational{Int} * p
        i = 1
        while i <= length(factors) && comes_before(factors[i], factor)
            i += 1
        end
        if i <= length(factors) && !comes_before(factor, factors[i])
            exponent += factors[i].power::Rational{Int}
            deleteat!(factors, i)
        end
        iszero(exponent) || insert!(factors, i, with_power(factor, exponent))
    end
    return (factors...,)
end

parameter(@nospecialize(x), i::Int) = typeof(x).parameters[i]

"`a * b^p` for two units or two dimensions."
function product(@nospecialize(a::Unitlike), @nospecialize(b::Unitlike), p::Rational{Int})
    factors = combine(parameter(a, 1), parameter(b, 1), p)
    a isa Dimensions && return Core._instance(Dimensions{factors})
    a === NoUnits && isone(p) && return b
    b === NoUnits && return a
    for u in Any[a, b]
        u isa AffineUnits && throw(AffineError("an invalid operation was attempted with affine units: $u"))
    end
    return Core._instance(FreeUnits{factors,product(parameter(a, 2), parameter(b, 2), p),nothing})
end

@generated *(a::Units, b::Units) = product(a(), b(), 1 // 1)
@generated /(a::Units, b::Units) = product(a(), b(), -1 // 1)
@generated *(a::Dimensions, b::Dimensions) = product(a(), b(), 1 // 1)
@generated /(a::Dimensions, b::Dimensions) = product(a(), b(), -1 // 1)
//(a::Unitlike, b::Unitlike) = a / b

Base.one(::Units) = NoUnits
Base.one(::Dimensions) = NoDims
^(u::Unitlike, p::Union{Integer,Rational}) = product(one(u), u, Rational{Int}(p))
^(u::Unitlike, p::AbstractFloat) = u^rationalize(p)
@generated Base.literal_pow(::typeof(^), u::Unitlike, ::Val{p}) where {p} = u()^p
Base.inv(u::Unitlike) = one(u) / u
@generated Base.sqrt(u::Unitlike) = u()^(1 // 2)
@generated Base.cbrt(u::Unitlike) = u()^(1 // 3)
Base.broadcastable(u::Unitlike) = Ref(u)

unit(x::Number) = unit(typeof(x))
unit(::Type{<:Number}) = NoUnits
unit(::Type{<:AbstractQuantity{T,D,U}}) where {T,D,U} = U()
unit(::Missing) = missing

dimension(x::Number) = dimension(typeof(x))
dimension(::Type{<:Number}) = NoDims
dimension(::Type{<:AbstractQuantity{T,D}}) where {T,D} = D
dimension(::Units{N,D}) where {N,D} = D
dimension(::Missing) = missing

numtype(x::Number) = numtype(typeof(x))
numtype(::Type{T}) where {T<:Number} = T
numtype(::Type{<:AbstractQuantity{T}}) where {T} = T

"The unit in which differences on the given scale are measured: `K` for `°C`."
absoluteunit(::Units{N,D}) where {N,D} = FreeUnits{N,D,nothing}()
absoluteunit(x::Number) = absoluteunit(unit(x))
