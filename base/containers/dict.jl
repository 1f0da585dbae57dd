# `Dict` and `IdDict`.

Core.@each Name (Dict, IdDict) begin
    Name() = Name{Any,Any}()
    Name(::Tuple{}) = Name{Any,Any}()
    Name{K,V}(entries) where {K,V} = insert_all!(Name{K,V}(), entries)
    Name{K,V}(entries::Pair...) where {K,V} = insert_all!(Name{K,V}(), entries)
    Name{K,V}(entry::Pair) where {K,V} = push!(Name{K,V}(), entry)
    Name(entry::Pair{K,V}) where {K,V} = Name{K,V}(entry)
    Name(entries::Pair{K,V}...) where {K,V} = Name{K,V}(entries)
    Name(entries) = dict_with_eltype((K, V) -> Name{K,V}, entries, entry_type(entries))
end

dict_of_types(K, V) = Dict{K,V}

# Code that runs once shares the untyped version.
@inline function Dict(@nospecialize(entries::Pair...))
    is_constant(typeof(entries)) && !(entries isa LongTuple) || return dict_of_untyped(dict_of_types, listed(entries))
    K = fold_tuple((T, entry) -> admitting(T, entry.first), Union{}, entries)
    V = fold_tuple((T, entry) -> admitting(T, entry.second), Union{}, entries)
    return Dict{K,V}(entries)
end

function IdDict(entries::Pair...)
    shared_type(i) = allequal(p -> fieldtype(typeof(p), i), entries) ? fieldtype(typeof(entries[1]), i) : Any
    return IdDict{shared_type(1),shared_type(2)}(entries)
end

empty(::IdDict, ::Type{K}, ::Type{V}) where {K,V} = IdDict{K,V}()
empty!(d::HashTable) = d.used === 0 ? d : take_storage!(d, typeof(d)())
length(d::HashTable) = assume_length(sub_int(assume_length(d.used), assume_length(d.gaps)))
isempty(d::HashTable) = d.used === d.gaps

@inline haskey(d::HashTable, key) = position_of(d, key) !== 0
@inline in(key, v::KeySet{<:Any,<:HashTable}) = haskey(v.dict, key)

@inline function getindex(d::HashTable, key)
    at = position_of(d, key)
    at === 0 && throw_key_error(key)
    return value_at(d, at)
end

@inline get(d::HashTable, key, default) = (at = position_of(d, key); at === 0 ? default : value_at(d, at))
get(default::Callable, d::HashTable, key) = (at = position_of(d, key); at === 0 ? default() : value_at(d, at))
getkey(d::HashTable, key, default) = (at = position_of(d, key); at === 0 ? default : store_get(d.keys, at))

@noinline throw_invalid_key(K, @nospecialize(key)) = throw(TypeError(Symbol("dict key"), K, key))

@inline function converted_key(d::HashTable{K}, key) where {K}
    key isa K && return key
    d isa IdDict && throw_invalid_key(K, key)
    converted = convert(K, key)::K
    (K <: ByteString && key isa AbstractString) || isequal(converted, key) || throw_invalid_key(K, key)
    return converted
end

@inline function setindex!(d::HashTable{K,V}, new_value, new_key) where {K,V}
    key = converted_key(d, new_key)
    value = new_value isa V ? new_value : convert(V, new_value)::V
    if K !== Any
        set_entry!(d, key, value, table_key(d, key), false)
    elseif takes_shortcut(d, key)
        set_entry!(d, key, value, shortcut_key(key), true)
    else
        set_entry_by_hash!(d, key, value)
    end
    return d
end

@noinline set_entry_by_hash!(d::HashTable, key, value) = set_entry!(d, key, value, table_key(d, key), false)

@inline function set_entry!(d::HashTable{K}, key, value, hashed, is_shortcut::Bool) where {K}
    at = position_of(d, key, hashed, is_shortcut)
    at === 0 && return append_entry!(d, key, value, hashed)
    (is_direct(K) || is_indexed(K) || is_shortcut) && !(key isa SubString) || store_set!(d.keys, at, key)
    return set_value!(d, at, value)
end

@inline function get!(default::Callable, d::HashTable{K,V}, new_key) where {K,V}
    key = converted_key(d, new_key)
    at = position_of(d, key)
    at === 0 || return value_at(d, at)
    value = convert(V, default())::V
    # Computing the default may have changed the dictionary.
    d[key] = value
    return value
end

function delete!(d::HashTable, key)
    at = position_of(d, key)
    at === 0 || delete_entry!(d, at)
    return d
end

take_value!(d::HashTable, at::Int) = (value = value_at(d, at); delete_entry!(d, at); value)
pop!(d::HashTable, key) = (at = position_of(d, key); at === 0 ? throw_key_error(key) : take_value!(d, at))
pop!(d::HashTable, key, default) = (at = position_of(d, key); at === 0 ? default : take_value!(d, at))

function pop!(d::HashTable{K,V}) where {K,V}
    isempty(d) && throw(ArgumentError("dict must be non-empty"))
    at = next_position(d, 1)
    return Pair{K,V}(store_get(d.keys, at), take_value!(d, at))
end

@inline function iterate(d::HashTable{K,V}, from::Int=1) where {K,V}
    at = next_position(d, from)
    at === 0 && return nothing
    return (Pair{K,V}(store_get(d.keys, at), value_at(d, at)), add_int(assume_length(at), 1))
end

@inline function iterate(v::Union{KeySet{<:Any,<:HashTable},ValueIterator{<:HashTable}}, from::Int=1)
    d = v.dict
    at = next_position(d, from)
    at === 0 && return nothing
    return (v isa KeySet ? store_get(d.keys, at) : value_at(d, at), add_int(assume_length(at), 1))
end

function collect(v::Union{KeySet{<:Any,<:HashTable},ValueIterator{<:HashTable}})
    d = v.dict
    d.gaps === 0 && eltype(v) !== Nothing || return collect(eltype(v), v)
    return array_of(store_copy(v isa KeySet ? d.keys : d.vals), (length(d),))
end

function map!(f, v::ValueIterator{<:HashTable})
    d = v.dict
    at = next_position(d, 1)
    while at !== 0
        set_value!(d, at, convert(valtype(d), f(value_at(d, at))))
        at = next_position(d, at + 1)
    end
    return v
end
