include("data/case.jl")

@case mapreduce(x->x^2,+,1:3;init=0.5)
@case sum(Base.Broadcast.instantiate(Base.broadcasted(*,[1,2],2)))
@case maximum(x->x>1 ? 2.5 : 1,[1,2])
@case sum(x>1 ? 2.5 : 1 for x in 1:3)
@case prod(x for x in ("a",'b'))
@case sum(sum(x*y for y in 1:x) for x in 1:3)
@case maximum(maximum,[[1,2],[5]])
@case sum(sum,[[[1],[2]],[[3]]])
@case foldl((a,x)->[a,x],1:3)
@case foldl((a,x)->(a,x),1:4)
@case reduce((a,b)->(a,b),[1,2,3])
@case collect(Iterators.accumulate(/,[1,2]))
@case collect(Iterators.flatten((1:1,"a")))
@case [y for x in (1,2.5) for y in (x,x)]
@case sum(eachrow([1 2;3 4]))
@case map(sum,eachcol([1 2;3 4]))
@case minimum(eachindex("ab"))
@case argmax(x->(x%2,-x),1:5)
@case count(==('a'),"banana")
@case all(isdigit,"")
@case any(>(1),(1,2,3,4,5,6))
@case sum(ntuple(identity,40))
@case 3 in (1,"a",3.0,:b,5)
@case findmin(Dict(1=>2.0))
@case mergewith(vcat)(Dict(1=>[1]),Dict(1=>[2]))
@case cumsum([1//2,1//3])
@case accumulate((a,b)->a+b/2,[1,2])
@case cumsum(Any[])
@case accumulate(*,Any["a","b"])
@case cumsum(Float32[1,2])
@case accumulate(min,[2.0 1;0 5],dims=2)
@case sum([1.0 2;3 4],dims=())
@case sum(Dict(1=>2))
@case reverse(Dict(1=>2))
@case first(Set([1]),2)
@case last(Set([1]))
@case Set([1])[1]
@case only(Dict(1=>2))
@case Tuple(Set([1]))
@case NamedTuple(Dict(:a=>1))
@case (;Dict(:a=>1)...)
@case Set([1]).+1
@case rand(Set([4]))
@case rand(Dict(1=>2))
@case eltype(keys(Dict(1=>2)))
@case isempty(values(Dict()))
@case 2 in values(Dict(1=>2))
@case sort(collect(pairs(Dict(1=>2))))
@case Dict([1,2].=>[3,4])
@case get!(IdDict(),1,2)
@case Dict{Symbol,Any}(pairs((a=1,)))
@case Dict{Int,Vector{Int}}(1=>[])
@case Set{Vector{Int}}([[]])
@case Set([(1,2)])==Set([(1.0,2.0)])
@case convert(Set{Float64},Set([1]))
@case Dict{Union{Int,String},Int}(1=>1,"a"=>2)["a"]
@case Dict{Tuple{Int,Any},Int}((1,"a")=>1)[(1,"a")]
@case Dict{AbstractString,Int}("a"=>1)[SubString("a")]
@case Dict(SubString("a")=>1)["a"]
@case Dict{UInt8,Int}(1=>1)[300]
@case Dict(('a',1)=>1)[('a',1)]
@case Dict((typemax(Int),typemin(Int),5)=>1)[(typemax(Int),typemin(Int),5)]
@case Dict{Tuple{Int,Int},Int}((1.0,2.0)=>1)
@case empty(Set([1]),Float64)
@case Dict{Int}()
@case Dict{Union{},Int}()|>isempty
@case Set{Union{}}()|>collect
@case Set([nothing])
@case Dict(1=>missing)[1]
@case Dict(1=>())[1]
@case Dict(1=>false)[1]
@case Set([false,true])|>length
