# Base's `Dict` keeps its entries in insertion order, so it serves as the storage.
struct OrderedDict{K,V} <: AbstractDict{K,V}
    dict::Dict{K,V}
    OrderedDict{K,V}() where {K,V} = new{K,V}(Dict{K,V}())
    OrderedDict{K,V}(entries) where {K,V} = new{K,V}(Dict{K,V}(entries))
    global ordered(dict::Dict{K,V}) where {K,V} = new{K,V}(dict)
end

OrderedDict{K,V}(entry::Pair) where {K,V} = OrderedDict{K,V}((entry,))
OrderedDict{K,V}(entries::Pair...) where {K,V} = OrderedDict{K,V}(entries)
OrderedDict(entries...) = ordered(Dict(entries...))

isordered(::Type{<:AbstractDict}) = false
isordered(::Type{<:OrderedDict}) = true

Base.length(d::OrderedDict) = length(d.dict)
@inline Base.iterate(d::OrderedDict, from::Int=1) = iterate(d.dict, from)
@inline Base.haskey(d::OrderedDict, key) = haskey(d.dict, key)
@inline Base.getindex(d::OrderedDict, key) = d.dict[key]
@inline Base.setindex!(d::OrderedDict, value, key) = (d.dict[key] = value; d)
@inline Base.get(d::OrderedDict, key, default) = get(d.dict, key, default)
Base.get(default::Base.Callable, d::OrderedDict, key) = get(default, d.dict, key)
Base.get!(default::Base.Callable, d::OrderedDict, key) = get!(default, d.dict, key)
Base.getkey(d::OrderedDict, key, default) = getkey(d.dict, key, default)
Base.delete!(d::OrderedDict, key) = (delete!(d.dict, key); d)
Base.empty!(d::OrderedDict) = (empty!(d.dict); d)
Base.empty(::OrderedDict, ::Type{K}, ::Type{V}) where {K,V} = OrderedDict{K,V}()
Base.copy(d::OrderedDict) = ordered(copy(d.dict))
Base.pop!(d::OrderedDict, key) = pop!(d.dict, key)
Base.pop!(d::OrderedDict, key, default) = pop!(d.dict, key, default)
Base.popfirst!(d::OrderedDict) = pop!(d.dict)
Base.pop!(d::OrderedDict) = (entry = last(d); delete!(d.dict, entry.first); entry)

# Gaps at the end are dropped, so that emptying a dictionary from the back takes linear time.
function Base.last(d::OrderedDict)
    isempty(d) && throw(ArgumentError("dict must be non-empty"))
    table = d.dict
    while table.gaps > 0 && Base.store_has(table.deleted, table.used) && Base.store_get(table.deleted, table.used)
        Base.store_set!(table.deleted, table.used, false)
        table.used -= 1
        table.gaps -= 1
        Base.store_resize!(table.keys, table.used)
    end
    return iterate(table, table.used)[1]
end

Base.iterate(r::Iterators.Reverse{<:OrderedDict}, rest=collect(r.itr)) = isempty(rest) ? nothing : (pop!(rest), rest)

promoted(::Type{D}, dicts...) where {D} =
    D{mapreduce(keytype, promote_type, dicts),mapreduce(valtype, promote_type, dicts)}(first(dicts))

Base.merge(d::OrderedDict, others::AbstractDict...) = merge!(promoted(OrderedDict, d, others...), others...)
Base.mergewith(combine, d::OrderedDict, others::AbstractDict...) =
    mergewith!(combine, promoted(OrderedDict, d, others...), others...)

function sort_entries!(d::AbstractDict; byvalue::Bool=false, options...)
    entries = collect(d)
    order = sortperm(map(byvalue ? last : first, entries); options...)
    empty!(d)
    foreach(i -> push!(d, entries[i]), order)
    return d
end

Base.sort!(d::OrderedDict; options...) = sort_entries!(d; options...)

Base.guarded_by(::typeof(sort)) = OrderedCollections

function Base.sort(d::Union{Dict,OrderedDict}; options...)
    Base.check_visible(OrderedCollections, sort, d)
    return sort!(OrderedDict(d); options...)
end
