# The iteration protocol: traits, generators, and what any iterable can do.

abstract type IteratorSize end
struct SizeUnknown <: IteratorSize end
struct HasLength <: IteratorSize end
struct HasShape{N} <: IteratorSize end
struct IsInfinite <: IteratorSize end

IteratorSize(x) = IteratorSize(typeof(x))
IteratorSize(::Type) = HasLength()
IteratorSize(::Type{Any}) = SizeUnknown()
IteratorSize(::Type{<:AbstractArray{<:Any,N}}) where {N} = HasShape{N}()
IteratorSize(::Type{<:Union{Number,Ref}}) = HasShape{0}()

haslength(itr) = IteratorSize(itr) isa Union{HasShape,HasLength}

abstract type IteratorEltype end
struct EltypeUnknown <: IteratorEltype end
struct HasEltype <: IteratorEltype end

IteratorEltype(x) = IteratorEltype(typeof(x))
IteratorEltype(::Type) = HasEltype()
IteratorEltype(::Type{Any}) = EltypeUnknown()

eltype(x) = eltype(typeof(x))
eltype(::Type) = Any
eltype(::Type{Union{}}) = throw(ArgumentError("Union{} does not have elements"))

struct Generator{I,F}
    f::F
    iter::I
end

Generator(::Type{T}, iter::I) where {T,I} = Generator{I,Type{T}}(T, iter)
Generator(f, first, second, others...) = Generator(splat(f), zip(first, second, others...))

@inline function iterate(g::Generator, state...)
    next = iterate(g.iter, state...)
    next === nothing && return nothing
    return (g.f(getfield(next, 1)), getfield(next, 2))
end

length(g::Generator) = length(g.iter)
size(g::Generator) = size(g.iter)
axes(g::Generator) = axes(g.iter)
ndims(g::Generator) = ndims(g.iter)
keys(g::Generator) = keys(g.iter)
last(g::Generator) = g.f(last(g.iter))
isempty(g::Generator) = isempty(g.iter)
isdone(g::Generator, state...) = isdone(g.iter, state...)
IteratorSize(::Type{<:Generator{I}}) where {I} = IteratorSize(I)
IteratorEltype(::Type{<:Generator}) = EltypeUnknown()

# A stateful iterator answers this without losing an element.
isdone(itr, state...) = missing

function isempty(itr)
    done = isdone(itr)
    return done === missing ? iterate(itr) === nothing : done
end

function first(itr)
    next = iterate(itr)
    next === nothing && throw(ArgumentError("collection must be non-empty"))
    return getfield(next, 1)
end

last(itr) = itr[lastindex(itr)]

check_count(n) = n < 0 && throw(ArgumentError("Number of elements must be non-negative"))

first(itr, n::Integer) = collect(Iterators.take(itr, n))
last(itr, n::Integer) = reverse!(collect(Iterators.take(Iterators.reverse(itr), n)))

function first(v::AbstractVector, n::Integer)
    check_count(n)
    return v[range(firstindex(v), length=min(n, length(v)))]
end

function last(v::AbstractVector, n::Integer)
    check_count(n)
    return v[range(stop=lastindex(v), length=min(n, length(v)))]
end

function foreach(f, itr)
    for x in itr
        f(x)
    end
    return nothing
end

foreach(f, itr, others...) = foreach(splat(f), zip(itr, others...))

# `a, b... = itr`
rest(itr, state...) = Iterators.rest(itr, state...)

function rest(a::AbstractArray{T}, state...) where {T}
    remaining = Vector{T}()
    next = iterate(a, state...)
    while next !== nothing
        push!(remaining, next[1])
        next = iterate(a, next[2])
    end
    return remaining
end

# `a, b..., c = itr`, where `n` names follow the dots.
function split_rest(itr, n::Int, state...)
    if IteratorSize(itr) isa IsInfinite
        throw(ArgumentError("Cannot split an infinite iterator in the middle."))
    end
    return split_last(rest(itr, state...), n)
end

split_last(itr, n::Int) = split_last(collect(itr), n)

function split_last(v::AbstractVector, n::Int)
    check_length_split_rest(length(v), n)
    return v[begin:end-n], v[end-n+1:end]
end

function split_last(s::AbstractString, n::Int)
    check_length_split_rest(length(s), n)
    split = prevind(s, ncodeunits(s) + 1, n)
    return s[begin:prevind(s, split)], s[split:end]
end

function rest(s::AbstractString, i::Int = 1)
    return s isa Union{String,SubString{String}} ? SubString(s, i) : join(Iterators.rest(s, i))
end

function check_length_split_rest(count, n)
    count >= n && return nothing
    throw(ArgumentError("The iterator only contains $count elements, but at least $n were requested."))
end
