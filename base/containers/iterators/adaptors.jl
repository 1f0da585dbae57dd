# Iterators that wrap one other.

map(f, itr, others...) = Generator(f, itr, others...)

struct Enumerate{I}
    itr::I
end

enumerate(itr) = Enumerate(itr)
length(e::Enumerate) = length(e.itr)
size(e::Enumerate) = size(e.itr)
last(e::Enumerate) = (length(e.itr), last(e.itr))
eltype(::Type{Enumerate{I}}) where {I} = eltype(I) === Union{} ? Union{} : Tuple{Int,eltype(I)}
IteratorSize(::Type{Enumerate{I}}) where {I} = IteratorSize(I)
IteratorEltype(::Type{Enumerate{I}}) where {I} = IteratorEltype(I)
isdone(e::Enumerate, state::Tuple=(1,)) = isdone(e.itr, tail(state)...)
show(io::IO, e::Enumerate) = (print(io, "enumerate("); show(io, e.itr); print(io, ')'))

@inline function iterate(e::Enumerate, state::Tuple=(1,))
    next = iterate(e.itr, tail(state)...)
    next === nothing && return nothing
    i = getfield(state, 1)
    return ((i, getfield(next, 1)), (i + 1, getfield(next, 2)))
end

struct Filter{F,I}
    flt::F
    itr::I
end

filter(keep, itr) = Filter(keep, itr)
@same_elements Filter{<:Any,I}
IteratorSize(::Type{<:Filter}) = SizeUnknown()

function iterate(f::Filter, state...)
    next = iterate(f.itr, state...)
    while next !== nothing
        f.flt(getfield(next, 1)) && return next
        next = iterate(f.itr, getfield(next, 2))
    end
    return nothing
end

struct Accumulate{F,I,T}
    f::F
    itr::I
    init::T
end

accumulate(f, itr; init=_InitialValue()) = Accumulate(f, itr, init)
length(a::Accumulate) = length(a.itr)
size(a::Accumulate) = size(a.itr)
IteratorSize(::Type{<:Accumulate{<:Any,I}}) where {I} = IteratorSize(I)
IteratorEltype(::Type{<:Accumulate}) = EltypeUnknown()

@inline function iterate(a::Accumulate, state::Tuple=(a.init,))
    next = iterate(a.itr, tail(state)...)
    next === nothing && return nothing
    total = Base.FirstOrNext(a.f)(state[1], next[1])
    return (total, (total, next[2]))
end

struct Rest{I,S}
    itr::I
    st::S
end

rest(itr) = itr
rest(itr, state) = Rest(itr, state)
rest(r::Rest, state) = Rest(r.itr, state)
iterate(r::Rest, state=r.st) = iterate(r.itr, state)
isdone(r::Rest, state=r.st) = isdone(r.itr, state)
@same_elements Rest{I}
IteratorSize(::Type{<:Rest{I}}) where {I} = IteratorSize(I) isa IsInfinite ? IsInfinite() : SizeUnknown()

function peel(itr)
    next = iterate(itr)
    return next === nothing ? nothing : (next[1], rest(itr, next[2]))
end

function checked_count(n::Integer, what::String)
    n < 0 && throw(ArgumentError("$what length must be non-negative"))
    return Int(n)
end

struct Take{I}
    xs::I
    n::Int
    Take(xs::I, n::Integer) where {I} = new{I}(xs, checked_count(n, "Take"))
end

take(xs, n::Integer) = Take(xs, n)
take(t::Take, n::Integer) = Take(t.xs, min(Int(n), t.n))
@same_elements Take{I}
IteratorSize(::Type{Take{I}}) where {I} = IteratorSize(I) isa SizeUnknown ? SizeUnknown() : HasLength()
length(t::Take) = IteratorSize(t.xs) isa IsInfinite ? t.n : min(t.n, length(t.xs))
isdone(t::Take, state::Tuple=(t.n,)) = state[1] <= 0 || isdone(t.xs, tail(state)...)

@inline function iterate(t::Take, state::Tuple=(t.n,))
    left = getfield(state, 1)
    left <= 0 && return nothing
    next = iterate(t.xs, tail(state)...)
    next === nothing && return nothing
    return (getfield(next, 1), (left - 1, getfield(next, 2)))
end

struct Drop{I}
    xs::I
    n::Int
    Drop(xs::I, n::Integer) where {I} = new{I}(xs, checked_count(n, "Drop"))
end

drop(xs, n::Integer) = Drop(xs, n)
drop(d::Drop, n::Integer) = Drop(d.xs, checked_count(n, "Drop") + d.n)
drop(t::Take, n::Integer) = Take(drop(t.xs, n), max(0, t.n - Int(n)))
@same_elements Drop{I}
IteratorSize(::Type{Drop{I}}) where {I} = IteratorSize(I) isa HasShape ? HasLength() : IteratorSize(I)
length(d::Drop) = max(0, length(d.xs) - d.n)
iterate(d::Drop, state) = iterate(d.xs, state)
isdone(d::Drop, state) = isdone(d.xs, state)

function iterate(d::Drop)
    next = iterate(d.xs)
    for _ in 1:d.n
        next === nothing && return nothing
        next = iterate(d.xs, next[2])
    end
    return next
end

struct TakeWhile{I,P<:Function}
    pred::P
    xs::I
end

takewhile(pred, xs) = TakeWhile(pred, xs)
@same_elements TakeWhile{I}
IteratorSize(::Type{<:TakeWhile}) = SizeUnknown()

function iterate(t::TakeWhile, state...)
    next = iterate(t.xs, state...)
    return next !== nothing && t.pred(next[1]) ? next : nothing
end

struct DropWhile{I,P<:Function}
    pred::P
    xs::I
end

dropwhile(pred, xs) = DropWhile(pred, xs)
@same_elements DropWhile{I}
IteratorSize(::Type{<:DropWhile}) = SizeUnknown()
iterate(d::DropWhile) = iterate(Filter(!d.pred, d.xs))
iterate(d::DropWhile, state) = iterate(d.xs, state)

struct Cycle{I}
    xs::I
end

cycle(xs) = Cycle(xs)
cycle(xs, n::Integer) = flatten(repeated(xs, n))
@same_elements Cycle{I}
IteratorSize(::Type{<:Cycle}) = IsInfinite()
iterate(c::Cycle) = iterate(c.xs)
isdone(c::Cycle) = isdone(c.xs)
isdone(::Cycle, state) = false

function iterate(c::Cycle, state)
    next = iterate(c.xs, state)
    return next === nothing ? iterate(c.xs) : next
end

struct PartitionIterator{T}
    c::T
    n::Int
end

function partition(c, n::Integer)
    n < 1 && throw(ArgumentError("cannot create partitions of length $n"))
    return PartitionIterator(c, Int(n))
end

length(p::PartitionIterator) = cld(length(p.c), p.n)
IteratorSize(::Type{PartitionIterator{T}}) where {T} = IteratorSize(T) isa HasShape ? HasLength() : IteratorSize(T)
IteratorEltype(::Type{PartitionIterator{T}}) where {T} = T <: AbstractArray && !(T <: Vector) ? EltypeUnknown() : IteratorEltype(T)
eltype(::Type{PartitionIterator{T}}) where {T} = T <: AbstractArray ? AbstractVector{eltype(T)} : Vector{eltype(T)}
eltype(::Type{PartitionIterator{Vector{T}}}) where {T} = SubArray{T,1,Vector{T},Tuple{UnitRange{Int}},true}
eltype(::Type{PartitionIterator{T}}) where {T<:AbstractString} = T <: Base.SubString ? T : Base.SubString{T}

function iterate(p::PartitionIterator{<:AbstractArray}, from::Int=firstindex(p.c))
    from > lastindex(p.c) && return nothing
    to = from + min(p.n - 1, lastindex(p.c) - from)
    return (p.c isa AbstractRange ? p.c[from:to] : view(p.c, from:to), to + 1)
end

function iterate(p::PartitionIterator{<:AbstractString}, from::Int=firstindex(p.c))
    from > ncodeunits(p.c) && return nothing
    to = min(nextind(p.c, from, min(p.n, ncodeunits(p.c)) - 1), lastindex(p.c))
    return (SubString(p.c, from, to), nextind(p.c, to))
end

# The state of an iterator that must not be asked again.
struct Exhausted end

iterate(::PartitionIterator, ::Exhausted) = nothing

function iterate(p::PartitionIterator, state...)
    next = iterate(p.c, state...)
    next === nothing && return nothing
    group = Vector{eltype(p.c)}()
    while next !== nothing
        push!(group, next[1])
        length(group) == p.n && return (group, next[2])
        next = iterate(p.c, next[2])
    end
    return (group, Exhausted())
end

mutable struct Stateful{T,VS}
    itr::T
    nextvalstate::Union{VS,Nothing}

    function Stateful(itr::T) where {T}
        start = Core._return_type(iterate, Tuple{T})
        later = Core._return_type(second_step, Tuple{T})
        return new{T,later <: start ? start : Any}(itr, iterate(itr))
    end
end

second_step(itr) = (next = iterate(itr); next === nothing ? nothing : iterate(itr, next[2]))

@same_elements Stateful{I}
IteratorSize(::Type{<:Stateful{I}}) where {I} = IteratorSize(I) isa IsInfinite ? IsInfinite() : SizeUnknown()
convert(::Type{Stateful}, itr) = itr isa Stateful ? itr : Stateful(itr)
isdone(s::Stateful, state=nothing) = s.nextvalstate === nothing
iterate(s::Stateful, state=nothing) = isdone(s) ? nothing : (popfirst!(s), nothing)
peek(s::Stateful, sentinel=nothing) = (next = s.nextvalstate; next === nothing ? sentinel : next[1])

function popfirst!(s::Stateful)
    next = s.nextvalstate
    next === nothing && throw(EOFError())
    s.nextvalstate = iterate(s.itr, next[2])
    return next[1]
end

function reset!(s::Stateful, itr=s.itr)
    s.itr = itr
    s.nextvalstate = iterate(itr)
    return s
end
