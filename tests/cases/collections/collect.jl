include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case [x^2 for x in 1:3]
@case [x/2 for x in Int[]]
@case [x>1 ? 1 : 2.0 for x in 1:3]
@case [x>1 ? 1 : nothing for x in 1:3]
@case [i+j for i in 1:2, j in 1:3]
@case [i for i in 1:9 if isodd(i)]
@case map(+,v,v)
@case map(Float64, [])
@case map(x->2x, M)
@case filter(isodd, 1:9)
@case filter(isodd, v)
@case collect((1,2.0))
@case [1:2,1:2:5]
@case [1:2,1.0:2]
@case [[1],[2.0]]
@case [[1],["a"]]
@case [1=>2,1=>2.0]
@case [(a=1,),(a=2.0,)]
@case [(1,2),(1.0,2)]
@case first(v,2)
@case last(v,2)
@case first(1:9,2)
@case copyto!(zeros(5),2,v,2,3)
@case copyto!(zeros(3,3),M)
@case get(v,7,0)
@case similar(M,Int,0)
@case Vector{Float64}(1:2)
@case Matrix{Int}(M)
@case Vector(1:2)
@case Array(M')
@case convert(Vector{Any},v)
@case invperm([2,3,1])
@case selectdim(A,2,1)
@case isassigned(Vector{Any}(undef,2),1)
