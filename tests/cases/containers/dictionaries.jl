include("data/case.jl")

@case Dict(1=>2)[1.0]
@case Dict(1=>2)[0x01]
@case haskey(Dict(0=>2),-0.0)
@case Dict(1.0=>2)[1]
@case Dict("a"=>1)[SubString("ab",1,1)]
@case Dict((1,2)=>3)[1.0,0x2]
@case Dict((1,2)=>3)[(1,2,3)]
@case Dict(:a=>1)["a"]
@case Dict('a'=>1)[97]
@case Dict(NaN=>1)[NaN]
@case Dict([1]=>1)[[1.0]]
@case Dict(missing=>1,nothing=>2)[missing]
@case Dict(typemax(Int)=>1)[big(typemax(Int))]
@case Dict{Any,Any}(1=>1,1.0=>2)
@case Dict(zip(1:2,"ab"))
@case Dict(pairs((a=1,b=2.0)))
@case Dict(enumerate("ab"))
@case Dict(:a=>[1],:b=>[2.0])
@case Dict(x=>(x>1 ? "a" : 1) for x in 1:2)
@case Dict(Int=>1,String=>2)
@case Dict(:f=>sin,:g=>cos)
@case Dict(Pair{Any,Any}(1,2),3=>4)
@case Dict(true=>1)
@case Dict(Dict(1=>2))
@case Dict(Pair[1=>2,3=>4])
@case Dict(Any[1=>2])
@case Dict(("a"=>1,"b"=>2.0))
@case get!(Dict{Int,Float64}(),1,2)
@case get!(Vector{Int},Dict{Int,Vector{Int}}(),1)
@case get(()->5,Dict(),1)
@case getkey(Dict(1=>2),1.0,0)
@case pop!(Dict(1=>2))
@case pop!(Dict(1=>2),3,4)
@case delete!(Dict(1=>2),1)
@case mergewith(+,Dict(1=>2),Dict(1=>3,2=>1))
@case merge!(Dict(1=>2),Dict(2=>3))
@case filter(p->p[2]>1,Dict(1=>1,2=>2))
@case filter!(p->p[2]>1,Dict(1=>1,2=>2))
@case Dict(1=>2)==Dict(1.0=>2.0)
@case Dict(1=>missing)==Dict(1=>missing)
@case isequal(Dict(1=>NaN),Dict(1=>NaN))
@case (1=>2) in Dict(1=>2)
@case collect(Dict(1=>2))
@case collect(values(Dict(1=>2)))
@case empty(Dict(1=>2),String)
@case convert(Dict{Float64,Any},Dict(1=>2))
@case map!(-,values(Dict(1=>2)))
@case keys(Dict(1=>2))==Set([1])
@case push!(Dict(),1=>2,3=>4)
@case first(Dict(1=>2))
@case eltype(Dict)
@case Dict{String,Int}(:a=>1)
@case Dict{Int,Int}(1=>"a")
@case copy(keys(Dict(1=>2)))
@case filter(isodd,keys(Dict(1=>2)))
@case length(IdDict([1]=>1,[1]=>2))
@case haskey(IdDict{Any,Int}(1=>1),1.0)
@case deepcopy(Dict([1]=>[2]))
@case let k=[1]; w=WeakKeyDict(k=>2); (w[k],length(w),collect(w)) end
@case Dict(1=>nothing)[1]
@case Dict(nothing=>1)[nothing]
@case Dict(()=>1)[()]
@case Dict(CartesianIndex(1,2)=>1)[CartesianIndex(1,2)]
@case [Dict(1=>2),Dict("a"=>2)]
@case Dict(Set([1,2])=>1)[Set([2,1])]
@case Dict(Int128(1)=>1)[1]
@case Dict(1=>1)[1+0im]
@case get(Dict(1=>1),π,0)
@case get(Dict(1=>1),Inf,0)
@case sizehint!(Dict(),10)

@case let d=Dict(i=>i for i in 1:100); for i in 1:95; delete!(d,i); end; for i in 1:3; d[i]=0; end; d end
@case let s=Set([(0,1000003),(1,0),(2,-1000003)]); delete!(s,(1,0)); ((0,1000003) in s,(1,0) in s,(2,-1000003) in s,length(s)) end
@case let s=Set(1:50),t=0; while !isempty(s); t+=pop!(s); end; t end
@case let d=Dict(1=>1,2=>2); for k in keys(d); delete!(d,k); end; d end

@case Dict([1,2])
@case Dict(1)
@case Dict()
@case Dict([])
@case Dict(x=>x for x in [])
@case Dict(x=>x/2 for x in Int[])
@case Dict([(1,2),(1.0,"a")])
@case Dict(1=>2,2.0=>3.0)
@case Dict(1=>nothing,2=>3)
@case Dict([[1,2],[3,4]])
@case Dict{Int,Int}(1.5=>2)
@case Dict{Float64,Int}(2^60+1=>2)
@case pop!(Dict())
@case pop!(Set())
@case pop!(Set([1]),2)
@case 1 in Dict(1=>2)
@case merge(Dict(1=>2),Dict(1.5=>2.5))
@case keys(Dict(1=>2))[1]
@case IdDict{Int,Int}(1.0=>2)
@case IdDict(1=>2,2.0=>3)
@case Base.ImmutableDict(1=>2,3=>4)
@case WeakKeyDict(1=>2)
@case Set()
@case Set(x for x in [])
@case Set(1)
@case union([1],[2.0])
@case intersect([1,2],[2.0])
@case setdiff([1,2],[2.0])
@case symdiff([1,1,2],[2.0])
@case union(Set([1]),[2.0])
@case intersect(Set([1]),[1.0])
@case union((1,2),(2,3))
@case intersect("ab","b")
@case union(keys(Dict(1=>2)),[3])
@case intersect([1,2],Set([1]))
@case intersect(Set(Any[1,2]),Set([1]))
@case BitSet([1,-3])
@case first(BitSet())
@case pop!(BitSet())
@case pop!(BitSet([1]),2)
@case union(BitSet([1]),[2.5])
