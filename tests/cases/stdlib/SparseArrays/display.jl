using LinearAlgebra, SparseArrays
include("../data/check.jl")
const present = display_compact

A, v = sparse([1, 2, 3, 1], [1, 2, 3, 3], [4.0, 5, -6.5, 1]), sparsevec([1, 10], [1.5, -22.0], 12)
L = spdiagm(0 => fill(2.0, 20), 1 => fill(-1.0, 19), -1 => fill(-1.0, 19))

@check A
@check A'
@check v
@check spzeros(3)
@check spzeros(0,2)
@check spzeros(2,2)
@check L
@check sparse([1,2],[1,2],[1,1],16,15)
@check sparse([1,2],[1,2],[1,1],15,15)
@check sparse([1,300],[1,900],[1,1])
@check A.+1
@check diag(A)
@check sparse([0],[1],[1])
@check sparse([3],[1],[1],2,2)
@check sparse([1],[3],[1],2,2)
@check sparse([1,2],[1],[1])
@check A[4,1]
@check sparsevec([4],[1],3)
@check spzeros(2,2)\ones(2)
@check sparse([1. 2;2 4])\ones(2)
@check cholesky(-L)
@check A*ones(2)
@check A*spzeros(2,2)
@check sparse([true false])
@check nnz(A-A)
@check nnz(0*A)
@check spzeros(-1,2)
