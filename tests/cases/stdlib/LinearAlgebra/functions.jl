using LinearAlgebra
include("../data/sample_matrices.jl")

@check exp(A/5)
@check sqrt(P)
@check sqrt(A)
@check log(A+30I)
@check log(A)
@check cos(A/3)
@check sin(C/5)
@check tanh(A/9)
@check cbrt(A)
@check acos(A/40)
@check atan(A/40)
@check 2^(A/9)
@check exp(H/9)
@check lyap(A,S)
@check A^-2
