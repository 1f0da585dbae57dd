# The type, its construction and its conversions.

"An independent measurement, and how fast a result changes with it."
struct Dependence{T}
    tag::Int
    val::T
    err::T
    slope::T
end

"`terms` is sorted by tag, and never changed. `tag` is 0 unless the measurement is independent."
struct Measurement{T<:AbstractFloat} <: AbstractMeasurement
    val::T
    err::T
    tag::Int
    terms::Vector{Dependence{T}}
end

const Plain = Union{AbstractFloat,AbstractIrrational,Integer,Rational}
const LAST_TAG = Ref(0)

"`val` with the standard deviation `err`, independent of every other measurement."
function measurement(val::T, err::T) where {T<:AbstractFloat}
    T <: Measurement && throw(ArgumentError("the value and the uncertainty of a measurement must be plain numbers"))
    iszero(err) && return Measurement{T}(val)
    tag = LAST_TAG[] += 1
    return Measurement{T}(val, abs(err), tag, [Dependence{T}(tag, val, abs(err), one(T))])
end

measurement(val::Real, err::Real) = measurement(promote(float(val), float(err))...)
measurement(val::Real) = Measurement{typeof(float(val))}(val)
measurement(x::Measurement) = x
measurement(z::Complex) = complex(measurement(real(z)), measurement(imag(z)))
measurement(z::Complex, err::Complex) = complex(measurement(real(z), real(err)), measurement(imag(z), imag(err)))
measurement(::Missing, err::Union{Real,Missing}=missing) = missing
measurement(q::AbstractQuantity) = measurement(ustrip(q)) * unit(q)
measurement(q::AbstractQuantity, err::AbstractQuantity) = measurement(ustrip(q), ustrip(unit(zero(q)), err)) * unit(q)

const ± = measurement

# Squares are summed plainly unless they leave the range of the type.
function derived(val::T, terms::Vector{Dependence{T}}) where {T}
    total = zero(T)
    for term in terms
        total += (term.slope * term.err)^2
    end
    err = length(terms) > 1 && floatmin(T) < total < Inf ? sqrt(total) : careful_norm(terms)
    return Measurement{T}(val, err, 0, terms)
end

function careful_norm(terms::Vector{Dependence{T}}) where {T}
    err = zero(T)
    for term in terms
        err = iszero(err) ? abs(term.slope * term.err) : hypot(err, term.slope * term.err)
    end
    return err
end

with_slope(::Type{T}, term::Dependence, slope) where {T} = Dependence{T}(term.tag, term.val, term.err, slope)

function chain(x::Measurement, y::T, slope) where {T<:AbstractFloat}
    return derived(y, Dependence{T}[with_slope(T, term, term.slope * slope) for term in x.terms])
end

"`z`, which changes at the rate `p` with `x` and `q` with `y`."
function combined(z::T, x::Measurement, p, y::Measurement, q) where {T}
    a, b, terms, i, j = x.terms, y.terms, Dependence{T}[], 1, 1
    while i <= length(a) || j <= length(b)
        in_a = j > length(b) || i <= length(a) && a[i].tag <= b[j].tag
        in_b = i > length(a) || j <= length(b) && b[j].tag <= a[i].tag
        slope = (in_a ? T(p * a[i].slope) : zero(T)) + (in_b ? T(q * b[j].slope) : zero(T))
        push!(terms, in_a ? with_slope(T, a[i], slope) : with_slope(T, b[j], slope))
        i, j = i + in_a, j + in_b
    end
    return derived(z, terms)
end

"`z`, which changes at the rate `rates[i]` with `xs[i]`. Unlike repeated sums, this takes near-linear time."
function result(z::T, rates, xs) where {T<:AbstractFloat}
    found = Dependence{T}[]
    for (rate, x) in zip(rates, xs)
        x isa Measurement || continue
        for term in x.terms
            push!(found, with_slope(T, term, rate * term.slope))
        end
    end
    terms = Dependence{T}[]
    for term in (issorted(found; by=t -> t.tag) ? found : sort!(found; by=t -> t.tag))
        is_repeat = !isempty(terms) && terms[end].tag == term.tag
        push!(terms, is_repeat ? with_slope(T, term, term.slope + pop!(terms).slope) : term)
    end
    return derived(z, terms)
end

"The nominal value."
value(x::Measurement) = x.val
value(z::Complex{<:Measurement}) = complex(value(real(z)), value(imag(z)))
value(q::AbstractQuantity{<:Measurement}) = value(ustrip(q)) * unit(q)

"The standard deviation."
uncertainty(x::Measurement) = x.err
uncertainty(x::Real) = zero(x)
uncertainty(z::Complex) = complex(uncertainty(real(z)), uncertainty(imag(z)))
uncertainty(q::AbstractQuantity) = uncertainty(ustrip(q)) * unit(zero(q))
uncertainty(::Missing) = missing

Measurement{T}(x::Plain) where {T<:AbstractFloat} = Measurement{T}(T(x), zero(T), 0, Dependence{T}[])
Measurement{T}(x::Rational) where {T<:AbstractFloat} = Measurement{T}(T(x))
Measurement{T}(x::Measurement{T}) where {T<:AbstractFloat} = x
Measurement{T}(x::Measurement) where {T<:AbstractFloat} =
    Measurement{T}(T(x.val), T(x.err), x.tag, Dependence{T}[with_slope(T, term, term.slope) for term in x.terms])
Measurement(x::Plain) = measurement(x)

exact_value(::Type{T}, x::Measurement) where {T} = iszero(x.err) ? T(x.val) : throw(InexactError(nameof(T), T, x))
(::Type{T})(x::Measurement) where {T<:Union{Float16,Float32,Float64}} = exact_value(T, x)
(::Type{T})(x::Measurement) where {T<:Integer} = exact_value(T, x)

Base.promote_rule(::Type{Measurement{T}}, ::Type{S}) where {T,S<:Plain} = Measurement{promote_type(T, S)}
Base.promote_rule(::Type{Measurement{T}}, ::Type{Measurement{S}}) where {T,S} = Measurement{promote_type(T, S)}
# Base has rules for these with any float.
Base.promote_rule(::Type{BigFloat}, ::Type{<:Measurement}) = Measurement{BigFloat}
Base.promote_rule(::Type{BigInt}, ::Type{<:Measurement}) = Measurement{BigFloat}

Base.big(x::Measurement) = Measurement{BigFloat}(x)
Base.big(::Type{<:Measurement}) = Measurement{BigFloat}
Base.widen(::Type{Measurement{T}}) where {T} = Measurement{widen(T)}
Base.zero(::Type{Measurement}) = measurement(0.0)
Base.one(::Type{Measurement}) = measurement(1.0)

for f in (:eps, :maxintfloat, :precision)
    @eval Base.$f(::Type{Measurement{T}}) where {T} = $f(T)
end
for f in (:typemin, :typemax, :floatmin, :floatmax)
    @eval Base.$f(::Type{Measurement{T}}) where {T} = Measurement{T}($f(T))
end
Base.rtoldefault(::Type{Measurement{T}}) where {T} = Base.rtoldefault(T)
