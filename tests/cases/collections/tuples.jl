include("data/case.jl")

@case (1,2,3)[2:3]
@case (1,2,3)[[1,3]]
@case ntuple(i->i^2,12)
@case ntuple(i->i^2,Val(20)) |> reverse
@case map(+,(1,2),(3,4),(5,6))
@case filter(isodd,(1,2,3))
@case ((1,2)<(1,3), (1,missing)==(1,2), isless((1,),(1,2)))
@case eltype((1,2.0))
@case eltype((1,nothing))
@case merge((a=1,b=2),(b=3.0,c=4))
@case Base.structdiff((a=1,b=2),(a=0,))
@case let (a,b...,c)=[1,2,3,4]; (a,b,c) end
@case let (a,b...)=1:4; (a,b) end
@case Base.setindex((1,2,3),9,2)
@case circshift((1,2,3),1)
@case NTuple{3,Float64}(1:5)
@case convert(Tuple{Float64,Int},(1,2.0))
@case @NamedTuple{a::Float64}((1,))
@case (; (:a=>1, :b=>2, :a=>3)...)
@case (a=1,b=2)[(:b,)]
@case map(+,(a=1,),(a=2,))
@case ((; kw...) -> collect(kw))(a=1,b=2.0)
