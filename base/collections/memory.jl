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

# The place of one element. An empty `Memory` has a first place too, which cannot be read.
struct MemoryRef{T} <: Ref{T}
    index::Int
    mem::Memory{T}
    global memoryref(mem::Memory{T}) where {T} = new{T}(1, mem)
    global function memoryref(ref::MemoryRef{T}, i::Integer) where {T}
        index = ref.index + Int(i) - 1
        checkbounds(Bool, ref.mem, index) || throw(BoundsError(ref, i))
        return new{T}(index, ref.mem)
    end
end

memoryref(mem::Memory, i::Integer) = memoryref(memoryref(mem), i)
memoryrefoffset(ref::MemoryRef) = ref.index
parent(ref::MemoryRef) = ref.mem
isassigned(ref::MemoryRef) = isassigned(ref.mem, ref.index)
getindex(ref::MemoryRef) = ref.mem[ref.index]
setindex!(ref::MemoryRef, x) = (ref.mem[ref.index] = x; ref)

export MemoryRef, memoryref
