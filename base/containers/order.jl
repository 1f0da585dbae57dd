# Orderings: what `lt`, `by`, `rev` and `order` add up to.
baremodule Order

using ..Base

export By, DirectOrdering, Forward, ForwardOrdering, Lt, Ordering, Perm, Reverse, ReverseOrdering, lt, ord, ordtype

abstract type Ordering end

struct ForwardOrdering <: Ordering end

struct ReverseOrdering{Fwd<:Ordering} <: Ordering
    fwd::Fwd
end

ReverseOrdering(reversed::ReverseOrdering) = reversed.fwd
ReverseOrdering() = ReverseOrdering(ForwardOrdering())

const DirectOrdering = Union{ForwardOrdering,ReverseOrdering{ForwardOrdering}}
const Forward = ForwardOrdering()
const Reverse = ReverseOrdering()

struct By{T,O} <: Ordering
    by::T
    order::O
end

By(by) = By(by, Forward)

struct Lt{T} <: Ordering
    lt::T
end

struct Perm{O<:Ordering,V<:AbstractVector} <: Ordering
    order::O
    data::V
end

ReverseOrdering(o::By) = By(o.by, ReverseOrdering(o.order))
ReverseOrdering(o::Perm) = Perm(ReverseOrdering(o.order), o.data)

Base.reverse(o::Ordering) = ReverseOrdering(o)

lt(::ForwardOrdering, a, b) = isless(a, b)
lt(o::ReverseOrdering, a, b) = lt(o.fwd, b, a)
lt(o::By, a, b) = lt(o.order, o.by(a), o.by(b))
lt(o::Lt, a, b) = o.lt(a, b)

function lt(o::Perm, a::Integer, b::Integer)
    x, y = o.data[a], o.data[b]
    return lt(o.order, x, y) || (!lt(o.order, y, x) && a < b)
end

with_lt(::typeof(isless), order::Ordering) = order

function with_lt(less, order::Ordering)
    order isa DirectOrdering ||
        error("Passing both lt= and order= arguments is ambiguous; please pass order=Forward or order=Reverse (or leave default)")
    return order isa ForwardOrdering ? Lt(less) : ReverseOrdering(Lt(less))
end

with_by(::typeof(identity), order::Ordering) = order
with_by(by, order::Ordering) = By{Base.captured_type(by),typeof(order)}(by, order)

ord(less, by, ::Nothing, order::Ordering=Forward) = with_by(by, with_lt(less, order))

@inline function ord(less, by, rev::Bool, order::Ordering=Forward)
    forward = ord(less, by, nothing, order)
    return rev ? ReverseOrdering(forward) : forward
end

ordtype(o::ReverseOrdering, xs::AbstractArray) = ordtype(o.fwd, xs)
ordtype(o::Perm, ::AbstractArray) = ordtype(o.order, o.data)
ordtype(o::By, xs::AbstractArray) = isempty(xs) ? Any : typeof(o.by(first(xs)))
ordtype(::Ordering, xs::AbstractArray) = eltype(xs)

end

using .Order: By, DirectOrdering, Forward, ForwardOrdering, Lt, Ordering, Perm, Reverse, ReverseOrdering, lt, ord
