# The array types, and their sizes.

abstract type StaticArray{S<:Tuple,T,N} <: AbstractArray{T,N} end
abstract type FieldArray{S,T,N} <: StaticArray{S,T,N} end
abstract type FieldVector{N,T} <: FieldArray{Tuple{N},T,1} end
abstract type FieldMatrix{N,M,T} <: FieldArray{Tuple{N,M},T,2} end

# Marks elements that already have the right number and type.
struct Checked end

struct SArray{S<:Tuple,T,N,L} <: StaticArray{S,T,N}
    data::NTuple{L,T}
    SArray{S,T,N,L}(::Checked, data::Tuple) where {S,T,N,L} = new{S,T,N,L}(data)
end

mutable struct MArray{S<:Tuple,T,N,L} <: StaticArray{S,T,N}
    const elements::Vector{T}
    MArray{S,T,N,L}(::Checked, elements::Vector) where {S,T,N,L} = new{S,T,N,L}(elements)
end

struct SizedArray{S<:Tuple,T,N,M,A<:AbstractArray{T,M}} <: StaticArray{S,T,N}
    data::A
    SizedArray{S,T,N,M,A}(::Checked, data::AbstractArray) where {S,T,N,M,A} = new{S,T,N,M,A}(data)
end

const StaticVector{N,T} = StaticArray{Tuple{N},T,1}
const StaticMatrix{N,M,T} = StaticArray{Tuple{N,M},T,2}
const StaticVecOrMat{T} = Union{StaticVector{<:Any,T},StaticMatrix{<:Any,<:Any,T}}
const Scalar{T} = SArray{Tuple{},T,0,1}
const SVector{S,T} = SArray{Tuple{S},T,1,S}
const SMatrix{S1,S2,T,L} = SArray{Tuple{S1,S2},T,2,L}
const MVector{S,T} = MArray{Tuple{S},T,1,S}
const MMatrix{S1,S2,T,L} = MArray{Tuple{S1,S2},T,2,L}
const SizedVector{S,T} = SizedArray{Tuple{S},T,1,1}
const SizedMatrix{S1,S2,T} = SizedArray{Tuple{S1,S2},T,2}
const SDiagonal{N,T} = Diagonal{T,SVector{N,T}}

const StaticRow = Union{Adjoint{<:Any,<:StaticVector},Transpose{<:Any,<:StaticVector}}
const StaticSymmetric = Union{Symmetric{<:Any,<:StaticMatrix},Hermitian{<:Any,<:StaticMatrix}}
const StaticWrapper = Union{StaticSymmetric,UpperTriangular{<:Any,<:StaticMatrix},LowerTriangular{<:Any,<:StaticMatrix},
    Diagonal{<:Any,<:StaticVector}}

struct Size{S} end
struct Length{L} end

Size(dims::Tuple{Vararg{Int}}) = Size{dims}()
Size(dims::Int...) = Size{dims}()
Size(::Type{S}) where {S<:Tuple} = Size{fieldtypes(S)}()
Size(a::Union{StaticArray,StaticRow,StaticWrapper}) = Size{size(a)}()
Size(::Type{A}) where {A<:StaticArray} = Size{size(A)}()
Length(a) = Length{prod(Size(a))}()
Base.Tuple(::Size{S}) where {S} = S
Base.prod(::Size{S}) where {S} = prod(S)
Base.:(==)(::Size{S}, dims::Tuple) where {S} = S == dims
Base.:(==)(dims::Tuple, ::Size{S}) where {S} = S == dims
getindex(::Size{S}, i::Int) where {S} = i <= length(S) ? S[i] : 1
length(::Size{S}) where {S} = length(S)
Base.show(io::IO, ::Size{S}) where {S} = print(io, "Size", S)
Base.show(io::IO, ::Length{L}) where {L} = print(io, "Length(", L, ")")

struct SOneTo{N} <: Base.AbstractOneTo{Int} end

SOneTo(n::Int) = SOneTo{n}()
Base.first(::SOneTo) = 1
Base.last(::SOneTo{N}) where {N} = N
length(::SOneTo{N}) where {N} = N
Base.axes(r::SOneTo) = (r,)
Base.getproperty(r::SOneTo, name::Symbol) = name === :stop ? last(r) : getfield(r, name)
Base.show(io::IO, ::SOneTo{N}) where {N} = print(io, "SOneTo(", N, ")")

Base.reduced_index(::SOneTo) = Base.OneTo(1)

struct SUnitRange{Start,L} <: StaticArray{Tuple{L},Int,1}
    SUnitRange(start::Int, stop::Int) = new{start,max(stop - start + 1, 0)}()
end

getindex(r::SUnitRange{Start}, i::Int) where {Start} = Start + checked(r, i) - 1
Base.show(io::IO, r::SUnitRange{Start,L}) where {Start,L} = print(io, "SUnitRange(", Start, ",", Start + L - 1, ")")

"A Hermitian matrix that holds only its lower triangle, by columns."
struct SHermitianCompact{N,T,L} <: StaticMatrix{N,N,T}
    lowertriangle::SVector{L,T}
    SHermitianCompact(v::StaticVector{L,T}) where {L,T} = new{triangle_side(Val(L)),T,L}(v)
end

@generated triangle_side(::Val{L}) where {L} = isqrt(8L + 1)^2 == 8L + 1 ? isqrt(8L + 1) ÷ 2 : :(throw(DimensionMismatch("a triangle cannot have $L elements")))
SHermitianCompact(a::StaticMatrix{N,N}) where {N} = SHermitianCompact(SVector{N * (N + 1) ÷ 2}(a[i, j] for j in 1:N for i in j:N))

function getindex(a::SHermitianCompact{N}, k::Int) where {N}
    i, j = mod1(checked(a, k), N), cld(k, N)
    x = a.lowertriangle[max(i, j)+(min(i, j)-1)*(2N-min(i, j))÷2]
    return i >= j ? x : adjoint(x)
end

size(::Type{<:StaticArray{S}}) where {S} = fieldtypes(S)
size(::Type{A}, d::Int) where {A<:StaticArray} = Size(A)[d]
size(a::StaticArray) = size(typeof(a))
length(::Type{A}) where {A<:StaticArray} = prod(size(A))
length(a::StaticArray) = prod(size(a))
Base.axes(a::StaticArray) = map(SOneTo, size(a))
Base.IndexStyle(::Type{<:StaticArray}) = IndexLinear()

# `ntuple`, written out for the lengths at which that is faster.
@inline unrolled(f, n::Val{N}) where {N} = 8 < N <= 36 ? written_out(f, n) : ntuple(f, n)
@generated written_out(f, ::Val{N}) where {N} = Expr(:tuple, Any[Expr(:call, :f, i) for i in 1:N]...)

Base.Tuple(a::StaticArray) = unrolled(i -> a[i], Val(length(a)))
Base.Tuple(a::SArray) = getfield(a, :data)

@inline checked(a, i::Int) = 1 <= i <= length(a) ? i : throw(BoundsError(a, (i,)))

@inline getindex(a::Union{SArray,SizedArray}, i::Int) = getfield(a, :data)[checked(a, i)]
@inline getindex(a::MArray, i::Int) = getfield(a, :elements)[checked(a, i)]
@inline getindex(a::FieldArray, i::Int) = getfield(a, checked(a, i))
@inline getindex(a::StaticMatrix{N,M}, i::Int, j::Int) where {N,M} =
    1 <= i <= N && 1 <= j <= M ? a[i+N*(j-1)] : throw(BoundsError(a, (i, j)))

setindex!(a::MArray, x, i::Int) = (getfield(a, :elements)[checked(a, i)] = x; a)
setindex!(a::SizedArray, x, i::Int) = (a.data[i] = x; a)
setindex!(a::FieldArray, x, i::Int) = (setfield!(a, i, convert(fieldtype(typeof(a), i), x)); a)
setindex!(a::StaticArray, x, i::Int) =
    error("setindex!(::$(typeof(a)), value, ::Int) is not defined.\n Hint: Use `MArray` or `SizedArray` to create a mutable static array")

Base.parent(a::SizedArray) = a.data
Base.dataids(a::MArray) = Base.dataids(getfield(a, :elements))

coordinate(name::Symbol) = name === :x ? 1 : name === :y ? 2 : name === :z ? 3 : name === :w ? 4 : 0
has_coordinate(a, name::Symbol) = ndims(a) == 1 && 1 <= coordinate(name) <= length(a) <= 4

@inline Base.getproperty(a::Union{SArray,MArray}, name::Symbol) =
    name === :data ? Tuple(a) : has_coordinate(a, name) ? a[coordinate(name)] : getfield(a, name)
Base.setproperty!(a::MArray, name::Symbol, x) =
    name === :data ? copyto!(a, x) : has_coordinate(a, name) ? (a[coordinate(name)] = x) : setfield!(a, name, x)

# The type that results are given: that of `A` with another element type or size.
similar_type(a::AbstractArray, changes...) = similar_type(typeof(a), changes...)
similar_type(::Type{A}, ::Type{T}=eltype(A)) where {A<:StaticArray,T} = similar_type(A, T, Size(A))
similar_type(::Type{A}, s::Size) where {A<:AbstractArray} = similar_type(A, eltype(A), s)
similar_type(::Type{<:AbstractArray}, ::Type{T}, ::Size{S}) where {T,S} = SArray{Tuple{S...},T,length(S),prod(S)}
similar_type(::Type{<:MArray}, ::Type{T}, ::Size{S}) where {T,S} = MArray{Tuple{S...},T,length(S),prod(S)}
similar_type(::Type{<:SizedArray}, ::Type{T}, ::Size{S}) where {T,S} = SizedArray{Tuple{S...},T,length(S),length(S),Array{T,length(S)}}
similar_type(::Type{A}, ::Type{T}, s::Size) where {A<:FieldArray,T} = s === Size(A) ? with_eltype(A, T) : similar_type(SArray, T, s)

@generated function with_eltype(::Type{A}, ::Type{T}) where {A,T}
    T === eltype(A) && return A
    is_generic = Tuple(A.parameters) === (eltype(A),) && T <: A.name.wrapper.var.ub
    return is_generic ? A.name.wrapper{T} : SArray{Tuple{size(A)...},T,ndims(A),length(A)}
end

similar(a::StaticArray, ::Type{T}, s::Size=Size(a)) where {T} = similar_type(a isa SizedArray ? SizedArray : MArray, T, s)(undef)
similar(a::StaticArray, s::Size) = similar(a, eltype(a), s)
similar(::Type{A}, ::Type{T}=eltype(A), s::Size=Size(A)) where {A<:StaticArray,T} = similar_type(MArray, T, s)(undef)
