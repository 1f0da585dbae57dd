include("data/case.jl")

@case first(())
@case Base.tail(())
@case Base.front(())
@case last(())
@case ntuple(identity,-1)
@case NTuple{3,Int}([1,2])
@case NTuple{1,Int}([1,2])
@case convert(NTuple{3,Int},(1,2))
@case (1,2)[[true]]
@case map(+,(1,2),(1,2,3))
@case first(Int[])
@case first(x for x in ())
@case first([1],-1)
@case pop!(Int[])
@case popfirst!(Int[])
@case resize!([1],-1)
@case Vector{Int}(undef,-1)
@case Matrix{Int}(undef,-1,2)
@case deleteat!([1,2,3],[2,1])
@case deleteat!([1,2,3],5)
@case deleteat!([1,2,3],2:5)
@case deleteat!([1,2,3],[1,5])
@case insert!([1,2,3],6,1)
@case popat!([1,2,3],6)
@case keepat!([1,2,3],[2,1])
@case size([1],0)
@case size([1 2],0)
@case size(1:2,0)
@case 1:0:3
@case 1.0:0:3
@case first(1:0)
@case (1:3)[5]
@case range(1,2,length=1)
@case range(1,2,length=-1)
@case range(1,step=1,length=-1)
@case range(1)
@case range(1,2,step=1,length=3)
@case range(step=1)
@case length(typemin(Int):typemax(Int))
@case [1,2]+[1,2,3]
@case [1 2]+[1,2]
@case [1 2;3 4]+[1 2 3;3 4 5]
@case (1:2)+(1:3)
@case [1,2].+[1,2,3]
@case [1,2].=[1,2,3]
@case [1,2].=[1 2;3 4]
@case (1,2).+(1,2,3)
@case Dict(1=>2).+1
@case map(+,[1 2],[1 2 3])
@case map(+,[1, 2],[1, 2, 3])
@case map(+,[1, 2],[1 2 3])
@case [1,2,3][1:2]=[1,2,3]
@case [1,2,3][[1,2]]=[1,2,3]
@case [1,2,3][[1,2]]=[1 2 3]
@case [1,2,3][1:2]=1
@case [1 2;3 4][1:2,1:2]=[1,2,3]
@case [1 2;3 4][1:2,1]=[1,2,3]
@case [1 2;3 4][1:2,:]=[1 2 3]
@case [1,2][1.0]
@case [1,2][true]
@case [1,2]["a"]
@case [1,2][[1.0]]
@case reshape(1:6,4,2)
@case reshape([1,2,3],4,2)
@case reshape([1,2,3],:,2)
@case reshape([1,2,3],:,:)
@case [[1,2] [1,2,3]]
@case [[1 2];[1 2 3]]
@case [[1 2];1]
@case [1 [1,2]]
@case [1 2;3]
@case [[1 2] [3];[1 2]]
@case [[1 2] [3,4];[1 2]]
@case [1;2;;3]
@case cat([1,2],[1,2,3],dims=3)
@case cat([1],dims=0)
@case stack([[1,2],[1]])
@case stack([])
@case permutedims([1 2],(1,1))
@case permutedims([1 2],(1,2,3))
@case dropdims([1 2],dims=2)
@case dropdims([1 2],dims=3)
@case reverse([1 2],dims=3)
@case repeat([1],-1)
@case eachindex([1],[1,2])
@case eachindex(IndexCartesian(),[1],[1,2])
@case [1 2]*[1 2]
@case [1 2]*[1,2,3]
@case [1,2]*[1,2,3]
@case [1,2]'*[1,2,3]
@case reinterpret(Int64,Int32[1,2,3])
@case reinterpret(Int64,["a"])
@case copyto!([1],[1,2])
@case copyto!([1],(1,2))
@case copyto!([1],1,[1,2],1,-1)
@case only([1,2])
@case only((1,2))
@case only(Int[])
@case NamedTuple{(:a,)}((1,2))
@case (a=1,)[:b]
@case (a=1,)[2]
@case map(+,(a=1,),(b=1,))
@case iterate(CartesianIndex(1,2))
@case logrange(-1,2,3)
@case logrange(0,2,3)
@case LinRange(1,2,1)
@case permute!([1,2],[1,1])
@case invperm([1,1])
@case diff([1 2],dims=3)
@case eachslice([1 2],dims=3)
@case selectdim([1 2],3,2)
