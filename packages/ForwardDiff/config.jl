# A configuration fixes the tag, and how many partial derivatives each call of the function carries.

# A dual number with more partials than this no longer fits in registers, and is several times slower.
const DEFAULT_CHUNK_THRESHOLD = 8

struct Chunk{N} end

pickchunksize(n::Integer, threshold::Integer=DEFAULT_CHUNK_THRESHOLD) = n <= threshold ? n : cld(n, cld(n, threshold))
Chunk(n::Integer, threshold::Integer=DEFAULT_CHUNK_THRESHOLD) = Chunk{pickchunksize(n, threshold)}()
Chunk(x::AbstractArray, threshold::Integer=DEFAULT_CHUNK_THRESHOLD) = Chunk(length(x), threshold)

abstract type AbstractConfig{T,V,N} end

struct DerivativeConfig{T,V} <: AbstractConfig{T,V,1} end
struct GradientConfig{T,V,N} <: AbstractConfig{T,V,N} end
struct JacobianConfig{T,V,N} <: AbstractConfig{T,V,N} end
struct HessianConfig{T,V,N} <: AbstractConfig{T,V,N} end

const Configured = Union{GradientConfig,JacobianConfig,HessianConfig}

DerivativeConfig(f, y::AbstractArray, x::V, tag=Tag(f, V)) where {V<:Real} = DerivativeConfig{typeof(tag),V}()
(::Type{C})(f, x::AbstractArray{V}, ::Chunk{N}=Chunk(x), tag=Tag(f, V)) where {C<:Configured,V,N} = C{typeof(tag),V,N}()
JacobianConfig(f, y::AbstractArray, x::AbstractArray, options...) = JacobianConfig(f, x, options...)
HessianConfig(f, ::DiffResult, x::AbstractArray, options...) = HessianConfig(f, x, options...)

chunksize(::Union{Chunk{N},AbstractConfig{<:Any,<:Any,N}}) where {N} = N
Base.eltype(::Type{<:AbstractConfig{T,V,N}}) where {T,V,N} = Dual{T,V,N}

struct InvalidTagException{E,O} <: Exception end

Base.showerror(io::IO, ::InvalidTagException{E,O}) where {E,O} = print(io, "Invalid Tag object:\n  Expected $E,\n  Observed $O.")

function check_tag(::AbstractConfig{T}, ::F, x, ::Val{is_checked}) where {T,F,is_checked}
    is_checked && T <: Tag && T !== Tag{F,eltype(x)} && throw(InvalidTagException{Tag{F,eltype(x)},T}())
    return nothing
end
