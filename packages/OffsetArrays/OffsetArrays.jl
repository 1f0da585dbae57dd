"Arrays whose indices start anywhere."
module OffsetArrays

export OffsetArray, OffsetVector, OffsetMatrix

"An axis: the range `parent`, with both its values and its indices shifted by `offset`."
struct IdOffsetRange{T<:Integer,I<:AbstractUnitRange{T}} <: AbstractUnitRange{T}
    parent::I
    offset::T
end

IdOffsetRange(r::AbstractUnitRange) = IdOffsetRange(r, 0)
IdOffsetRange{T,I}(r::AbstractUnitRange) where {T,I} = IdOffsetRange{T,I}(I(1:length(r)), first(r) - 1)

function IdOffsetRange(; values::AbstractUnitRange, indices::AbstractUnitRange)
    length(values) == length(indices) || throw(ArgumentError("values and indices must have the same length"))
    return IdOffsetRange(UnitRange(values) .- (first(indices) - 1), first(indices) - 1)
end

Base.first(r::IdOffsetRange) = first(r.parent) + r.offset
Base.last(r::IdOffsetRange) = last(r.parent) + r.offset
Base.length(r::IdOffsetRange) = length(r.parent)
Base.axes(r::IdOffsetRange) = (IdOffsetRange(axes(r.parent, 1), r.offset),)
Base.getindex(r::IdOffsetRange, i::Int) = (checkbounds(r, i); r.parent[i-r.offset] + r.offset)
Base.inds2string(axes::Tuple{IdOffsetRange,Vararg{IdOffsetRange}}) = Base.inds2string(map(UnitRange, axes))
Base.show(io::IO, r::IdOffsetRange) =
    print(io, "OffsetArrays.IdOffsetRange(values=", UnitRange(r), ", indices=", UnitRange(axes(r, 1)), ")")

struct OffsetArray{T,N,A<:AbstractArray{T,N}} <: AbstractArray{T,N}
    parent::A
    offsets::NTuple{N,Int}
    OffsetArray{T,N,A}(parent::A, offsets::NTuple{N,Int}) where {T,N,A} = new{T,N,A}(parent, offsets)
end

const OffsetVector{T,A<:AbstractVector{T}} = OffsetArray{T,1,A}
const OffsetMatrix{T,A<:AbstractMatrix{T}} = OffsetArray{T,2,A}

"The first index of an array in each dimension. Calling it on an array gives that array this origin."
struct Origin{T<:Union{Tuple,Int}}
    index::T
end

Origin(i::Int, j::Int, more::Int...) = Origin((i, j, more...))
Origin(I::CartesianIndex) = Origin(Tuple(I))
Origin(A::AbstractArray) = Origin(map(first, axes(A)))
(origin::Origin)(A::AbstractArray) = OffsetArray(no_offset_view(A), origin)
Base.broadcastable(origin::Origin) = Ref(origin)
Base.show(io::IO, origin::Origin) = print(io, "Origin(", join(origin.index, ", "), ")")

shifted(A::AbstractArray{T,N}, offsets) where {T,N} = OffsetArray{T,N,typeof(A)}(A, offsets)
shifted(A::OffsetArray, offsets) = shifted(A.parent, A.offsets .+ offsets)

offset_to(axis, offset::Integer) = Int(offset)
offset_to(axis, ::Colon) = 0

function offset_to(axis, wanted::AbstractUnitRange)
    length(axis) == length(wanted) ||
        throw(DimensionMismatch("supplied axes do not agree with the size of the array (got size $(length(axis)) for the array and $(length(wanted)) for the indices"))
    return Int(first(wanted) - first(axis))
end

spread(::Tuple{}) = ()
spread(indices::Tuple) = (spread_one(indices[1])..., spread(Base.tail(indices))...)
spread_one(i) = (i,)
spread_one(i::Tuple) = spread(i)
spread_one(R::CartesianIndices) = R.indices
spread_one(I::CartesianIndex) = Tuple(I)

function OffsetArray(A::AbstractArray, indices...)
    wanted = isempty(indices) ? map(Returns(0), axes(A)) : spread(indices)
    length(wanted) == ndims(A) || throw(DimensionMismatch("indices $wanted are not compatible with a $(ndims(A))D array"))
    return shifted(A, map(offset_to, axes(A), wanted))
end

OffsetArray(A::AbstractArray, origin::Origin) = shifted(A, origin.index .- map(first, axes(A)))
OffsetVector(A::AbstractVector, indices...) = OffsetArray(A, indices...)
OffsetMatrix(A::AbstractMatrix, indices...) = OffsetArray(A, indices...)

const Initial = Union{UndefInitializer,Nothing,Missing}
const Shape = Tuple{Union{Integer,AbstractUnitRange},Vararg{Union{Integer,AbstractUnitRange}}}

axis_of(extent) = extent isa Integer ? Base.OneTo(extent) : extent
lengths(shape) = map(extent -> length(axis_of(extent)), shape)
with_axes(A, shape) = OffsetArray(A, map(axis_of, shape))

OffsetArray{T}(initial::Initial, shape...) where {T} = with_axes(Array{T}(initial, lengths(spread(shape))), spread(shape))
OffsetArray{T,N}(initial::Initial, shape...) where {T,N} = OffsetArray{T}(initial, shape...)::OffsetArray{T,N}
OffsetVector{T}(initial::Initial, shape...) where {T} = OffsetArray{T,1}(initial, shape...)
OffsetMatrix{T}(initial::Initial, shape...) where {T} = OffsetArray{T,2}(initial, shape...)

# Base's methods for shapes that start at one are more specific than these.
Base.similar(A::AbstractArray, ::Type{T}, shape::Shape) where {T} = with_axes(similar(A, T, lengths(shape)), shape)
Base.similar(::Type{A}, shape::Shape) where {A<:AbstractArray} = with_axes(similar(A, lengths(shape)), shape)
Base.reshape(A::AbstractArray, shape::Shape) = with_axes(reshape(no_offset_view(A), lengths(shape)), shape)
function Base.reshape(A::AbstractArray, shape::Tuple{Vararg{Union{Colon,Integer,AbstractUnitRange}}})
    plain = reshape(no_offset_view(A), map(s -> s isa AbstractUnitRange ? length(s) : s, shape))
    return reshape(plain, map((s, n) -> s isa Colon ? n : s, shape, size(plain)))
end
Base.similar(A::OffsetArray, ::Type{T}, dims::Dims) where {T} = similar(A.parent, T, dims)
Base.reshape(A::OffsetArray, dims::Dims) = reshape(A.parent, dims)

Base.parent(A::OffsetArray) = A.parent
Base.size(A::OffsetArray) = size(A.parent)
@inline Base.axes(A::OffsetArray) = map(IdOffsetRange, axes(A.parent), A.offsets)
Base.IndexStyle(::Type{OffsetArray{T,N,A}}) where {T,N,A} = IndexStyle(A)
Base.copy(A::OffsetArray) = shifted(copy(A.parent), A.offsets)
Base.dataids(A::OffsetArray) = Base.dataids(A.parent)
@inline Base.iterate(A::OffsetArray, state...) = iterate(A.parent, state...)

@inline in_parent(A::OffsetArray{T,N}, I::NTuple{N,Int}) where {T,N} = (checkbounds(A, I...); map(-, I, A.offsets))
@inline Base.getindex(A::OffsetArray{T,N}, I::Vararg{Int,N}) where {T,N} = A.parent[in_parent(A, I)...]
@inline Base.setindex!(A::OffsetArray{T,N}, x, I::Vararg{Int,N}) where {T,N} = (A.parent[in_parent(A, I)...] = x; A)

# Linear indices start at one, except in a vector.
@inline linear_in_parent(A::OffsetArray, i::Int) = (checkbounds(A, i); ndims(A) == 1 ? i - A.offsets[1] : i)
@inline Base.getindex(A::OffsetArray, i::Int) = A.parent[linear_in_parent(A, i)]
@inline Base.getindex(A::OffsetVector, i::Int) = A.parent[linear_in_parent(A, i)]
@inline Base.setindex!(A::OffsetArray, x, i::Int) = (A.parent[linear_in_parent(A, i)] = x; A)
@inline Base.setindex!(A::OffsetVector, x, i::Int) = (A.parent[linear_in_parent(A, i)] = x; A)

Base.push!(v::OffsetVector, xs...) = (push!(v.parent, xs...); v)
Base.append!(v::OffsetVector, xs) = (append!(v.parent, xs); v)
Base.resize!(v::OffsetVector, n::Integer) = (resize!(v.parent, n); v)
Base.empty!(v::OffsetVector) = (empty!(v.parent); v)
Base.pop!(v::OffsetVector) = pop!(v.parent)

function Base.showarg(io::IO, A::OffsetArray, toplevel)
    print(io, "OffsetArray(")
    Base.showarg(io, A.parent, false)
    foreach(axis -> print(io, ", ", UnitRange(axis)), axes(A))
    print(io, ")")
    toplevel && print(io, " with eltype ", eltype(A))
end

"The same elements, indexed from one."
no_offset_view(A::OffsetArray) = no_offset_view(A.parent)
no_offset_view(r::AbstractUnitRange) = Base.has_offset_axes(r) ? UnitRange(r) : r
no_offset_view(A::AbstractArray) = Base.has_offset_axes(A) ? OffsetArray(A, Origin(1)) : A

center(A::AbstractArray, mode::RoundingMode=RoundDown) = map(axis -> first(axis) + round(Int, (length(axis) - 1) / 2, mode), axes(A))
centered(A::AbstractArray, middle=center(A)) = OffsetArray(A, .-Tuple(middle))

end
