# Views. `L` says whether element `i` is `parent[offset1 + stride1 * i]`.

struct SubArray{T,N,P,I,L} <: AbstractArray{T,N}
    parent::P
    indices::I
    offset1::Int
    stride1::Int
    dims::Dims{N}
end

const FastSubArray{T,N,P,I} = SubArray{T,N,P,I,true}
const StridedView{T,N} = SubArray{T,N,<:Array,<:Tuple{Vararg{Union{Int,IntRange,Slice{OneTo{Int}}}}}}

function SubArray(A::AbstractArray, indices::Tuple)
    I = map(ensure_indexable, indices)
    linear = IndexStyle(A) isa IndexLinear && evenly_spaced(I)
    stride = linear ? first_stride(axes(A), I) : 0
    shape = index_shape(I...)
    start = shape isa Tuple{Any} ? first(shape[1]) : 1
    offset = linear ? firstindex(A) + linear_offset(axes(A), map(first, I)) - stride * start : 0
    return SubArray{eltype(A),nfields(shape),typeof(A),typeof(I),linear}(A, I, offset, stride, map(axis_length, shape))
end

all_scalar(I::Tuple) = I isa Tuple{Vararg{Real}}

evenly_spaced(::Tuple{}) = true
evenly_spaced(I::Tuple{Real,Vararg{Any}}) = evenly_spaced(tail(I))
evenly_spaced(I::Tuple{Slice,Vararg{Any}}) = continues_run(tail(I))
evenly_spaced(I::Tuple{AbstractRange{<:Integer},Vararg{Any}}) = all_scalar(tail(I))
evenly_spaced(::Tuple) = false

continues_run(I::Tuple{Slice,Vararg{Any}}) = continues_run(tail(I))
continues_run(I::Tuple{AbstractUnitRange,Vararg{Any}}) = all_scalar(tail(I))
continues_run(I::Tuple) = all_scalar(I)

first_stride(axs::Tuple, ::Tuple{}) = 1
first_stride(axs::Tuple, I::Tuple{Real,Vararg{Any}}) = axis_length(axs[1]) * first_stride(tail(axs), tail(I))
first_stride(axs::Tuple, I::Tuple) = Int(step(I[1]))

function view(A::AbstractArray, I...)
    J = map(i -> unalias(A, i), to_indices(A, I))
    checkbounds(A, J...)
    return unsafe_view(A, without_trailing_ones(J, Val(ndims(A)))...)
end

view(r::AbstractRange, I::Union{AbstractRange{<:Integer},Colon}) = r[I]

function without_trailing_ones(I::Tuple, ::Val{N}) where {N}
    all_scalar(drop_front(I, Val(N))) && covered_dims(I) isa NTuple{nfields(I),Any} || return I
    return take_front(I, Val(N))
end

# A `true` for each dimension that the indices cover.
covered_dims(::Tuple{}) = ()
covered_dims(I::Tuple) = (ntuple(Returns(true), index_rank(I[1]))..., covered_dims(tail(I))...)

function unsafe_view(A::AbstractArray, I...)
    rank = nfields(covered_dims(I))
    rank === ndims(A) || return SubArray(reshape(A, Val(rank)), I)
    if A isa SubArray && rank === nfields(I) && !(I isa Tuple{AbstractArray{<:CartesianIndex},Vararg{Any}})
        return SubArray(A.parent, reindex(A.indices, map(ensure_indexable, I)))
    end
    return SubArray(A, I)
end

# The parent's indices for the view's indices `I`, which are in bounds.
reindex(::Tuple{}, ::Tuple) = ()
@inline reindex(indices::Tuple{Real,Vararg{Any}}, I::Tuple) = (getfield(indices, 1), reindex(tail(indices), I)...)
@inline reindex(indices::Tuple{AbstractVector,Vararg{Any}}, I::Tuple) =
    (pick_index(getfield(indices, 1), getfield(I, 1)), reindex(tail(indices), tail(I))...)

function reindex(indices::Tuple{AbstractArray{<:Any,N},Vararg{Any}}, I::Tuple) where {N}
    return (indices[1][take_front(I, Val(N))...], reindex(tail(indices), drop_front(I, Val(N)))...)
end

pick_index(index, i) = index isa Slice ? i : index isa AbstractRange && i isa Int ? unsafe_getindex(index, i) : index[i]

parent(V::SubArray) = V.parent
parentindices(V::SubArray) = V.indices
size(V::SubArray) = V isa StridedView ? map(known_extent, getfield(V, :dims)) : getfield(V, :dims)
axes(V::SubArray) = V isa StridedView ? map(oneto, size(V)) : index_shape(getfield(V, :indices)...)
IndexStyle(::Type{<:FastSubArray}) = IndexLinear()
similar(V::SubArray, ::Type{T}, dims::Dims) where {T} = similar(V.parent, T, dims)
sizeof(V::SubArray) = length(V) * sizeof(eltype(V))
elsize(::Type{<:SubArray{<:Any,<:Any,P}}) where {P} = elsize(P)
copy(V::SubArray) = ndims(V) == 0 ? copymutable(V) : V.parent[V.indices...]

# The parent's index, or indices, of an element of the view.
@inline function parent_position(V::SubArray, I::Dims)
    checkbounds(V, I...)
    V isa FastSubArray && I isa Tuple{Int} && return (linear_position(V, getfield(I, 1)),)
    return reindex(V isa StridedView ? map(known_in_bounds, getfield(V, :indices)) : getfield(V, :indices), I)
end

@inline function linear_position(V::FastSubArray, i::Int)
    offset = getfield(V, :offset1)
    getfield(V, :indices) isa Tuple{AbstractUnitRange,Vararg{Any}} || return offset + getfield(V, :stride1) * i
    return V isa StridedView ? assume_length(offset) + i : offset + i
end

# The indices of a view of an `Array` are small, unless the view is empty.
known_in_bounds(index) = index
known_in_bounds(i::Int) = assume_length(i)
known_in_bounds(r::UnitRange{Int}) = Core._splat_new(UnitRange{Int}, (assume_length(first(r)), assume_length(last(r))))

@inline getindex(V::SubArray{T,N}, I::Vararg{Int,N}) where {T,N} = V.parent[parent_position(V, I)...]
@inline getindex(V::FastSubArray, i::Int) = V.parent[parent_position(V, (i,))...]
@inline getindex(V::FastSubArray{T,1}, i::Int) where {T} = V.parent[parent_position(V, (i,))...]
@inline setindex!(V::SubArray{T,N}, x, I::Vararg{Int,N}) where {T,N} = (V.parent[parent_position(V, I)...] = x; V)
@inline setindex!(V::FastSubArray, x, i::Int) = (V.parent[parent_position(V, (i,))...] = x; V)
@inline setindex!(V::FastSubArray{T,1}, x, i::Int) where {T} = (V.parent[parent_position(V, (i,))...] = x; V)

@inline function iterate(V::FastSubArray, i::Int=firstindex(V))
    return checkbounds(Bool, V, i) ? (V.parent[linear_position(V, i)], i + 1) : nothing
end

strides(V::SubArray) = selected_strides(strides(V.parent), V.indices)
selected_strides(::Tuple, ::Tuple{}) = ()
selected_strides(strides::Tuple, I::Tuple{Real,Vararg{Any}}) = selected_strides(tail(strides), tail(I))
selected_strides(strides::Tuple, I::Tuple{AbstractRange,Vararg{Any}}) =
    (strides[1] * step(I[1]), selected_strides(tail(strides), tail(I))...)
selected_strides(::Tuple, I::Tuple) =
    throw(ArgumentError("strides is invalid for SubArrays with indices of type $(typeof(I[1]))"))

dataids(V::SubArray) = (dataids(V.parent)..., fold_tuple((ids, i) -> (ids..., dataids(i)...), (), V.indices)...)


# Copying just what the view shows, and not its whole parent, keeps work on rows and columns cheap.
function unaliascopy(V::SubArray)
    if V isa StridedView
        return SubArray(reshape(copy(V), map(length, V.indices)), map(from_one, V.indices))
    end
    return typeof(V)(unaliascopy(V.parent), map(unaliascopy, V.indices), V.offset1, V.stride1, V.dims)
end

from_one(::Int) = 1
from_one(r::Slice) = r
from_one(r::AbstractRange) = typeof(r)(OneTo(length(r)))

# Views of one array whose indices are apart along some dimension share nothing.
function mightalias(A::StridedView, B::StridedView)
    mightalias(A.parent, B.parent) && !isempty(A) && !isempty(B) || return false
    size(A.parent) === size(B.parent) || return true
    return all_true(map(spans_overlap, A.indices, B.indices))
end

spans_overlap(a, b) =
    min(first(a), last(a)) <= max(first(b), last(b)) && min(first(b), last(b)) <= max(first(a), last(a))

function selectdim(A::AbstractArray, d::Integer, i)
    d >= 1 || throw(ArgumentError("dimension must be ≥ 1, got $d"))
    d > ndims(A) && i != 1 && throw(BoundsError(A, (ntuple(Returns(:), d - 1)..., i)))
    return view(A, ntuple(k -> k == d ? i : (:), Val(ndims(A)))...)
end

# What `@views` makes of indexing: a view, unless it picks a single element.
@inline maybeview(A, I...) = getindex(A, I...)
@inline maybeview(A::AbstractArray, I...) = I isa Tuple{Vararg{Union{Number,CartesianIndex}}} ? A[I...] : view(A, I...)
