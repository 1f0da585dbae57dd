# Each kind of key sorts as a comparison sort does, ties included.
words = ["pear", "peach", "a long common prefix 2", "a long common prefix 1", "", "pear\0", "é", "pear"]
parts = split(join(words, ","), ",")
for by in (i -> words[i], i -> parts[i], i -> (length(words[i]) > 4, words[i]), i -> (words[i], -i), i -> (i % 2 == 0, i % 3),
    i -> ((i % 2, parts[i]), 1 / (i - 3)), i -> i % 3 => Symbol(i), i -> UInt64(i) << 61, i -> (parts[i], parts[i], parts[i], parts[i]),
    i -> (NaN, 0.0, -0.0, 1.0)[i % 4 + 1], i -> Float32(i % 3), i -> ())
    println(sort(1:8; by), sort(1:8; by, rev=true), sortperm(map(by, 1:8)))
end
queue = collect(40:-1:1)
popfirst!(queue)
println(sort!(queue; by=x -> x % 5)[1:9], sort!(queue)[1:3], reverse!(queue, 2, 6)[1:7], queue[[3, 1, 39]])
println(sort([2.0, NaN, -0.0, 0.0]; rev=true), sort(['b', 'a']), sort([true, false]), sort([2^62, -2^62, 1]), sort(words))
println(reverse([(1, "a"), (2, "b"), (3, "c")]), reverse([nothing, 1, 2]), [nothing, 1][[1, 2, 1]], [true, false][[2, 2]], [1, 2][Int[]])
for f in (() -> [1, 2][[1, 3]], () -> [1, 2][[0]], () -> [1, 2][[2^60]], () -> Vector{String}(undef, 3)[[1]], () -> reverse(Vector{String}(undef, 3)))
    println(try f() catch e; typeof(e) end)
end
x = [1 / i for i in 1:3000]
println(sum(@view x[5:2500]) == sum(x[5:2500]), " ", maximum(@view x[7:2:20]), " ", sum(@view [1 2; 3 4][:, 2]), " ", [[1, 2]; 3; [4]], [Int[]; 1])
