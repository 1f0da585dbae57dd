# An immutable dictionary keyed by identity: a trie over `objectid`, whose versions share what they do not change.

const TRIE_BITS = 4

# The entries whose keys have this `objectid`.
struct TrieLeaf{K,V}
    id::UInt
    entries::Vector{Pair{K,V}}
end

struct TrieBranch
    children::Vector{Any}
end

struct PersistentDict{K,V} <: AbstractDict{K,V}
    trie::Union{Nothing,TrieLeaf{K,V},TrieBranch}
    count::Int
    PersistentDict{K,V}() where {K,V} = new{K,V}(nothing, 0)
    global with_trie(::PersistentDict{K,V}, trie, count::Int) where {K,V} = new{K,V}(trie, count)
end

trie_slot(id::UInt, depth::Int) = Int((id >> (TRIE_BITS * depth)) % UInt8 & 0x0f) + 1

# A copy of the path to `id`, where `change` gives the new entries of its leaf.
function changed_trie(@nospecialize(change), ::Type{L}, @nospecialize(node), id::UInt, depth::Int) where {L<:TrieLeaf}
    if node === nothing || node isa L && node.id == id
        entries = change(node === nothing ? fieldtype(L, :entries)() : node.entries)
        return isempty(entries) ? nothing : L(id, entries)
    end
    children = node isa TrieBranch ? copy(node.children) : fill!(Vector{Any}(undef, 1 << TRIE_BITS), nothing)
    node isa L && (children[trie_slot(node.id, depth)] = node)
    slot = trie_slot(id, depth)
    children[slot] = changed_trie(change, L, children[slot], id, depth + 1)
    return all(isnothing, children) ? nothing : TrieBranch(children)
end

without_key(entries::Vector, key) = filter(entry -> entry.first !== key, entries)

function PersistentDict{K,V}(d::PersistentDict{K,V}, key, value) where {K,V}
    entry = Pair{K,V}(key, value)
    trie = changed_trie(TrieLeaf{K,V}, d.trie, objectid(entry.first), 0) do entries
        push!(without_key(entries, entry.first), entry)
    end
    return with_trie(d, trie, d.count + !haskey(d, entry.first))
end

PersistentDict{K,V}(d::PersistentDict{K,V}, entries::Pair...) where {K,V} =
    foldl((d, (key, value)) -> PersistentDict{K,V}(d, key, value), entries; init = d)
PersistentDict{K,V}(entries::Pair...) where {K,V} = PersistentDict{K,V}(PersistentDict{K,V}(), entries...)
PersistentDict(entry::Pair{K,V}, others::Pair...) where {K,V} = PersistentDict{K,V}(entry, others...)
PersistentDict(d::PersistentDict, change...) = typeof(d)(d, change...)

function delete(d::PersistentDict{K,V}, key) where {K,V}
    haskey(d, key) || return d
    return with_trie(d, changed_trie(Fix2(without_key, key), TrieLeaf{K,V}, d.trie, objectid(key), 0), d.count - 1)
end

function get(default::Callable, d::PersistentDict{K,V}, key) where {K,V}
    id, node, depth = objectid(key), d.trie, 0
    while node isa TrieBranch
        node, depth = node.children[trie_slot(id, depth)], depth + 1
    end
    node isa TrieLeaf{K,V} || return default()
    at = findfirst(entry -> entry.first === key, node.entries)
    return at === nothing ? default() : node.entries[at].second
end

get(d::PersistentDict, key, default) = get(Returns(default), d, key)
length(d::PersistentDict) = d.count
empty(::PersistentDict, ::Type{K}, ::Type{V}) where {K,V} = PersistentDict{K,V}()

# The state is a linked list of the nodes and entries still to visit.
function iterate(d::PersistentDict{K,V}, pending = Pair{Any,Any}(d.trie, nothing)) where {K,V}
    while pending !== nothing
        node, pending = pending
        node isa Pair{K,V} && return (node, pending)
        node === nothing && continue
        for child in (node isa TrieBranch ? node.children : node.entries)
            child === nothing || (pending = Pair{Any,Any}(child, pending))
        end
    end
    return nothing
end
