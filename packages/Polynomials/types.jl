# The kinds of polynomial. Each gives its `terms` as `power => coefficient`, and is made by `assemble`.

"A polynomial with coefficients of type `T` in the variable named `X`."
abstract type AbstractPolynomial{T,X} end

# Marks fields that are already in their normal form, with no zeros at the ends.
struct Checked end

struct Polynomial{T,X} <: AbstractPolynomial{T,X}
    coeffs::Vector{T}
    Polynomial{T,X}(::Checked, coeffs::Vector) where {T,X} = new{T,X}(coeffs)
end

struct ImmutablePolynomial{T,X} <: AbstractPolynomial{T,X}
    coeffs::Tuple{Vararg{T}}
    ImmutablePolynomial{T,X}(::Checked, coeffs::Vector) where {T,X} = new{T,X}(Tuple(coeffs))
end

"A series of Chebyshev polynomials of the first kind."
struct ChebyshevT{T,X} <: AbstractPolynomial{T,X}
    coeffs::Vector{T}
    ChebyshevT{T,X}(::Checked, coeffs::Vector) where {T,X} = new{T,X}(coeffs)
end

struct SparsePolynomial{T,X} <: AbstractPolynomial{T,X}
    coeffs::Dict{Int,T}
    SparsePolynomial{T,X}(::Checked, coeffs::Dict) where {T,X} = new{T,X}(coeffs)
end

"A polynomial whose powers may be negative."
struct LaurentPolynomial{T,X} <: AbstractPolynomial{T,X}
    coeffs::Dict{Int,T}
    LaurentPolynomial{T,X}(::Checked, coeffs::Dict) where {T,X} = new{T,X}(coeffs)
end

"`c` times the product of `(x - root)^multiplicity`."
struct FactoredPolynomial{T,X} <: AbstractPolynomial{T,X}
    coeffs::Dict{T,Int}
    c::T
    FactoredPolynomial{T,X}(::Checked, coeffs::Dict, c) where {T,X} = new{T,X}(coeffs, c)
end

const Dense = Union{Polynomial,ImmutablePolynomial,ChebyshevT}
const Scattered = Union{SparsePolynomial,LaurentPolynomial}
const Name = Union{Symbol,AbstractString,Char}

kind(::Type{P}) where {P} = P <: Polynomial ? Polynomial : P <: ChebyshevT ? ChebyshevT : P <: SparsePolynomial ? SparsePolynomial :
    P <: LaurentPolynomial ? LaurentPolynomial : P <: ImmutablePolynomial ? ImmutablePolynomial : FactoredPolynomial
kind(p::AbstractPolynomial) = kind(typeof(p))

given_eltype(::Type{<:AbstractPolynomial{T}}, default) where {T} = T
given_eltype(::Type, default) = default
given_name(::Type{<:AbstractPolynomial{<:Any,X}}) where {X} = X
given_name(::Type) = :x

indeterminate(::AbstractPolynomial{T,X}) where {T,X} = X
Base.eltype(::Type{<:AbstractPolynomial{T}}) where {T} = T
Base.eltype(::AbstractPolynomial{T}) where {T} = T

is_zero(c) = iszero(c) === true

function trimmed!(coeffs::Vector)
    while !isempty(coeffs) && is_zero(coeffs[end])
        pop!(coeffs)
    end
    return coeffs
end

# Takes over `coeffs`, which starts at the constant term or is keyed by power.
assemble(::Type{P}, coeffs::Vector{T}, ::Val{X}) where {P<:Dense,T,X} = P{T,X}(Checked(), trimmed!(coeffs))
assemble(::Type{P}, coeffs::Dict{Int,T}, ::Val{X}) where {P<:Scattered,T,X} = P{T,X}(Checked(), filter!(term -> !is_zero(term[2]), coeffs))
assemble(::Type{P}, coeffs::Vector{T}, name::Val) where {P<:Scattered,T} = assemble(P, Dict{Int,T}(zip(0:length(coeffs)-1, coeffs)), name)
function assemble(::Type{P}, coeffs::Dict{Int,T}, name::Val) where {P<:AbstractPolynomial,T}
    all(>=(0), keys(coeffs)) || throw(ArgumentError("a $P cannot have negative powers"))
    return assemble(P, T[get(coeffs, i, zero(T)) for i in 0:maximum(keys(coeffs); init=-1)], name)
end

like(p::AbstractPolynomial{T,X}, coeffs) where {T,X} = assemble(kind(p), coeffs, Val(X))

function (::Type{P})(coeffs::Union{AbstractVector,Tuple}, name::Name=given_name(P)) where {P<:AbstractPolynomial}
    values = coeffs isa Tuple ? [coeffs...] : coeffs
    T = given_eltype(P, eltype(values))
    firstindex(values) == 1 || return P(Dict(pairs(values)), name)
    return assemble(kind(P), T[c for c in values], Val(Symbol(name)))
end

(::Type{P})(coeffs::AbstractDict, name::Name=given_name(P)) where {P<:AbstractPolynomial} =
    assemble(kind(P), Dict{Int,given_eltype(P, valtype(coeffs))}(coeffs), Val(Symbol(name)))
(::Type{P})(coeffs::AbstractVector, lowest::Integer, name::Name=given_name(P)) where {P<:LaurentPolynomial} =
    P(Dict{Int,eltype(coeffs)}(zip(Iterators.countfrom(lowest), coeffs)), name)
(::Type{P})(c::Number, name::Name=given_name(P)) where {P<:AbstractPolynomial} = P([c], name)
(::Type{P})(name::Name=given_name(P)) where {P<:AbstractPolynomial} = variable(P, name)
(::Type{P})(p::AbstractPolynomial) where {P<:AbstractPolynomial} = convert(P, p)

"The polynomial `x`."
variable(::Type{P}, name::Name=given_name(P)) where {P<:AbstractPolynomial} = basis(P, 1, name)
variable(p::AbstractPolynomial) = variable(typeof(p))
variable(name::Name=:x) = variable(Polynomial{Int}, name)

"The `k`th polynomial of a kind's basis."
function basis(::Type{P}, k::Integer, name::Name=given_name(P)) where {P<:AbstractPolynomial}
    T = given_eltype(P, Float64)
    return assemble(kind(P), Dict{Int,T}(k => one(T)), Val(Symbol(name)))
end
basis(p::AbstractPolynomial, k::Integer) = basis(typeof(p), k)

Base.zero(::Type{P}, name::Name=given_name(P)) where {P<:AbstractPolynomial} = P(given_eltype(P, Float64)[], name)
Base.one(::Type{P}, name::Name=given_name(P)) where {P<:AbstractPolynomial} = basis(P, 0, name)
Base.zero(p::AbstractPolynomial) = zero(typeof(p))
Base.one(p::AbstractPolynomial) = one(typeof(p))

# The coefficients as they are stored, which must not be changed.
stored(p::AbstractPolynomial) = p.coeffs
stored(p::ImmutablePolynomial{T}) where {T} = T[c for c in p.coeffs]

terms(p::AbstractPolynomial) = (c = stored(p); [i - 1 => c[i] for i in eachindex(c)])
terms(p::Scattered) = sort!(collect(p.coeffs); by=first)

"The highest power, or -1 for the zero polynomial."
degree(p::AbstractPolynomial) = length(p.coeffs) - 1
degree(p::Scattered) = iszero(p) ? -1 : maximum(keys(p.coeffs))
Base.firstindex(p::AbstractPolynomial) = 0
Base.firstindex(p::Scattered) = iszero(p) ? 0 : min(minimum(keys(p.coeffs)), p isa LaurentPolynomial ? typemax(Int) : 0)
Base.lastindex(p::AbstractPolynomial) = degree(p)
Base.eachindex(p::AbstractPolynomial) = firstindex(p):lastindex(p)
Base.keys(p::AbstractPolynomial) = p isa SparsePolynomial ? map(first, terms(p)) : eachindex(p)
Base.values(p::AbstractPolynomial) = [p[i] for i in keys(p)]
Base.pairs(p::AbstractPolynomial) = (i => p[i] for i in keys(p))
Base.length(p::AbstractPolynomial) = length(eachindex(p))
Base.size(p::AbstractPolynomial) = (length(p),)
Base.iterate(p::AbstractPolynomial, i::Int=firstindex(p)) = i > degree(p) ? nothing : (p[i], i + 1)
Base.broadcastable(p::AbstractPolynomial) = Ref(p)

"The coefficients, from the lowest power up."
coeffs(p::AbstractPolynomial{T}) where {T} = p isa ImmutablePolynomial ? p.coeffs : p isa Dense ? copy(p.coeffs) : T[p[i] for i in eachindex(p)]

Base.getindex(p::AbstractPolynomial{T}, i::Integer) where {T} = 0 <= i <= degree(p) ? (p isa Dense ? p.coeffs : stored(p))[i+1] : zero(T)
Base.getindex(p::Scattered, i::Integer) = get(p.coeffs, i, zero(eltype(p)))
Base.getindex(p::AbstractPolynomial, powers::AbstractVector) = [p[i] for i in powers]
Base.getindex(p::AbstractPolynomial, ::Colon) = p[eachindex(p)]

function Base.setindex!(p::Union{Polynomial,ChebyshevT}, c, i::Integer)
    i >= 0 || throw(BoundsError(p, i))
    append!(p.coeffs, zeros(eltype(p), max(i - degree(p), 0)))[i+1] = c
    trimmed!(p.coeffs)
    return p
end
Base.setindex!(p::Scattered, c, i::Integer) = (is_zero(c) ? delete!(p.coeffs, i) : (p.coeffs[i] = c); p)
function Base.setindex!(p::AbstractPolynomial, c, powers::Union{AbstractVector,Colon})
    broadcast((i, value) -> p[i] = value, powers isa Colon ? eachindex(p) : powers, c)
    return p
end

Base.map(f, p::AbstractPolynomial) = like(p, [f(c) for c in stored(p)])
Base.map(f, p::Scattered) = (found = terms(p); like(p, Dict(zip(map(first, found), [f(c) for (_, c) in found]))))
Base.copy(p::AbstractPolynomial) = map(identity, p)
Base.conj(p::AbstractPolynomial) = map(conj, p)
Base.adjoint(p::AbstractPolynomial) = conj(p)
Base.transpose(p::AbstractPolynomial) = p
Base.real(p::AbstractPolynomial) = map(real, p)
Base.imag(p::AbstractPolynomial) = map(imag, p)
Base.float(p::AbstractPolynomial) = map(float, p)
Base.iszero(p::AbstractPolynomial) = isempty(p.coeffs)
Base.isone(p::AbstractPolynomial) = p == 1
Base.isreal(p::AbstractPolynomial) = all(isreal, p)
LinearAlgebra.norm(p::AbstractPolynomial, order::Real=2) = norm(values(p), order)

isconstant(p::AbstractPolynomial) = degree(p) <= 0 && firstindex(p) == 0
constantterm(p::AbstractPolynomial) = in_powers(p)[0]
ismonic(p::AbstractPolynomial) = isone(in_powers(p)[end])
isintegral(p::AbstractPolynomial) = all(isinteger, p)
hasnan(p::AbstractPolynomial) = any(isnan, p)

# The same polynomial, in a kind that stores the coefficients of powers.
in_powers(p::AbstractPolynomial) = p
from_powers(::Type{P}, p) where {P} = assemble(P, copy(stored(p)), Val(indeterminate(p)))

function Base.convert(::Type{P}, p::AbstractPolynomial) where {P<:AbstractPolynomial}
    p isa P && return p
    q = kind(P) === kind(p) ? p : from_powers(kind(P), in_powers(p))
    T = given_eltype(P, eltype(q))
    q = eltype(q) === T ? q : with_eltype(T, q)
    q isa P || isconstant(q) || throw_names()
    return q isa P ? q : P(q[0])
end
Base.convert(::Type{P}, c::Number) where {P<:AbstractPolynomial} = P(c)
Base.convert(::Type{T}, p::AbstractPolynomial) where {T<:Number} =
    isconstant(p) ? convert(T, p[0]) : throw(ArgumentError("Can't convert a non-constant polynomial to type $T"))

with_eltype(::Type{T}, p) where {T} = like(p, p isa Scattered ? Dict{Int,T}(p.coeffs) : Vector{T}(stored(p)))
throw_names() = throw(ArgumentError("Polynomials have different indeterminates"))

common_kind(P, Q) = P === Q ? P : P === LaurentPolynomial || Q === LaurentPolynomial ? LaurentPolynomial : Polynomial

Base.promote_rule(::Type{P}, ::Type{S}) where {T,X,P<:AbstractPolynomial{T,X},S<:Number} = kind(P){promote_type(T, S),X}
Base.promote_rule(::Type{P}, ::Type{Q}) where {T,S,X,P<:AbstractPolynomial{T,X},Q<:AbstractPolynomial{S,X}} =
    common_kind(kind(P), kind(Q)){promote_type(T, S),X}

# Two polynomials as one kind in one variable. A constant takes the other's variable.
function unified(p::AbstractPolynomial{T,X}, q::AbstractPolynomial{S,Y}) where {T,X,S,Y}
    if X !== Y
        isconstant(q) && return unified(p, like(p, [q[0]]))
        return isconstant(p) ? unified(like(q, [p[0]]), q) : throw_names()
    end
    P = common_kind(kind(p), kind(q))
    return convert(P, p), convert(P, q)
end
