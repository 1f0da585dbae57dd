using LinearAlgebra
include("../data/sample_matrices.jl")

@check svd(A).U
@check svd(A).Vt
@check svd(W).U
@check svd(T).Vt
@check svd(T').U
@check svd(Matrix(T')).U
@check svd(C).Vt
@check svd(T,full=true).U
@check svdvals(W)
@check pinv(W)
@check nullspace(W)
@check rank([1 2;2 4])
@check cond(A)
@check cond(A,1)
@check opnorm(W)
@check nullspace([1 2 3;4 5 6;7 8 9])
@check sort(abs.(eigvals(A,P+T[1:4,[1,2,3,1]])))
@check sort(svdvals(A,P))
