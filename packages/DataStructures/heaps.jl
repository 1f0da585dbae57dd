# Heaps and priority queues.

nsmallest(n::Integer, xs; options...) = first(sort!(vec(collect(xs)); options...), max(n, 0))
nlargest(n::Integer, xs; options...) = nsmallest(n, xs; rev=true, options...)

abstract type AbstractHeap{T} end

struct BinaryHeap{T,O<:Ordering} <: AbstractHeap{T}
    ordering::O
    valtree::Vector{T}
    BinaryHeap{T}(order::O, xs::AbstractVector=T[]) where {T,O<:Ordering} = new{T,O}(order, heapify!(collect(T, xs), order))
end

"A heap whose `push!` returns a handle, through which the value can be changed or deleted."
struct MutableBinaryHeap{T,O<:Ordering} <: AbstractHeap{T}
    ordering::O
    valtree::Vector{Pair{Int,T}}
    positions::Vector{Int}   # by handle; 0 once removed
    MutableBinaryHeap{T}(order::O, xs::AbstractVector=T[]) where {T,O<:Ordering} =
        (h = new{T,O}(order, Pair{Int,T}[], Int[]); foreach(x -> push!(h, x), xs); h)
end

const BinaryMinHeap{T} = BinaryHeap{T,ForwardOrdering}
const BinaryMaxHeap{T} = BinaryHeap{T,ReverseOrdering{ForwardOrdering}}
const MutableBinaryMinHeap{T} = MutableBinaryHeap{T,ForwardOrdering}
const MutableBinaryMaxHeap{T} = MutableBinaryHeap{T,ReverseOrdering{ForwardOrdering}}

ordering(::Type{O}) where {O} = O <: ReverseOrdering && !isconcretetype(O) ? Reverse : O.instance

BinaryHeap(order::Ordering, xs::AbstractVector{T}) where {T} = BinaryHeap{T}(order, xs)
BinaryHeap{T,O}(xs::AbstractVector=T[]) where {T,O} = BinaryHeap{T}(ordering(O), xs)
BinaryMinHeap(xs::AbstractVector) = BinaryHeap(Forward, xs)
BinaryMaxHeap(xs::AbstractVector) = BinaryHeap(Reverse, xs)
MutableBinaryHeap(order::Ordering, xs::AbstractVector{T}) where {T} = MutableBinaryHeap{T}(order, xs)
MutableBinaryHeap{T,O}(xs::AbstractVector=T[]) where {T,O} = MutableBinaryHeap{T}(ordering(O), xs)
MutableBinaryMinHeap(xs::AbstractVector) = MutableBinaryHeap(Forward, xs)
MutableBinaryMaxHeap(xs::AbstractVector) = MutableBinaryHeap(Reverse, xs)

Base.eltype(::Type{<:AbstractHeap{T}}) where {T} = T
Base.length(h::AbstractHeap) = length(h.valtree)
Base.isempty(h::AbstractHeap) = isempty(h.valtree)
Base.sizehint!(h::AbstractHeap, n::Integer) = h
extract_all!(h::AbstractHeap{T}) where {T} = T[pop!(h) for _ in 1:length(h)]
extract_all_rev!(h::AbstractHeap) = reverse!(extract_all!(h))

top(h::AbstractHeap) = first(h)
Base.first(h::BinaryHeap) = h.valtree[1]
Base.push!(h::BinaryHeap, x) = (heappush!(h.valtree, x, h.ordering); h)
Base.pop!(h::BinaryHeap) = heappop!(h.valtree, h.ordering)
Base.empty!(h::BinaryHeap) = (empty!(h.valtree); h)

"A dictionary from keys to priorities, which gives up its entries in order of priority."
struct PriorityQueue{K,V,O<:Ordering} <: AbstractDict{K,V}
    ordering::O
    valtree::Vector{Pair{K,V}}
    positions::Dict{K,Int}
end

# Both hold `key => priority` pairs and know where each key is.
const Indexed = Union{MutableBinaryHeap,PriorityQueue}

by_priority(h::Indexed) = Base.Order.By(last, h.ordering)
recorder(h::Indexed) = (entry, i) -> h.positions[entry.first] = i
add_entry!(h::Indexed, entry) = sift_up!(push!(h.valtree, entry), length(h), h.valtree[end], by_priority(h), recorder(h))
set_entry!(h::Indexed, i::Int, entry) = replace_at!(h.valtree, i, convert(eltype(h.valtree), entry), by_priority(h), recorder(h))
take_entry!(h::Indexed, i::Int) = remove_at!(h.valtree, i, by_priority(h), recorder(h))

top_with_handle(h::MutableBinaryHeap) = (h.valtree[1].second, h.valtree[1].first)
update!(h::MutableBinaryHeap, handle::Int, x) = (set_entry!(h, h.positions[handle], handle => x); nothing)
Base.first(h::MutableBinaryHeap) = h.valtree[1].second
Base.getindex(h::MutableBinaryHeap, handle::Int) = h.valtree[h.positions[handle]].second
Base.setindex!(h::MutableBinaryHeap, x, handle::Int) = update!(h, handle, x)
Base.push!(h::MutableBinaryHeap, x) = (handle = length(push!(h.positions, 0)); add_entry!(h, handle => x); handle)
Base.delete!(h::MutableBinaryHeap, handle::Int) = (take_entry!(h, h.positions[handle]); h.positions[handle] = 0; h)
Base.pop!(h::MutableBinaryHeap) = ((x, handle) = top_with_handle(h); delete!(h, handle); x)
Base.empty!(h::MutableBinaryHeap) = (empty!(h.valtree); empty!(h.positions); h)
Base.show(io::IO, h::MutableBinaryHeap) = print(io, "MutableBinaryHeap(", join(last.(h.valtree), ", "), ")")

# The ordering and the entries among a constructor's arguments.
order_and_entries(order::Ordering, entries::Pair...) = (order, entries)
order_and_entries(order::Ordering, entries) = (order, entries isa Pair ? (entries,) : entries)
order_and_entries(order::Ordering, entry::Pair) = (order, (entry,))
order_and_entries(entries, order::Ordering) = order_and_entries(order, entries)
order_and_entries(entries...) = order_and_entries(Forward, entries...)

function with_entry_types(::Type{D}, arguments...) where {D}
    order, entries = order_and_entries(arguments...)
    listed = entries isa AbstractDict ? entries : collect(entries)
    typed = entries isa Tuple ? Dict(entries...) : Dict(listed)
    return D{keytype(typed),valtype(typed)}(order, listed)
end

PriorityQueue(arguments...) = with_entry_types(PriorityQueue, arguments...)
PriorityQueue{K,V,O}(arguments...) where {K,V,O} = PriorityQueue{K,V}(arguments...)::PriorityQueue{K,V,O}

function PriorityQueue{K,V}(arguments...) where {K,V}
    order, entries = order_and_entries(arguments...)
    q = PriorityQueue{K,V,typeof(order)}(order, Pair{K,V}[a => b for (a, b) in entries], Dict{K,Int}())
    heapify!(q.valtree, by_priority(q))
    foreach(recorder(q), q.valtree, 1:length(q))
    length(q.positions) == length(q) || throw(ArgumentError("PriorityQueue keys must be unique"))
    return q
end

Base.length(q::PriorityQueue) = length(q.valtree)
Base.first(q::PriorityQueue) = q.valtree[1]
Base.peek(q::PriorityQueue) = first(q)
Base.get(q::PriorityQueue, key, default) = (i = get(q.positions, key, 0); i == 0 ? default : q.valtree[i].second)
Base.popfirst!(q::PriorityQueue) = (entry = take_entry!(q, 1); delete!(q.positions, entry.first); entry)
Base.popat!(q::PriorityQueue, key) = take_entry!(q, pop!(q.positions, key))
Base.delete!(q::PriorityQueue, key) = (popat!(q, key); q)
Base.empty!(q::PriorityQueue) = (empty!(q.valtree); empty!(q.positions); q)
Base.empty(q::PriorityQueue, ::Type{K}, ::Type{V}) where {K,V} = PriorityQueue{K,V}(q.ordering)
Base.copy(q::PriorityQueue) = typeof(q)(q.ordering, copy(q.valtree), copy(q.positions))
Base.iterate(q::PriorityQueue, rest=copy(q.valtree)) = isempty(rest) ? nothing : (heappop!(rest, by_priority(q)), rest)

function Base.setindex!(q::PriorityQueue, priority, key)
    i = get(q.positions, key, 0)
    i == 0 ? add_entry!(q, key => priority) : set_entry!(q, i, key => priority)
    return q
end

function Base.push!(q::PriorityQueue, entry::Pair)
    haskey(q, entry.first) && throw(ArgumentError("PriorityQueue keys must be unique"))
    add_entry!(q, entry)
    return q
end

enqueue!(q::PriorityQueue, entry::Pair) = push!(q, entry)
enqueue!(q::PriorityQueue, key, priority) = push!(q, key => priority)
dequeue_pair!(q::PriorityQueue) = popfirst!(q)
dequeue_pair!(q::PriorityQueue, key) = popat!(q, key)
dequeue!(q::PriorityQueue, key...) = dequeue_pair!(q, key...).first

"A heap that gives up both its least and its greatest value. A value has the same handle in both halves."
struct BinaryMinMaxHeap{T} <: AbstractHeap{T}
    low::MutableBinaryMinHeap{T}
    high::MutableBinaryMaxHeap{T}
    BinaryMinMaxHeap{T}(xs::AbstractVector=T[]) where {T} = new{T}(MutableBinaryMinHeap{T}(xs), MutableBinaryMaxHeap{T}(xs))
end

BinaryMinMaxHeap(xs::AbstractVector{T}) where {T} = BinaryMinMaxHeap{T}(xs)

Base.length(h::BinaryMinMaxHeap) = length(h.low)
Base.isempty(h::BinaryMinMaxHeap) = isempty(h.low)
Base.push!(h::BinaryMinMaxHeap, x) = (push!(h.low, x); push!(h.high, x); h)
Base.empty!(h::BinaryMinMaxHeap) = (empty!(h.low); empty!(h.high); h)
Base.first(h::BinaryMinMaxHeap) = minimum(h)
Base.minimum(h::BinaryMinMaxHeap) = first(h.low)
Base.maximum(h::BinaryMinMaxHeap) = first(h.high)
Base.pop!(h::BinaryMinMaxHeap, k::Integer...) = popmin!(h, k...)

pop_both!(near, far) = (delete!(far, top_with_handle(near)[2]); pop!(near))
popmin!(h::BinaryMinMaxHeap) = pop_both!(h.low, h.high)
popmax!(h::BinaryMinMaxHeap) = pop_both!(h.high, h.low)
popmin!(h::BinaryMinMaxHeap, k::Integer) = [popmin!(h) for _ in 1:min(k, length(h))]
popmax!(h::BinaryMinMaxHeap, k::Integer) = [popmax!(h) for _ in 1:min(k, length(h))]
popall!(h::BinaryMinMaxHeap, order::Ordering=Forward) = order === Reverse ? popmax!(h, length(h)) : popmin!(h, length(h))
