include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case v .== [3 1]
@case .!(v .> 1)
@case ifelse.(v .> 1, v, 0)
@case v .+ missing
@case max.(v, 2)
@case v .=> 1
@case first.([(1, 2), (3, 4)])
@case getindex.(Ref(v), [1, 2])
@case getfield.([1 => 2], :first)
@case in.(1:3, Ref(v))
@case v .∈ Ref(1:2)
@case string.(v, "a")
@case "a" .* ["b", "c"]
@case Float64.(v)
@case Int.([1.5])
@case convert.(Float64, v)
@case zeros.(1:2)
@case tuple.(1:2, (3, 4))
@case v .|> (x -> x + 1) .|> sqrt
@case [sin, cos] .|> (f -> f(0))
@case (x -> nothing).(v)
@case ((x, y) -> x).(1, 2)
@case rand.() isa Float64
@case Set([1]) .+ 1
@case (x for x in 1:2) .+ 1
@case (1 => 2) .+ 1
@case [1, 2] .+ Int[]
@case [1] .+ Int[]
@case [] .+ 1
@case fill(1) .+ 1
@case A .+ ones(Int, 1, 1, 1, 2) |> size
@case clamp.(v, 2, 3)
@case v .^ -1
@case 2 .^ (0:3)
@case (1:3) .^ 2
@case -v'
@case v' .* 2
@case v' ./ 2
@case sqrt.(1:2)
@case round.(Int, [1.5, 2.5])
@case broadcast(+, 1, 2)
@case broadcast!(+, zeros(2), 1, [1, 2])
@case sum(Broadcast.instantiate(Broadcast.broadcasted(*, v, v)))
