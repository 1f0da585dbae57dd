# Lazy transposes. Both are recursive: they transpose each element too.

Core.@each (Wrapper, op, op!) ((Adjoint, adjoint, adjoint!), (Transpose, transpose, transpose!)) begin
    struct Wrapper{T,S} <: AbstractMatrix{T}
        parent::S
    end

    Wrapper(A) = Wrapper{eltype(A) <: Number ? eltype(A) : promote_op(op, eltype(A)),typeof(A)}(A)
    op(A::AbstractVecOrMat) = Wrapper(A)
    op(A::Wrapper) = A.parent
    wrapper_op(::Wrapper) = op

    function op!(dest::AbstractVecOrMat, A::AbstractVecOrMat)
        (axes(dest, 1), axes(dest, 2)) == (axes(A, 2), axes(A, 1)) || throw(DimensionMismatch("transpose"))
        return copyto!(dest, Wrapper(A))
    end
end

const AdjOrTrans{T,S} = Union{Adjoint{T,S},Transpose{T,S}}
const AdjointAbsVec{T} = Adjoint{T,<:AbstractVector}
const TransposeAbsVec{T} = Transpose{T,<:AbstractVector}
const AdjOrTransAbsVec{T} = AdjOrTrans{T,<:AbstractVector}
const AdjOrTransAbsMat{T} = AdjOrTrans{T,<:AbstractMatrix}

adjoint(A::Transpose{<:Real}) = A.parent
transpose(A::Adjoint{<:Real}) = A.parent

parent(A::AdjOrTrans) = A.parent
size(A::AdjOrTrans) = (size(A.parent, 2), size(A.parent, 1))
axes(A::AdjOrTrans) = A.parent isa AbstractVector ? (Base.OneTo(1), axes(A.parent)[1]) : reverse(axes(A.parent))
Base.IndexStyle(::Type{<:AdjOrTransAbsVec}) = IndexLinear()
Base.dataids(A::AdjOrTrans) = Base.dataids(A.parent)
Base.unaliascopy(A::AdjOrTrans) = typeof(A)(Base.unaliascopy(A.parent))
Base.strides(A::AdjOrTrans) = (stride(A.parent, 2), stride(A.parent, 1))

@inline function parent_position(A::AdjOrTrans, i::Int, j::Int)
    A.parent isa AbstractMatrix && return (j, i)
    checkbounds(A, i, j)
    return (j,)
end

parent_position(v::AdjOrTransAbsVec, i::Int) = (checkbounds(v, i); (firstindex(v.parent) + i - 1,))

@inline getindex(A::AdjOrTrans{T}, i::Int, j::Int) where {T} = wrapper_op(A)(A.parent[parent_position(A, i, j)...])::T
@inline getindex(v::AdjOrTransAbsVec{T}, i::Int) where {T} = wrapper_op(v)(v.parent[parent_position(v, i)...])::T
getindex(v::AdjOrTransAbsVec, ::Colon, picks::Union{Colon,AbstractVector{Int}}) = wrapper_op(v)(v.parent[picks])
setindex!(A::AdjOrTrans, x, i::Int, j::Int) = (A.parent[parent_position(A, i, j)...] = wrapper_op(A)(x); A)
setindex!(v::AdjOrTransAbsVec, x, i::Int) = (v.parent[parent_position(v, i)...] = wrapper_op(v)(x); v)

similar(A::AdjOrTrans, ::Type{T}, dims::Dims) where {T} = similar(A.parent, T, dims)
similar(v::AdjOrTransAbsVec, ::Type{T}) where {T} = wrapper_op(v)(similar(v.parent, promote_op(wrapper_op(v), T)))
copy(v::AdjOrTransAbsVec) = wrapper_op(v)(copy(v.parent))
copy(A::AdjOrTransAbsMat) = eltype(A) <: Number ? Base.copymutable(A) : map(copy, A)
Base.vec(v::Union{TransposeAbsVec{<:Number},AdjointAbsVec{<:Real}}) = v.parent

# A row vector has one element to a column.
Broadcast.any_line(v::AdjOrTransAbsVec, start) = Broadcast.Constant{eltype(v)}(Broadcast.element(v, start))

# Row vectors stay row vectors under these.
Core.@each (Row, op) ((AdjointAbsVec, adjoint), (TransposeAbsVec, transpose)) begin
    Base.map(f, v::Row, others::Row...) = op(map((xs...) -> op(f(map(op, xs)...)), v.parent, map(parent, others)...))
    Base.hcat(v::Row, others::Union{Number,Row}...) = op(vcat(v.parent, map(op, others)...))
    Base.:-(v::Row) = op(-v.parent)
    Base.:+(u::Row, v::Row) = op(u.parent + v.parent)
    Base.:-(u::Row, v::Row) = op(u.parent - v.parent)
    *(x::Number, v::Row) = op(v.parent * op(x))
    *(v::Row, x::Number) = op(op(x) * v.parent)
    Base.:/(v::Row, x::Number) = op(op(x) \ v.parent)
end

Base.:-(A::AdjOrTransAbsMat) = wrapper_op(A)(-A.parent)
Base.conj(A::Adjoint{<:Complex}) = transpose(A.parent)
Base.conj(A::Transpose{<:Complex}) = adjoint(A.parent)

Base.showarg(io::IO, A::AdjOrTrans, toplevel) = Base.show_wrapper(io, A, toplevel, "$(wrapper_op(A))(", "")

function Base.show(io::IO, v::Union{AdjointAbsVec{<:Real},TransposeAbsVec{<:Number}})
    print(io, wrapper_op(v), "(")
    show(io, v.parent)
    print(io, ")")
end
