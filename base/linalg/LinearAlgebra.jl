# Julia always has this library loaded, so its methods of `*`, `adjoint` and the like work without
# `using LinearAlgebra`.
#
# Every algorithm is written once in Julia, for any number type, and takes LAPACK's steps so that
# signs and orders agree with Julia's. Large `Float64` and `ComplexF64` work goes to natives.jl.
module LinearAlgebra

using Core.Intrinsics
using ..Base: promote_op, require_one_based_indexing
import ..Base: *, +, -, /, \, ^, ==, adjoint, axes, convert, copy, copyto!, eltype, getindex, getproperty, inv,
    isapprox, kron, kron!, one, oneunit, parent, propertynames, setindex!, show, similar, size, transpose

export Adjoint, Transpose, Diagonal, Bidiagonal, Tridiagonal, SymTridiagonal, Symmetric, Hermitian, UpperTriangular,
    LowerTriangular, UnitUpperTriangular, UnitLowerTriangular, UpperHessenberg, UniformScaling, I
export Factorization, BunchKaufman, Cholesky, CholeskyPivoted, Eigen, GeneralizedEigen, Hessenberg, LDLt, LQ, LU, QR,
    QRPivoted, Schur, GeneralizedSchur, SVD, GeneralizedSVD, ColumnNorm, NoPivot, RowMaximum, RowNonZero
export LAPACKException, PosDefException, RankDeficientException, SingularException, ZeroPivotException, BLAS
export adjoint, adjoint!, axpby!, axpy!, bunchkaufman, bunchkaufman!, cholesky, cholesky!, cond, condskeel,
    copy_adjoint!, copy_transpose!, copytrito!, cross, det, diag, diagind, diagm, diagview, dot, eigen, eigen!, eigmax,
    eigmin, eigvals, eigvals!, eigvecs, factorize, givens, hermitianpart, hermitianpart!, hessenberg, hessenberg!,
    isdiag, ishermitian, isposdef, isposdef!, issuccess, issymmetric, istril, istriu, kron, kron!, ldiv!, ldlt, ldlt!,
    lmul!, logabsdet, logdet, lowrankdowndate, lowrankdowndate!, lowrankupdate, lowrankupdate!, lq, lq!, lu, lu!, lyap,
    mul!, norm, normalize, normalize!, nullspace, opnorm, ordschur, ordschur!, pinv, qr, qr!, rank, rdiv!, reflect!,
    rmul!, rotate!, schur, schur!, svd, svd!, svdvals, svdvals!, sylvester, tr, transpose, transpose!, tril, tril!,
    triu, triu!, ×, ⋅

Core.include(LinearAlgebra, "exceptions.jl")
Core.include(LinearAlgebra, "transpose.jl")
Core.include(LinearAlgebra, "natives.jl")
Core.include(LinearAlgebra, "banded.jl")
Core.include(LinearAlgebra, "triangular.jl")
Core.include(LinearAlgebra, "symmetric.jl")
Core.include(LinearAlgebra, "structure.jl")
Core.include(LinearAlgebra, "products.jl")
Core.include(LinearAlgebra, "norms.jl")
Core.include(LinearAlgebra, "generic.jl")
Core.include(LinearAlgebra, "scaling.jl")
Core.include(LinearAlgebra, "blocks.jl")
Core.include(LinearAlgebra, "factorization.jl")
Core.include(LinearAlgebra, "solve.jl")
Core.include(LinearAlgebra, "lu.jl")
Core.include(LinearAlgebra, "cholesky.jl")
Core.include(LinearAlgebra, "ldlt.jl")
Core.include(LinearAlgebra, "rotations.jl")
Core.include(LinearAlgebra, "reflectors.jl")
Core.include(LinearAlgebra, "qr.jl")
Core.include(LinearAlgebra, "hessenberg.jl")
Core.include(LinearAlgebra, "schur.jl")
Core.include(LinearAlgebra, "hermitian_eigen.jl")
Core.include(LinearAlgebra, "eigen.jl")
Core.include(LinearAlgebra, "svd.jl")
Core.include(LinearAlgebra, "pairs.jl")
Core.include(LinearAlgebra, "functions.jl")
Core.include(LinearAlgebra, "blas.jl")
Core.include(LinearAlgebra, "interfaces.jl")

end
