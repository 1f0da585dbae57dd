# What every dictionary has, given `iterate`, `length`, `get` and `setindex!`.

struct KeyError <: Exception
    key::Any
end

@noinline throw_key_error(@nospecialize(key)) = throw(KeyError(key))

# A default that no dictionary holds.
struct Absent end

values(itr) = itr
pairs(collection) = Generator(=>, keys(collection), values(collection))
pairs(d::AbstractDict) = d

struct KeySet{K,T<:AbstractDict{K}} <: AbstractSet{K}
    dict::T
end

struct ValueIterator{T<:AbstractDict}
    dict::T
end

keys(d::AbstractDict{K}) where {K} = KeySet{K,typeof(d)}(d)
values(d::AbstractDict) = ValueIterator(d)
length(v::Union{KeySet,ValueIterator}) = length(v.dict)
isempty(v::Union{KeySet,ValueIterator}) = isempty(v.dict)
eltype(::Type{ValueIterator{D}}) where {D} = valtype(D)
in(key, v::KeySet) = get(v.dict, key, Absent()) !== Absent()

@inline function iterate(v::Union{KeySet,ValueIterator}, state...)
    next = iterate(v.dict, state...)
    next === nothing && return nothing
    return (getfield(next, 1)[v isa KeySet ? 1 : 2], getfield(next, 2))
end

keytype(::Type{<:AbstractDict{K}}) where {K} = @isdefined(K) ? K : Any
valtype(::Type{<:AbstractDict{<:Any,V}}) where {V} = @isdefined(V) ? V : Any
keytype(d::AbstractDict) = keytype(typeof(d))
valtype(d::AbstractDict) = valtype(typeof(d))
eltype(::Type{<:AbstractDict{K,V}}) where {K,V} = @isdefined(K) && @isdefined(V) ? Pair{K,V} : Pair

isempty(d::AbstractDict) = length(d) == 0
haskey(d::AbstractDict, key) = key in keys(d)
empty(d::AbstractDict) = empty(d, keytype(d), valtype(d))
empty(d::AbstractDict, ::Type{V}) where {V} = empty(d, keytype(d), V)
empty(::AbstractDict, ::Type{K}, ::Type{V}) where {K,V} = Dict{K,V}()
copy(d::AbstractDict) = merge!(empty(d), d)
copy!(to::AbstractDict, from::AbstractDict) = to === from ? to : merge!(empty!(to), from)
sizehint!(d::Union{AbstractDict,AbstractSet}, n::Integer; shrink::Bool=true) = d

function getindex(d::AbstractDict, key)
    value = get(d, key, Absent())
    return value === Absent() ? throw_key_error(key) : value
end

getindex(d::AbstractDict, a, b, more...) = d[(a, b, more...)]
setindex!(d::AbstractDict, value, a, b, more...) = setindex!(d, value, (a, b, more...))
push!(d::AbstractDict, p::Pair) = (d[p.first] = p.second; d)
get!(d::AbstractDict, key, default) = get!(() -> default, d, key)
get!(f::Callable, d::AbstractDict, key) = haskey(d, key) ? d[key] : (d[key] = f())

function in(p::Pair, d::AbstractDict, same=(==))
    value = get(d, p.first, Absent())
    return value === Absent() ? false : same(value, p.second)
end

function in(x, ::AbstractDict)
    error("AbstractDict collections only contain Pairs;\nEither look for e.g. A=>B instead, or use the `keys` or `values`\n" *
          "function if you are looking for a key or value respectively.")
end

function same_entries(same, a::AbstractDict, b::AbstractDict)
    (a isa IdDict) === (b isa IdDict) && length(a) == length(b) || return false
    return all(p -> in(p, b, same), a)
end

==(a::AbstractDict, b::AbstractDict) = same_entries(==, a, b)
isequal(a::AbstractDict, b::AbstractDict) = a === b || same_entries(isequal, a, b)

function hash(d::AbstractDict, h::UInt)
    mixed = 0x6d35bb51952d5539
    for (key, value) in d
        mixed = xor(mixed, hash(key, hash(value)))
    end
    return hash(mixed, h)
end

function merge!(d::AbstractDict, others::AbstractDict...)
    for other in others, (key, value) in other
        d[key] = value
    end
    return d
end

function mergewith!(combine, d::AbstractDict, others::AbstractDict...)
    for other in others, (key, value) in other
        d[key] = haskey(d, key) ? combine(d[key], value) : value
    end
    return d
end

function promoted_copy(d::AbstractDict, others::Tuple)
    D = Dict{promoted_type(keytype, (d, others...)),promoted_type(valtype, (d, others...))}
    return d isa D ? copy(d) : D(d)
end

merge(d::AbstractDict, others::AbstractDict...) = merge!(promoted_copy(d, others), others...)
mergewith(combine, d::AbstractDict, others::AbstractDict...) = mergewith!(combine, promoted_copy(d, others), others...)
mergewith(combine) = (dicts...) -> mergewith(combine, dicts...)
mergewith!(combine) = (dicts...) -> mergewith!(combine, dicts...)
merge(combine::Callable, d::AbstractDict, others::AbstractDict...) = mergewith(combine, d, others...)
merge!(combine::Callable, d::AbstractDict, others::AbstractDict...) = mergewith!(combine, d, others...)

function filter(keep, d::AbstractDict)
    kept = make_room!(empty(d), d)
    for p in d
        keep(p) && (kept[p.first] = p.second)
    end
    return kept
end

function filter!(keep, d::AbstractDict)
    for key in keytype(d)[p.first for p in d if !keep(p)]
        delete!(d, key)
    end
    return d
end

function map!(f, v::ValueIterator)
    for (key, value) in collect(v.dict)
        v.dict[key] = f(value)
    end
    return v
end

function convert(::Type{T}, d::AbstractDict) where {T<:AbstractDict}
    d isa T && return d
    converted = T(d)
    length(converted) == length(d) || error("key collision during dictionary conversion")
    return converted
end

# Construction

@noinline throw_not_pairs() = throw(ArgumentError("AbstractDict(kv): kv needs to be an iterator of 2-tuples or pairs"))

function insert_all!(d::AbstractDict, entries)
    make_room!(d, entries)
    for (key, value) in entries
        d[key] = value
    end
    return d
end

const DictEntry = Union{Pair,Tuple{Any,Any}}

# `dict_type(K, V)` is the type to build. Without declared types, it has the narrowest that fit.
function dict_with_eltype(dict_type, entries, ::Type{E}) where {E}
    is_typed = E <: DictEntry && E isa DataType
    is_typed && return insert_all!(dict_type(fieldtype(E, 1), fieldtype(E, 2))(), entries)
    entries isa Union{Array,Generator} || applicable(iterate, entries) || throw_not_pairs()
    found = entries isa Vector{Any} ? entries : listed_entries(entries)
    isempty(found) && return dict_type(Any, Any)()
    return Core.opaque(dict_of_entries)(dict_type, narrowest_eltype(found), found)
end

function listed_entries(entries)
    found = sizehint!(Any[], plain_length(entries))
    for entry in entries
        push!(found, entry isa DictEntry ? entry : Core.opaque(as_entry)(entry))
    end
    return found
end

function as_entry(itr)
    items = applicable(iterate, itr) ? collect(Any, Iterators.take(itr, 3)) : throw_not_pairs()
    return length(items) == 2 ? (items[1], items[2]) : throw_not_pairs()
end

# `E` is a type that all the entries have.
function dict_of_entries(dict_type, ::Type{E}, entries::Vector{Any}) where {E}
    if E <: DictEntry && isconcretetype(E) && isconcretetype(fieldtype(E, 1)) && isconcretetype(fieldtype(E, 2))
        return insert_all!(dict_type(fieldtype(E, 1), fieldtype(E, 2))(), entry::E for entry in entries)
    end
    return dict_of_untyped(dict_type, E <: DictEntry ? entries : listed_entries(entries))
end

@noinline function dict_of_untyped(dict_type, entries::Vector{Any})
    K = V = Union{}
    for entry in entries
        K, V = admitting(K, getfield(entry, 1)), admitting(V, getfield(entry, 2))
    end
    d = dict_type(K, V)()
    for entry in entries
        d[getfield(entry, 1)] = getfield(entry, 2)
    end
    return d
end

function entry_type(entries)
    IteratorEltype(entries) isa HasEltype && return eltype(entries)
    E = inferred_eltype(entries)
    is_exact = isconcretetype(E) && E <: DictEntry
    return is_exact ? E : Any
end
