mutable struct RefValue{T} <: Ref{T}
    x::T
    RefValue{T}() where {T} = new()
    RefValue{T}(x) where {T} = new(x)
end

RefValue(x::T) where {T} = RefValue{T}(x)
Ref(x) = RefValue(x)
Ref{T}() where {T} = RefValue{T}()
Ref{T}(x) where {T} = RefValue{T}(x)

getindex(r::RefValue) = getfield(r, :x)
setindex!(r::RefValue, x) = (r.x = x; r)
isassigned(r::RefValue) = isdefined(r, :x)

struct RefArray{T,A<:AbstractArray{T},R} <: Ref{T}
    x::A
    i::Int
    roots::R
end

Ref(a::AbstractArray{T}, i::Integer) where {T} = RefArray{T,typeof(a),Nothing}(a, i, nothing)

getindex(r::RefArray) = r.x[r.i]
setindex!(r::RefArray, x) = (r.x[r.i] = x; r)
isassigned(r::RefArray) = isassigned(r.x, r.i)

convert(::Type{Ref{T}}, r::Ref{T}) where {T} = r
convert(::Type{Ref{T}}, x) where {T} = RefValue{T}(x)

# A Ref is a container with no dimensions.
eltype(::Type{<:Ref{T}}) where {T} = @isdefined(T) ? T : Any
size(::Ref) = ()
axes(::Ref) = ()
length(::Ref) = 1
isempty(::Ref) = false
ndims(::Ref) = 0
ndims(::Type{<:Ref}) = 0
iterate(r::Ref) = (r[], nothing)
iterate(::Ref, state) = nothing
