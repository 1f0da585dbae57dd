# A dictionary whose keys do not keep their objects alive. Dead entries are dropped when it is next
# counted, walked or enlarged.

mutable struct WeakKeyDict{K,V} <: AbstractDict{K,V}
    entries::Dict{Any,V}   # by `WeakRef`, which compares and hashes as its object does
    sweep_at::Int

    WeakKeyDict{K,V}() where {K,V} = new{K,V}(Dict{Any,V}(), 16)
end

WeakKeyDict() = WeakKeyDict{Any,Any}()
WeakKeyDict{K,V}(entries) where {K,V} = insert_all!(WeakKeyDict{K,V}(), entries)
WeakKeyDict{K,V}(entries::Pair...) where {K,V} = insert_all!(WeakKeyDict{K,V}(), entries)
WeakKeyDict(entries) = dict_with_eltype((K, V) -> WeakKeyDict{K,V}, entries, entry_type(entries))
WeakKeyDict(entries::Pair...) = WeakKeyDict(entries)

function live_entries(d::WeakKeyDict)
    if any(ref -> ref.value === nothing, keys(d.entries))
        d.entries = filter(p -> p.first.value !== nothing, d.entries)
    end
    return d.entries
end

function setindex!(d::WeakKeyDict{K}, value, key) where {K}
    key isa K || throw_invalid_key(K, key)
    key === nothing && throw(ArgumentError("`nothing` is not a valid WeakKeyDict key"))
    ismutable(key) || error("objects of type ", typeof(key), " cannot be finalized because they are not mutable")
    length(d.entries) >= d.sweep_at && (d.sweep_at = 2 * length(d) + 16)
    d.entries[WeakRef(key)] = value
    return d
end

empty(::WeakKeyDict, ::Type{K}, ::Type{V}) where {K,V} = WeakKeyDict{K,V}()
empty!(d::WeakKeyDict) = (empty!(d.entries); d)
length(d::WeakKeyDict) = length(live_entries(d))
IteratorSize(::Type{<:WeakKeyDict}) = SizeUnknown()
get(d::WeakKeyDict, key, default) = get(d.entries, key, default)
get(default::Callable, d::WeakKeyDict, key) = get(default, d.entries, key)
getkey(d::WeakKeyDict, key, default) = haskey(d, key) ? getkey(d.entries, key, nothing).value : default
delete!(d::WeakKeyDict, key) = (delete!(d.entries, key); d)
pop!(d::WeakKeyDict, key, default...) = pop!(d.entries, key, default...)

function iterate(d::WeakKeyDict{K,V}, (entries, from)=(live_entries(d), 1)) where {K,V}
    while (next = iterate(entries, from)) !== nothing
        (ref, value), from = next
        key = ref.value
        key === nothing || return (Pair{K,V}(key, value), (entries, from))
    end
    return nothing
end
