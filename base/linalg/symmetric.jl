# Views that mirror one triangle of a matrix.

Core.@each (Kind, op) ((Symmetric, transpose), (Hermitian, adjoint)) begin
    struct Kind{T,S<:AbstractMatrix} <: AbstractMatrix{T}
        data::S
        uplo::Char
    end

    Kind(A::AbstractMatrix, uplo::Symbol=:U) = (checksquare(A); Kind{eltype(A),typeof(A)}(A, char_uplo(uplo)))

    function Kind(A::Kind, uplo::Symbol=Symbol(A.uplo))
        char_uplo(uplo) == A.uplo || throw(ArgumentError("Cannot construct $(nameof(Kind)); uplo doesn't match"))
        return A
    end

    convert(::Type{K}, A::Kind) where {K<:Kind} = A isa K ? A : convert(AbstractMatrix{eltype(K)}, A)
    map_storage(f, A::Kind) = Kind(f(A.data), Symbol(A.uplo))
    mirror_op(::Kind) = op
    op(A::Kind) = A
end

const HermOrSym{T,S} = Union{Hermitian{T,S},Symmetric{T,S}}
const SelfAdjoint = Union{Hermitian,Symmetric{<:Real},SymTridiagonal{<:Real}}

adjoint(A::Symmetric{<:Real}) = A
transpose(A::Hermitian{<:Real}) = A
parent(A::HermOrSym) = A.data
size(A::HermOrSym) = size(A.data)

@inline function getindex(A::HermOrSym{T}, i::Int, j::Int) where {T}
    i == j && A isa Hermitian && T <: Number && return convert(T, real(A.data[i, i]))
    return i == j || (A.uplo == 'U') == (i < j) ? A.data[i, j] : convert(T, mirror_op(A)(A.data[j, i]))
end

function setindex!(A::HermOrSym, x, i::Int, j::Int)
    i == j || throw(ArgumentError("Cannot set a non-diagonal index in a " *
        "$(A isa Hermitian ? "Hermitian" : "symmetric") matrix"))
    A isa Hermitian && !isreal(x) &&
        throw(ArgumentError("Cannot set a diagonal entry in a Hermitian matrix to a nonreal value"))
    A.data[i, j] = x
    return A
end

hermitianpart(x::Number) = float(real(x))
hermitianpart(A::AbstractMatrix, uplo::Symbol=:U) = (checksquare(A); Hermitian((A + A') / 2, uplo))
hermitianpart!(A::AbstractMatrix, uplo::Symbol=:U) = Hermitian(copyto!(A, hermitianpart(A).data), uplo)
