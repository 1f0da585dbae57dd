# An array as an array of its slices, and back.

abstract type AbstractSlices{T,N} <: AbstractArray{T,N} end

# `slicemap` has, for each dimension of the parent, a colon or the dimension here that indexes it.
struct Slices{P,SM,AX,S,N} <: AbstractSlices{S,N}
    parent::P
    slicemap::SM
    axes::AX
end

const RowSlices{P<:AbstractMatrix,AX,S<:AbstractVector} = Slices{P,Tuple{Int,Colon},AX,S,1}
const ColumnSlices{P<:AbstractMatrix,AX,S<:AbstractVector} = Slices{P,Tuple{Colon,Int},AX,S,1}

function Slices(A::AbstractArray, slicemap::Tuple, axs::Tuple)
    S = Core._return_type(slice_at, Tuple{typeof(A),typeof(slicemap),Dims{nfields(axs)}})
    return Slices{typeof(A),typeof(slicemap),typeof(axs),S,nfields(axs)}(A, slicemap, axs)
end

slice_indices(slicemap::Tuple, I::Dims) = map(d -> d isa Colon ? d : I[d], slicemap)
slice_at(A, slicemap::Tuple, I::Dims) = view(A, slice_indices(slicemap, I)...)

eachrow(A::AbstractMatrix) = Slices(A, (1, :), (axes(A, 1),))
eachcol(A::AbstractMatrix) = Slices(A, (:, 1), (axes(A, 2),))
eachrow(v::AbstractVector) = eachrow(reshape(v, length(v), 1))
eachcol(v::AbstractVector) = eachcol(reshape(v, length(v), 1))

function eachslice(A::AbstractArray{T,N}; dims, drop::Bool=true) where {T,N}
    outer = dims_tuple(dims)
    for d in outer
        1 <= d <= N || throw(DimensionMismatch("Invalid dimension $d"))
    end
    allunique(outer) || throw(DimensionMismatch("Dimensions $outer are not unique"))
    drop && return Slices(A, ntuple(d -> something(findfirst(==(d), outer), :), Val(N)), map(d -> axes(A, d), outer))
    return Slices(A, ntuple(d -> d in outer ? d : (:), Val(N)), ntuple(d -> d in outer ? axes(A, d) : OneTo(1), Val(N)))
end

parent(S::Slices) = S.parent
axes(S::Slices) = S.axes
size(S::Slices) = map(length, S.axes)

function getindex(S::Slices{P,SM,AX,V,N}, I::Vararg{Int,N}) where {P,SM,AX,V,N}
    checkbounds(S, I...)
    return slice_at(S.parent, S.slicemap, I)
end

setindex!(S::Slices{P,SM,AX,V,N}, values, I::Vararg{Int,N}) where {P,SM,AX,V,N} = (S[I...][:] = values; S)

function mapslices(f, A::AbstractArray{T,N}; dims) where {T,N}
    inner = dims_tuple(dims)
    isempty(inner) && return map(f, A)
    all(>=(1), inner) || throw(ArgumentError("dimension must be ≥ 1, got $(minimum(inner))"))
    positions = CartesianIndices(ntuple(d -> d in inner ? 1 : size(A, d), Val(N)))
    slice(I) = ntuple(d -> d in inner ? (:) : I[d], Val(N))
    as_array(result) = result isa AbstractArray{<:Any,0} ? vec(result) : result isa AbstractArray ? result : [result]
    model = as_array(f(A[slice(first(positions))...]))
    kept = count(in(inner), 1:N)
    if any(d -> size(model, d) > 1, kept+1:ndims(model))
        throw(DimensionMismatch("mapslices cannot assign slice f(x) of size $(size(model)) into output of size " *
            "$(size(model)[1:kept])"))
    end
    dest = similar(model, ntuple(d -> d in inner ? size(model, count(in(inner), 1:d)) : size(A, d), Val(N)))
    for I in positions
        dest[slice(I)...] = I == first(positions) ? model : as_array(f(A[slice(I)...]))
    end
    return dest
end

stack(f, itr, others...; dims=:) = stack(Generator(f, itr, others...); dims)

function stack(itr; dims=:)
    slices = map(x -> x isa AbstractArray ? x : collect(x), collect(itr))
    isempty(slices) && return empty_stack(eltype(itr), dims)
    model = first(slices)
    for slice in slices
        axes(slice) == axes(model) || throw(DimensionMismatch(
            "stack expects uniform slices, got axes(x) == $(map(UnitRange, axes(slice))) while first had " *
                "$(map(UnitRange, axes(model)))"))
    end
    T = isconcretetype(eltype(slices)) ? eltype(model) : mapreduce(eltype, promote_type, slices)
    dest = similar(model, T, (axes(model)..., (dims isa Colon ? axes(slices) : (OneTo(length(slices)),))...))
    for (k, slice) in enumerate(slices)
        copyto!(dest, firstindex(dest) + (k - 1) * length(model), slice)
    end
    rank = ndims(dest)
    (dims isa Colon || dims == rank) && return dest
    1 <= dims <= rank || throw(ArgumentError("cannot stack slices ndims(x) = $(rank - 1) along dims = $dims"))
    return permutedims(dest, ntuple(d -> d < dims ? d : d == dims ? rank : d - 1, Val(rank)))
end

empty_stack(::Type, dims) = throw(ArgumentError("`stack` on an empty collection is not allowed"))
