using LinearAlgebra, SparseArrays
include("../data/check.jl")
const present = print_typed

A, b = [4.0 1 2; 2 3 0; 1 1 5], [1, 2, 3]
S, D, U, T = Symmetric(A), Diagonal(b), UpperTriangular(A), Tridiagonal(A)
M, v = sparse(A), sparsevec([1, 3], [1.0, 2], 3)

@check D\M
@check M+T
@check M-I
@check abs.(M)
@check cos.(v)
@check copy(M')
@check transpose(M)*M
@check permutedims(M)
@check sparse([1,1],[1,1],[1,2])
@check sparsevec(Dict(2=>1.))
@check nnz(view(M,:,1))
@check (N=copy(M); N[2,3]=7; N[1,1]=0; N)
@check (N=copy(M); N.*=2; N)
@check (N=copy(M); N[:,1].=0; N)
@check (N=spzeros(2,2); N.=[1 0;0 2]; N)
@check (N=zeros(3,3); N.=M.+1; N)
@check (N=spzeros(2,2); N[1,:]=[1,2]; N)
@check Symmetric(M)\b
@check Symmetric(M)*v
@check cumsum(v)
@check reverse(v)
@check real(M)
@check Float32.(M)
@check convert(SparseMatrixCSC{Float32,Int32},M)
@check normalize(v)
@check opnorm(M,1)
@check mul!(zeros(3),M,b,2,0)
@check rmul!(copy(M),2)
@check iszero(M)
@check M*[1 2;3 4;5 6]
@check sparse([1 2;3 4;5 7])\b
@check nzrange(M,2)
@check argmax(v)
@check exp.(M)[2,3]
@check hash(M)==hash(A)
@check M.+v
@check M.*b'
@check kron(sparse(I,2,2),v)
@check reduce(hcat,[v,v])
@check reduce(vcat,[M,M])
@check cat(M,M,dims=(1,2))
@check circshift(v,1)
@check prod(v)
@check diff(v)
@check lu(M)\[b b]
@check isposdef(M)
@check M[3:-1:1,[1,1]]
@check permute!(copy(M),[2,1,3],[3,2,1])
@check transpose!(copy(M),M)
@check ldlt(M+M'-7I)\b
@check lu!(lu(M),2M)\b
@check cholesky!(cholesky(M+M'),M+M'+I)\b
@check [M;;M]
@check LowerTriangular(M)*b
@check Matrix(LowerTriangular(M)^2)
