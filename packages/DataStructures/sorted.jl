# Sorted containers hold their entries in a list of short sorted blocks, so an insertion moves few of them.
# An entry has a serial number, by which a semitoken finds it again after other changes.

const BLOCK_LIMIT = 128

mutable struct Entry{K,V}
    const key::K
    value::V
    const serial::Int
end

mutable struct Blocks{K,V,O<:Ordering}
    const order::O
    const blocks::Vector{Vector{Entry{K,V}}}
    length::Int
    serial::Int
end

Blocks{K,V}(order::O) where {K,V,O} = Blocks{K,V,O}(order, Vector{Entry{K,V}}[], 0, 0)

# A place is a block and a position in it. The place past the end is in the block after the last.
const Place = Tuple{Int,Int}

function first_where(holds, n::Int)
    low, high = 1, n + 1
    while low < high
        middle = (low + high) ÷ 2
        holds(middle) ? (high = middle) : (low = middle + 1)
    end
    return low
end

function first_place(holds, t::Blocks)
    b = first_where(i -> holds(last(t.blocks[i])), length(t.blocks))
    b > length(t.blocks) && return (b, 1)
    block = t.blocks[b]
    return (b, first_where(i -> holds(block[i]), length(block)))
end

place_from(t::Blocks, key) = first_place(e -> !lt(t.order, e.key, key), t)
place_after(t::Blocks, key) = first_place(e -> lt(t.order, key, e.key), t)
entry_at(t::Blocks, (b, i)::Place) = 1 <= b <= length(t.blocks) ? t.blocks[b][i] : nothing
next_place(t::Blocks, (b, i)::Place) = b >= 1 && i < length(t.blocks[b]) ? (b, i + 1) : (b + 1, 1)
previous_place(t::Blocks, (b, i)::Place) = i > 1 ? (b, i - 1) : (b - 1, b > 1 ? length(t.blocks[b-1]) : 1)
end_place(t::Blocks) = (length(t.blocks) + 1, 1)
find_entry(t::Blocks, key) = (e = entry_at(t, place_from(t, key)); e === nothing || lt(t.order, key, e.key) ? nothing : e)

function insert_entry!(t::Blocks{K,V}, key, value) where {K,V}
    entry = Entry{K,V}(key, value, t.serial += 1)
    b, i = place_after(t, entry.key)
    isempty(t.blocks) && push!(t.blocks, Entry{K,V}[])
    b > length(t.blocks) && ((b, i) = (b - 1, length(last(t.blocks)) + 1))
    block = insert!(t.blocks[b], i, entry)
    length(block) > BLOCK_LIMIT && insert!(t.blocks, b + 1, splice!(block, BLOCK_LIMIT÷2+1:length(block)))
    t.length += 1
    return entry
end

function remove_entry!(t::Blocks, (b, i)::Place)
    entry = popat!(t.blocks[b], i)
    isempty(t.blocks[b]) && deleteat!(t.blocks, b)
    t.length -= 1
    return entry
end

struct SortedDict{K,V,O<:Ordering} <: AbstractDict{K,V}
    tree::Blocks{K,V,O}
    SortedDict{K,V,O}(tree::Blocks) where {K,V,O} = new{K,V,O}(tree)
end

struct SortedMultiDict{K,V,O<:Ordering}
    tree::Blocks{K,V,O}
    SortedMultiDict{K,V,O}(tree::Blocks) where {K,V,O} = new{K,V,O}(tree)
end

struct SortedSet{K,O<:Ordering} <: AbstractSet{K}
    tree::Blocks{K,Nothing,O}
    SortedSet{K,O}(tree::Blocks) where {K,O} = new{K,O}(tree)
end

const Sorted = Union{SortedDict,SortedMultiDict,SortedSet}

for D in (:SortedDict, :SortedMultiDict)
    @eval begin
        $D(arguments...) = with_entry_types($D, arguments...)
        $D{K,V,O}(arguments...) where {K,V,O} = $D{K,V}(arguments...)::$D{K,V,O}
        function $D{K,V}(arguments...) where {K,V}
            order, entries = order_and_entries(arguments...)
            return foldl((d, (key, value)) -> push!(d, key => value), entries; init=$D{K,V,typeof(order)}(Blocks{K,V}(order)))
        end
    end
end

SortedSet{K}(order::O=Forward, items=()) where {K,O<:Ordering} = union!(SortedSet{K,O}(Blocks{K,Nothing}(order)), items)
SortedSet{K}(items, order::Ordering=Forward) where {K} = SortedSet{K}(order, items)
SortedSet(order::Ordering=Forward, items=Any[]) = (listed = collect(items); SortedSet{eltype(listed)}(order, listed))
SortedSet(items, order::Ordering=Forward) = SortedSet(order, items)

item(::SortedSet, e::Entry) = e.key
item(::Sorted, e::Entry{K,V}) where {K,V} = Pair{K,V}(e.key, e.value)
item_at(c::Sorted, place::Place) = (e = entry_at(c.tree, place); e === nothing ? throw(BoundsError()) : item(c, e))
orderobject(c::Sorted) = c.tree.order

Base.length(c::Sorted) = c.tree.length
Base.eltype(::Type{<:SortedMultiDict{K,V}}) where {K,V} = Pair{K,V}
Base.first(c::Sorted) = item_at(c, (1, 1))
Base.last(c::Sorted) = item_at(c, previous_place(c.tree, end_place(c.tree)))
Base.haskey(c::Sorted, key) = find_entry(c.tree, key) !== nothing
Base.in(key, s::SortedSet) = haskey(s, key)
Base.empty!(c::Sorted) = (empty!(c.tree.blocks); c.tree.length = 0; c)
Base.empty(d::SortedDict, ::Type{K}, ::Type{V}) where {K,V} = SortedDict{K,V}(orderobject(d))
Base.empty(s::SortedSet{K}, ::Type{U}=K) where {K,U} = SortedSet{U}(orderobject(s))
Base.emptymutable(s::SortedSet{K}, ::Type{U}=K) where {K,U} = empty(s, U)
Base.merge(d::SortedDict, others::AbstractDict...) = merge!(copy(d), others...)
Base.keys(d::SortedMultiDict) = (first(p) for p in d)
Base.values(d::SortedMultiDict) = (last(p) for p in d)
Base.get(d::SortedDict, key, default) = get(Returns(default), d, key)
Base.get(default::Base.Callable, d::SortedDict, key) = (e = find_entry(d.tree, key); e === nothing ? default() : e.value)
Base.push!(s::SortedSet, key) = (key in s || insert_entry!(s.tree, key, nothing); s)
Base.push!(d::SortedMultiDict, entry::Pair) = (insert_entry!(d.tree, entry...); d)
Base.delete!(c::Union{SortedDict,SortedSet}, key) = (haskey(c, key) && remove_entry!(c.tree, place_from(c.tree, key)); c)
Base.pop!(d::SortedDict, key) = (value = d[key]; delete!(d, key); value)
Base.pop!(s::SortedSet, key) = key in s ? remove_entry!(s.tree, place_from(s.tree, key)).key : throw(KeyError(key))
Base.pop!(c::Union{SortedDict,SortedSet}, key, default) = haskey(c, key) ? pop!(c, key) : default
Base.popfirst!(c::Sorted) = (x = first(c); remove_entry!(c.tree, (1, 1)); x)
Base.pop!(s::SortedSet) = popfirst!(s)

function Base.setindex!(d::SortedDict, value, key)
    e = find_entry(d.tree, key)
    e === nothing ? insert_entry!(d.tree, key, value) : (e.value = value)
    return d
end

# The state of an iteration is the entry last seen, so deleting it does not disturb the iteration.
place_of(t::Blocks, e::Entry) =
    first_place(x -> lt(t.order, e.key, x.key) || (!lt(t.order, x.key, e.key) && x.serial >= e.serial), t)

function Base.iterate(c::Sorted, state=nothing)
    t, place = c.tree, (1, 1)
    if state !== nothing
        seen, (b, i) = state
        place = b <= length(t.blocks) && i <= length(t.blocks[b]) && t.blocks[b][i] === seen ? (b, i) : place_of(t, seen)
        entry_at(t, place) === seen && (place = next_place(t, place))
    end
    e = entry_at(t, place)
    return e === nothing ? nothing : (item(c, e), (e, place))
end

Base.iterate(r::Iterators.Reverse{<:Sorted}, rest=collect(r.itr)) = isempty(rest) ? nothing : (pop!(rest), rest)

"Marks an entry of a sorted container, or the place before its start or past its end."
struct Semitoken
    target::Union{Entry,Symbol}
end

const Token = Tuple{Sorted,Semitoken}

beforestartsemitoken(::Sorted) = Semitoken(:before_start)
pastendsemitoken(::Sorted) = Semitoken(:past_end)
semitoken(c::Sorted, place::Place) = Semitoken(something(entry_at(c.tree, place), place[1] < 1 ? :before_start : :past_end))

function place_of((c, s)::Token)
    s.target isa Symbol && return s.target === :past_end ? end_place(c.tree) : (0, 1)
    place = place_of(c.tree, s.target)
    return entry_at(c.tree, place) === s.target ? place : throw(BoundsError())
end

startof(c::Sorted) = semitoken(c, (1, 1))
Base.firstindex(c::Sorted) = startof(c)
Base.lastindex(c::Sorted) = regress((c, pastendsemitoken(c)))
Base.searchsortedfirst(c::Sorted, key) = semitoken(c, place_from(c.tree, key))
searchsortedafter(c::Sorted, key) = semitoken(c, place_after(c.tree, key))
Base.searchsortedlast(c::Sorted, key) = regress((c, searchsortedafter(c, key)))
Base.getindex(d::SortedDict, s::Semitoken) = deref_value((d, s))
Base.delete!(token::Token) = (deref(token); remove_entry!(token[1].tree, place_of(token)); nothing)
deref(token::Token) = item_at(token[1], place_of(token))
deref_key(token::Token) = token[1] isa SortedSet ? deref(token) : deref(token).first
deref_value(token::Token) = deref(token).second
advance((c, s)::Token) = s.target === :past_end ? throw(BoundsError()) : semitoken(c, next_place(c.tree, place_of((c, s))))
regress((c, s)::Token) = s.target === :before_start ? throw(BoundsError()) : semitoken(c, previous_place(c.tree, place_of((c, s))))

"1 for an entry, 2 before the start, 3 past the end, and 0 for an entry that was deleted."
status((c, s)::Token) =
    s.target === :before_start ? 2 : s.target === :past_end ? 3 : Int(entry_at(c.tree, place_of(c.tree, s.target)) === s.target)

function items_between(c::Sorted, from::Semitoken, to::Semitoken, precedes)
    place, stop, found = place_of((c, from)), place_of((c, to)), eltype(c)[]
    while precedes(place, stop)
        push!(found, item_at(c, place))
        place = next_place(c.tree, place)
    end
    return found
end

inclusive(c::Sorted, from::Semitoken, to::Semitoken) = items_between(c, from, to, <=)
exclusive(c::Sorted, from::Semitoken, to::Semitoken) = items_between(c, from, to, <)
