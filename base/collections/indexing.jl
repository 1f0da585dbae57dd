# `getindex` and `setindex!` for any array and any indices, by way of the one scalar method that
# the array's `IndexStyle` promises.

struct CanonicalIndexError <: Exception
    func::String
    type::Any
end

is_canonical(::IndexLinear, A, I::Tuple) = I isa Tuple{Int}
is_canonical(::IndexStyle, A, I::Tuple) = I isa Dims{ndims(A)}

@inline function getindex(A::AbstractArray, I...)
    is_canonical(IndexStyle(A), A, I) && throw(CanonicalIndexError("getindex", typeof(A)))
    J = to_indices(A, I)
    return J isa Dims ? A[canonical_indices(IndexStyle(A), A, J)...] : select_elements(A, J)
end

@inline function setindex!(A::AbstractArray, value, I...)
    is_canonical(IndexStyle(A), A, I) && throw(CanonicalIndexError("setindex!", typeof(A)))
    J = to_indices(A, I)
    return J isa Dims ? setindex!(A, value, canonical_indices(IndexStyle(A), A, J)...) : assign_elements!(A, value, J)
end

@inline getindex(a::Matrix, I::CartesianIndex{2}) = a[getfield(I, :I)...]
@inline setindex!(a::Matrix, value, I::CartesianIndex{2}) = setindex!(a, value, getfield(I, :I)...)

canonical_indices(::IndexLinear, A, I::Tuple{Int}) = I

@inline function canonical_indices(::IndexLinear, A, I::Dims)
    checkbounds(A, I...)
    axs = take_front(axes(A), Val(nfields(I)))
    return (Int(firstindex(A) + linear_offset(axs, I)),)
end

@inline function canonical_indices(::IndexStyle, A, I::Dims)
    M, N = nfields(I), ndims(A)
    M === N && return I
    checkbounds(A, I...)
    M === 1 && return subscripts_at(axes(A), I[1] - 1)
    return M > N ? take_front(I, Val(N)) : (I..., map(first, drop_front(axes(A), Val(M)))...)
end

# Calls `f(k, subscripts)` for the `k`th of the elements that the indices select, counting from 0.
function foreach_selected(f, I::Tuple)
    inner, outer = loop_index(getfield(I, 1)), map(ensure_indexable, tail(I))
    k = 0
    for position in CartesianIndices(map(axis_length, outer))
        others = map(nth_index, outer, position.I)
        for i in inner
            f(k, (i, others...))
            k = assume_length(k + 1)
        end
    end
    return nothing
end

function foreach_selected(f, I::Tuple{Any})
    k = 0
    for i in loop_index(getfield(I, 1))
        f(k, (i,))
        k = assume_length(k + 1)
    end
    return nothing
end

function foreach_selected(f, I::Tuple{Any,Any})
    k = 0
    for j in loop_index(getfield(I, 2)), i in loop_index(getfield(I, 1))
        f(k, (i, j))
        k = assume_length(k + 1)
    end
    return nothing
end

# Indices that select runs of adjacent elements.
const RunIndex = Union{UnitRange{Int},OneTo{Int},Slice{OneTo{Int}}}
const IntIndex = Union{Int,AbstractArray{Int}}
const RunIndices = Tuple{RunIndex,IntIndex,Vararg{IntIndex}}

# Calls `f(k, at, n)` for each run: `n` elements from `a[at]`, with `k` selected before them.
function foreach_run(f, a::Array, I::RunIndices)
    run = getfield(I, 1)
    n = length(run)
    n > 0 && foreach_selected(tail(I)) do k, outer
        f(k * n, canonical_indices(IndexLinear(), a, (first(run), outer...))[1], n)
    end
    return nothing
end

loop_index(I) = I
loop_index(i::Int) = i:i
loop_index(I::Slice) = I.indices
nth_index(i::Real, k::Int) = i
nth_index(I::AbstractArray, k::Int) = I[firstindex(I)+k-1]

function select_elements(A::AbstractArray, I::Tuple)
    checkbounds(A, I...)
    shape = index_shape(I...)
    if A isa Matrix && I isa NTuple{2,Union{Int,RunIndex}}
        return array_of(copy_block(A, map(first, I)..., map(length, I)...), map(length, shape))
    elseif A isa Array && I isa Tuple{StepRange{Int,Int}} && length(I[1]) > 1
        r = I[1]
        picked = array_of(copy_runs(A, min(first(r), last(r)), 1, abs(step(r)), length(r)), (length(r),))
        return step(r) > 0 ? picked : reverse!(picked)
    end
    selected = similar(A, shape)
    if map(length, axes(selected)) !== map(length, shape) && size(selected) != map(length, shape)
        throw(DimensionMismatch("output array is the wrong size; expected $shape, got $(size(selected))"))
    end
    start = firstindex(selected)
    if A isa Array && selected isa Array && I isa RunIndices
        foreach_run((k, at, n) -> copy_checked_run!(selected, k + 1, A, at, n), A, I)
    elseif A isa Array && I isa Tuple{LogicalIndex} && I[1].mask isa Union{BitArray,Array}
        copy_masked!(selected, A, I[1].mask)
    else
        foreach_selected((k, subscripts) -> selected[start+k] = A[subscripts...], I)
    end
    return selected
end

function copy_masked!(selected::Vector, a::Array, mask)
    k = 0
    for i in 1:length(mask)
        mask[i] && (selected[k+=1] = a[i])
    end
    return nothing
end

function assign_elements!(A::AbstractArray, values, I::Tuple)
    checkbounds(A, I...)
    setindex_shape_check(values, map(axis_length, I)...)
    source = unalias(A, values)
    start = firstindex(source)
    J = map(i -> unalias(A, i), I)
    if A isa Array && source isa Array{eltype(A)} && I isa RunIndices
        foreach_run((k, at, n) -> copy_checked_run!(A, at, source, k + 1, n), A, J)
    else
        foreach_selected((k, subscripts) -> A[subscripts...] = source[start+k], J)
    end
    return A
end

function setindex!(a::Array{T}, values::Array{T}, r::UnitRange{Int}) where {T}
    checkbounds(a, r)
    setindex_shape_check(values, length(r))
    return copyto!(a, first(r), values, 1, length(r))
end

setindex_shape_check(value, lengths::Integer...) = throw(ArgumentError(
    "indexed assignment with a single value to possibly many locations is not supported; perhaps use broadcasting " *
        "`.=` instead?"))

# Dimensions of length one do not count, and a vector fits any shape with as many elements.
function setindex_shape_check(values::AbstractArray, lengths::Integer...)
    dims = size(values)
    length(values) == dims_product(lengths) || throw_setindex_mismatch(values, lengths)
    (length(lengths) == 1 || length(dims) == 1 || dims === lengths) && return nothing
    Core.opaque(same_extents)(dims, lengths)::Bool || throw_setindex_mismatch(values, lengths)
    return nothing
end

function same_extents(@nospecialize(a::Tuple), @nospecialize(b::Tuple))
    from, to = filter(!=(1), Int[a...]), filter(!=(1), Int[b...])
    # The last dimension of either may stand for all the remaining ones of the other.
    common = min(length(from), length(to)) - 1
    return common < 1 ? length(from) == length(to) || length(a) == 1 : from[1:common] == to[1:common]
end

@noinline function throw_setindex_mismatch(values, lengths)
    length(lengths) == 1 &&
        throw(DimensionMismatch("tried to assign $(length(values)) elements to $(lengths[1]) destinations"))
    throw(DimensionMismatch("tried to assign $(dims2string(size(values))) array to $(dims2string(lengths)) " *
        "destination"))
end
