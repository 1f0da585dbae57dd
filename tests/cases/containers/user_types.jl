include("data/case.jl")

struct Bag{K,V} <: AbstractDict{K,V}; ps::Vector{Pair{K,V}}; end
Base.iterate(b::Bag,s...)=iterate(b.ps,s...)
Base.length(b::Bag)=length(b.ps)
Base.get(b::Bag,k,d)=(i=findfirst(p->p[1]==k,b.ps); i===nothing ? d : b.ps[i][2])
bag=Bag([1=>2,3=>4])

@case bag[1]
@case bag[2]
@case haskey(bag,3)
@case collect(keys(bag))
@case sum(values(bag))
@case bag==Dict(bag)
@case merge(bag,Dict(5=>6))
@case filter(p->p[1]>1,bag)
@case findmax(bag)
@case copy(bag)

struct Evens <: AbstractSet{Int}; n::Int; end
Base.iterate(e::Evens,i=1)=i>e.n ? nothing : (2i,i+1)
Base.length(e::Evens)=e.n

@case 4 in Evens(2)
@case union(Evens(2),[1])
@case intersect(Evens(3),Evens(2))
@case setdiff(Evens(3),[2])
@case Evens(2)==Set([2,4])
@case filter(>(2),Evens(2))
@case maximum(Evens(3))

struct Name; s::String; end
Base.hash(n::Name,h::UInt)=hash(lowercase(n.s),h)
Base.:(==)(a::Name,b::Name)=lowercase(a.s)==lowercase(b.s)
Base.isless(a::Name,b::Name)=a.s<b.s

@case Dict(Name("a")=>1,Name("A")=>2)
@case unique([Name("a"),Name("A")])
@case sort([Name("b"),Name("a")])
@case extrema([Name("b"),Name("a")])
@case allunique([Name("a"),Name("A")])

struct Clash; n::Int; end
Base.hash(::Clash,h::UInt)=h

@case let s=Set(Clash.(1:40)); foreach(i->delete!(s,Clash(i)),2:39); push!(s,Clash(7)); t=copy(s); (sort([c.n for c in t]),Clash(7) in t,Clash(8) in t) end
@case let k=[1], d=Dict(k=>1,[5]=>2); push!(k,2); pop!(d); pop!(d); length(d) end

@case let d=Dict{Tuple{Int,Int},Int}(), m=zeros(Int,9,9), s=1, ok=true; for step in 1:5000; s=s*48271%2147483647; a,b=s%9+1,s÷9%9+1; k=(a,b*1000003); if s÷81%2==0; d[k]=step; m[a,b]=step; else; ok&=pop!(d,k,0)==m[a,b]; m[a,b]=0; end; ok&=length(d)==count(>(0),m)&&sum(values(d);init=0)==sum(m); end; ok end

@case let ok=true, s=1; for n in 0:70; v=[(s=s*48271%2147483647; (s%7,i)) for i in 1:n]; ok&=sort(v,lt=(a,b)->a[1]<b[1])==sort(v)==sort(v,by=first)==v[sortperm(big.(first.(v)))]; end; ok end

struct Pt; x::Int; y::Float64; end
mutable struct Box; x::Int; end
struct Link; x::Int; next::Union{Link,Nothing}; end

@case Dict(Pt(0,1)=>1)[Pt(0*-1,1)]
@case Dict{Any,Int}(Pt(0,1)=>1)[Any[Pt(0,1)][1]]
@case haskey(Dict(Pt(0,0.0)=>1),Pt(0,-0.0))
@case haskey(Dict(Box(1)=>1),Box(1))
@case objectid(1)==objectid(1.0)
@case objectid("ab")==objectid("a"*"b")
@case objectid((Int,:a,1,2,3,"x"))==objectid(Tuple(Any[Int,:a,1,2,3,"x"]))
@case IdDict(Vector=>1)[Vector]
@case objectid(Some{Any}(1))==objectid(Some{Any}(2))
@case Dict(sin=>1,cos=>2)[cos]
@case Dict(Main=>1)[Main]
@case IdDict{Any,Int}(big(1)=>1)|>length
@case Dict((a=1,b="x")=>1)[(a=1.0,b="x")]
@case Dict(1//2=>1)[0.5]
@case Dict(v"1"=>1)[v"1"]
@case Dict(1:2=>1)[[1,2]]
