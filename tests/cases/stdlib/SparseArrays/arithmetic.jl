using LinearAlgebra, SparseArrays, Statistics
include("../data/check.jl")
const present = print_typed

A, b = [4.0 1 2; 2 3 0; 1 1 5], [1, 2, 3]
S, D, U, T = Symmetric(A), Diagonal(b), UpperTriangular(A), Tridiagonal(A)
M, v = sparse(A), sparsevec([1, 3], [1.0, 2], 3)

@check v+v
@check 2v
@check v.*v
@check v'v
@check v⋅b
@check M*v
@check v'M
@check b'M
@check M'*b
@check M\b
@check M/2
@check M.^2
@check M^2
@check -M
@check M[2,:]
@check M[:,2]
@check M[end]
@check M[[1,2]]
@check M[M.>2]
@check sum(M)
@check sum(M,dims=2)
@check mean(M)
@check maximum(M,dims=1)
@check count(!iszero,M)
@check findnz(M)
@check findall(!iszero,v)
@check Array(v)
@check Vector(v)
@check [v;v]
@check [v v]
@check [M;b']
@check [M v]
@check sparse(I,2,2)
@check sparse(D)
@check spdiagm(1=>[1,2])
@check blockdiag(M,M)
@check dropzeros(M.*0)
@check issymmetric(M)
@check istriu(M)
@check M==A
@check M≈A
@check det(M)
@check tr(M)
@check D*M
@check M*D
