struct OrderedSet{T} <: AbstractSet{T}
    dict::OrderedDict{T,Nothing}
    OrderedSet{T}() where {T} = new{T}(OrderedDict{T,Nothing}())
end

OrderedSet() = OrderedSet{Any}()
OrderedSet{T}(items) where {T} = union!(OrderedSet{T}(), items)
OrderedSet(items) = Base.IteratorEltype(items) isa Base.HasEltype ? OrderedSet{eltype(items)}(items) : OrderedSet(collect(items))

Base.length(s::OrderedSet) = length(s.dict)
@inline Base.iterate(s::OrderedSet, from::Int=1) = iterate(keys(s.dict.dict), from)
@inline Base.in(x, s::OrderedSet) = haskey(s.dict, x)
Base.push!(s::OrderedSet, x) = (s.dict[x] = nothing; s)
Base.delete!(s::OrderedSet, x) = (delete!(s.dict, x); s)
Base.empty!(s::OrderedSet) = (empty!(s.dict); s)
Base.empty(::OrderedSet{T}, ::Type{U}=T) where {T,U} = OrderedSet{U}()
Base.emptymutable(::OrderedSet{T}, ::Type{U}=T) where {T,U} = OrderedSet{U}()
Base.last(s::OrderedSet) = last(s.dict).first
Base.pop!(s::OrderedSet) = pop!(s.dict).first
Base.popfirst!(s::OrderedSet) = popfirst!(s.dict).first
Base.pop!(s::OrderedSet, x) = (pop!(s.dict, x); x)
Base.pop!(s::OrderedSet, x, default) = x in s ? pop!(s, x) : default
Base.sort!(s::OrderedSet; options...) = (sort!(s.dict; options...); s)
Base.sort(s::OrderedSet; options...) = sort!(copy(s); options...)
Base.iterate(r::Iterators.Reverse{<:OrderedSet}, rest=collect(r.itr)) = isempty(rest) ? nothing : (pop!(rest), rest)
Base.lastindex(s::OrderedSet) = length(s)

function Base.getindex(s::OrderedSet, i::Int)
    1 <= i <= length(s) || throw(BoundsError(s, i))
    s.dict.dict.gaps == 0 || Base.rehash!(s.dict.dict)
    return iterate(s, i)[1]
end

function Base.show(io::IO, s::OrderedSet)
    print(io, typeof(s), "(")
    isempty(s) || show(io, collect(s))
    print(io, ")")
end
