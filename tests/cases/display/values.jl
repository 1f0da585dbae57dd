mutable struct Node; value::Any; next::Node; Node(v) = new(v); end
struct Wrap{T}; x::T; end
struct Empty end
primitive type Byte 8 end
plain(x) = (show(stdout, MIME"text/plain"(), x); println())
both(x) = (show(x); println(); plain(x))
ring = Node(1); println(ring)
ring.next = Node("a"); ring.next.next = ring; println(ring)
nest = Any[1]; push!(nest, nest); both(nest)
own = Dict{Int,Any}(); own[1] = own; both(own)
foreach(both, Any[
    Wrap(1f0), Wrap([true]), Empty(), nothing, missing, Some(1), Some(nothing), Ref(1), (), (1,), (1, "a", 'b', :c), (a = 1,), (a = 1f0, var"b c" = true), (;),
    NamedTuple{(:a,),Tuple{Any}}((1,)), 1 => 2, 1 => 2 => 3, (1 => 2) => 3, Pair{Any,Any}(1, 2), (+) => sin, [1 => 2f0], Pair{Any,Int}[1 => 2],
    1:3, 1:2:9, 0.0:0.5:2.0, 'a':'e', 0x01:0x03, Base.OneTo(3), StepRangeLen(1, 0, 3), LinRange(0, 1, 4), LinRange(0f0, 1f0, 100), 1f0:3f0,
    CartesianIndex(1, 2), CartesianIndex(1), CartesianIndex(), CartesianIndices((2, 3)), CartesianIndices((2:3, 1:2)), LinearIndices((2, 2)), logrange(1, 100, 3),
    Int[], Any[], [1, -20, 300], [1.5, -10.25, NaN, Inf, 1e10], Float32[1, 2.5], [true, false], trues(2), trues(2, 2), UInt8[1, 2], ["a", "bc"], ['a'], [:a],
    Any[1, "a", 2.5, nothing, [1], 1 // 2], [[1], [2, 3]], [Int[], [1]], [Int8[1]], Vector{Any}[[1]], [(1, 2f0)], [(true, 1)], [(a = 1f0,)], [(a = 1, b = "x")], [nothing], [1, missing],
    [1 + 2im, -30 - 4im], [1.5 + 2im 1e-9im], [1 // 2, -30 // 7], [1 => "a", 100 => "bb"], [1 => 2 3 => 4], Vector{String}(undef, 2), Matrix{Any}(undef, 1, 2),
    [1 2; 30 4], [π 1 / 3; -100 2e10], ["a" "bb"; "ccc" "d"], ones(Int, 2, 1), zeros(0, 3), zeros(Int, 2, 0, 1), fill(1), fill("a"), reshape(1:8, 2, 2, 2),
    collect(reshape(1:4, 1, 2, 1, 2)), ones(Int, 1, 1, 1), ones(Int, 2, 1, 2), ones(Int, 2, 2, 1), [[1 2], [3 4]], view([1 2; 3 4], :, 1), view([1, 2, 3], [1, 2]), [1, 2]', transpose([1 2; 3 4]),
    reinterpret(UInt8, Int16[1]), PermutedDimsArray([1 2], (2, 1)), [Wrap(1), Wrap(2)], [Wrap(1), Wrap("a")], [Empty()], [1:2, 3:4], [Some(1)], [Int, Float64],
    Dict(1 => 2), Dict(), Dict("a" => [1.123456789]), Dict{Any,Any}(1 => 2f0), Dict(:a => 1f0), Dict(1 => Dict(2 => true)), [Dict(1 => 2)], [Dict(1 => 2f0)], IdDict(1 => 2), Dict(1 => (2 => 3)),
    Set([1]), Set{Int}(), Set([1f0]), Set(Any["a"]), [Set([1])], [Set{Int}()], BitSet([1, 5]), BitSet(), keys(Dict(1 => 2)), values(Dict(1 => "a")), keys(Dict()),
    pairs((a = 1, b = 2)), pairs([5, 6]), pairs((1, 2)), pairs([1 2]), eachrow([1 2; 3 4]), Core.svec(1, "a"), MIME("text/html"), big.([1, 20]), codeunits("ab"),
])
println(summary(1), " ", summary([1]), " ", summary(1:2), " ", summary((1, 2)), " ", summary(Dict()), " ", summary(Set([1])), " ", summary(Int))
println(repr([1 / 3, 2]; context = :compact => true), repr(1 => 2; context = :compact => true), repr("text/plain", [1]))
