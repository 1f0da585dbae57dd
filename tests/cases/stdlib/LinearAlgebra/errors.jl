using LinearAlgebra
include("../data/check.jl")
const present = display_compact

A, S, Z = [4.0 1; 2 3], [2.0 1; 1 3], [1.0 2; 2 4]

@check A\[1,2,3]
@check ones(3,2)\[1,2]
@check inv(ones(2,3))
@check eigen([NaN 1;1 1])
@check lu([NaN 1;1 1])
@check cross([1,2],[1,2])
@check dot([1.],[1.,2])
@check dot([1],[1,2])
@check Diagonal([1,0])\[1,2]
@check Diagonal([1,2])*[1,2,3]
@check setindex!(Diagonal([1,2]),1,1,2)
@check setindex!(UpperTriangular(A),1,2,1)
@check setindex!(UnitLowerTriangular(A),2,1,1)
@check setindex!(Symmetric(A),1,2,1)
@check setindex!(Tridiagonal(ones(3,3)),1,3,1)
@check setindex!(Bidiagonal(ones(3,3),:U),1,3,1)
@check setindex!(SymTridiagonal(S),1,2,1)
@check setindex!(Hermitian(A.+0im),im,1,1)
@check SymTridiagonal(A)
@check SymTridiagonal([1,2],[1,2,3])
@check Tridiagonal([1],[1],[1])
@check Bidiagonal([1],[1],:U)
@check Symmetric(A,:X)
@check logdet([1 2;3 4])
@check eigmax([0 1;-1 0])
@check opnorm(A,3)
@check cond(A,3)
