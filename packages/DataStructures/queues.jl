# A sequence held in a vector, which grows and shrinks at either end in constant time.
abstract type Sequence{T} end

struct Deque{T} <: Sequence{T}
    items::Vector{T}
    Deque{T}(block_size::Integer=0) where {T} = new{T}(T[])
end

struct Queue{T} <: Sequence{T}
    items::Vector{T}
    Queue{T}(block_size::Integer=0) where {T} = new{T}(T[])
end

struct Stack{T} <: Sequence{T}
    items::Vector{T}
    Stack{T}(block_size::Integer=0) where {T} = new{T}(T[])
end

struct CircularDeque{T} <: Sequence{T}
    items::Vector{T}
    capacity::Int
    CircularDeque{T}(capacity::Integer) where {T} = new{T}(T[], capacity)
end

"A vector of limited length. When it is full, adding at one end drops from the other."
struct CircularBuffer{T} <: AbstractVector{T}
    items::Vector{T}
    capacity::Int
    CircularBuffer{T}(capacity::Integer) where {T} = new{T}(T[], capacity)
end

CircularBuffer(capacity::Integer) = CircularBuffer{Any}(capacity)
CircularBuffer{T}(items, capacity::Integer=length(items)) where {T} = append!(CircularBuffer{T}(capacity), items)
CircularBuffer(items, capacity::Integer=length(items)) = CircularBuffer{eltype(items)}(items, capacity)

const Circular = Union{CircularDeque,CircularBuffer}

capacity(c::Circular) = c.capacity
Base.isfull(c::Circular) = length(c) == capacity(c)

occupied(s) = isempty(s.items) ? throw(ArgumentError("Deque must be non-empty")) : s.items
occupied(c::CircularDeque) = isempty(c) ? throw(BoundsError()) : c.items
occupied(c::CircularBuffer) = isempty(c) ? throw(ArgumentError("array must be non-empty")) : c.items
with_room(s) = s.items
with_room(c::CircularDeque) = isfull(c) ? throw(BoundsError()) : c.items

Base.eltype(::Type{<:Sequence{T}}) where {T} = T
Base.length(s::Sequence) = length(s.items)
Base.isempty(s::Sequence) = isempty(s.items)
Base.empty!(s::Union{Sequence,CircularBuffer}) = (empty!(s.items); s)
Base.iterate(s::Sequence, i::Int=1) = i > length(s) ? nothing : (s.items[s isa Stack ? end + 1 - i : i], i + 1)
Base.iterate(r::Iterators.Reverse{<:Sequence}, i::Int=length(r.itr)) = i < 1 ? nothing : (iterate(r.itr, i)[1], i - 1)
Base.first(s::Sequence) = s isa Stack ? last(occupied(s)) : first(occupied(s))
Base.last(s::Sequence) = s isa Stack ? first(occupied(s)) : last(occupied(s))
Base.push!(s::Sequence, x) = (push!(with_room(s), x); s)
Base.pushfirst!(s::Union{Deque,CircularDeque}, x) = (pushfirst!(with_room(s), x); s)
Base.pop!(s::Union{Deque,Stack,Circular}) = pop!(occupied(s))
Base.popfirst!(s::Union{Deque,Queue,Circular}) = popfirst!(occupied(s))
Base.getindex(c::Circular, i::Int) = c.items[i]
Base.:(==)(a::Sequence, b::Sequence) = nameof(typeof(a)) === nameof(typeof(b)) && a.items == b.items
Base.hash(s::Sequence, h::UInt) = hash(s.items, hash(nameof(typeof(s)), h))
Base.show(io::IO, d::Deque) = print(io, "Deque [", d.items, "]")
Base.show(io::IO, s::Union{Stack,Queue}) = print(io, typeof(s), "(Deque [", s.items, "])")
Base.show(io::IO, c::CircularDeque) = print(io, typeof(c), "([", join(c.items, ","), "])")

enqueue!(q::Queue, x) = push!(q, x)
dequeue!(q::Queue) = popfirst!(q)

Base.size(c::CircularBuffer) = size(c.items)
Base.IndexStyle(::Type{<:CircularBuffer}) = IndexLinear()
Base.setindex!(c::CircularBuffer, x, i::Int) = (c.items[i] = x; c)
Base.push!(c::CircularBuffer, x) = (push!(c.items, x); length(c) > c.capacity && popfirst!(c.items); c)
Base.pushfirst!(c::CircularBuffer, x) = (pushfirst!(c.items, x); length(c) > c.capacity && pop!(c.items); c)
Base.append!(c::CircularBuffer, items) = foldl(push!, items === c ? collect(c) : items; init=c)
Base.fill!(c::CircularBuffer, x) = append!(c, Iterators.repeated(x, capacity(c) - length(c)))
