# A vector of fixed length.
mutable struct Memory{T} <: DenseVector{T}
    const elements::Vector{T}
    Memory{T}(::UndefInitializer, n::Integer) where {T} = new(Vector{T}(undef, n))
end

Memory{T}() where {T} = Memory{T}(undef, 0)
Memory{T}(::UndefInitializer, dims::Dims{1}) where {T} = Memory{T}(undef, dims[1])
Memory{T}(v::AbstractVector) where {T} = copyto!(Memory{T}(undef, length(v)), v)
Memory(v::AbstractVector{T}) where {T} = Memory{T}(v)
convert(::Type{M}, v::AbstractVector) where {M<:Memory} = v isa M ? v : M(v)

IndexStyle(::Type{<:Memory}) = IndexLinear()
size(m::Memory) = size(m.elements)
sizeof(m::Memory) = sizeof(m.elements)
similar(::Memory, ::Type{T}, dims::Dims{1}) where {T} = Memory{T}(undef, dims)
isassigned(m::Memory, i::Int) = isassigned(m.elements, i)
getindex(m::Memory, i::Int) = (checkbounds(m, i); m.elements[i])
setindex!(m::Memory, x, i::Int) = (checkbounds(m, i); m.elements[i] = x; m)
