# The elements of an array, in the same order, under other dimensions.

struct ReshapedArray{T,N,P<:AbstractArray,MI<:Tuple} <: AbstractArray{T,N}
    parent::P
    dims::Dims{N}
    mi::MI
end

ReshapedArray(A::AbstractArray{T}, dims::Dims{N}, mi::Tuple) where {T,N} =
    ReshapedArray{T,N,typeof(A),typeof(mi)}(A, dims, mi)

reshape(A::AbstractArray, dims::Union{Integer,AbstractUnitRange,Colon}...) = reshape(A, dims)
reshape(A::AbstractArray, dims::OneBasedShape) = reshape(A, to_shape(dims))
reshape(A::AbstractArray, dims::Tuple{Vararg{Union{Integer,AbstractOneTo,Colon}}}) = reshape(A, fill_in_colon(A, dims))
reshape(v::AbstractVector, ::Colon) = v

function reshape(A::AbstractArray, dims::Dims)
    if !all_true(map(n -> n >= 0, dims)) || dims_product(dims) != length(A)
        throw(DimensionMismatch("parent has $(length(A)) elements, which is incompatible with $(dims isa Dims{1} ? "length $(dims[1])" : "size $dims")"))
    end
    A isa AbstractVector && dims isa Dims{1} && !has_offset_axes(A) && return A
    return ReshapedArray(A isa ReshapedArray ? A.parent : A, dims, ())
end

function reshape(A::AbstractArray{T,M}, ::Val{N}) where {T,M,N}
    M === N && return A
    M < N && return reshape(A, fill_to_length(axes(A), OneTo(1), Val(N)))
    N === 0 && return reshape(A, ())
    return reshape(A, (take_front(size(A), Val(N - 1))..., dims_product(drop_front(size(A), Val(N - 1)))))
end

function fill_in_colon(A, dims::Tuple)
    if fold_tuple((n, extent) -> n + (extent isa Colon), 0, dims) > 1
        throw(DimensionMismatch("new dimensions $dims may have at most one omitted dimension specified by `Colon()`"))
    end
    known = dims_product(map(extent -> extent isa Colon ? 1 : to_shape(extent), dims))
    omitted = isempty(A) ? 0 : Int(length(A)) ÷ known
    if omitted * known != length(A)
        throw(DimensionMismatch("array size $(length(A)) must be divisible by the product of the new dimensions $dims"))
    end
    return map(extent -> extent isa Colon ? omitted : to_shape(extent), dims)
end

vec(A::AbstractArray) = reshape(A, length(A))
vec(v::AbstractVector) = v

vec(R::ReshapedArray) = vec(R.parent)
vec(R::ReshapedArray{<:Any,1}) = R

size(R::ReshapedArray) = R.dims
parent(R::ReshapedArray) = R.parent
IndexStyle(::Type{<:ReshapedArray{T,N,P}}) where {T,N,P} = IndexStyle(P)
similar(R::ReshapedArray, ::Type{T}, dims::Dims) where {T} = similar(R.parent, T, dims)
dataids(R::ReshapedArray) = dataids(R.parent)
unaliascopy(R::ReshapedArray) = typeof(R)(unaliascopy(R.parent), R.dims, R.mi)

function strides(R::ReshapedArray)
    own = strides(R.parent)
    own == size_to_strides(own[1], size(R.parent)) || throw(ArgumentError("Input is not strided."))
    return size_to_strides(own[1], size(R))
end

@inline function parent_position(R::ReshapedArray, I::Dims)
    checkbounds(R, I...)
    return firstindex(R.parent) + (I isa Tuple{Int} ? I[1] - 1 : linear_offset(take_front(axes(R), Val(nfields(I))), I))
end

getindex(R::ReshapedArray, I::Int...) = R.parent[parent_position(R, I)]
setindex!(R::ReshapedArray, x, I::Int...) = (R.parent[parent_position(R, I)] = x; R)

const RangeIndex = Union{Int,AbstractRange{Int}}
const StridedArray{T,N} = Union{
    DenseArray{T,N},
    SubArray{T,N,<:DenseArray,<:Tuple{Vararg{Union{RangeIndex,AbstractCartesianIndex}}}},
    ReshapedArray{T,N,<:FastSubArray{<:Any,<:Any,<:DenseArray}},
}
const StridedVector{T} = StridedArray{T,1}
const StridedMatrix{T} = StridedArray{T,2}
const StridedVecOrMat{T} = Union{StridedVector{T},StridedMatrix{T}}

dims_tuple(dims::Integer) = (Int(dims),)
dims_tuple(dims::Tuple) = map(Int, dims)
dims_tuple(dims) = dims_tuple(Tuple(dims))

function dropdims(A::AbstractArray; dims)
    dropped = dims_tuple(dims)
    for d in dropped
        1 <= d <= ndims(A) || throw(ArgumentError("dropped dims must be in range 1:ndims(A)"))
        size(A, d) == 1 || throw(ArgumentError("dropped dims must all be size 1"))
    end
    allunique(dropped) || throw(ArgumentError("dropped dims must be unique"))
    kept = [d for d in 1:ndims(A) if !(d in dropped)]
    return reshape(A, ntuple(k -> axes(A, kept[k]), Val(ndims(A) - length(dropped))))
end

function insertdims(A::AbstractArray; dims)
    added = dims_tuple(dims)
    rank = ndims(A) + length(added)
    for d in added
        1 <= d || throw(ArgumentError("the smallest entry in dims must be ≥ 1."))
        d <= rank ||
            throw(ArgumentError("the largest entry in dims must be not larger than the dimension of the array and " *
                "the length of dims added"))
    end
    allunique(added) || throw(ArgumentError("inserted dims must be unique"))
    return reshape(A, ntuple(d -> d in added ? 1 : size(A, d - count(<(d), added)), Val(rank)))
end
