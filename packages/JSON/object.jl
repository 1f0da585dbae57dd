# Up to this many entries, a key is found by looking at each.
const FEW_ENTRIES = 12

# The native parser makes these, so the fields must stay as luart/data/src/json.rs has them.
"A dictionary that keeps its keys in order, and gives its values as properties too."
mutable struct Object{K,V} <: AbstractDict{K,V}
    # Objects with the same keys may share this, but not one that has `places`.
    keys::Store{K}
    values::Store{V}
    places::Union{Nothing,Dict{K,Int}}
    Object{K,V}() where {K,V} = new{K,V}(store_new(K, 0), store_new(V, 0), nothing)
end

Object{K,V}(entries) where {K,V} =
    foldl((object, (key, value)) -> setindex!(object, value, key), entries; init=Object{K,V}())
Object{K,V}(entries::Pair...) where {K,V} = Object{K,V}(entries)
Object{K,V}(entry::Pair) where {K,V} = Object{K,V}((entry,))
Object() = Object{Any,Any}()
Object(entries...) = (dict = Dict(entries...); Object{keytype(dict),valtype(dict)}(dict))

key_at(object::Object, place::Int) = store_get(getfield(object, :keys), place)
value_at(object::Object, place::Int) = store_get(getfield(object, :values), place)

as_key(::Object, key) = key
as_key(::Object{String}, key::Union{Symbol,AbstractString}) = String(key)
as_key(::Object{Symbol}, key::AbstractString) = Symbol(key)

function place_of(object::Object, wanted)
    key = as_key(object, wanted)
    length(object) > FEW_ENTRIES && return get(places(object), key, 0)
    for place in 1:length(object)
        isequal(key_at(object, place), key) && return place
    end
    return 0
end

function places(object::Object{K}) where {K}
    known = getfield(object, :places)
    known === nothing || return known
    made = Dict{K,Int}()
    for place in 1:length(object)
        made[key_at(object, place)] = place
    end
    setfield!(object, :keys, store_copy(getfield(object, :keys)))
    return setfield!(object, :places, made)
end

Base.length(object::Object) = store_length(getfield(object, :keys))
Base.iterate(object::Object{K,V}, place::Int=1) where {K,V} =
    1 <= place <= length(object) ? (Pair{K,V}(key_at(object, place), value_at(object, place)), place + 1) : nothing
Base.haskey(object::Object, key) = place_of(object, key) != 0
Base.get(object::Object, key, default) = (place = place_of(object, key); place == 0 ? default : value_at(object, place))
Base.get(default::Base.Callable, object::Object, key) = haskey(object, key) ? object[key] : default()
Base.getindex(object::Object, key) =
    (place = place_of(object, key); place == 0 ? throw(KeyError(key)) : value_at(object, place))
Base.empty(::Object, ::Type{K}, ::Type{V}) where {K,V} = Object{K,V}()
Base.copy(object::Object) = typeof(object)(object)
Base.sizehint!(object::Object, _) = object

function Base.setindex!(object::Object{K,V}, value, key) where {K,V}
    entry = Pair{K,V}(as_key(object, key), value)
    place = get!(places(object), entry.first, length(object) + 1)
    store_set!(getfield(object, :keys), place, entry.first)
    store_set!(getfield(object, :values), place, entry.second)
    return object
end

function Base.empty!(object::Object{K,V}) where {K,V}
    setfield!(object, :keys, store_new(K, 0))
    setfield!(object, :values, store_new(V, 0))
    setfield!(object, :places, nothing)
    return object
end

function Base.delete!(object::Object, key)
    haskey(object, key) || return object
    place, count = pop!(places(object), as_key(object, key)), length(object)
    for store in (getfield(object, :keys), getfield(object, :values))
        store_move!(store, place, store, place + 1, count - place)
        store_resize!(store, count - 1)
    end
    foreach(later -> places(object)[key_at(object, later)] = later, place:count-1)
    return object
end

function Base.filter!(keeps, object::Object)
    kept = filter(keeps, collect(object))
    return foldl(push!, kept; init=empty!(object))
end

Base.pop!(object::Object, key) = (value = object[key]; delete!(object, key); value)
Base.pop!(object::Object, key, default) = haskey(object, key) ? pop!(object, key) : default
Base.merge(object::Object, others::AbstractDict...) = Object(merge(Dict(object), others...))

Base.getproperty(object::Object, name::Symbol) = object[name]
Base.setproperty!(object::Object, name::Symbol, value) = (object[name] = value)
Base.propertynames(object::Object, ::Bool=false) = [Symbol(key) for key in keys(object)]
