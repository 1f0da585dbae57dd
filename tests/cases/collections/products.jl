include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case M'
@case M*M'
@case M'*[1,2]
@case v'*v
@case v*v'
@case [1,2]'*M
@case 2v'
@case [1 1;1 0]^10
@case kron([1,2],M)
@case M ≈ M .+ 1e-12
@case -M
@case M/2
@case float(v)
@case zero(M)
@case v == [3,1,2,5.0]
@case isless(v,[3,2])
@case [[1 2;3 4] for _ in 1:1, _ in 1:1]'
@case [1im 2]'
@case transpose([1im,2])*[1,2]
@case [1,2]'[1,:]
@case [1,2]' .+ 1
@case [true false]*[true,true]
@case [1 2;3 4]^0
@case [1 2;3 4]*[1 2;3 4]*[1,1]
@case [i/7+j for i in 1:5, j in 1:4] * [i/3-j/11 for i in 1:4, j in 1:2]
@case zeros(2, 0) * zeros(0, 2)
