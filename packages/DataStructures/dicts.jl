# A dictionary that leaves its storage to the field `map`.
abstract type WrappedDict{K,V} <: AbstractDict{K,V} end

Base.length(d::WrappedDict) = length(d.map)
@inline Base.iterate(d::WrappedDict, from::Int=1) = iterate(d.map, from)
Base.get(d::WrappedDict, key, default) = get(d.map, key, default)
Base.get(default::Base.Callable, d::WrappedDict, key) = get(default, d.map, key)
Base.getkey(d::WrappedDict, key, default) = getkey(d.map, key, default)
Base.setindex!(d::WrappedDict, value, key) = (d.map[key] = value; d)
Base.delete!(d::WrappedDict, key) = (delete!(d.map, key); d)
Base.pop!(d::WrappedDict, arguments...) = pop!(d.map, arguments...)
Base.empty!(d::WrappedDict) = (empty!(d.map); d)

struct DefaultDict{K,V,F} <: WrappedDict{K,V}
    map::Dict{K,V}
    default::F
    passkey::Bool
    DefaultDict{K,V,F}(default, entries...; passkey=false) where {K,V,F} = new{K,V,F}(Dict{K,V}(entries...), default, passkey)
end

struct DefaultOrderedDict{K,V,F} <: WrappedDict{K,V}
    map::OrderedDict{K,V}
    default::F
    passkey::Bool
    DefaultOrderedDict{K,V,F}(default, entries...; passkey=false) where {K,V,F} =
        new{K,V,F}(OrderedDict{K,V}(entries...), default, passkey)
end

for D in (:DefaultDict, :DefaultOrderedDict)
    @eval begin
        $D{K,V}(default::F, entries...; passkey=false) where {K,V,F} = $D{K,V,F}(default, entries...; passkey)
        $D(default, entries...; passkey=false) = (d = OrderedDict(entries...); $D{keytype(d),valtype(d)}(default, d; passkey))
        Base.empty(d::$D, ::Type{K}, ::Type{V}) where {K,V} = $D{K,V}(d.default; d.passkey)
    end
end

function Base.getindex(d::Union{DefaultDict,DefaultOrderedDict}, key)
    return get!(d.map, key) do
        d.default isa Base.Callable ? (d.passkey ? d.default(key) : d.default()) : d.default
    end
end

"A count for each key. A key that is absent counts as zero."
struct Accumulator{T,V<:Number} <: WrappedDict{T,V}
    map::Dict{T,V}
    Accumulator{T,V}(entries...) where {T,V} = new{T,V}(Dict{T,V}(entries...))
end

Accumulator(entries...) = (d = Dict(entries...); Accumulator{keytype(d),valtype(d)}(d))
counter(::Type{T}) where {T} = Accumulator{T,Int}()
counter(d::AbstractDict) = Accumulator(d)
counter(items) = Base.IteratorEltype(items) isa Base.HasEltype ? foldl(push!, items; init=counter(eltype(items))) : counter(collect(items))

inc!(c::Accumulator, key, n::Number=1) = c[key] += n
dec!(c::Accumulator, key, n::Number=1) = c[key] -= n
reset!(c::Accumulator{T,V}, key) where {T,V} = pop!(c.map, key, zero(V))
nlargest(c::Accumulator, n::Integer=length(c)) = nlargest(n, c; by=last)
nsmallest(c::Accumulator, n::Integer=length(c)) = nsmallest(n, c; by=last)

Base.getindex(c::Accumulator{T,V}, key) where {T,V} = get(c.map, key, zero(V))
Base.push!(c::Accumulator, key) = (inc!(c, key); c)
Base.push!(c::Accumulator, entry::Pair) = (entry isa keytype(c) ? inc!(c, entry) : inc!(c, entry...); c)
Base.sum(c::Accumulator) = sum(values(c.map))
Base.empty(::Accumulator, ::Type{K}, ::Type{V}) where {K,V} = Accumulator{K,V}()
Base.merge!(c::Accumulator, others::Accumulator...) = mergewith!(+, c, others...)
Base.merge(c::Accumulator, others::Accumulator...) = merge!(copy(c), others...)
Base.union(a::Accumulator, b::Accumulator) = mergewith!(max, copy(a), b)
Base.intersect(a::Accumulator, b::Accumulator) = typeof(a)(k => min(n, b[k]) for (k, n) in a if min(n, b[k]) > 0)
Base.setdiff(a::Accumulator, b::Accumulator) = typeof(a)(k => n - b[k] for (k, n) in a if n > b[k])
Base.issubset(a::Accumulator, b::Accumulator) = all(((k, n),) -> n <= b[k], a)

"A list of values for each key."
struct MultiDict{K,V} <: WrappedDict{K,Vector{V}}
    map::Dict{K,Vector{V}}
    MultiDict{K,V}() where {K,V} = new{K,V}(Dict{K,Vector{V}}())
end

MultiDict() = MultiDict{Any,Any}()
MultiDict(entry::Pair{K,V}, more::Pair{K,V}...) where {K,V} = foldl(push!, (entry, more...); init=MultiDict{K,V}())
Base.insert!(d::MultiDict{K,V}, key, value) where {K,V} = (push!(get!(Vector{V}, d.map, key), value); d)
Base.push!(d::MultiDict, entry::Pair) = insert!(d, entry...)
Base.count(d::MultiDict) = sum(length, values(d); init=0)
