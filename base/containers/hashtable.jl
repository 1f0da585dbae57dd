# The storage of `Dict` and `IdDict`. Entries lie in insertion order, and `table` or `index` gives the position of one.
#
# For a key that is not direct, text or indexed, the table takes its hash, and `links` chains the rare
# entries whose hashes are equal. A deleted entry stays as a gap until an insertion finds that gaps
# outnumber entries, so deleting never disturbs an iteration.

const NO_INDEX = native(:bytes_new, Bytes, 0)

# A set is a dictionary that does not store its values.
const NO_VALUES = store_new(Nothing, 0)

Core.@each Name (Dict, IdDict) begin
    mutable struct Name{K,V} <: AbstractDict{K,V}
        table::Table
        keys::Store{K}
        vals::Store{V}
        used::Int                          # entries and gaps
        gaps::Int
        start::Int                         # no entry comes before this position
        links::Union{Nothing,Table}
        deleted::Union{Nothing,Store{Bool}}
        key_kind::Int                      # of every key so far, if `K` is `Any`
        index::Bytes

        function Name{K,V}() where {K,V}
            vals = V === Nothing ? NO_VALUES : store_new(V, 0)
            return new{K,V}(table_new(), store_new(K, 0), vals, 0, 0, 1, nothing, nothing, NO_KEYS, NO_INDEX)
        end
    end
end

const HashTable{K,V} = Union{Dict{K,V},IdDict{K,V}}

# A large table of small integers is quicker if it grows into an array by itself.
const MOST_ROOM = 128

function sizehint!(d::HashTable{K,V}, n::Integer; shrink::Bool=true) where {K,V}
    d.used === 0 && 2 < n <= MOST_ROOM || return d
    is_indexed(K) || (d.table = native_pure(:table_with_room, Table, Int(n)))
    n > 8 && (d.keys = store_with_room(d.keys, Int(n)))
    n > 8 && V !== Nothing && (d.vals = store_with_room(d.vals, Int(n)))
    return d
end

store_with_room(like::Store{T}, n::Int) where {T} = native_pure(:store_slice, Store{T}, like, 0, 0, store_stride(like), n)

# How many items there are, if asking runs none of a program's code; else 0.
plain_length(itr) = itr isa Union{Array,Tuple,UnitRange{Int},Dict,Set,KeySet{<:Any,<:Dict}} ? length(itr) : 0
plain_length(g::Generator) = plain_length(g.iter)

make_room!(c, itr) = c isa Union{Dict,Set} ? sizehint!(c, plain_length(itr)) : c

takes_shortcut(d::HashTable{K}, key) where {K} = K === Any && key_kind(d, key) !== MIXED_KEYS && d.key_kind === key_kind(d, key)

# What `table` knows a key by.
@inline function table_key(d::HashTable{K}, key) where {K}
    (is_direct(K) || is_indexed(K)) && return key
    is_text(K, d) && return String(key)
    K === Any && d.key_kind !== MIXED_KEYS && !takes_shortcut(d, key) && admit_kind!(d, key_kind(d, key))
    takes_shortcut(d, key) && return shortcut_key(key)
    return convert_int(Int, d isa IdDict ? objectid(key) : hash(key)::UInt)
end

@noinline function admit_kind!(d::HashTable, kind::Int)
    d.key_kind = d.used === 0 ? kind : MIXED_KEYS
    d.used === 0 || Core.opaque(rebuild_table!)(d)
    return nothing
end

# No entry moves, as a lookup may cause this during an iteration.
function rebuild_table!(d::HashTable)
    d.table, d.links = table_new(), nothing
    at = next_position(d, 1)
    while at !== 0
        enter_position!(d, at, table_key(d, store_get(d.keys, at)))
        at = next_position(d, at + 1)
    end
    return nothing
end

# The position of the entry for `key`, or 0.
@inline function position_of(d::HashTable{K}, key) where {K}
    if is_direct(K) || is_indexed(K) || is_text(K, d)
        key isa K || return d isa IdDict ? 0 : position_of_other(d, key)
    elseif K === Any
        return takes_shortcut(d, key) ? position_of(d, key, shortcut_key(key), true) : position_by_hash(d, key)
    end
    return position_of(d, key, table_key(d, key), false)
end

@noinline position_by_hash(d::HashTable, key) = position_of(d, key, table_key(d, key), false)

@inline function position_of(d::HashTable{K}, key, hashed, is_shortcut::Bool) where {K}
    is_indexed(K) && return index_find(d.index, d.keys, key)
    at = table_get(d.table, hashed)
    (is_direct(K) || is_text(K, d) || is_shortcut && !(key isa Tuple) || at === 0) && return at
    found = store_get(d.keys, at)
    is_same = isconcretetype(K) || key isa Tuple ? found isa typeof(key) && found === key : false
    return is_same ? at : search_chain(d, key, at)
end

@noinline function search_chain(d::HashTable, key, at::Int)
    while at !== 0
        found = store_get(d.keys, at)
        (found === key || d isa Dict && isequal(key, found)) && break
        at = next_in_chain(d, at)
    end
    return at
end

next_in_chain(d::HashTable, at::Int) = (links = d.links; links === nothing ? 0 : table_get(links, at))

# Only a search can tell what a key of an unfamiliar type equals.
@inline function position_of_other(d::Dict{K}, key) where {K}
    if key isa FamiliarKey || hashes_by_identity(typeof(key)) || hashes_by_identity(K)
        equal = equal_of_type(K, key)
        return equal isa K ? position_of(d, equal) : 0
    end
    are_unrelated(typeof(key), K) && return 0
    at = next_position(d, 1)
    while at !== 0 && !isequal(key, store_get(d.keys, at))
        at = next_position(d, at + 1)
    end
    return at
end

# The first position from `at` on that holds an entry, or 0.
@inline function next_position(d::HashTable, at::Int)
    d.gaps === 0 || (at = skip_gaps(d, at))
    return store_has(d.keys, at) ? at : 0
end

@inline is_gap(deleted::Store{Bool}, at::Int) = store_has(deleted, at) && store_get(deleted, at)
has_entry(d::HashTable, at::Int) = d.gaps === 0 || !is_gap(d.deleted::Store{Bool}, at)

function skip_gaps(d::HashTable, from::Int)
    deleted, at = d.deleted::Store{Bool}, max(from, d.start)
    while is_gap(deleted, at)
        at = add_int(assume_length(at), 1)
    end
    return at
end

value_at(d::HashTable{K,V}, at::Int) where {K,V} = V === Nothing ? nothing : store_get(d.vals, at)
set_value!(d::HashTable{K,V}, at::Int, value) where {K,V} = V === Nothing ? nothing : store_set!(d.vals, at, value)

# Adds an entry whose key is absent.
@inline function append_entry!(d::HashTable{K}, key, value, hashed) where {K}
    d.gaps === 0 || close_gaps_if_sparse!(d)
    at = add_int(assume_length(d.used), 1)
    store_set!(d.keys, at, key)
    set_value!(d, at, value)
    d.used = at
    return enter_position!(d, at, hashed)
end

@inline function enter_position!(d::HashTable{K}, at::Int, hashed) where {K}
    is_indexed(K) && return enter_in_index!(d, at, hashed)
    if !(is_direct(K) || is_text(K, d))
        previous = table_get(d.table, hashed)
        previous === 0 || link!(d, at, previous)
    end
    table_set!(d.table, hashed, at)
    return nothing
end

@inline function enter_in_index!(d::HashTable, at::Int, key)
    while !native(:index_insert, Bool, d.index, at, key)
        d.index = native(:index_grow, Bytes, d.index)
    end
    return nothing
end

@noinline function link!(d::HashTable, at::Int, next::Int)
    d.links === nothing && (d.links = table_new())
    next === 0 ? table_delete!(d.links::Table, at) : table_set!(d.links::Table, at, next)
    return nothing
end

is_sparse(d::HashTable) = 2 * d.gaps > d.used + 16

@noinline close_gaps_if_sparse!(d::HashTable) = (is_sparse(d) && Core.opaque(rehash!)(d); nothing)

rehash!(d::HashTable) = take_storage!(d, reinserted(d))

function take_storage!(d::T, from::T) where {T<:HashTable}
    d.table, d.keys, d.vals, d.links, d.deleted = from.table, from.keys, from.vals, from.links, from.deleted
    d.used, d.gaps, d.start, d.key_kind, d.index = from.used, from.gaps, from.start, from.key_kind, from.index
    return d
end

# Calls `f` with the key at a position, and what `table` knows it by. The commonest types need no dispatch.
@inline function with_stored_key(f, d::HashTable{K}, at::Int) where {K}
    key = store_get(d.keys, at)
    if K === Any
        key isa Int && takes_shortcut(d, key) && return f(key, key)
        key isa String && takes_shortcut(d, key) && return f(key, key)
    end
    return f(key, table_key(d, key))
end

function delete_entry!(d::HashTable{K,V}, at::Int) where {K,V}
    is_unlinked = with_stored_key((_, hashed) -> unlink!(d, at, hashed), d, at)::Bool
    d.deleted === nothing && (d.deleted = store_new(Bool, 0))
    deleted = d.deleted::Store{Bool}
    store_has(deleted, at) || store_resize!(deleted, d.used)
    store_set!(deleted, at, true)
    V === Nothing || store_unset!(d.vals, at)
    d.gaps += 1
    at === d.start && (d.start = skip_gaps(d, at))
    # The key has been changed since it was inserted, so its chain cannot be found.
    is_unlinked || Core.opaque(rehash!)(d)
    return nothing
end

function unlink!(d::HashTable{K}, at::Int, hashed) where {K}
    is_direct(K) && return (table_delete!(d.table, hashed); true)
    is_indexed(K) && return (native(:index_remove, Nothing, d.index, at, hashed); true)
    before, next = table_get(d.table, hashed), next_in_chain(d, at)
    if before === at
        next === 0 ? table_delete!(d.table, hashed) : table_set!(d.table, hashed, next)
        return true
    end
    while before !== 0 && next_in_chain(d, before) !== at
        before = next_in_chain(d, before)
    end
    before === 0 || link!(d, before, next)
    return before !== 0
end

function copy(d::HashTable)
    d.links === nothing && !is_sparse(d) || return Core.opaque(reinserted)(d)::typeof(d)
    table = native(:table_copy, Table, d.table)
    index = is_indexed(keytype(d)) ? native(:bytes_from_string, Bytes, d.index) : NO_INDEX
    vals = valtype(d) === Nothing ? NO_VALUES : store_copy(d.vals)
    deleted = d.deleted === nothing ? nothing : store_copy(d.deleted::Store{Bool})
    fields = (table, store_copy(d.keys), vals, d.used, d.gaps, d.start, nothing, deleted, d.key_kind, index)
    return Core._splat_new(typeof(d), fields)
end

function reinserted(d::HashTable)
    copied = sizehint!(typeof(d)(), length(d))
    copied.key_kind = d.key_kind
    at = next_position(d, 1)
    while at !== 0
        copy_entry!(copied, d, at)
        at = next_position(d, at + 1)
    end
    return copied
end

@inline function copy_entry!(to::HashTable, from::HashTable, at::Int)
    value = value_at(from, at)
    return with_stored_key((key, hashed) -> append_entry!(to, key, value, hashed), from, at)
end
