# Running totals.

function accumulate_lane!(op, to, from, init)
    if to isa Vector && from isa Vector && !isempty(from)
        to[1] = running = FirstOrNext(op)(init, from[1])
        for i in 2:length(from)
            to[i] = running = op(running, from[i])
        end
        return to
    end
    total = init
    for (i, x) in zip(eachindex(to), from)
        total = FirstOrNext(op)(total, x)
        to[i] = total
    end
    return to
end

function accumulate!(op, to, from; dims::Union{Integer,Nothing}=nothing, init=_InitialValue())
    axes(to) == axes(from) || throw(DimensionMismatch("shape of B must match A"))
    if dims === nothing
        from isa AbstractVector || throw(ArgumentError("Keyword argument dims must be provided for multidimensional arrays"))
        return accumulate_lane!(op, to, from, init)
    end
    dims > 0 || throw(ArgumentError("dims must be a positive integer"))
    dims > ndims(from) && return copyto!(to, from)
    foreach_lane(lane -> accumulate_lane!(op, view(to, lane...), view(from, lane...), init), from, dims)
    return to
end

running_totals(op, itr, init) = Iterators.accumulate(op, itr; init)

# The element type that holds every running total.
function accumulated_eltype(op, A::AbstractArray, init)
    T = inferred_eltype(running_totals(op, A, init))
    T === Any && eltype(A) <: Number && op isa Union{typeof(add_sum),typeof(mul_prod)} && return eltype(A)
    eltype(A) isa Union && T isa Union && return T
    return T === Union{} ? eltype(A) : promote_typejoin_union(promoted_if_numbers(T))
end

accumulate(op, itr; init=_InitialValue()) = collect(running_totals(op, itr, init))

function accumulate(op, A::AbstractArray; dims::Union{Integer,Nothing}=nothing, init=_InitialValue())
    dims === nothing && !(A isa AbstractVector) && return collect(running_totals(op, A, init))
    return accumulate!(op, similar(A, accumulated_eltype(op, A, init)), A; dims, init)
end

function accumulate(op, t::Tuple; init=_InitialValue())
    t isa LongTuple && return (running_totals(op, t, init)...,)
    steps = fold_tuple((init,), t) do totals, x
        (totals..., FirstOrNext(op)(last(totals), x))
    end
    return tail(steps)
end

# Writes `offset` plus the running totals of `n` elements, and gives their sum. Each block is summed
# apart from the offset, which keeps rounding errors small.
function cumsum_block!(to, from, offset, start::Int, n::Int)
    if n >= 128
        half = n >> 1
        left = cumsum_block!(to, from, offset, start, half)
        return add_sum(left, cumsum_block!(to, from, add_sum(offset, left), start + half, n - half))
    end
    total = from[start]
    to[start] = add_sum(offset, total)
    for i in start+1:start+n-1
        total = add_sum(total, from[i])
        to[i] = add_sum(offset, total)
    end
    return total
end

function cumsum!(to::AbstractArray, from::AbstractVector; dims::Integer=1)
    dims == 1 || return copyto!(to, from)
    LinearIndices(to) == LinearIndices(from) || throw(DimensionMismatch("LinearIndices of A and B don't match"))
    (eltype(to) <: Integer || length(from) < 2) && return accumulate_lane!(add_sum, to, from, _InitialValue())
    to[begin] = head = reduce_first(add_sum, first(from))
    cumsum_block!(to, from, head, firstindex(from) + 1, length(from) - 1)
    return to
end

cumsum!(to::AbstractArray, from; dims::Integer) = accumulate!(add_sum, to, from; dims)
cumprod!(to::AbstractArray, from; dims::Integer) = accumulate!(mul_prod, to, from; dims)
cumprod!(to::AbstractVector, from::AbstractVector; dims::Integer=1) = accumulate!(mul_prod, to, from; dims=dims == 1 ? nothing : dims)

Core.@each (name, into, op) ((cumsum, cumsum!, add_sum), (cumprod, cumprod!, mul_prod)) begin
    name(itr) = accumulate(op, itr)
    name(A::AbstractArray; dims::Integer) = into(similar(A, accumulated_eltype(op, A, _InitialValue())), A; dims)
    name(v::AbstractVector; dims::Integer=1) = into(similar(v, accumulated_eltype(op, v, _InitialValue())), v; dims)
end
