# Turning what is written between brackets into integers and arrays of them, and checking bounds.

# A mask as an index: the positions of its true elements.
struct LogicalIndex{T,A<:AbstractArray{Bool}} <: AbstractVector{T}
    mask::A
    sum::Int
end

LogicalIndex{T}(mask::A) where {T,A<:AbstractArray{Bool}} = LogicalIndex{T,A}(mask, count(mask))
LogicalIndex(mask::AbstractVector{Bool}) = LogicalIndex{Int}(mask)
LogicalIndex(mask::AbstractArray{Bool,N}) where {N} = LogicalIndex{CartesianIndex{N}}(mask)

size(L::LogicalIndex) = (L.sum,)
collect(L::LogicalIndex{T}) where {T} = collect(T, L)
mask_positions(L::LogicalIndex{Int}) = eachindex(IndexLinear(), L.mask)
mask_positions(L::LogicalIndex) = CartesianIndices(L.mask)

@inline function iterate(L::LogicalIndex, state...)
    positions = mask_positions(L)
    next = iterate(positions, state...)
    while next !== nothing && !L.mask[next[1]]
        next = iterate(positions, next[2])
    end
    return next
end

ensure_indexable(i) = i
ensure_indexable(L::LogicalIndex) = collect(L)

to_index(A, i) = to_index(i)
to_index(i::Int) = i
to_index(i::Integer) = convert(Int, i)::Int
to_index(i::Bool) = throw(ArgumentError("invalid index: $i of type Bool"))
to_index(mask::AbstractArray{Bool}) = LogicalIndex(mask)
to_index(I::AbstractArray) = I
to_index(I::AbstractArray{Union{}}) = I
to_index(I::AbstractArray{<:Union{AbstractArray,Colon}}) =
    throw(ArgumentError("invalid index: $(repr(I; context=:limit => true)) of type $(typeof(I))"))
to_index(i) = throw(ArgumentError("invalid index: $(repr(i; context=:limit => true)) of type $(typeof(i))"))

# How many dimensions of the indexed array an index covers.
index_rank(i) = Val(1)
index_rank(::Union{CartesianIndex{N},AbstractArray{CartesianIndex{N}}}) where {N} = Val(N)

to_indices(A, I::Dims) = I
to_indices(A, I::Tuple) = to_indices(A, axes(A), I)
to_indices(A, I::Tuple{Int}) = I
to_indices(A, I::Tuple{Any}) = to_indices(A, (eachindex(IndexLinear(), A),), I)
to_indices(A, I::Tuple{CartesianIndex}) = getfield(I, 1).I
to_indices(A, I::Tuple{AbstractArray{Bool,N}}) where {N} =
    IndexStyle(A) isa IndexLinear ? (LogicalIndex{Int}(I[1]),) : (to_index(A, I[1]),)

to_indices(A, axs, ::Tuple{}) = ()

function to_indices(A, axs, I::Tuple{Any,Vararg{Any}})
    i = to_index(A, getfield(I, 1))
    return (i, to_indices(A, drop_front(axs, index_rank(i)), tail(I))...)
end

to_indices(A, axs, I::Tuple{Colon,Vararg{Any}}) = (uncolon(axs), to_indices(A, safe_tail(axs), tail(I))...)
to_indices(A, axs, I::Tuple{CartesianIndex,Vararg{Any}}) =
    (I[1].I..., to_indices(A, drop_front(axs, index_rank(I[1])), tail(I))...)
to_indices(A, axs, I::Tuple{CartesianIndices,Vararg{Any}}) =
    (cartesian_parts(I[1])..., to_indices(A, drop_front(axs, index_rank(I[1])), tail(I))...)

cartesian_parts(R::CartesianIndices) = R.indices
cartesian_parts(R::CartesianIndices{0}) = (R,)
uncolon(::Tuple{}) = Slice(OneTo(1))
uncolon(axs::Tuple) = Slice(getfield(axs, 1))

# The axes of what the indices select.
index_shape() = ()
index_shape(::Real, rest...) = index_shape(rest...)
index_shape(I::AbstractArray, rest...) = (axes(I)..., index_shape(rest...)...)

@noinline throw_boundserror(A, I) = throw(BoundsError(A, I))

@inline function checkbounds(A::AbstractArray, I...)
    checkbounds(Bool, A, I...) || throw_boundserror(A, I)
    return nothing
end

@inline checkbounds(::Type{Bool}, A::AbstractArray, I...) = checkbounds_indices(Bool, axes(A), I)
@inline checkbounds(::Type{Bool}, A::AbstractArray, i::Int) = checkindex(Bool, eachindex(IndexLinear(), A), i)
@inline checkbounds(::Type{Bool}, A::AbstractMatrix, i::Int, j::Int) =
    checkindex(Bool, axes(A)[1], i) && checkindex(Bool, axes(A)[2], j)
checkbounds(::Type{Bool}, A::AbstractArray, i) =
    i isa Union{CartesianIndex,AbstractArray{<:CartesianIndex}} ? checkbounds_indices(Bool, axes(A), (i,)) :
    i isa Union{AbstractArray{Bool},LogicalIndex} ? mask_fits(A, mask_of(i)) :
    checkindex(Bool, eachindex(IndexLinear(), A), i)

mask_of(mask) = mask
mask_of(L::LogicalIndex) = L.mask
mask_fits(A, mask::AbstractVector) = eachindex(IndexLinear(), A) == axes1(mask)
mask_fits(A, mask) = checkbounds_indices(Bool, axes(A), (mask,))

# Dimensions that no index covers must have length one, and an index past the last must be 1.
checkbounds_indices(::Type{Bool}, axs::Tuple, ::Tuple{}) = all_true(map(axis -> length(axis) == 1, axs))
checkbounds_indices(::Type{Bool}, ::Tuple{}, ::Tuple{}) = true

@inline function checkbounds_indices(::Type{Bool}, axs::Tuple, I::Tuple)
    i = getfield(I, 1)
    if i isa Union{CartesianIndex,AbstractArray{<:CartesianIndex},AbstractArray{Bool}} && eltype(i) !== Union{}
        rank = i isa AbstractArray{Bool} ? Val(ndims(i)) : index_rank(i)
        covered = fill_to_length(take_front(axs, rank), OneTo(1), rank)
        return checkindex(Bool, covered, i) && checkbounds_indices(Bool, drop_front(axs, rank), tail(I))
    end
    axis = axs isa Tuple{} ? OneTo(1) : getfield(axs, 1)
    return checkindex(Bool, axis, i) && checkbounds_indices(Bool, safe_tail(axs), tail(I))
end

checkindex(::Type{Bool}, axis, i) = throw(ArgumentError("unable to check bounds for indices of type $(typeof(i))"))
@inline checkindex(::Type{Bool}, axis::AbstractUnitRange, i::Real) = first(axis) <= i && i <= last(axis)
checkindex(::Type{Bool}, axis::AbstractUnitRange, ::Union{Colon,Slice}) = true
checkindex(::Type{Bool}, axs::Tuple, I::CartesianIndex) = checkbounds_indices(Bool, axs, I.I)
checkindex(::Type{Bool}, axis::AbstractUnitRange, I::AbstractArray) = all_in_bounds(axis, I)
checkindex(::Type{Bool}, axs::Tuple, I::AbstractArray) = all_in_bounds(axs, I)

function all_in_bounds(bounds, I::AbstractArray)
    if I isa Union{AbstractArray{Bool},LogicalIndex}
        return (bounds isa Tuple ? bounds : (bounds,)) == axes(mask_of(I))
    elseif I isa AbstractRange
        return isempty(I) || (checkindex(Bool, bounds, first(I)) && checkindex(Bool, bounds, last(I)))
    end
    for i in I
        checkindex(Bool, bounds, i) || return false
    end
    return true
end
