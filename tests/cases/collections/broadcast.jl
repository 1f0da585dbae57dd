include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case M .+ [1,2]
@case M .+ [1 2 3]
@case v .* v'
@case (1:3) .* (1:2)'
@case v .^ 2
@case (1,2) .+ 1
@case (1,2) .+ [1,2]
@case 1 .+ 2
@case parse.(Int, ["1","2"])
@case round.(M ./ 7; digits=2)
@case (x->x>1 ? 1 : 2.0).(v)
@case (x->x>1 ? 1 : 2.0).(Int[])
@case Any[1,2.0] .+ 1
@case v .> 1 .&& v .< 5
@case @. v * 2 + sin(v)
@case @. $sum(v) + v
@case let a=zeros(4); @. a += v * 2; a end
@case map(.+, [[1],[2]], [[1],[2]])
@case fill(1) + fill(2)
@case Broadcast.flatten(Broadcast.broadcasted(+, Broadcast.broadcasted(*,v,2), 1)) |> Broadcast.materialize
@case collect(Broadcast.broadcasted(+, M, 1))
@case let a=[[1],[2]]; a[1] .= 5; a end
@case let a=zeros(2,2); a .= (1,2); a .+= [1 2]; a end
@case let a=fill(0); a .= 3; a end
@case let a=[1,2]; a .= 1.5 end
@case (1,2) .+ (1,)
@case () .+ 1
@case Ref(1) .+ 1
@case string.(:a, [1,2])
@case length.(["a","bc"])
@case isa.([1,2.0], Int)
