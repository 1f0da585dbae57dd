using LinearAlgebra
include("../data/sample_matrices.jl")
D, U, R, B = Diagonal(b), UpperTriangular(A), Tridiagonal(A), Bidiagonal(A, :L)
Y = SymTridiagonal([4.0, 5, 6, 7], [1.0, 2, 3])

@check D*A
@check A*D
@check D\A
@check A/D
@check U\b
@check U'\b
@check R\b
@check B\b
@check Y\b
@check R*b
@check R*R
@check det(R)
@check det(Y)
@check inv(R)
@check inv(U)
@check lu(R).L
@check ldlt(Y)\b
@check Matrix(D+R)
@check Matrix(Y-2I)
@check [A I;I A]
@check [b' 1; I b]
@check kron(D,[1 2])
@check diagm(1=>[1,2],0=>[3,4,5])
@check normalize(b)
@check dot(b,A,b)
@check tr(A)
@check triu(W,1)
@check sum(Symmetric(A))
@check eigvals(Y)
