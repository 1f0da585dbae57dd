# Names that LinearAlgebra does not export, for those who write their own matrices and factorizations.

const AdjointAbsMat{T} = Adjoint{T,<:AbstractMatrix}
const TransposeAbsMat{T} = Transpose{T,<:AbstractMatrix}
const RealHermSymComplexHerm{T<:Real,S} = Union{Hermitian{T,S},Symmetric{T,S},Hermitian{Complex{T},S}}
const RealHermSymComplexSym{T<:Real,S} = Union{Hermitian{T,S},Symmetric{T,S},Symmetric{Complex{T},S}}
const UpperOrUnitUpperTriangular{T,S} = Union{UpperTriangular{T,S},UnitUpperTriangular{T,S}}
const LowerOrUnitLowerTriangular{T,S} = Union{LowerTriangular{T,S},UnitLowerTriangular{T,S}}
const UpperOrLowerTriangular{T,S} = Union{UpperOrUnitUpperTriangular{T,S},LowerOrUnitLowerTriangular{T,S}}

public fillstored!, haszero, hermitian, hermitian_type, inertia, symmetric, symmetric_type, zeroslike

Core.@each (wrap, wrapped_type, Kind, on_number) ((symmetric, symmetric_type, Symmetric, identity),
                                                  (hermitian, hermitian_type, Hermitian, real)) begin
    wrap(A::AbstractMatrix, uplo::Symbol=:U) = Kind(A, uplo)
    wrap(x::Number, ::Symbol=:U) = oftype(x, on_number(x))
    wrapped_type(::Type{A}) where {A<:AbstractMatrix} = Kind{eltype(A),A}
    wrapped_type(::Type{T}) where {T<:Number} = T
end

haszero(::Type{T}) where {T} = nonmissingtype(T) <: Number && isconcretetype(nonmissingtype(T))
zeroslike(::Type{M}, dims...) where {M} = zeros(eltype(M), map(Base.to_shape, dims)...)
fillstored!(A::AbstractMatrix, x) = update_elements!(Returns(x), A)

sym_uplo(uplo::Char) = Symbol(char_uplo(uplo))
copy_similar(A::AbstractArray, ::Type{T}) where {T} = copyto!(similar(A, T, size(A)), A)
copymutable_oftype(A::AbstractArray, ::Type{T}) where {T} = copyto!(similar(A, T), A)
copy_oftype(A::AbstractArray, ::Type{T}) where {T} = eltype(A) === T ? copy(A) : convert(AbstractArray{T}, A)
eigtype(T) = root_type(T)
givensAlgorithm(f, g) = plane_rotation(f, g)
checknonsingular(info) = info == 0 || throw(SingularException(info))
inv!(A::Union{Factorization,AbstractTriangular}) = inv(A)

function chkstride1(arrays...)
    all(A -> stride(A, 1) == 1, arrays) || error("matrix does not have contiguous columns")
    return nothing
end

Core.@each (f, general, p) ((norm1, norm, 1), (norm2, norm, 2), (normInf, norm, Inf),
                            (opnorm1, opnorm, 1), (opnorm2, opnorm, 2), (opnormInf, opnorm, Inf)) begin
    f(x) = general(x, p)
end

normp(x, p) = norm(x, p)
norm_sqr(x) = x isa Number ? abs2(x) : norm(x)^2

function copytri!(A::AbstractMatrix, uplo::AbstractChar, conjugate::Bool=false)
    op, upper = conjugate ? adjoint : transpose, char_uplo(uplo) == 'U'
    for j in 1:checksquare(A), i in 1:j-1
        upper ? (A[j, i] = op(A[i, j])) : (A[i, j] = op(A[j, i]))
    end
    return A
end

# How many eigenvalues are positive, negative and zero.
function inertia(F::BunchKaufman; atol::Real=0, rtol::Real=atol > 0 ? 0 : size(F, 1) * eps(real(eltype(F))))
    values = eigvals(Hermitian(Matrix(F.D)))
    least = max(atol, rtol * maximum(abs, values; init=0))
    return count(>(least), values), count(<(-least), values), count(λ -> abs(λ) <= least, values)
end
