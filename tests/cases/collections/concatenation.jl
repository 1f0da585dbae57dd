include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case [v;v]
@case [v v]
@case [M;M]
@case [M M]
@case [M;v[1:3]']
@case [1;v;2:3]
@case ["a";"b"]
@case ["a" "b"]
@case [M [1,2]; 1 2 3 4]
@case [1;2;;3;4]
@case [1 2;3 4;;;5 6;7 8]
@case [M;;;M]
@case [v;;]
@case [1;;;]
@case [[1,2];3;;4;[5,6]]
@case Float64[1 2;3 4]
@case [1 2.0;"a" 4]
@case cat(M,M,dims=(1,2))
@case cat(v,v,dims=3)
@case reduce(vcat,[[1],[2,3]])
@case reduce(hcat,[[1,2],[2,3]])
@case stack([v,v])
@case stack([v,v];dims=1)
@case stack(x->(x,2x),1:3)
@case repeat(v,2)
@case repeat(v,2,2)
@case repeat(M,inner=(1,2),outer=(2,1))
@case repeat(M,2)
@case repeat(M,inner=2)
@case hcat()
@case vcat(1)
@case vcat([1], [2.0], 3)
@case hcat(1:2, [3, 4])
@case vcat([[1]], [[2]])
@case vcat((1,2),(3,4))
@case vcat(fill(1), fill(2))
@case hcat([1,2]', 3)
@case hvcat(2, 1, 2, 3, 4)
@case cat(1, 2; dims=3)
@case stack((i,j) for i in 1:2, j in 1:3)
@case stack(["ab","cd"])
@case stack(Vector{Int}[])
@case stack(NTuple{2,Int}[])
