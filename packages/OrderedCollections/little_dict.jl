"A dictionary held as a list of keys and a list of values. With tuples for lists it cannot change."
struct LittleDict{K,V,KS<:Union{Tuple,Vector},VS<:Union{Tuple,Vector}} <: AbstractDict{K,V}
    keys::KS
    vals::VS
    function LittleDict{K,V,KS,VS}(keys, vals) where {K,V,KS,VS}
        length(keys) == length(vals) ||
            throw(ArgumentError("Number of keys ($(length(keys))) differs from number of values ($(length(vals)))"))
        return new{K,V,KS,VS}(keys, vals)
    end
end

const List = Union{Tuple,Vector}
const FrozenLittleDict{K,V} = LittleDict{K,V,<:Tuple,<:Tuple}
const UnfrozenLittleDict{K,V} = LittleDict{K,V,Vector{K},Vector{V}}

LittleDict{K,V}(keys::List, vals::List) where {K,V} = LittleDict{K,V,typeof(keys),typeof(vals)}(keys, vals)
LittleDict(keys::List, vals::List) = LittleDict{eltype(keys),eltype(vals)}(keys, vals)
LittleDict{K,V}(entries...) where {K,V} = LittleDict(OrderedDict{K,V}(entries...))
LittleDict(entries...) = LittleDict(OrderedDict(entries...))
LittleDict(d::AbstractDict{K,V}) where {K,V} = LittleDict{K,V}(collect(K, keys(d)), collect(V, values(d)))

"An unchangeable copy of a dictionary."
freeze(d::AbstractDict{K,V}) where {K,V} = LittleDict{K,V}(Tuple(keys(d)), Tuple(values(d)))

isordered(::Type{<:LittleDict}) = true
position(d::LittleDict, key) = findfirst(isequal(key), d.keys)

Base.length(d::LittleDict) = length(d.keys)
Base.iterate(d::LittleDict{K,V}, i::Int=1) where {K,V} = i > length(d) ? nothing : (Pair{K,V}(d.keys[i], d.vals[i]), i + 1)
Base.get(d::LittleDict, key, default) = get(Returns(default), d, key)
Base.get(default::Base.Callable, d::LittleDict, key) = (i = position(d, key); i === nothing ? default() : d.vals[i])
Base.getkey(d::LittleDict, key, default) = (i = position(d, key); i === nothing ? default : d.keys[i])
Base.empty(::LittleDict, ::Type{K}, ::Type{V}) where {K,V} = LittleDict(K[], V[])
Base.empty!(d::UnfrozenLittleDict) = (empty!(d.keys); empty!(d.vals); d)
Base.pop!(d::UnfrozenLittleDict) = pop!(d.keys) => pop!(d.vals)
Base.pop!(d::UnfrozenLittleDict, key) = (value = d[key]; delete!(d, key); value)
Base.pop!(d::UnfrozenLittleDict, key, default) = haskey(d, key) ? pop!(d, key) : default
Base.sort!(d::UnfrozenLittleDict; options...) = sort_entries!(d; options...)
Base.sort(d::LittleDict; options...) = sort!(LittleDict(d); options...)
Base.merge(d::LittleDict, others::AbstractDict...) = LittleDict(merge(OrderedDict(d), others...))
Base.mergewith(combine, d::LittleDict, others::AbstractDict...) = LittleDict(mergewith(combine, OrderedDict(d), others...))

function Base.setindex!(d::UnfrozenLittleDict{K,V}, new_value, new_key) where {K,V}
    key, value = convert(K, new_key), convert(V, new_value)
    i = position(d, key)
    i === nothing ? (push!(d.keys, key); push!(d.vals, value)) : (d.vals[i] = value)
    return d
end

function Base.delete!(d::UnfrozenLittleDict, key)
    i = position(d, key)
    i === nothing || (deleteat!(d.keys, i); deleteat!(d.vals, i))
    return d
end
