# Indices that span several dimensions, and the arrays of all such indices.

abstract type AbstractCartesianIndex{N} end

struct CartesianIndex{N} <: AbstractCartesianIndex{N}
    I::NTuple{N,Int}
    CartesianIndex{N}(I::NTuple{N,Integer}) where {N} = new(I)
end

CartesianIndex(I::NTuple{N,Integer}) where {N} = CartesianIndex{N}(I)
CartesianIndex(I::Tuple) = CartesianIndex(flatten_indices(I))
CartesianIndex(I::Union{Integer,CartesianIndex}...) = CartesianIndex(I)
CartesianIndex{N}(I::Tuple{Vararg{Integer}}) where {N} = CartesianIndex{N}(padded_index(I, Val(N)))
CartesianIndex{N}(I::Integer...) where {N} = CartesianIndex{N}(I)
CartesianIndex{N}(I::CartesianIndex{N}) where {N} = I

function padded_index(I::Tuple, ::Val{N}) where {N}
    length(I) > N && throw(ArgumentError("input tuple of length $(length(I)), requested $N"))
    return fill_to_length(I, 1, Val(N))
end

flatten_indices(::Tuple{}) = ()
flatten_indices(I::Tuple{Integer,Vararg{Any}}) = (I[1], flatten_indices(tail(I))...)
flatten_indices(I::Tuple{CartesianIndex,Vararg{Any}}) = (I[1].I..., flatten_indices(tail(I))...)

Tuple(I::CartesianIndex) = getfield(I, :I)
length(::Union{CartesianIndex{N},Type{CartesianIndex{N}}}) where {N} = N
getindex(I::CartesianIndex, d::Integer) = getfield(I, :I)[d]
firstindex(::CartesianIndex) = 1
lastindex(I::CartesianIndex) = length(I)
get(I::CartesianIndex, d::Integer, default) = get(I.I, d, default)
setindex(I::CartesianIndex, value, d) = CartesianIndex(setindex(I.I, value, d))
eltype(::Type{<:CartesianIndex}) = Int
iterate(::CartesianIndex) =
    error("iteration is deliberately unsupported for CartesianIndex. Use `I` rather than `I...`, or use `Tuple(I)...`")

zero(::Union{CartesianIndex{N},Type{CartesianIndex{N}}}) where {N} = CartesianIndex(ntuple(Returns(0), Val(N)))
one(index::Union{CartesianIndex,Type{<:CartesianIndex}}) = oneunit(index)
oneunit(::Union{CartesianIndex{N},Type{CartesianIndex{N}}}) where {N} = CartesianIndex(ntuple(Returns(1), Val(N)))
+(I::CartesianIndex) = I
-(I::CartesianIndex) = CartesianIndex(map(-, I.I))
*(n::Integer, I::CartesianIndex) = CartesianIndex(map(i -> n * i, I.I))
*(I::CartesianIndex, n::Integer) = n * I

Core.@each op (+, -, min, max) begin
    op(I::CartesianIndex{N}, J::CartesianIndex{N}) where {N} = CartesianIndex{N}(map(op, I.I, J.I))
end

==(I::CartesianIndex{N}, J::CartesianIndex{N}) where {N} = I === J
isless(I::CartesianIndex{N}, J::CartesianIndex{N}) where {N} = isless(reverse(I.I), reverse(J.I))
hash(I::CartesianIndex, h::UInt) = fold_tuple((h, i) -> hash(i, h), h + 0xd60ca92f8284b8b0, I.I)
convert(::Type{T}, I::CartesianIndex{1}) where {T<:Number} = convert(T, I[1])
convert(::Type{T}, I::CartesianIndex) where {T<:Tuple} = convert(T, I.I)

get(A::AbstractArray, I::CartesianIndex, default) = get(A, I.I, default)
get(f::Callable, A::AbstractArray, I::CartesianIndex) = get(f, A, I.I)
isassigned(A::AbstractArray, I::Union{Integer,CartesianIndex}...) = isassigned(A, flatten_indices(I)...)

# The offset of `I` from the first element, in column-major order; and its inverse.
linear_offset(::Tuple{}, ::Tuple) = 0
linear_offset(axs::Tuple{Any}, I::Tuple) = I[1] - first(axs[1])
linear_offset(axs::Tuple, I::Tuple) = I[1] - first(axs[1]) + length(axs[1]) * linear_offset(tail(axs), tail(I))

subscripts_at(::Tuple{}, offset::Int) = ()
subscripts_at(axs::Tuple{Any}, offset::Int) = (Int(first(axs[1]) + offset * step(axs[1])),)

function subscripts_at(axs::Tuple, offset::Int)
    axis = axs[1]
    n = Int(length(axis))
    return (Int(first(axis) + mod_int(offset, n) * step(axis)), subscripts_at(tail(axs), fld_int(offset, n))...)
end

struct CartesianIndices{N,R<:NTuple{N,OrdinalRange{Int,Int}}} <: AbstractArray{CartesianIndex{N},N}
    indices::R
end

index_range(n::Integer) = OneTo{Int}(n)
index_range(r::OrdinalRange{<:Integer,<:Integer}) = r isa OrdinalRange{Int,Int} ? r : OrdinalRange{Int,Int}(r)

CartesianIndices(::Tuple{}) = CartesianIndices{0,Tuple{}}(())
CartesianIndices(dims::Tuple{Vararg{Union{Integer,OrdinalRange{<:Integer,<:Integer}}}}) =
    CartesianIndices(map(index_range, dims))
CartesianIndices(I::CartesianIndex) = CartesianIndices(I.I)
CartesianIndices(A::AbstractArray) = CartesianIndices(axes(A))

(::Colon)(I::CartesianIndex{N}, J::CartesianIndex{N}) where {N} = CartesianIndices(map(:, I.I, J.I))
(::Colon)(I::CartesianIndex{N}, S::CartesianIndex{N}, J::CartesianIndex{N}) where {N} =
    CartesianIndices(map(:, I.I, S.I, J.I))

size(R::CartesianIndices) = map(length, R.indices)
axes(R::CartesianIndices) = map(axes1, R.indices)
first(R::CartesianIndices) = CartesianIndex(map(first, R.indices))
last(R::CartesianIndices) = CartesianIndex(map(last, R.indices))
step(R::CartesianIndices) = CartesianIndex(map(step, R.indices))
isempty(R::CartesianIndices) = !all_true(map(r -> !isempty(r), R.indices))
in(I::CartesianIndex{N}, R::CartesianIndices{N}) where {N} = all_true(map(in, I.I, R.indices))
==(R::CartesianIndices{N}, S::CartesianIndices{N}) where {N} =
    isempty(R) ? axes(R) == axes(S) : R.indices == S.indices
intersect(R::CartesianIndices{N}, S::CartesianIndices{N}) where {N} =
    CartesianIndices(map(intersect, R.indices, S.indices))
convert(::Type{CartesianIndices{N,R}}, S::CartesianIndices{N}) where {N,R} =
    CartesianIndices{N,R}(convert(R, S.indices))

function getindex(R::CartesianIndices{N}, I::Vararg{Int,N}) where {N}
    checkbounds(R, I...)
    return CartesianIndex(map(unsafe_getindex, R.indices, I))
end

const RangeOrColon = Union{OrdinalRange{Int,Int},Colon}

function getindex(R::CartesianIndices{N}, i::RangeOrColon, I::RangeOrColon...) where {N}
    1 + length(I) == N || return select_elements(R, to_indices(R, (i, I...)))
    checkbounds(R, i, I...)
    return CartesianIndices(map(getindex, R.indices, (i, I...)))
end

getindex(R::CartesianIndices{N}, S::CartesianIndices{N}) where {N} = N == 0 ? R : R[S.indices...]

@inline iterate(R::CartesianIndices) = isempty(R) ? nothing : (first(R), first(R))

@inline function iterate(R::CartesianIndices{N}, I::CartesianIndex{N}) where {N}
    next = next_subscripts(getfield(I, :I), getfield(R, :indices))
    next === nothing && return nothing
    J = CartesianIndex{N}(next)
    return (J, J)
end

next_subscripts(::Tuple{}, ::Tuple{}) = nothing

@inline function next_subscripts(I::Tuple, ranges::Tuple)
    i, r = getfield(I, 1), getfield(ranges, 1)
    i === last(r) || return (i + step(r), tail(I)...)
    outer = next_subscripts(tail(I), tail(ranges))
    return outer === nothing ? nothing : (first(r), outer...)
end

nextind(A::AbstractArray{<:Any,N}, I::CartesianIndex{N}) where {N} = shifted_index(axes(A), I, 1)
prevind(A::AbstractArray{<:Any,N}, I::CartesianIndex{N}) where {N} = shifted_index(axes(A), I, -1)
shifted_index(axs, I, by) = CartesianIndex(subscripts_at(axs, linear_offset(axs, I.I) + by))

struct LinearIndices{N,R<:NTuple{N,AbstractUnitRange{Int}}} <: AbstractArray{Int,N}
    indices::R
end

LinearIndices(::Tuple{}) = LinearIndices{0,Tuple{}}(())
LinearIndices(dims::Tuple{Vararg{Union{Integer,AbstractUnitRange{<:Integer}}}}) = LinearIndices(map(index_range, dims))
LinearIndices(A::AbstractArray) = LinearIndices(axes(A))

IndexStyle(::Type{<:LinearIndices}) = IndexLinear()
size(L::LinearIndices) = map(length, L.indices)
axes(L::LinearIndices) = map(axes1, L.indices)
first(L::LinearIndices) = firstindex(L)
last(L::LinearIndices) = lastindex(L)
getindex(L::LinearIndices, i::Int) = (checkbounds(L, i); i)
getindex(L::LinearIndices, r::AbstractRange{<:Integer}) = (checkbounds(L, r); (first(L):last(L))[r .- (first(L) - 1)])

Core.counted_range(L::LinearIndices) = (first(L), 1, last(L))

Core.@counted function iterate(L::LinearIndices)
    return iterate(first(L):last(L))
end

Core.@counted function iterate(L::LinearIndices, i::Int)
    return iterate(first(L):last(L), i)
end

copy(indices::Union{CartesianIndices,LinearIndices}) = indices
getindex(t::Tuple, index::CartesianIndex{1}) = t[index[1]]
