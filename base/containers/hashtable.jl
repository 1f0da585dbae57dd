# The storage of `Dict` and `IdDict`. Entries lie in insertion order, and `table` gives the position of one.
#
# A key that Luau can hash is itself the table's key. For any other the table takes its hash, and
# `links` chains the rare entries whose hashes are equal. A deleted entry stays as a gap until an
# insertion finds that gaps outnumber entries, so deleting never disturbs an iteration.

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
        is_plain::Bool                     # `K` is `Any`, and every key met so far has a `plain_key`

        Name{K,V}() where {K,V} =
            new{K,V}(table_new(), store_new(K, 0), store_new(V, 0), 0, 0, 1, nothing, nothing, K === Any)
    end
end

const HashTable{K,V} = Union{Dict{K,V},IdDict{K,V}}

is_word(::Type{K}) where {K} = K === Int || K === Char || (K <: BitInteger64 && isconcretetype(K))
is_direct(::Type{K}) where {K} = K === String || K === Symbol || is_word(K)

# Short tuples of integers are hashed by arithmetic that needs no native.
is_words(::Type) = false
is_words(::Type{Tuple{A,B}}) where {A,B} = is_word(A) && is_word(B)
is_words(::Type{Tuple{A,B,C}}) where {A,B,C} = is_word(A) && is_word(B) && is_word(C)
is_words(::Type{Tuple{A,B,C,D}}) where {A,B,C,D} = is_word(A) && is_word(B) && is_word(C) && is_word(D)
is_words(::Type{CartesianIndex{N}}) where {N} = is_words(NTuple{N,Int})

# Their product is under 2^50.
const MIX_MODULUS = 536870909
const MIX_FACTOR = 1000003

mix_words(a, b) = add_int(mul_int(convert_int(Int, a), MIX_FACTOR), convert_int(Int, b))
words_hash(t::Tuple{Any,Any}) = mix_words(getfield(t, 1), getfield(t, 2))
words_hash(I::CartesianIndex) = words_hash(I.I)
words_hash(t::Tuple) = mix_words(mod_int(words_hash(front(t)), MIX_MODULUS), last(t))

@inline function table_key(d::HashTable{K}, key) where {K}
    is_direct(K) && return key
    is_words(K) && return words_hash(key)
    if K === Any && d.is_plain
        plain = plain_key(key)
        plain === nothing || return plain
        d.is_plain = false
        d.used === 0 || Core.opaque(rebuild_table!)(d)
    end
    return convert_int(Int, d isa IdDict ? objectid(key) : hash(key)::UInt)
end

# The commonest keys of an untyped dictionary equal only their own kind, so any cheap hash will do. A key
# of another type might equal one of them, as 1.0 does 1, so the first that is met ends the shortcut.
@inline function plain_key(key)
    key isa Int && return key
    key isa String && return convert_int(Int, hash(key))
    key isa Symbol && return convert_int(Int, objectid(key))
    key isa Char && return convert_int(Int, key)
    key isa NTuple{2,Int} && return words_hash(key)
    key isa NTuple{3,Int} && return words_hash(key)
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
    (is_direct(K) || is_words(K)) && !(key isa K) && return d isa IdDict ? 0 : position_of_other(d, key)
    return position_of(d, key, table_key(d, key))
end

@inline function position_of(d::HashTable{K}, key, hashed) where {K}
    at = table_get(d.table, hashed)
    (is_direct(K) || at === 0) && return at
    return (is_words(K) || K === Any) && is_same_key(store_get(d.keys, at), key) ? at : search_chain(d, key, at)
end

# `===` on tuples is inline only where both types are known.
@inline function is_same_key(found, key)
    key isa NTuple{2,Int} && return found isa NTuple{2,Int} && found === key
    key isa NTuple{3,Int} && return found isa NTuple{3,Int} && found === key
    return found === key
end

function search_chain(d::HashTable{K}, key, at::Int) where {K}
    while at !== 0
        found = store_get(d.keys, at)
        found === key && break
        d isa Dict && !is_words(K) && isequal(key, found) && break
        at = next_in_chain(d, at)
    end
    return at
end

next_in_chain(d::HashTable, at::Int) = (links = d.links; links === nothing ? 0 : table_get(links, at))

const FamiliarKey = Union{Number,AbstractString,AbstractChar,Symbol,Nothing,Missing,Tuple,AbstractArray,CartesianIndex}

# Only a search can tell what a key of an unfamiliar type equals.
@inline function position_of_other(d::Dict{K}, key) where {K}
    if key isa FamiliarKey
        equal = equal_of_type(K, key)
        return equal isa K ? position_of(d, equal) : 0
    end
    at = next_position(d, 1)
    while at !== 0 && !isequal(key, store_get(d.keys, at))
        at = next_position(d, at + 1)
    end
    return at
end

# The `K` that `isequal` takes for `x`, or `nothing`.
equal_of_type(::Type{K}, x) where {K} = x isa K ? x : nothing
equal_of_type(::Type{String}, s::AbstractString) = String(s)
equal_of_type(::Type{Char}, c::AbstractChar) = Char(c)

function equal_of_type(::Type{K}, x::Number) where {K<:Integer}
    isinteger(x) && typemin(K) <= real(x) <= typemax(K) || return nothing
    return isequal(K(x), x) ? K(x) : nothing
end

function equal_of_type(::Type{K}, t::Tuple) where {K<:Tuple}
    nfields(t) === fieldcount(K) || return nothing
    parts = ntuple(i -> equal_of_type(fieldtype(K, i), t[i]), Val(nfields(t)))
    return parts isa K ? parts : nothing
end

# The first position from `at` on that holds an entry, or 0.
@inline function next_position(d::HashTable, at::Int)
    d.gaps === 0 || (at = skip_gaps(d, at))
    return store_has(d.keys, at) ? at : 0
end

function skip_gaps(d::HashTable, from::Int)
    deleted, at = d.deleted::Store{Bool}, max(from, d.start)
    while store_has(deleted, at) && store_get(deleted, at)
        at = add_int(assume_length(at), 1)
    end
    return at
end

# A set is a dictionary that does not store its values.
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
    if !is_direct(K)
        previous = table_get(d.table, hashed)
        previous === 0 || link!(d, at, previous)
    end
    table_set!(d.table, hashed, at)
    return nothing
end

@noinline function link!(d::HashTable, at::Int, next::Int)
    d.links === nothing && (d.links = table_new())
    next === 0 ? table_delete!(d.links::Table, at) : table_set!(d.links::Table, at, next)
    return nothing
end

@noinline close_gaps_if_sparse!(d::HashTable) = (2 * d.gaps > d.used + 16 && Core.opaque(rehash!)(d); nothing)

rehash!(d::HashTable) = take_storage!(d, reinserted(d))

function take_storage!(d::T, from::T) where {T<:HashTable}
    d.table, d.keys, d.vals, d.links, d.deleted = from.table, from.keys, from.vals, from.links, from.deleted
    d.used, d.gaps, d.start, d.is_plain = from.used, from.gaps, from.start, from.is_plain
    return d
end

function delete_entry!(d::HashTable{K,V}, at::Int) where {K,V}
    hashed = table_key(d, store_get(d.keys, at))
    is_unlinked = is_direct(K) ? (table_delete!(d.table, hashed); true) : unlink!(d, at, hashed)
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

function unlink!(d::HashTable, at::Int, hashed::Int)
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
    d.gaps === 0 && d.links === nothing || return Core.opaque(reinserted)(d)::typeof(d)
    table = native(:table_copy, Table, d.table)
    fields = (table, store_copy(d.keys), store_copy(d.vals), d.used, 0, 1, nothing, nothing, d.is_plain)
    return Core._splat_new(typeof(d), fields)
end

function reinserted(d::HashTable)
    copied = typeof(d)()
    copied.is_plain = d.is_plain
    at = next_position(d, 1)
    while at !== 0
        key = store_get(d.keys, at)
        append_entry!(copied, key, value_at(d, at), table_key(d, key))
        at = next_position(d, at + 1)
    end
    return copied
end
