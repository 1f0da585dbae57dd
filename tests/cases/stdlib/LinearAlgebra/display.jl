using LinearAlgebra
include("../data/check.jl")
const present = display_compact

A, S, Z = [4.0 1; 2 3], [2.0 1; 1 3], [1.0 2; 2 4]

@check lu(A)
@check lu(Z)
@check lu(Z,check=false)
@check lu(Z,allowsingular=true)
@check lu([0. 1;1 0],NoPivot())
@check qr(A)
@check qr(A,ColumnNorm())
@check qr(A).Q
@check qr(A).Q'
@check typeof(qr(big.(A)))
@check lq(A)
@check cholesky(S)
@check cholesky(Symmetric(S,:L))
@check cholesky(A)
@check cholesky([1. 2;2 1])
@check cholesky([1. 2;2 1],check=false)
@check cholesky(S,RowMaximum())
@check cholesky(Z,RowMaximum())
@check svd(A)
@check schur(A)
@check hessenberg(A)
@check typeof(hessenberg(S))
@check typeof(hessenberg(Symmetric(S)))
@check bunchkaufman(S)
@check ldlt(SymTridiagonal(S))
@check typeof(lu(Tridiagonal(A)))
@check lu(A)'
@check I
@check 2.0I
@check I(2)
