using LinearAlgebra
include("../data/sample_matrices.jl")

@check schur(A).T
@check schur(A).Z
@check hessenberg(A).H
@check Matrix(hessenberg(A).Q)
@check hessenberg(Symmetric(S)).H
@check schur(C).values
@check ordschur(schur(A),[false,false,false,true]).values
