include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case A[2,:,2:3]
@case A[:,[1,3],end]
@case A[5]
@case A[:]
@case A[2,3,4,1]
@case A[2,3]
@case M[CartesianIndex(2,1)]
@case M[[CartesianIndex(2,1),CartesianIndex(1,1)]]
@case M[M .> 2]
@case M[[true,false],:]
@case M[:,[true,false]]
@case M[[1 2;2 1]]
@case M[CartesianIndices((1:2,2:3))]
@case M[3,1]
@case M[1,4]
@case M[0]
@case v[2:3]
@case v[4:-1:1]
@case v[3:9]
@case v[]
@case v[2,1]
@case fill(1)[]
@case zeros(0, 3)[:, 1]
@case [1,2,3][Int[]]
@case [1,2,3][[]]
@case [1,2,3][0x02]
@case [1,2,3][0x01:0x02]
@case [1 2;3 4][CartesianIndex(), 1, :]
@case [1 2;3 4][:, [CartesianIndex()], :]
@case reshape(1:8,2,2,2)[[true false; false true], 2]
@case CartesianIndices(M)
@case LinearIndices(M)
@case LinearIndices(M)[2,2]
@case CartesianIndices(M)[4]
@case CartesianIndices(M)[1:1,2:3]
@case CartesianIndex(1,1):CartesianIndex(2,2)
@case CartesianIndices(M) .+ CartesianIndex(1,1)
@case eachindex(view(M,1:2,1:2))
@case collect(pairs(v))
@case let a=zeros(2,2); a[:,:] = 1:4; a end
@case let a=zeros(2,2,2); a[:,1,:] = [1 2;3 4]; a end
@case let a=zeros(2,3); a[:,:] = ones(3,2); a end
@case let a=zeros(2,2,2); a[:,:,:] = ones(2,4); a end
@case let a=zeros(4); a[1:4] = [1 2;3 4]; a end
