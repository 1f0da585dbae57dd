# Folds and reductions over a whole collection.

const SmallSigned = Union{Int8,Int16,Int32}
const SmallUnsigned = Union{UInt8,UInt16,UInt32}

# `sum` and `prod` work in at least a machine word.
word_sized(x) = x
word_sized(x::SmallSigned) = Int(x)
word_sized(x::SmallUnsigned) = UInt(x)

Core.@each (widening, op) ((add_sum, +), (mul_prod, *)) begin
    widening(x, y) = op(x, y)
    widening(x::Union{Bool,BitInteger32}, y::Union{Bool,BitInteger32}) = op(word_sized(x), word_sized(y))
end

# The result for one element

reduce_first(op, x) = x
reduce_first(::typeof(+), x::Bool) = Int(x)
reduce_first(::typeof(*), x::AbstractChar) = string(x)
reduce_first(::typeof(add_sum), x) = reduce_first(+, word_sized(x))
reduce_first(::typeof(mul_prod), x) = reduce_first(*, word_sized(x))
mapreduce_first(f, op, x) = reduce_first(op, f(x))

# The result for no elements

@noinline function throw_empty_reduction()
    throw(ArgumentError("reducing over an empty collection is not allowed; consider supplying `init` to the reducer"))
end

reduce_empty(op, T) = throw_empty_reduction()
reduce_empty(::typeof(+), ::Type{T}) where {T} = T === Union{} ? throw_empty_reduction() : T === Bool ? 0 : zero(T)
reduce_empty(::typeof(*), ::Type{T}) where {T} = T === Union{} ? throw_empty_reduction() : T <: AbstractChar ? "" : one(T)
reduce_empty(::typeof(&), ::Type{Bool}) = true
reduce_empty(::typeof(|), ::Type{Bool}) = false
reduce_empty(::typeof(add_sum), ::Type{T}) where {T} = word_sized(reduce_empty(+, T))
reduce_empty(::typeof(mul_prod), ::Type{T}) where {T} = word_sized(reduce_empty(*, T))

mapreduce_empty(f, op, T) = throw_empty_reduction()
mapreduce_empty(::typeof(identity), op, T) = reduce_empty(op, T)
mapreduce_empty(f::Union{typeof(abs),typeof(abs2)}, op, T) = f(op === max ? zero(T) : reduce_empty(op, T))

mapreduce_empty_iter(f, op, itr) =
    IteratorEltype(itr) isa HasEltype ? mapreduce_empty(f, op, eltype(itr)) : throw_empty_reduction()
mapreduce_empty_iter(f, op, itr::Filter) = mapreduce_empty_iter(f, op, itr.itr)
mapreduce_empty_iter(f, op, ::Flatten) = throw_empty_reduction()

function mapreduce_empty_iter(f, op, g::Generator)
    g.f === identity && return mapreduce_empty_iter(f, op, g.iter)
    return f === identity ? mapreduce_empty_iter(g.f, op, g.iter) : throw_empty_reduction()
end

# Folding. The layers of a generator move into the step, so that its sources become plain loops.

struct FirstOrNext{O}
    op::O
end

struct MappingStep{F,S}
    f::F
    step::S
end

struct FilteringStep{F,S}
    keep::F
    step::S
end

struct FlatteningStep{S}
    step::S
end

@inline (s::FirstOrNext)(state, x) = state isa _InitialValue ? reduce_first(s.op, x) : s.op(state, x)
@inline (s::MappingStep)(state, x) = s.step(state, s.f(x))
@inline (s::FilteringStep)(state, x) = s.keep(x) ? s.step(state, x) : state
(s::FlatteningStep)(state, items) = fold_items(s.step, state, items)

mapping(f, step) = MappingStep{captured_type(f),typeof(step)}(f, step)
mapping(::typeof(identity), step) = step

function fold_items(step, state, itr)
    state isa _InitialValue && return start_fold(step, state, itr)
    for x in itr
        state = step(state, x)
    end
    return state
end

# Goes as far as the first result, so that the main loop does not have to ask whether there is one.
@inline function start_fold(step, initial, itr)
    next = iterate(itr)
    while next !== nothing
        state = step(initial, getfield(next, 1))
        position = getfield(next, 2)
        state isa _InitialValue || return fold_after(step, state, itr, position)
        next = iterate(itr, position)
    end
    return initial
end

fold_after(step, state, itr, position) = fold_items(step, state, Iterators.Rest(itr, position))
fold_after(step, state, r::Union{UnitRange{Int},OneTo{Int}}, i::Int) =
    i === last(r) ? state : fold_items(step, state, i+1:last(r))

fold_items(step, state, t::Tuple) = fold_tuple(step, state, t)
fold_items(step, state, nt::NamedTuple) = fold_tuple(step, state, Tuple(nt))
fold_items(step, state, g::Generator) = fold_items(mapping(g.f, step), state, g.iter)
fold_items(step, state, itr::Filter) = fold_items(FilteringStep(itr.flt, step), state, itr.itr)
fold_items(step, state, itr::Flatten) = fold_items(FlatteningStep(step), state, itr.it)

mapfoldl_impl(f, op, init, itr) = fold_items(mapping(f, op), init, itr)

function mapfoldl_impl(f, op, init::_InitialValue, itr)
    result = fold_items(mapping(f, FirstOrNext(op)), init, itr)
    return result isa _InitialValue ? mapreduce_empty_iter(f, op, itr) : result
end

mapfoldl(f, op, itr; init=_InitialValue()) = mapfoldl_impl(f, op, init, itr)
foldl(op, itr; init=_InitialValue()) = mapfoldl_impl(identity, op, init, itr)

struct FlipArgs{F}
    f::F
end

(flipped::FlipArgs)(x, y) = flipped.f(y, x)
reduce_first(flipped::FlipArgs, x) = reduce_first(flipped.f, x)
reduce_empty(flipped::FlipArgs, T) = reduce_empty(flipped.f, T)

mapfoldr(f, op, itr; init=_InitialValue()) =
    mapfoldl_impl(f, FlipArgs(op), init, itr isa Tuple ? reverse(itr) : Iterators.reverse(itr))
foldr(op, itr; init=_InitialValue()) = mapfoldr(identity, op, itr; init)

# Arrays are reduced by halves, which keeps rounding errors small.

const PAIRWISE_BLOCK = 1024

function pairwise_reduce(f, op, A, from::Int, to::Int)
    if to - from >= PAIRWISE_BLOCK
        middle = from + (to - from) >> 1
        return op(pairwise_reduce(f, op, A, from, middle), pairwise_reduce(f, op, A, middle + 1, to))
    end
    result = op(f(A[from]), f(A[from+1]))
    for i in from+2:to
        result = op(result, f(A[i]))
    end
    return result
end

# Reduces two or more elements, given by linear index.
mapreduce_impl(f, op, A, from::Int, to::Int) = pairwise_reduce(f, op, A, from, to)

const Addition = Union{typeof(+),typeof(add_sum)}

Core.@each (f, Op, T, name) (
    (identity, Addition, Float64, :sum_floats), (identity, Addition, Int, :sum_integers),
    (abs, Addition, Float64, :sum_magnitudes), (abs2, Addition, Float64, :sum_squares),
    (identity, typeof(max), Float64, :maximum_float), (identity, typeof(max), Int, :maximum_integer),
    (identity, typeof(min), Float64, :minimum_float), (identity, typeof(min), Int, :minimum_integer),
) begin
    mapreduce_impl(::typeof(f), ::Op, a::Array{T}, from::Int, to::Int) = native_pure(name, T, run_of(a, from, to - from + 1))
end

function mapreduce_impl(f, op, v::FastSubArray{<:Any,<:Any,<:Array}, from::Int, to::Int)
    is_run = v.stride1 === 1 && v.offset1 + to <= length(v.parent)
    return is_run ? mapreduce_impl(f, op, v.parent, v.offset1 + from, v.offset1 + to) : pairwise_reduce(f, op, v, from, to)
end

reduce_array(f, op, A, ::Colon, init) = mapfoldl_impl(f, op, init, A)

function reduce_array(f, op, A, ::Colon, init::_InitialValue)
    IndexStyle(A) isa IndexLinear || return mapfoldl_impl(f, op, init, A)
    from, to = Int(firstindex(A)), Int(lastindex(A))
    if A isa Array{Any} && f === identity && op === add_sum && to > 16 && A[1] isa Int
        integers = uniform_copy(A, 0)
        integers === nothing || return sum(integers)
    end
    from < to && return mapreduce_impl(f, op, A, from, to)
    return from == to ? mapreduce_first(f, op, A[from]) : mapreduce_empty(f, op, eltype(A))
end

mapreduce(f, op, itr; init=_InitialValue()) = mapfoldl_impl(f, op, init, itr)
mapreduce(f, op, A::AbstractArray; dims=:, init=_InitialValue()) = reduce_array(f, op, A, dims, init)
mapreduce(f, op, itr, others...; kw...) = reduce(op, Generator(f, itr, others...); kw...)
mapreduce(f, op, A::AbstractArray, B::AbstractArray, more::AbstractArray...; kw...) = reduce(op, map(f, A, B, more...); kw...)

# Passes on only the keywords that were given, since a user's `mapreduce` may take none.
function call_mapreduce(f, op, itr, dims, init)
    dims isa Colon && return init isa _InitialValue ? mapreduce(f, op, itr) : mapreduce(f, op, itr; init)
    return init isa _InitialValue ? mapreduce(f, op, itr; dims) : mapreduce(f, op, itr; dims, init)
end

reduce(op, itr; init=_InitialValue()) = call_mapreduce(identity, op, itr, :, init)
reduce(op, A::AbstractArray; dims=:, init=_InitialValue()) = call_mapreduce(identity, op, A, dims, init)

Core.@each (name, op) ((sum, add_sum), (prod, mul_prod), (maximum, max), (minimum, min)) begin
    name(itr; init=_InitialValue()) = call_mapreduce(identity, op, itr, :, init)
    name(f, itr; init=_InitialValue()) = call_mapreduce(f, op, itr, :, init)
    name(A::AbstractArray; dims=:, init=_InitialValue()) = call_mapreduce(identity, op, A, dims, init)
    name(f, A::AbstractArray; dims=:, init=_InitialValue()) = call_mapreduce(f, op, A, dims, init)
end

prod(::Tuple{}) = 1

struct Twice{F}
    f::F
end

(twice::Twice)(x) = (y = twice.f(x); (y, y))
twice(f) = Twice{captured_type(f)}(f)
widen_bounds(a, b) = (min(a[1], b[1]), max(a[2], b[2]))

extrema(itr; kw...) = extrema(identity, itr; kw...)
extrema(f, itr; init=_InitialValue()) = call_mapreduce(twice(f), widen_bounds, itr, :, init)
extrema(f, A::AbstractArray; dims=:, init=_InitialValue()) = call_mapreduce(twice(f), widen_bounds, A, dims, init)

# Tests and counts

Core.@each (name, whole, op, decisive) ((any, any_of, |, true), (all, all_of, &, false)) begin
    function whole(f, itr)
        verdict = !decisive
        for x in itr
            answer = f(x)
            if answer === missing
                verdict = missing
            elseif answer ? decisive : !decisive
                return decisive
            end
        end
        return verdict
    end

    whole(f, ::Tuple{}) = !decisive

    @inline function whole(f, t::Union{Tuple{Any},Tuple{Any,Any},Tuple{Any,Any,Any},Tuple{Any,Any,Any,Any}})
        answer = f(getfield(t, 1))
        answer === missing && return op(missing, whole(f, tail(t)))
        return (answer ? decisive : !decisive) ? decisive : whole(f, tail(t))
    end

    name(itr) = whole(identity, itr)
    name(f, itr) = whole(f, itr)
    name(A::AbstractArray; dims=:) = dims isa Colon ? whole(identity, A) : mapreduce(identity, op, A; dims)
    name(f, A::AbstractArray; dims=:) = dims isa Colon ? whole(f, A) : mapreduce(f, op, A; dims)
end

count_one(n, answer) = answer ? n + true : n + false
count_one(n::Int, answer) = answer ? n + 1 : n

count(itr; init=0) = count(identity, itr; init)
count(f, itr; init=0) = mapfoldl_impl(f, count_one, init, itr)
count(A::AbstractArray; dims=:, init=0) = count(identity, A; dims, init)
count(f, A::AbstractArray; dims=:, init=0) = reduce_array(f, count_one, A, dims, init)

in(x, itr) = is_searchable(itr, x) ? position_of_equal(itr, x) !== 0 : any_of(y -> y == x, itr)
in(itr) = Fix2(in, itr)
const ∈ = in
∉(x, itr) = !(x in itr)
∉(itr) = Fix2(∉, itr)
∋(itr, x) = x in itr
∋(x) = Fix2(∋, x)
∌(itr, x) = !(x in itr)
∌(x) = Fix2(∌, x)

@noinline throw_not_only(what) = throw(ArgumentError("$what, must contain exactly 1 element"))

function only(itr)
    next = iterate(itr)
    next === nothing && throw_not_only("Collection is empty")
    iterate(itr, next[2]) === nothing || throw_not_only("Collection has multiple elements")
    return next[1]
end

only(t::Tuple) = nfields(t) === 1 ? t[1] : throw_not_only("Tuple contains $(nfields(t)) elements")
only(nt::NamedTuple) = nfields(nt) === 1 ? nt[1] : throw_not_only("NamedTuple contains $(nfields(nt)) elements")

# The best value with its key. Ties go to the first; `is_worse(best, x)` says when `x` wins.
function find_best(is_worse, f, keyed)
    return mapfoldl_impl(((key, x),) -> (f(x), key), (a, b) -> is_worse(a[1], b[1]) ? b : a, _InitialValue(), keyed)
end

Core.@each (find, arg, is_worse) ((findmax, argmax, isless), (findmin, argmin, isgreater)) begin
    find(itr) = find(identity, itr)
    find(f, itr) = find_best(is_worse, f, pairs(itr))
    find(A::AbstractArray; dims=:) = dims isa Colon ? find(identity, A) : find(identity, A; dims)
    find(f, A::AbstractArray; dims=:) = dims isa Colon ? find_best(is_worse, f, pairs(A)) : find_best_along(is_worse, f, A, dims)
    arg(itr) = find(itr)[2]
    arg(A::AbstractArray; dims=:) = find(A; dims)[2]
    arg(f, itr) = find_best(is_worse, f, Generator(x -> (x, x), itr))[2]
end
