# Dual numbers: their construction, conversion and comparison.

struct Partials{N,V} <: AbstractVector{V}
    values::NTuple{N,V}
end

Base.size(::Partials{N}) where {N} = (N,)
Base.getindex(p::Partials, i::Int) = p.values[i]
Base.IndexStyle(::Type{<:Partials}) = IndexLinear()
Base.zero(::Type{Partials{N,V}}) where {N,V} = Partials{N,V}(ntuple(_ -> zero(V), Val(N)))
Base.convert(::Type{Partials{N,V}}, p::Partials{N}) where {N,V} = Partials{N,V}(map(x -> convert(V, x), p.values))
+(a::Partials{N}, b::Partials{N}) where {N} = Partials(map(+, a.values, b.values))
-(a::Partials{N}, b::Partials{N}) where {N} = Partials(map(-, a.values, b.values))
-(p::Partials) = Partials(map(-, p.values))
*(p::Partials, x::Real) = Partials(map(d -> d * x, p.values))
*(x::Real, p::Partials) = p * x
/(p::Partials, x::Real) = Partials(map(d -> d / x, p.values))

struct Dual{T,V,N} <: AbstractDual
    value::V
    partials::Partials{N,V}
    Dual{T,V,N}(value::V, partials::Partials{N,V}) where {T,V,N} = new{T,V,N}(value, partials)
end

Dual{T}(x::V, p::Partials{N,V}) where {T,N,V} = Dual{T,V,N}(x, p)
function Dual{T}(x::A, p::Partials{N,B}) where {T,N,A,B}
    V = promote_type(A, B)
    return Dual{T,V,N}(convert(V, x), convert(Partials{N,V}, p))
end
Dual{T}(x, p::Tuple) where {T} = Dual{T}(x, Partials(promote(p...)))
Dual{T}(x::V, ::Tuple{}) where {T,V} = Dual{T,V,0}(x, Partials{0,V}(()))
Dual{T}(x::Real, p::Real...) where {T} = Dual{T}(x, p)
Dual(x::Real, p...) = Dual{Nothing}(x, p...)
Dual{T,V,N}(x::Real) where {T,V,N} = convert(Dual{T,V,N}, x)

struct Tag{F,V} end

const TAGS_SEEN = Ref(0)

# Tags are ordered by first use. Of two duals with different tags, the earlier is a constant to the later.
@generated tag_rank(::Val{T}) where {T} = TAGS_SEEN[] += 1
≺(A, B) = tag_rank(Val(A)) < tag_rank(Val(B))

Tag(::F, ::Type{V}) where {F,V} = (tag_rank(Val(Tag{F,V})); Tag{F,V}())
Tag(::Nothing, ::Type) = nothing

value(d::Dual) = d.value
partials(d::Dual) = d.partials
partials(x::Real) = Partials{0,typeof(x)}(())
partials(d::Dual, i::Integer) = d.partials.values[i]
partials(x::Real, ::Integer) = zero(x)
partials(x::Real, i::Integer, j::Integer, more::Integer...) = partials(partials(x, i), j, more...)
npartials(::Union{Dual{T,V,N},Type{Dual{T,V,N}}}) where {T,V,N} = N
tagtype(::Union{Dual{T,V,N},Type{Dual{T,V,N}}}) where {T,V,N} = T
Base.valtype(::Union{Dual{T,V,N},Type{Dual{T,V,N}}}) where {T,V,N} = V

# The parts that belong to tag `T`, however deep it lies.
value(::Type, x) = x
value(::Type{T}, d::Dual{S}) where {T,S} = S === T ? d.value : map_parts(x -> value(T, x), d)
partials(::Type, x::Real, i::Integer) = zero(x)
partials(::Type{T}, z::Complex, i::Integer) where {T} = complex(partials(T, real(z), i), partials(T, imag(z), i))
value(::Type{T}, z::Complex) where {T} = complex(value(T, real(z)), value(T, imag(z)))
partials(::Type{T}, d::Dual{S}, i::Integer) where {T,S} = S === T ? partials(d, i) : map_parts(x -> partials(T, x, i), d)

map_parts(f, d::Dual{T}) where {T} = Dual{T}(f(d.value), Partials(map(f, d.partials.values)))
chain(d::Dual{T}, y, slope) where {T} = Dual{T}(y, d.partials * slope)
is_constant(d::Dual) = all(iszero, d.partials.values)

Base.promote_rule(::Type{Dual{T,V,N}}, ::Type{R}) where {T,V,N,R<:Real} = Dual{T,promote_type(V, R),N}
function Base.promote_rule(::Type{Dual{T,V,N}}, ::Type{Dual{S,W,M}}) where {T,V,N,S,W,M}
    T === S && return Dual{T,promote_type(V, W),N}
    return S ≺ T ? Dual{T,promote_type(V, Dual{S,W,M}),N} : Dual{S,promote_type(W, Dual{T,V,N}),M}
end
# Base has rules for these with any number.
Base.promote_rule(::Type{Bool}, ::Type{D}) where {D<:Dual} = promote_rule(D, Bool)
Base.promote_rule(::Type{BigFloat}, ::Type{D}) where {D<:Dual} = promote_rule(D, BigFloat)
Base.promote_rule(::Type{R}, ::Type{D}) where {R<:AbstractIrrational,D<:Dual} = promote_rule(D, R)

Base.convert(::Type{Dual{T,V,N}}, x::Number) where {T,V,N} = Dual{T,V,N}(convert(V, x), zero(Partials{N,V}))
Base.convert(::Type{Dual{T,V,N}}, d::Dual{T}) where {T,V,N} = Dual{T,V,N}(convert(V, d.value), convert(Partials{N,V}, d.partials))
Base.convert(::Type{Dual{T,V,N}}, d::Dual{T,V,N}) where {T,V,N} = d
(::Type{I})(d::Dual) where {I<:Integer} = is_constant(d) ? I(d.value) : throw(InexactError(nameof(I), I, d))

Base.float(::Type{Dual{T,V,N}}) where {T,V,N} = Dual{T,float(V),N}
Base.float(d::Dual) = convert(float(typeof(d)), d)
Base.AbstractFloat(d::Dual) = float(d)
Base.hash(d::Dual, h::UInt) = hash(d.value, h)
Base.rtoldefault(::Type{<:Dual{T,V}}) where {T,V} = Base.rtoldefault(V)
Base.floatmin(d::Dual) = floatmin(typeof(d))
Base.floatmax(d::Dual) = floatmax(typeof(d))
Base.eps(d::Dual) = eps(d.value)
Base.eps(::Type{<:Dual{T,V}}) where {T,V} = eps(V)
Base.nextfloat(d::Dual{T}) where {T} = Dual{T}(nextfloat(d.value), d.partials)
Base.prevfloat(d::Dual{T}) where {T} = Dual{T}(prevfloat(d.value), d.partials)
Base.round(d::Dual, mode::RoundingMode=RoundNearest; options...) = round(d.value, mode; options...)
Base.round(::Type{I}, d::Dual, mode::RoundingMode=RoundNearest) where {I<:Integer} = round(I, d.value, mode)
Base.iszero(d::Dual) = iszero(d.value) && is_constant(d)

for f in (:zero, :one, :typemin, :typemax, :floatmin, :floatmax)
    @eval Base.$f(::Type{Dual{T,V,N}}) where {T,V,N} = Dual{T,V,N}($f(V))
end

for f in (:isnan, :isinf, :isfinite, :isinteger, :iseven, :isodd, :signbit, :exponent)
    @eval Base.$f(d::Dual) = $f(d.value)
end

function Base.show(io::IO, d::Dual{T}) where {T}
    print(io, "Dual{", T, "}(", d.value)
    foreach(p -> print(io, ",", p), d.partials.values)
    print(io, ")")
end
