using LinearAlgebra
include("../data/sample_matrices.jl")

@check A\b
@check inv(A)
@check det(A)
@check logabsdet(A)
@check C\b
@check det(C)
@check T\(1:7)
@check W\[1,2,3]
@check b'/A
@check lu(A).p
@check lu(W).U
@check lu(T).L
@check lu(A)'\b
@check lu(C)'\b
@check inv(C)
