using LinearAlgebra
include("../data/check.jl")
const present = print_typed

A, b = [4.0 1 2; 2 3 0; 1 1 5], [1, 2, 3]
S, D, U, T = Symmetric(A), Diagonal(b), UpperTriangular(A), Tridiagonal(A)
Y = SymTridiagonal([1, 2, 3], [4, 5])

@check D^2
@check D^-1
@check sqrt(D)
@check exp(D)
@check D'
@check D*b
@check b'*D
@check b'*D*b
@check D*D
@check D\D
@check D/D
@check D+I
@check I-D
@check 2D
@check D/2
@check D.^2
@check sqrt.(D)
@check D.+D
@check det(D)
@check logdet(D)
@check inv(D)
@check isposdef(D)
@check Matrix(D)
@check D[2,:]
@check D[1:2,1:2]
@check sum(D)
@check D==D
@check one(D)
@check zero(D)
@check pinv(D)
@check svdvals(D)
@check rank(D)
@check tr(D)
@check diag(D)
@check float(D)
@check [D D]
@check D*U
@check U*U
@check U+U
@check U+U'
@check U*2
@check -U
@check U*A
@check A*U
@check U\A
@check A/U
@check U^2
@check inv(U)
@check det(U)
@check eigvals(U)
@check copy(U')
@check U+I
@check triu(U,1)
@check Matrix(U)
@check UnitLowerTriangular(A)*b
@check UnitLowerTriangular(A)+I
@check inv(UnitUpperTriangular([1 2;0 1]))
@check S*b
@check S\b
@check S*S
@check S+S
@check S-A
@check 2S
@check S'
@check det(S)
@check inv(S)
@check eigmax(S)
@check S[1,:]
@check isposdef(S)
@check S.+1
@check T+T
@check T*2
@check T'
@check T+D
@check T\A
@check Y+Y
@check Y+D
@check Y*b
@check Y.*2
@check Y+T
@check inv(Y)
@check Y[1,2]
@check Bidiagonal([1,2],[3],:U)\[1,2]
@check Bidiagonal([1,2],[3],:U)+Bidiagonal([1,2],[3],:L)
@check norm(T)
@check sum(T,dims=1)
@check (givens(1.0,2.0,1,2)[1]*givens(3.0,1.0,2,3)[1])*A
@check A*(givens(1.0,2.0,1,2)[1]*givens(3.0,1.0,2,3)[1])'
@check one(S)
