# Iterators that combine several: side by side, in every combination, or one after another.

# `f` of each parameter of a tuple type.
each_parameter(f, ::Type{Tuple{}}) = ()
each_parameter(f, ::Type{Tuple{A}}) where {A} = (f(A),)
each_parameter(f, ::Type{Tuple{A,B}}) where {A,B} = (f(A), f(B))
each_parameter(f, ::Type{Tuple{A,B,C}}) where {A,B,C} = (f(A), f(B), f(C))
each_parameter(f, ::Type{T}) where {T<:Tuple} = ntuple(i -> f(fieldtype(T, i)), Val(fieldcount(T)))

tuple_eltype(::Type{Tuple{A}}) where {A} = Tuple{eltype(A)}
tuple_eltype(::Type{Tuple{A,B}}) where {A,B} = Tuple{eltype(A),eltype(B)}
tuple_eltype(::Type{Tuple{A,B,C}}) where {A,B,C} = Tuple{eltype(A),eltype(B),eltype(C)}
tuple_eltype(::Type{T}) where {T<:Tuple} = Tuple{each_parameter(eltype, T)...}

has_eltypes(::Type{T}) where {T} = each_parameter(IteratorEltype, T) isa Tuple{Vararg{HasEltype}}

struct Zip{Is<:Tuple}
    is::Is
end

zip(itrs...) = Zip(itrs)
eltype(::Type{Zip{Is}}) where {Is} = tuple_eltype(Is)
IteratorEltype(::Type{Zip{Is}}) where {Is} = has_eltypes(Is) ? HasEltype() : EltypeUnknown()
IteratorSize(::Type{Zip{Is}}) where {Is} = zipped_size(each_parameter(IteratorSize, Is)...)

zipped_size() = IsInfinite()
zipped_size(a) = a
zipped_size(a, b, c, more...) = fold_tuple(zipped_size, a, (b, c, more...))

function zipped_size(a, b)
    typeof(a) === typeof(b) && return a
    return a isa SizeUnknown || b isa SizeUnknown ? SizeUnknown() : HasLength()
end

function length(z::Zip)
    n = fold_tuple(nothing, z.is) do shortest, itr
        IteratorSize(itr) isa IsInfinite ? shortest : shortest === nothing ? length(itr) : min(shortest, length(itr))
    end
    return n === nothing ? throw(ArgumentError("iterator is of undefined length")) : n
end

zipped_axes(a::Tuple{OneTo}, b::Tuple{OneTo}) = (OneTo(min(last(a[1]), last(b[1]))),)
zipped_axes(a, b) = promote_shape(a, b)
axes(z::Zip) = fold_tuple((shape, itr) -> zipped_axes(shape, axes(itr)), axes(z.is[1]), tail(z.is))
size(z::Zip) = Base.map(length, axes(z))

function last(z::Zip)
    n = length(z)
    return Base.map(itr -> itr isa AbstractArray ? itr[begin+n-1] : first(drop(itr, n - 1)), z.is)
end

function show(io::IO, z::Zip)
    print(io, "zip(")
    for (i, itr) in enumerate(z.is)
        i > 1 && print(io, ", ")
        show(io, itr)
    end
    print(io, ')')
end

isdone(z::Zip) = fold_tuple((done, itr) -> done | isdone(itr), false, z.is)
isdone(z::Zip, states) = fold_tuple(|, false, Base.map(isdone, z.is, states))

# Asking first keeps a stateful iterator from losing an element when another has ended.
@inline iterate(z::Zip) = isdone(z) === true ? nothing : start_all(z.is)
@inline iterate(z::Zip, states) = isdone(z, states) === true ? nothing : step_all(z.is, states)

start_all(::Tuple{}) = ((), ())
step_all(::Tuple{}, ::Tuple{}) = ((), ())

@inline start_all(itrs::Tuple) = step_first(getfield(itrs, 1), (), start_all, (tail(itrs),))
@inline step_all(itrs::Tuple, states::Tuple) =
    step_first(getfield(itrs, 1), (getfield(states, 1),), step_all, (tail(itrs), tail(states)))

start_all(itrs::Base.LongTuple) = step_many(Base.listed(itrs), nothing)
step_all(itrs::Base.LongTuple, states::Tuple) = step_many(Base.listed(itrs), Base.listed(states))

# In the order that `step_first` gives.
function step_many(itrs::Vector{Any}, states::Union{Nothing,Vector{Any}})
    items, following = similar(itrs), similar(itrs)
    for is_sure in (false, true), i in (is_sure ? (length(itrs):-1:1) : (1:1:length(itrs)))
        state = states === nothing ? () : (states[i],)
        (isdone(itrs[i], state...) === missing) === is_sure && continue
        next = iterate(itrs[i], state...)
        next === nothing && return nothing
        items[i], following[i] = next
    end
    return ((items...,), (following...,))
end

# An iterator that knows it has more is stepped last, when the others have shown that they do too.
@inline function step_first(itr, state::Tuple, step_others, arguments::Tuple)
    if isdone(itr, state...) === missing
        next = iterate(itr, state...)
        next === nothing && return nothing
        others = step_others(arguments...)
        others === nothing && return nothing
    else
        others = step_others(arguments...)
        others === nothing && return nothing
        next = iterate(itr, state...)
        next === nothing && return nothing
    end
    return prepend_step(next, others)
end

@inline prepend_step(next, others) =
    ((getfield(next, 1), getfield(others, 1)...), (getfield(next, 2), getfield(others, 2)...))

struct ProductIterator{T<:Tuple}
    iterators::T
end

product(itrs...) = ProductIterator(itrs)
eltype(::Type{ProductIterator{T}}) where {T} = tuple_eltype(T)
IteratorEltype(::Type{ProductIterator{T}}) where {T} = has_eltypes(T) ? HasEltype() : EltypeUnknown()
IteratorSize(::Type{ProductIterator{T}}) where {T} = fold_tuple(product_size, HasShape{0}(), each_parameter(IteratorSize, T))

product_size(::HasShape{M}, ::HasShape{N}) where {M,N} = HasShape{M + N}()
product_size(a::HasShape, ::HasLength) = product_size(a, HasShape{1}())
product_size(a, b) = a isa IsInfinite || b isa IsInfinite ? IsInfinite() : SizeUnknown()

function factor_axes(itr)
    haslength(itr) || throw(ArgumentError("Cannot compute size for object of type $(typeof(itr))"))
    return IteratorSize(itr) isa HasShape ? axes(itr) : (OneTo(length(itr)),)
end

axes(p::ProductIterator) = fold_tuple((found, itr) -> (found..., factor_axes(itr)...), (), p.iterators)
size(p::ProductIterator) = Base.map(length, axes(p))
ndims(p::ProductIterator) = length(axes(p))
length(p::ProductIterator) = fold_tuple(Base.checked_mul, 1, size(p))
last(p::ProductIterator) = Base.map(last, p.iterators)

# The state is the current elements with their states.
@inline iterate(p::ProductIterator) = with_itself(start_all(p.iterators))
@inline iterate(p::ProductIterator, state) = with_itself(advance(p.iterators, getfield(state, 1), getfield(state, 2)))
@inline with_itself(step) = step === nothing ? nothing : (getfield(step, 1), step)

advance(::Tuple{}, items::Tuple, states::Tuple) = nothing

@inline function advance(itrs::Tuple, items::Tuple, states::Tuple)
    next = iterate(getfield(itrs, 1), getfield(states, 1))
    next === nothing || return prepend_step(next, (tail(items), tail(states)))
    others = advance(tail(itrs), tail(items), tail(states))
    others === nothing && return nothing
    again = iterate(getfield(itrs, 1))
    return again === nothing ? nothing : prepend_step(again, others)
end

struct Flatten{I}
    it::I
end

flatten(itr) = Flatten(itr)
flatmap(f, itrs...) = flatten(map(f, itrs...))

const TupleLike = Union{Tuple,NamedTuple}

eltype(::Type{Flatten{I}}) where {I} = eltype(eltype(I))
eltype(::Type{Flatten{I}}) where {I<:Tuple} = fold_tuple(promote_typejoin, Union{}, each_parameter(eltype, I))

function IteratorEltype(::Type{Flatten{I}}) where {I}
    I === Tuple{} && return HasEltype()
    return IteratorEltype(I) isa HasEltype ? IteratorEltype(eltype(I)) : EltypeUnknown()
end

has_fixed_length(::Type{T}) where {T} = T <: Number || (T <: TupleLike && isconcretetype(T))

function IteratorSize(::Type{Flatten{I}}) where {I}
    I === Tuple{} && return HasLength()
    is_counted = IteratorSize(I) isa Union{HasLength,HasShape} && IteratorEltype(I) isa HasEltype
    return is_counted && has_fixed_length(eltype(I)) ? HasLength() : SizeUnknown()
end

length(::Flatten{Tuple{}}) = 0

function length(f::Flatten)
    T = eltype(f.it)
    has_fixed_length(T) || throw(ArgumentError("Iterates of the argument to Flatten are not known to have constant length"))
    return (T <: Number ? 1 : fieldcount(T)) * length(f.it)
end

iterate(f::Flatten) = first_inner(f, iterate(f.it))

@inline function iterate(f::Flatten, state)
    outer_state, inner, inner_state = state
    next = iterate(inner, inner_state)
    next === nothing && return first_inner(f, iterate(f.it, outer_state))
    return (getfield(next, 1), (outer_state, inner, getfield(next, 2)))
end

function first_inner(f::Flatten, outer)
    while outer !== nothing
        inner, outer_state = outer
        next = iterate(inner)
        next === nothing || return (next[1], (outer_state, inner, next[2]))
        outer = iterate(f.it, outer_state)
    end
    return nothing
end
