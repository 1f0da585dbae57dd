include("data/case.jl")

@case let a=Int[]; for i in 1:100; push!(a,i); end; s=0; for i in 1:70; s+=popfirst!(a); end; (a,s,a[3],a .+ 1,copy(a)); end
@case let a=Int[]; for i in 1:100; pushfirst!(a,i); end; insert!(a,5,0); deleteat!(a,[1,4,9]); deleteat!(a,2:7); pop!(a); append!(a,a); prepend!(a,1:3); reshape(a,:,1); end
@case let a=collect(1:9); (splice!(a,2:3,[7,7,7]), splice!(a,1), splice!(a,3:2,1), keepat!(a,[1,3,4]), filter!(isodd,a), resize!(a,1), a) end
@case let a=[1,2,3,4]; b=reshape(a,2,2); b[1]=9; push!(a,5); (a,b) end
@case empty([1.0])
@case copy!([1],[1,2,3])
@case append!([1],(2,3),[4])
@case append!([1.0],x for x in 1:2)
@case prepend!([1],[2,3],[4])
@case pushfirst!([1],2,3)
@case push!([1],2,3)
@case push!([1],1.5)
@case splice!([1,2,3,4],[1,3])
@case deleteat!([1,2,3],[true,false,true])
@case deleteat!([1,2,3],(1,3))
