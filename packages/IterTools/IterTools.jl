"More iterators."
module IterTools

import Base: iterate, length, eltype, IteratorSize, IteratorEltype
using Base: HasLength, HasShape, IsInfinite, SizeUnknown, EltypeUnknown
using Combinatorics: combinations

export firstrest, takestrict, repeatedly, distinct, partition, groupby, imap, subsets, iterated, nth, takenth,
    peekiter, ncycle, ivec, flagfirst, takewhile, properties, propertyvalues, fieldvalues, interleaveby, zip_longest,
    sliding_window_maxima, @ifsomething

const takewhile = Iterators.takewhile

# Items of type `T` made by `step`, which is called as `iterate` is. `size` is a function that gives
# the length, or else `IsInfinite()` or `SizeUnknown()`. `T` is `Union{}` when it is not known.
struct Stream{T,F,S}
    step::F
    size::S
end

stream(step::F, ::Type{T}, size::S) where {F,T,S} = Stream{T,F,S}(step, size)
@inline iterate(s::Stream, state...) = s.step(state...)
length(s::Stream{T,F,<:Function}) where {T,F} = s.size()
eltype(::Type{<:Stream{T}}) where {T} = T === Union{} ? Any : T
IteratorEltype(::Type{<:Stream{T}}) where {T} = T === Union{} ? EltypeUnknown() : Base.HasEltype()
IteratorSize(::Type{Stream{T,F,S}}) where {T,F,S} = S <: Function ? HasLength() : S()

known_eltype(xs) = IteratorEltype(xs) isa EltypeUnknown ? Union{} : eltype(xs)
size_from(f, xs) = IteratorSize(xs) isa Union{HasLength,HasShape} ? () -> f(length(xs)) : IteratorSize(xs)
positive(n::Integer, what) = n > 0 ? n : throw(ArgumentError("$what must be positive, got $n"))

ivec(xs) = stream((state...) -> iterate(xs, state...), known_eltype(xs), size_from(identity, xs))
imap(f, xs, more...) = ivec(Iterators.map(splat(f), zip(xs, more...)))
repeatedly(f) = imap(_ -> f(), Iterators.repeated(nothing))
repeatedly(f, n::Integer) = imap(_ -> f(), 1:n)
flagfirst(xs) = imap(((i, x),) -> (i == 1, x), enumerate(xs))
properties(x) = imap(name -> (name, getproperty(x, name)), propertynames(x))
propertyvalues(x) = imap(name -> getproperty(x, name), propertynames(x))
fieldvalues(x) = stream((i=1) -> i > nfields(x) ? nothing : (getfield(x, i), i + 1), Any, () -> nfields(x))
iterated(f, seed) = stream((previous...) -> (x = isempty(previous) ? seed : f(previous[1]); (x, x)), Union{}, IsInfinite())
firstrest(xs) = @something Iterators.peel(xs) throw(ArgumentError("collection must be non-empty"))

function ncycle(xs, n::Integer)
    cycled = Iterators.flatten(Iterators.repeated(xs, n))
    return stream((state...) -> iterate(cycled, state...), known_eltype(xs), size_from(m -> m * n, xs))
end

# The `n`-th item after `state`, as `iterate` returns it.
function skip_to(xs, n::Integer, state...)
    next = iterate(xs, state...)
    for _ in 2:n
        next === nothing && break
        next = iterate(xs, next[2])
    end
    return next
end

nth(xs, n::Integer) = (next = n > 0 ? skip_to(xs, n) : nothing; next === nothing ? throw(BoundsError(xs, n)) : next[1])
nth(xs::AbstractArray, n::Integer) = xs[begin+n-1]
takenth(xs, n::Integer) = (positive(n, "interval"); stream((state...) -> skip_to(xs, n, state...), known_eltype(xs), size_from(m -> m ÷ n, xs)))

function takestrict(xs, n::Integer)
    function step((taken, state)=(0, ()))
        taken >= n && return nothing
        x, after = @something iterate(xs, state...) throw(ArgumentError("In takestrict(xs, n), xs had fewer than n items to take."))
        return x, (taken + 1, (after,))
    end
    return stream(step, known_eltype(xs), () -> n)
end

function distinct(xs)
    function step((seen, state)=(Set{eltype(xs)}(), ()))
        next = iterate(xs, state...)
        while next !== nothing && in!(next[1], seen)
            next = iterate(xs, next[2])
        end
        return next === nothing ? nothing : (next[1], (seen, (next[2],)))
    end
    return stream(step, known_eltype(xs), SizeUnknown())
end

function partition(xs, n::Integer, stride::Integer=n)
    positive(n, "n"), positive(stride, "step")
    function step((window, state)=(eltype(xs)[], ()))
        for _ in 1:(isempty(window) ? n : stride)
            x, after = @something iterate(xs, state...) return nothing
            state = (after,)
            length(push!(window, x)) > n && popfirst!(window)
        end
        return Tuple(window), (window, state)
    end
    return stream(step, NTuple{Int(n),eltype(xs)}, size_from(m -> m < n ? 0 : (m - n) ÷ stride + 1, xs))
end

function groupby(key, xs)
    function step(next=iterate(xs))
        next === nothing && return nothing
        group, shared = eltype(xs)[next[1]], key(next[1])
        while (next = iterate(xs, next[2])) !== nothing && isequal(key(next[1]), shared)
            push!(group, next[1])
        end
        return group, next
    end
    return stream(step, Vector{eltype(xs)}, SizeUnknown())
end

function subsets(xs)
    items = vec(collect(xs))
    function step(chosen=falses(length(items)))
        chosen === nothing && return nothing
        subset, i = items[chosen], findfirst(!, chosen)
        return subset, i === nothing ? nothing : (chosen[1:i-1] .= false; chosen[i] = true; chosen)
    end
    return stream(step, typeof(items), () -> Int(big(2)^length(items)))
end

subsets(xs, k::Integer) = combinations(xs, k)
subsets(xs, ::Val{K}) where {K} = imap(NTuple{K,eltype(xs)}, combinations(xs, K))

function interleaveby(takes_first, xs, ys)
    function step((x, y)=(iterate(xs), iterate(ys)))
        x === nothing && y === nothing && return nothing
        from_first = y === nothing || (x !== nothing && takes_first(x[1], y[1]))
        return from_first ? (x[1], (iterate(xs, x[2]), y)) : (y[1], (x, iterate(ys, y[2])))
    end
    return stream(step, Union{eltype(xs),eltype(ys)}, SizeUnknown())
end

interleaveby(xs, ys) = interleaveby(<=, xs, ys)

function zip_longest(lists...; default=nothing)
    defaults = default isa Tuple ? default : map(Returns(default), lists)
    function step(nexts=map(iterate, lists))
        all(isnothing, nexts) && return nothing
        return map((next, d) -> next === nothing ? d : next[1], nexts, defaults),
            map((xs, next) -> next === nothing ? nothing : iterate(xs, next[2]), lists, nexts)
    end
    return stream(step, Tuple{map((xs, d) -> Union{eltype(xs),typeof(d)}, lists, defaults)...}, SizeUnknown())
end

"The greatest of each run of `width` items."
function sliding_window_maxima(width::Integer, xs, order::Base.Ordering=Base.Forward)
    width > 0 || throw(ArgumentError("the window size must be positive"))
    # `leaders` holds, with their positions, the items that no later one in the window exceeds.
    function step((next, i, leaders)=(iterate(xs), 1, Tuple{Int,eltype(xs)}[]))
        while next !== nothing
            while !isempty(leaders) && !Base.lt(order, next[1], leaders[end][2])
                pop!(leaders)
            end
            push!(leaders, (i, next[1]))
            leaders[1][1] <= i - width && popfirst!(leaders)
            next, i = iterate(xs, next[2]), i + 1
            i > width && return leaders[1][2], (next, i, leaders)
        end
        return nothing
    end
    return stream(step, eltype(xs), SizeUnknown())
end

"The value of `ex`, unless that is `nothing`, which the enclosing function then returns."
macro ifsomething(ex)
    return :(local result = $(esc(ex)); result === nothing && return nothing; result)
end

"An iterator whose next item `peek(it, state)` shows, as `Some(item)` or `nothing`."
struct PeekIter{I}
    items::I
end

peekiter(xs) = PeekIter(xs)
eltype(::Type{PeekIter{I}}) where {I} = eltype(I)
IteratorEltype(::Type{PeekIter{I}}) where {I} = IteratorEltype(I)
IteratorSize(::Type{PeekIter{I}}) where {I} = IteratorSize(I) isa HasShape ? HasLength() : IteratorSize(I)
length(it::PeekIter) = length(it.items)
iterate(it::PeekIter, next=iterate(it.items)) = next === nothing ? nothing : (next[1], iterate(it.items, next[2]))
Base.peek(it::PeekIter, next=iterate(it.items)) = next === nothing ? nothing : Some(next[1])

end
