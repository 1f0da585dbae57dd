# Views of one triangle of a matrix.

abstract type AbstractTriangular{T} <: AbstractMatrix{T} end

Core.@each (Kind, Flipped) ((UpperTriangular, LowerTriangular), (LowerTriangular, UpperTriangular),
                            (UnitUpperTriangular, UnitLowerTriangular),
                            (UnitLowerTriangular, UnitUpperTriangular)) begin
    struct Kind{T,S<:AbstractMatrix{T}} <: AbstractTriangular{T}
        data::S

        Kind{T,S}(data) where {T,S} = (checksquare(data); new{T,S}(data))
    end

    Kind(A::AbstractMatrix) = A isa Kind ? A : Kind{eltype(A),typeof(A)}(A)
    Kind{T}(A::AbstractMatrix) where {T} = Kind(convert(AbstractMatrix{T}, A))
    convert(::Type{K}, A::Kind) where {K<:Kind} = A isa K ? A : Kind{eltype(K)}(A)
    map_storage(f, A::Kind) = Kind(f(A.data))
    adjoint(A::Kind) = Flipped(adjoint(A.data))
    transpose(A::Kind) = Flipped(transpose(A.data))
end

struct UpperHessenberg{T,S<:AbstractMatrix{T}} <: AbstractMatrix{T}
    data::S
end

const Upper{T} = Union{UpperTriangular{T},UnitUpperTriangular{T}}
const Lower{T} = Union{LowerTriangular{T},UnitLowerTriangular{T}}
const UnitTriangular{T} = Union{UnitUpperTriangular{T},UnitLowerTriangular{T}}
const Masked{T} = Union{Upper{T},Lower{T},UpperHessenberg{T}}

map_storage(f, A::UpperHessenberg) = UpperHessenberg(f(A.data))
parent(A::Masked) = A.data
size(A::Masked) = size(A.data)

bandwidths(A::Upper) = (0, bandwidths(A.data)[2])
bandwidths(A::Lower) = (bandwidths(A.data)[1], 0)
bandwidths(A::UpperHessenberg) = (1, size(A, 2))

@inline is_masked(A::Masked, i::Int, j::Int) = A isa Upper ? i > j : A isa Lower ? i < j : i > j + 1

@inline function getindex(A::Masked{T}, i::Int, j::Int) where {T}
    checkbounds(A, i, j)
    is_masked(A, i, j) && return T <: Number ? zero(T) : zero(A.data[j, i])
    return A isa UnitTriangular && i == j ? oneunit(T) : A.data[i, j]
end

function setindex!(A::Masked, x, i::Int, j::Int)
    checkbounds(A, i, j)
    if is_masked(A, i, j)
        iszero(x) || throw(ArgumentError("cannot set index ($i, $j) in the $(i > j ? "lower" : "upper") triangular " *
            "part of $(with_article(A)) matrix to a nonzero value ($x)"))
    elseif A isa UnitTriangular && i == j
        isone(x) || throw(ArgumentError("cannot set index ($i, $j) on the diagonal of $(with_article(A)) matrix to " *
            "a non-unit value ($x)"))
    else
        A.data[i, j] = x
    end
    return A
end

with_article(A::Masked) = string(A isa Union{UpperTriangular,UpperHessenberg} ? "an " : "a ", nameof(typeof(A)))

# The same matrix, with a diagonal that may be changed.
with_stored_diagonal(A) = A
with_stored_diagonal(A::UnitUpperTriangular) = UpperTriangular(Matrix(A))
with_stored_diagonal(A::UnitLowerTriangular) = LowerTriangular(Matrix(A))
