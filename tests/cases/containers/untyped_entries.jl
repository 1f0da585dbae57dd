# Collections built from, or sorted by, what only running reveals.

using Statistics

function attempt(f)
    try
        d = f()
        println(typeof(d), " ", sort!([repr(k) * "=" * repr(v) for (k, v) in d]))
    catch e
        println(typeof(e))
    end
end

for entries in Any[
    Any["a" => 1, "b" => 2, "a" => 3], Any[("a", 1), ("b", 2)], Any["a" => 1, ("b", 2.5)], Any[1 => nothing, 2 => 1],
    Any[1 => 1, 1.0 => 2], Any[Pair{Any,Any}(1, 2)], Any[[1, 2], [3, 4, 5]], Any[(1, 2, 3)], Any[], Any[1], Any[(1,)],
    Any[Int => 1, String => 2], Any[:a => [1], :b => [1.5]], Any["ab"], Any[1 => missing, 2 => "a"],
]
    attempt(() -> Dict(entries))
    attempt(() -> Dict(entry for entry in entries))
    attempt(() -> IdDict(entries))
end
attempt(() -> Dict(Any["a" => 1, :b => 2.5]...))

for v in (Any[i % 3 for i in 1:70], Any[isodd(i) ? 1 : 1.0 for i in 1:70], Any[i % 2 == 0 ? -0.0 : NaN for i in 1:70], Any[3, 1, 2, 4])
    println(unique(v), " ", median(v))
end
println(median(Any[1, missing]), " ", replace([1, 2, 1], 1 => 0.5), replace([1, 2, 1], 1 => 0; count = 1))

cube = reshape([7i % 13 for i in 1:12], 2, 3, 2)
for dims in 1:3
    println(sort(cube; dims), sortperm(cube; dims, rev = true), sortslices(cube[:, :, 1]; dims = mod1(dims, 2), rev = true))
end
println(sort(zeros(Int, 0, 2); dims = 2), sortslices(cube; dims = 3, by = sum))
