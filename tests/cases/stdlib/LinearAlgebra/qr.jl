using LinearAlgebra
include("../data/sample_matrices.jl")

@check qr(A).R
@check Matrix(qr(T).Q)
@check qr(C).R
@check qr(T,ColumnNorm()).p
@check qr(W).R
@check lq(W).L
@check Matrix(lq(W).Q)
@check det(qr(A).Q)
@check qr(T).Q[:,1]
@check qr(T)\(1:7)
@check [1 2;2 4;3 6]\[1,2,3]
