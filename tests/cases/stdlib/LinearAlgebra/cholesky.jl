using LinearAlgebra
include("../data/sample_matrices.jl")

@check cholesky(P).U
@check cholesky(P)\b
@check logdet(cholesky(P))
@check cholesky(Hermitian(C'C,:L)).L
@check cholesky(P,RowMaximum()).p
@check inv(cholesky(P))
@check bunchkaufman(S).D
@check bunchkaufman(S).U
@check bunchkaufman(H)\b
@check lowrankupdate(cholesky(P),float(b)).U
