# Up to this many entries, a key is found by looking at each.
const FEW_ENTRIES = 12

# The native parser makes these, so the fields must stay as luart/data/src/json.rs has them.
"A dictionary that keeps its keys in order, and gives its values as properties too."
mutable struct Object{K,V} <: AbstractDict{K,V}
    entries::Store{Pair{K,V}}
    places::Union{Nothing,Dict{K,Int}}
    Object{K,V}() where {K,V} = new{K,V}(store_new(Pair{K,V}, 0), nothing)
end

Object{K,V}(entries) where {K,V} = foldl((object, (key, value)) -> setindex!(object, value, key), entries; init=Object{K,V}())
Object{K,V}(entries::Pair...) where {K,V} = Object{K,V}(entries)
Object{K,V}(entry::Pair) where {K,V} = Object{K,V}((entry,))
Object() = Object{Any,Any}()
Object(entries...) = (dict = Dict(entries...); Object{keytype(dict),valtype(dict)}(dict))

entries(object::Object) = getfield(object, :entries)

as_key(::Object, key) = key
as_key(::Object{String}, key::Union{Symbol,AbstractString}) = String(key)
as_key(::Object{Symbol}, key::AbstractString) = Symbol(key)

function place_of(object::Object, wanted)
    key = as_key(object, wanted)
    length(object) > FEW_ENTRIES && return get(places(object), key, 0)
    for place in 1:length(object)
        isequal(store_get(entries(object), place).first, key) && return place
    end
    return 0
end

function places(object::Object{K}) where {K}
    known = getfield(object, :places)
    known === nothing || return known
    made = Dict{K,Int}()
    for place in 1:length(object)
        made[store_get(entries(object), place).first] = place
    end
    return setfield!(object, :places, made)
end

value_at(object::Object, place::Int) = store_get(entries(object), place).second

Base.length(object::Object) = store_length(entries(object))
Base.iterate(object::Object, place::Int=1) = 1 <= place <= length(object) ? (store_get(entries(object), place), place + 1) : nothing
Base.haskey(object::Object, key) = place_of(object, key) != 0
Base.get(object::Object, key, default) = (place = place_of(object, key); place == 0 ? default : value_at(object, place))
Base.get(default::Base.Callable, object::Object, key) = haskey(object, key) ? object[key] : default()
Base.getindex(object::Object, key) = (place = place_of(object, key); place == 0 ? throw(KeyError(key)) : value_at(object, place))
Base.empty(::Object, ::Type{K}, ::Type{V}) where {K,V} = Object{K,V}()
Base.copy(object::Object) = typeof(object)(object)
Base.sizehint!(object::Object, _) = object

function Base.setindex!(object::Object{K,V}, value, key) where {K,V}
    entry = Pair{K,V}(as_key(object, key), value)
    place = place_of(object, entry.first)
    if place == 0
        place = length(object) + 1
        known = getfield(object, :places)
        known === nothing || (known[entry.first] = place)
    end
    store_set!(entries(object), place, entry)
    return object
end

function truncate!(object::Object, count::Int)
    store_resize!(entries(object), count)
    setfield!(object, :places, nothing)
    return object
end

Base.empty!(object::Object) = truncate!(object, 0)

function Base.delete!(object::Object, key)
    place = findfirst(place -> isequal(store_get(entries(object), place).first, as_key(object, key)), 1:length(object))
    place === nothing && return object
    store_move!(entries(object), place, entries(object), place + 1, length(object) - place)
    return truncate!(object, length(object) - 1)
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
