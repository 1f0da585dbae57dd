include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case map(x -> x > 0 ? x : missing, Int[])
@case map(x -> (x, 1.0), Int[])
@case map(x -> error(), Int[])
@case map(identity, [])
@case map(string, ())
@case [x for x in Any[1, 2]]
@case [x for x in Any[1, "a"]]
@case [x for x in Real[]]
@case [(x, y) for x in 1:2, y in "ab"]
@case [x for x in (1, 2.0, missing)]
@case [x + y for x in 1:2 for y in 1:x]
@case [x for x in 1:0 for y in 1:x]
@case [k => x for (k, x) in pairs((a=1, b=2))]
@case [(a=x > 1 ? 1 : missing,) for x in 1:2]
@case [(x > 1 ? 1 : nothing, 2) for x in 1:2]
@case [T for T in (Int, Float64)]
@case [Int, Float64]
@case [sin, cos]
@case [nothing, 1]
@case [missing, 1, 2.0]
@case [1, 'a']
@case [[], [1]]
@case [1:2, [1]]
@case [(1,), (1, 2)]
@case Tuple{Int,Float64}[(1, 2)]
@case Vector{Int}[[1], [2.0]]
@case Union{Int,Nothing}[1, nothing]
@case Vector{Union{Int,Missing}}(missing, 2)
@case Matrix{Union{Int,Nothing}}(nothing, 1, 2)
@case Vector{String}(undef, 2)
@case Vector{String}(undef, 2)[1]
@case copy(Vector{String}(undef, 2))
@case Vector{String}(undef, 2)[[1]]
@case reverse(Vector{Any}(undef, 2))
@case vcat(Vector{Any}(undef, 1), Any[1])
@case fill(nothing, 2)
@case fill([], 2)
@case fill(Int, 2)
@case fill(1, (1:2,))
@case zeros(Int, 2, 0)
@case zeros(())
@case ones(Bool, 2)
@case zeros(Complex{Int}, 1)
@case zeros(-1)
@case zeros(2.0)
@case collect(5)
@case collect('a')
@case collect("ab")
@case collect(Float64, 1:2)
@case collect(Ref(1))
@case collect(zip(1:2, "ab"))
@case collect(zip([1 2], [3 4]))
@case collect(enumerate([5 6]))
@case collect(Dict(1 => 2))
@case collect(1 => 2)
@case collect((a=1, b=2.0))
@case collect(())
@case map(+, 1:2, (3, 4))
@case map(+, (1, 2), [3, 4])
@case map(!, trues(2))
@case map(isodd, 1:2)
@case map(x -> 1, trues(2))
@case map(uppercase, ["a"])
@case map(tuple, 1:2, 3:4, 5:6)
@case map(x -> 2x, view(v, 1:2))
@case map(x -> 2x, v')
@case map(x -> 2x, M')
@case map(sum, eachrow(M))
@case sum.(eachcol(M))
@case collect(eachrow(M))
@case map(x -> 2x, fill(1))
@case map(+)
@case foreach(identity, 1)
@case filter(isodd, A)
@case filter(isodd, (a=1, b=2))
@case filter(isodd, trues(2))
@case filter(isodd, view(v, :))
@case filter(x -> 1, v)
