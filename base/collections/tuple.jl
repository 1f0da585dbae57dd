# Short tuples are walked by recursion, which keeps each element's type; long ones by loops.
const LongTuple = Tuple{
    Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Any,Vararg{Any}}

length(t::Tuple) = nfields(t)
firstindex(::Tuple) = 1
lastindex(t::Tuple) = nfields(t)
size(t::Tuple, d::Integer) = d == 1 ? nfields(t) : throw(ArgumentError("invalid tuple dimension $d"))
axes(t::Tuple) = (OneTo(nfields(t)),)
keys(t::Tuple) = OneTo(nfields(t))
keys(t::Tuple, others::Tuple...) = OneTo(max(nfields(t), map(length, others)...))
keytype(::Union{Tuple,Type{<:Tuple}}) = Int
valtype(t::Union{Tuple,Type{<:Tuple}}) = eltype(t)
isempty(t::Tuple) = nfields(t) === 0
empty(::Tuple) = ()
prevind(::Tuple, i::Integer) = Int(i) - 1
nextind(::Tuple, i::Integer) = Int(i) + 1
isassigned(t::Tuple, i::Integer) = 1 <= i <= nfields(t)

getindex(t::Tuple, i::Int) = getfield(t, i)
getindex(t::Tuple, i::Integer) = getfield(t, convert(Int, i))
getindex(t::Tuple, ::Colon) = t
getindex(t::Tuple, picks::AbstractVector) = Tuple(Any[t[i] for i in picks])

function getindex(t::Tuple, mask::AbstractVector{Bool})
    length(mask) == nfields(t) || throw(BoundsError(t, mask))
    return t[findall(mask)]
end

@constprop :aggressive function getindex(t::Tuple, r::UnitRange{Int})
    from, to = getfield(r, :start), getfield(r, :stop)
    to < from && return ()
    from < 1 && throw(BoundsError(t, from))
    to > nfields(t) && throw(BoundsError(t, max(from, nfields(t) + 1)))
    return Core._slice(t, from, to)
end

get(t::Tuple, i::Integer, default) = isassigned(t, i) ? t[i] : default
get(f::Callable, t::Tuple, i::Integer) = isassigned(t, i) ? t[i] : f()

function setindex(t::Tuple, value, i::Integer)
    isassigned(t, i) || throw(BoundsError(t, i))
    return ntuple(j -> j == i ? value : t[j], Val(nfields(t)))
end

@inline iterate(t::Tuple, i::Int=1) = 1 <= i <= nfields(t) ? (getfield(t, i), i + 1) : nothing

first(::Tuple{}) = throw(ArgumentError("tuple must be non-empty"))
first(t::Tuple) = getfield(t, 1)
last(t::Tuple) = getfield(t, nfields(t))
tail(::Tuple{}) = throw(ArgumentError("Cannot call tail on an empty tuple."))
tail(::Tuple{Any}) = ()
tail(t::Tuple) = Core._slice(t, 2, nfields(t))
front(::Tuple{}) = throw(ArgumentError("Cannot call front on an empty tuple."))
front(::Tuple{Any}) = ()
front(t::Tuple) = Core._slice(t, 1, nfields(t) - 1)
safe_tail(::Tuple{}) = ()
safe_tail(t::Tuple) = tail(t)

# The first `N` elements, or all if there are fewer; and those that follow.
take_front(t::Tuple, ::Val{N}) where {N} = N < nfields(t) ? Core._slice(t, 1, N) : t
drop_front(t::Tuple, ::Val{N}) where {N} = N < nfields(t) ? Core._slice(t, N + 1, nfields(t)) : ()

fill_to_length(t::Tuple, filler, ::Val{N}) where {N} =
    (t..., ntuple(Returns(filler), Val(N - nfields(t)))...)

rest(t::Tuple) = t
@constprop :aggressive rest(t::Tuple, i::Int) = i > nfields(t) ? () : Core._slice(t, i, nfields(t))

@constprop :aggressive function split_rest(t::Tuple, n::Int, i::Int=1)
    cut = nfields(t) - n
    return t[i:cut], t[cut+1:nfields(t)]
end

eltype(::Type{Tuple{}}) = Union{}
eltype(::Type{Tuple{E,Vararg{E,N}}}) where {E,N} = E
eltype(T::Type{<:Tuple}) = joined_parameters(T)

function joined_parameters(@nospecialize(T::Type))
    body = unwrap_unionall(T)
    if body isa Union
        halves = (rewrap_unionall(body.a, T), rewrap_unionall(body.b, T))
        return promote_typejoin(map(joined_parameters, halves)...)
    end
    joined = Union{}
    for parameter in body.parameters
        joined = promote_typejoin(joined, rewrap_unionall(unwrapva(parameter), T))
    end
    return joined
end

@constprop :aggressive function ntuple(f, n::Integer)
    n == 0 && return ()
    n == 1 && return (f(1),)
    n == 2 && return (f(1), f(2))
    n == 3 && return (f(1), f(2), f(3))
    n == 4 && return (f(1), f(2), f(3), f(4))
    n == 5 && return (f(1), f(2), f(3), f(4), f(5))
    n == 6 && return (f(1), f(2), f(3), f(4), f(5), f(6))
    n == 7 && return (f(1), f(2), f(3), f(4), f(5), f(6), f(7))
    n == 8 && return (f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8))
    return Core.opaque(long_ntuple)(f, Int(n))::Tuple
end

ntuple(f, ::Val{0}) = ()
ntuple(f, ::Val{1}) = (f(1),)
ntuple(f, ::Val{2}) = (f(1), f(2))
ntuple(f, ::Val{3}) = (f(1), f(2), f(3))

function ntuple(f, ::Val{N}) where {N}
    N::Int <= 8 && return ntuple(f, N)
    T = Core._return_type(f, Tuple{Int})
    return isconcretetype(T) ? long_ntuple(f, N)::NTuple{N,T} : long_ntuple(f, N)
end

function long_ntuple(f, n::Int)
    n < 0 && throw(ArgumentError("tuple length should be ≥ 0, got $n"))
    call = store_new(Any, n + 1)
    store_set!(call, 1, tuple)
    for i in 1:n
        store_set!(call, i + 1, f(i))
    end
    return Core._apply_list(call)::Tuple
end

map(f, ::Tuple{}) = ()
map(f, t::Tuple{Any}) = (f(getfield(t, 1)),)
map(f, t::Tuple{Any,Any}) = (f(getfield(t, 1)), f(getfield(t, 2)))
map(f, t::Tuple{Any,Any,Any}) = (f(getfield(t, 1)), f(getfield(t, 2)), f(getfield(t, 3)))

function map(f, t::Tuple)
    t isa LongTuple && return ntuple(i -> f(getfield(t, i)), Val(nfields(t)))
    return (f(getfield(t, 1)), map(f, tail(t))...)
end

map(f, s::Tuple{Any}, t::Tuple{Any}) = (f(getfield(s, 1), getfield(t, 1)),)
map(f, s::Tuple{Any,Any}, t::Tuple{Any,Any}) =
    (f(getfield(s, 1), getfield(t, 1)), f(getfield(s, 2), getfield(t, 2)))

function map(f, s::Tuple, t::Tuple)
    (s isa Tuple{} || t isa Tuple{}) && return ()
    s isa LongTuple && return ntuple(i -> f(s[i], t[i]), Val(min(nfields(s), nfields(t))))
    return (f(getfield(s, 1), getfield(t, 1)), map(f, tail(s), tail(t))...)
end

map(f, r::Tuple, s::Tuple, t::Tuple, others::Tuple...) =
    map((x, more) -> f(x, more...), r, map(tuple, s, t, others...))

function fold_tuple(op, state, t::Tuple)
    t isa Tuple{} && return state
    t isa LongTuple || return fold_tuple(op, op(state, getfield(t, 1)), tail(t))
    for x in t
        state = op(state, x)
    end
    return state
end

# `op(t[1], op(t[2], ...))`.
function fold_long_right(op, t::LongTuple)
    state = getfield(t, nfields(t))
    for i in nfields(t)-1:-1:1
        state = op(getfield(t, i), state)
    end
    return state
end

# Compiled once, for tuples of every type.
@noinline function listed(@nospecialize(items::Tuple))
    list = Any[]
    for i in 1:nfields(items)
        push!(list, getfield(items, i))
    end
    return list
end

all_true(::Tuple{}) = true
all_true(t::Tuple) = getfield(t, 1) && all_true(tail(t))
all_true(t::LongTuple) = all(listed(t))::Bool

dims_product(::Tuple{}) = 1
dims_product(dims::Tuple{Any}) = getfield(dims, 1)
dims_product(dims::Tuple) = getfield(dims, 1) * dims_product(tail(dims))

foreach(f, t::Tuple) = fold_tuple((_, x) -> (f(x); nothing), nothing, t)

function filter(f, t::Tuple)
    t isa Tuple{} && return ()
    t isa LongTuple && return Tuple(filter(f, collect(Any, t)))
    x = getfield(t, 1)
    return f(x) ? (x, filter(f, tail(t))...) : filter(f, tail(t))
end

function reverse(t::Tuple)
    t isa Tuple{} && return ()
    t isa LongTuple && return ntuple(i -> getfield(t, nfields(t) + 1 - i), Val(nfields(t)))
    return (reverse(tail(t))..., getfield(t, 1))
end

circshift(t::Tuple, shift::Integer) = ntuple(i -> t[mod1(i - shift, nfields(t))], Val(nfields(t)))

# Construction and conversion

Tuple(t::Tuple) = t
Tuple(itr) = (itr...,)
(::Type{T})(t::Tuple) where {T<:Tuple} = t isa T ? t : tuple_from(T, t)
(::Type{T})(itr) where {T<:Tuple} = tuple_from(T, itr)

convert(::Type{T}, t::T) where {T<:Tuple} = t

function convert(::Type{T}, t::Tuple) where {T<:Tuple}
    t isa T && return t
    T <: NTuple{nfields(t),Any} || takes_length(T, nfields(t)) || throw(MethodError(convert, (T, t)))
    return convert_fields(T, t)::T
end

takes_length(T::Type, n::Int) = typeintersect(T, NTuple{n,Any}) !== Union{}

convert_fields(::Type{T}, t::Tuple{Any}) where {T} = (convert(fieldtype(T, 1), getfield(t, 1)),)
convert_fields(::Type{T}, t::Tuple{Any,Any}) where {T} =
    (convert(fieldtype(T, 1), getfield(t, 1)), convert(fieldtype(T, 2), getfield(t, 2)))
convert_fields(::Type{T}, t::Tuple) where {T} =
    (convert_fields(T, front(t))..., convert(fieldtype(T, nfields(t)), last(t)))
convert_fields(::Type{T}, t::Union{Tuple{},LongTuple}) where {T} =
    long_ntuple(i -> convert(fieldtype(T, i), getfield(t, i)), nfields(t))

# Elements past the length of `T` are left unread.
function tuple_from(::Type{T}, itr) where {T<:Tuple}
    parameters = unwrap_unionall(T).parameters
    open_ended = !isempty(parameters) && isvarargtype(parameters[end])
    needed = length(parameters) - open_ended
    values = open_ended ? Tuple(itr) : Tuple(Iterators.take(itr, needed))
    if length(values) < needed
        lacking = Tuple{(fieldtype(T, i) for i in length(values)+1:needed)...}
        throw(ArgumentError("too few elements for tuple type $lacking"))
    end
    return convert_fields(T, values)::T
end

# Comparison

function ==(s::Tuple, t::Tuple)
    nfields(s) === nfields(t) || return false
    s isa Tuple{} && return true
    s isa LongTuple && return elements_equal(s, t)
    same = getfield(s, 1) == getfield(t, 1)
    same === missing && return (tail(s) == tail(t)) === false ? false : missing
    return same && tail(s) == tail(t)
end

function isequal(s::Tuple, t::Tuple)
    nfields(s) === nfields(t) || return false
    s isa Tuple{} && return true
    s isa LongTuple && return elements_isequal(s, t)
    return isequal(getfield(s, 1), getfield(t, 1)) && isequal(tail(s), tail(t))
end

function <(s::Tuple, t::Tuple)
    t isa Tuple{} && return false
    s isa Tuple{} && return true
    s isa LongTuple && return long_tuple_less(s, t)
    x, y = getfield(s, 1), getfield(t, 1)
    same = x == y
    same === missing && return missing
    return same ? tail(s) < tail(t) : x < y
end

function long_tuple_less(s::Tuple, t::Tuple)
    for (x, y) in zip(s, t)
        same = x == y
        same === missing && return missing
        same || return x < y
    end
    return nfields(s) < nfields(t)
end

function isless(s::Tuple, t::Tuple)
    t isa Tuple{} && return false
    s isa Tuple{} && return true
    s isa LongTuple && return compare_elements(s, t) < 0
    x, y = getfield(s, 1), getfield(t, 1)
    return isless(x, y) || (isequal(x, y) && isless(tail(s), tail(t)))
end

function hash(t::Tuple, h::UInt)
    t isa Tuple{} && return h + 0x77cfa1eef01bca90
    t isa LongTuple || return hash(getfield(t, 1), hash(tail(t), h))
    h = hash((), h)
    for i in nfields(t):-1:1
        h = hash(getfield(t, i), h)
    end
    return h
end
