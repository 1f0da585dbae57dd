# Lazy iterators. `map`, `filter`, `reverse`, `accumulate` and `rest` here are not Base's.
baremodule Iterators

using ..Base
using ..Base: EltypeUnknown, Generator, HasEltype, HasLength, HasShape, IsInfinite, OneTo, Pairs, SizeUnknown,
    _InitialValue, all_true, fold_tuple, haslength, promote_typejoin, tail
import ..Base: IteratorEltype, IteratorSize, axes, convert, eltype, first, isdone, isempty, iterate, keys, last, length,
    ndims, peek, popfirst!, show, size

export Stateful, countfrom, cycle, drop, dropwhile, enumerate, flatmap, flatten, partition, product, repeated, rest,
    take, takewhile, zip
public accumulate, filter, map, peel, reverse

# Iterators whose elements are those of the iterator of type `I` that they wrap.
macro same_elements(wrapper)
    return esc(quote
        eltype(::Type{<:$wrapper}) where {I} = eltype(I)
        IteratorEltype(::Type{<:$wrapper}) where {I} = IteratorEltype(I)
    end)
end

Core.include(Iterators, "adaptors.jl")
Core.include(Iterators, "sources.jl")
Core.include(Iterators, "combinators.jl")
Core.include(Iterators, "reverse.jl")

end

using .Iterators: Filter, Flatten, Stateful, enumerate, product, zip
