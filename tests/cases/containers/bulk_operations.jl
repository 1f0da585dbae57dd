# Operations that have a quicker path for plain elements, at the edges of that path.
attempt(f) = try f() catch e; typeof(e) end
sorted(s) = sort(collect(s))

function mixed_literals(i, s)
    println(typeof(Dict("a" => i, "b" => s)), typeof(Dict(:a => i, :b => 1.5)), typeof(Dict(1 => nothing, 2.5 => i)))
    println(typeof(Dict("a" => [i], "b" => [s])), typeof(Dict(Pair{Any,Any}(1, 2), 3 => 4)), Dict(1 => i, 1.0 => s))
end
mixed_literals(1, "s")

function sets(wide)
    s = Set([3, 1, wide, 3, -wide, 0])
    delete!(s, 1)
    t = union!(copy(s), [7, 3, wide, 1], Set([8]), 9:10)
    println(sorted(s), sorted(t), length(t), sorted(union!(t, t)) == sorted(t))
    println(sorted(setdiff(t, s)), sorted(intersect(t, s)), sorted(intersect(s, [wide, 5, wide])), sorted(union(s, t)) == sorted(t))
    many = Set(collect(1:200))
    foreach(i -> delete!(many, i), 1:190)
    println(sorted(union!(many, [5, 200, 5, 6])), 5 in many, 7 in many)
    println(sorted(intersect(Set([1, 2]), [1.0, 3.0])), sorted(setdiff(Set([1, 2]), Set([1.0]))), sorted(Set("hello, wörld")))
    ids = push!(IdSet{Any}(), [1])
    println(typeof(copy(ids)), length(copy(ids)), typeof(union(Set([1]), [2.5])))
end
sets(2^62)

function lists(v)
    println(unique(v), allunique(v), allunique(unique(v)), unique([1 2; 2 1]), unique(String[]), unique(["b", "a", "b"]))
    println(union(v, [9, 5]), union(2:4, v), intersect(v, [1, 5, 1]), intersect(v, Set([3])), intersect(1:4, v))
    println(setdiff(v, [3]), setdiff(1:9, v, [2 4; 6 8]), setdiff(v, Set([5])), setdiff(v, 1:3), setdiff(v, [3.0]), setdiff(v))
    println(intersect(1:10^15, v), intersect(v, 1.0:4.0), intersect(1:2:5, Any[5, "a", 1]), intersect(1:4, (3, 1)), intersect(1:4, v, v))
    distinct = unique(v)
    push!(distinct, 0)
    popfirst!(distinct)
    println(distinct, v)
end
lists([5, 3, 5, 1])

holed = Vector{String}(undef, 3)
holed[1] = "a"
members = Set(["b"])
println(attempt(() -> union!(members, holed)), sorted(members), attempt(() -> unique(holed)), attempt(() -> sort(holed)))
println(attempt(() -> setdiff(holed, ["a"])), attempt(() -> [holed..., "z"]), attempt(() -> Tuple(holed)))

function splats(v, none, words)
    println([v..., 4], [0, v..., 4], [v..., v...], [v..., 0.5], [none...], [none..., none...], [none..., 1], [1:3..., 0])
    println([words..., "z"], [[v]..., v], [Any[1, 2]..., 3], [v..., "ab"...], [(1:0)...], [(0x01:0x02)...])
    println(Tuple(v), Tuple(none), (words...,), Tuple(Any[1, "a"]), Tuple(collect(1:17)), typeof(Tuple([Int, Bool])))
    println(max(v...), " ", min([0.0, -0.0]...), " ", +(v...), " ", *([7]...), " ", +([0.1, 0.2, 0.3]...), " ", max([1.0, NaN]...))
    println(attempt(() -> max(none...)), attempt(() -> +(none...)))
end
splats([1, 2, 3], Int[], ["x", "y"])

function slices(v, M)
    println(v[end:-1:1], v[5:-2:2], v[2:-1:2], v[1:-1:2], attempt(() -> v[3:-1:0]), M[end:-3:1])
    println([M; M], [M; 0.5 1.5], vcat([1], reshape([2], 1, 1)), cat(M, [9]; dims=(1, 2)))
    println(sort(Any[3, 1, 2]), sort(Any[0.0, NaN, -0.0]; rev=true), sort(Any[2, 1.5]), Any[1, 2] .* 2, Any[1.0 2.0] .* 2, Any[1, 2.0] .* 2)
end
slices([1, 2, 3, 4, 5], [1 2; 3 4])
