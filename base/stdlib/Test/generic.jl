# Wrappers with only the methods that their abstract types require, for testing generic code.

struct GenericString <: AbstractString
    string::AbstractString
end

Base.ncodeunits(s::GenericString) = ncodeunits(s.string)::Int
Base.codeunit(s::GenericString) = codeunit(s.string)
Base.codeunit(s::GenericString, i::Integer) = codeunit(s.string, i)
Base.isvalid(s::GenericString, i::Integer) = isvalid(s.string, i)::Bool
Base.iterate(s::GenericString, i::Integer = 1) = iterate(s.string, i)

struct GenericSet{T} <: AbstractSet{T}
    s::AbstractSet{T}
end

struct GenericDict{K,V} <: AbstractDict{K,V}
    s::AbstractDict{K,V}
end

Base.iterate(c::Union{GenericSet,GenericDict}, state...) = iterate(c.s, state...)
Base.length(c::Union{GenericSet,GenericDict}) = length(c.s)
Base.get(d::GenericDict, key, default) = get(d.s, key, default)

struct GenericArray{T,N} <: AbstractArray{T,N}
    a::Array{T,N}
end

GenericArray{T}(args...) where {T} = GenericArray(Array{T}(args...))
GenericArray{T,N}(::UndefInitializer, dims...) where {T,N} = GenericArray(Array{T,N}(undef, dims...))
Base.size(a::GenericArray) = size(a.a)
Base.IndexStyle(::Type{<:GenericArray}) = IndexLinear()
Base.getindex(a::GenericArray, i::Int) = a.a[i]
Base.setindex!(a::GenericArray, value, i::Int) = a.a[i] = value

struct GenericOrder{T}
    val::T
end

Base.isless(a::GenericOrder, b::GenericOrder) = isless(a.val, b.val)
