# Iterating backwards.

struct Reverse{T}
    itr::T
end

reverse(itr) = Reverse(itr)
@same_elements Reverse{I}
IteratorSize(::Type{Reverse{T}}) where {T} = IteratorSize(T)
length(r::Reverse) = length(r.itr)
size(r::Reverse) = size(r.itr)
last(r::Reverse) = first(r.itr)
first(r::Reverse{<:Union{AbstractArray,Tuple}}) = last(r.itr)

@inline function iterate(r::Reverse{<:Union{AbstractArray,Tuple,NamedTuple}}, i::Int=Int(lastindex(r.itr)))
    return i < firstindex(r.itr) ? nothing : (r.itr[i], i - 1)
end

function iterate(r::Reverse{<:Enumerate}, state::Tuple=(length(r.itr), reverse(r.itr.itr)))
    i, backwards = state
    next = iterate(backwards, tail(tail(state))...)
    return next === nothing ? nothing : ((i, next[1]), (i - 1, backwards, next[2]))
end

reverse(r::Reverse) = r.itr
reverse(x::Union{Number,AbstractChar,Repeated}) = x
reverse(x::Union{AbstractRange,Pair}) = Base.reverse(x)
reverse(g::Generator) = Generator(g.f, reverse(g.iter))
reverse(p::Pairs) = Pairs{keytype(p),valtype(p)}(values(p), reverse(keys(p)))
reverse(f::Filter) = Filter(f.flt, reverse(f.itr))
reverse(c::Cycle) = Cycle(reverse(c.xs))
reverse(t::Take{<:Repeated}) = t
reverse(p::ProductIterator) = ProductIterator(Base.map(reverse, p.iterators))
reverse(f::Flatten) = Flatten(Generator(reverse, reverse(f.it)))

function reverse(z::Zip)
    if !(all(haslength, z.is) && allequal(Base.map(length, z.is)))
        throw(ArgumentError("Cannot reverse zipped iterators of unknown, infinite, or unequal lengths"))
    end
    return Zip(Base.map(reverse, z.is))
end

last(itr::Union{Filter,Flatten}) = first(reverse(itr))
