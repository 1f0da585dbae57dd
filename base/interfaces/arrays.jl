const Indices{N} = NTuple{N,AbstractUnitRange}
const DimsOrInds{N} = NTuple{N,DimOrInd}
const ScalarIndex = Real
const ViewIndex = Union{Real,AbstractArray}
const AbstractVecOrTuple{T} = Union{AbstractVector{<:T},Tuple{Vararg{T}}}

mapany(f, items) = Any[f(item) for item in items]
unsafe_length(r) = length(r)
unsafe_indices(A) = axes(A)
isstored(A::AbstractArray, indices::Integer...) = (checkbounds(A, indices...); true)
copyto_unaliased!(::IndexStyle, dest::AbstractArray, ::IndexStyle, source::AbstractArray) = copyto!(dest, source)

linear_indices_of(shape) = LinearIndices(shape isa AbstractArray ? axes(shape) : shape)
_sub2ind(shape, indices::Integer...) = linear_indices_of(shape)[indices...]
_ind2sub(shape, index::Integer) = Tuple(CartesianIndices(axes(linear_indices_of(shape)))[index])
_to_linear_index(A::AbstractArray, indices::Integer...) = _sub2ind(A, indices...)
index_lengths(indices...) = map(length, indices)

permute!!(v, order::AbstractVector{<:Integer}) = permute!(v, order)
invpermute!!(v, order::AbstractVector{<:Integer}) = invpermute!(v, order)
swaprows!(A::AbstractMatrix, i, k) = (LinearAlgebra.swap_rows!(A, Int(i), Int(k)); nothing)
swapcols!(A::AbstractMatrix, j, k) = (LinearAlgebra.swap_columns!(A, Int(j), Int(k)); nothing)

filter_in_one_pass!(keep, d::AbstractDict) = (foreach(pair -> keep(pair) || delete!(d, pair.first), collect(d)); d)

const secret_table_token = gensym(:absent)

# The size of a hash table for so many entries.
_tablesz(n::T) where {T<:Integer} = n < 16 ? T(16) : nextpow(T(2), n)

Core.eval(Sort, :(midpoint(low::Integer, high::Integer) = low + (high - low) >>> 1))

module PermutedDimsArrays

using Base: PermutedDimsArray
export PermutedDimsArray

genperm(items, order) = ntuple(d -> items[order[d]], length(items))

end

module IteratorsMD

using Base: CartesianIndex, CartesianIndices
export CartesianIndex, CartesianIndices

split(t::Tuple, ::Val{N}) where {N} = (ntuple(i -> get(t, i, 1), Val(N)), t[N+1:end])
split(I::CartesianIndex, n::Val) = map(CartesianIndex, split(I.I, n))
split(R::CartesianIndices, n::Val) = map(CartesianIndices, split(R.indices, n))

end
