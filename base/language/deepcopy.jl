deepcopy(x) = isbitstype(typeof(x)) ? x : deepcopy_internal(x, IdDict{Any,Any}())::typeof(x)

# `seen` maps each mutable object to its copy, which keeps sharing and cycles.
function deepcopy_internal(x::T, seen::IdDict) where {T}
    isbitstype(T) && return x
    ismutabletype(T) || return rebuilt(field -> deepcopy_internal(field, seen), x)
    haskey(seen, x) && return seen[x]::T
    copied = rebuilt(identity, x)
    seen[x] = copied
    if any(ntuple(i -> Core._is_const_field(T, i), Val(fieldcount(T))))
        # Constant fields cannot be assigned, so a second object takes the place of the first.
        finished = rebuilt(field -> deepcopy_internal(field, seen), x)
        overwrite!(copied, finished)
    else
        deepen_fields!(copied, seen, Val(fieldcount(T)))
    end
    return copied
end

overwrite!(object::T, source::T) where {T} = (native(:overwrite_object, Nothing, tagged(object), tagged(source)); object)

function deepen_fields!(object, seen::IdDict, ::Val{i}) where {i}
    i == 0 && return nothing
    deepen_fields!(object, seen, Val(i - 1))
    isdefined(object, i) && store_field!(object, i, deepcopy_internal(getfield(object, i), seen))
    return nothing
end

# A new object with `f` of each of the defined fields of `x`.
function rebuilt(f, x::T) where {T}
    count = fieldcount(T)
    if Core._min_initialized(T) == count
        return Core._new(T, ntuple(i -> f(getfield(x, i)), Val(count))...)::T
    end
    leading = something(findfirst(i -> !isdefined(x, i), 1:count), count + 1) - 1
    object = Core._new(T, Any[f(getfield(x, i)) for i in 1:leading]...)::T
    for i in leading+1:count
        isdefined(x, i) && store_field!(object, i, f(getfield(x, i)))
    end
    return object
end

deepcopy_internal(x::Union{String,Symbol,Type,TypeVar,Core.TypeofVararg,TypeName,GlobalRef,Handle}, ::IdDict) = x
deepcopy_internal(t::Tuple, seen::IdDict) = isbitstype(typeof(t)) ? t : map(x -> deepcopy_internal(x, seen), t)
deepcopy_internal(::Module, ::IdDict) = error("deepcopy of Modules not supported")

function deepcopy_internal(a::Array{T}, seen::IdDict) where {T}
    haskey(seen, a) && return seen[a]::typeof(a)
    copied = copy(a)
    seen[a] = copied
    isbitstype(T) && return copied
    for i in 1:length(a)
        isassigned(a, i) && (copied[i] = deepcopy_internal(a[i], seen))
    end
    return copied
end

function deepcopy_internal(store::Store{T}, seen::IdDict) where {T}
    haskey(seen, store) && return seen[store]::Store{T}
    copied = store_copy(store)
    seen[store] = copied
    isbitstype(T) && return copied
    for i in 1:store_length(store)
        store_isset(store, i) && store_set!(copied, i, deepcopy_internal(store_get(store, i), seen)::T)
    end
    return copied
end

function deepcopy_internal(bytes::Bytes, seen::IdDict)
    return get!(() -> native(:bytes_resize, Bytes, bytes, bytes_length(bytes)), seen, bytes)::Bytes
end

# Copied keys hash differently, so hash tables are filled anew.
function deepcopy_internal(dict::Union{Dict,IdDict}, seen::IdDict)
    haskey(seen, dict) && return seen[dict]::typeof(dict)
    copied = empty(dict)
    seen[dict] = copied
    for (key, value) in dict
        copied[deepcopy_internal(key, seen)] = deepcopy_internal(value, seen)
    end
    return copied
end

function deepcopy_internal(set::Union{Set,IdSet}, seen::IdDict)
    haskey(seen, set) && return seen[set]::typeof(set)
    copied = empty(set)
    seen[set] = copied
    for x in set
        push!(copied, deepcopy_internal(x, seen))
    end
    return copied
end
