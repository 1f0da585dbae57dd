struct DimensionMismatch <: Exception
    msg::AbstractString
end

DimensionMismatch() = DimensionMismatch("")

abstract type AbstractBroadcasted end

Core.include(Base, "iteration.jl")
Core.include(Base, "range.jl")
Core.include(Base, "tuple.jl")
Core.include(Base, "pair.jl")
Core.include(Base, "namedtuple.jl")
Core.include(Base, "array.jl")
Core.include(Base, "deque.jl")
Core.include(Base, "abstractarray.jl")
Core.include(Base, "collect.jl")
Core.include(Base, "cartesian.jl")
Core.include(Base, "indices.jl")
Core.include(Base, "indexing.jl")
Core.include(Base, "copy.jl")
Core.include(Base, "twice_precision.jl")
Core.include(Base, "range_float.jl")
Core.include(Base, "range_keywords.jl")
Core.include(Base, "logrange.jl")
Core.include(Base, "range_operations.jl")
Core.include(Base, "subarray.jl")
Core.include(Base, "view_macros.jl")
Core.include(Base, "reshape.jl")
Core.include(Base, "reinterpret.jl")
Core.include(Base, "memory.jl")
Core.include(Base, "concatenate.jl")
Core.include(Base, "rearrange.jl")
Core.include(Base, "slices.jl")
Core.include(Base, "splat.jl")

export AbstractSlices, AbstractUnitRange, AbstractVecOrMat, Broadcast, CanonicalIndexError, CartesianIndex,
    CartesianIndices, Colon, ColumnSlices, DenseMatrix, DenseVecOrMat, DenseVector, DimensionMismatch, Dims,
    IndexCartesian, IndexLinear, IndexStyle, LinRange, LinearIndices, Memory, OrdinalRange, PermutedDimsArray,
    RowSlices, Slices, StepRange, StepRangeLen, StridedArray, StridedMatrix, StridedVecOrMat, StridedVector, SubArray,
    UnitRange, VecOrMat, (:), =>, append!, axes, broadcast, broadcast!, cat, checkbounds, checkindex, circcopy!,
    circshift, circshift!, clamp!, collect, conj!, copy, copy!, copyto!, deleteat!, diff, dropdims, eachcol, eachindex,
    eachrow, eachslice, eltype, empty, empty!, fill, fill!, filter, filter!, first, firstindex, foreach, get, getindex,
    haskey, hcat, hvcat, hvncat, in, insert!, insertdims, invperm, invpermute!, isassigned, isempty, isperm, iterate,
    keepat!, keys, keytype, last, lastindex, length, logrange, map, map!, mapslices, merge, ndims, nextind, ntuple,
    ones, pairs, parent, parentindices, permute!, permutedims, permutedims!, pop!, popat!, popfirst!, prepend!, prevind,
    promote_shape, push!, pushfirst!, range, repeat, reshape, resize!, reverse, reverse!, reverseind, rot180, rotl90,
    rotr90, selectdim, setindex!, similar, size, sizehint!, splice!, stack, step, stride, strides, to_indices,
    unsafe_copyto!, valtype, values, vcat, vec, view, zeros, @NamedTuple, @Kwargs, @view, @views, @__dot__

Core.include(Base, "broadcast/broadcast.jl")
Core.include(Base, "arithmetic.jl")
