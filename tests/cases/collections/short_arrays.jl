# Searches, comparisons, slices and joins of short arrays, of each kind of element.
attempt(f) = try f() catch e; typeof(e) end
queue(v) = (w = [fill(v[1], 20); v; fill(v[end], 20)]; foreach(_ -> popfirst!(w), 1:20); w)

for v in ([3, -0, typemin(Int), 7], UInt8[1, 255], [typemax(UInt), 0x01], ['a', 'é'], ["a", "", "b"], [:a, :b], [false, true],
          [(1, 2), (2, 1)], [("a", 1), ("a", 2)], [(true, "a"), (false, "a")], [((1, 2), 'c'), ((1, 3), 'c')],
          [0.0, NaN, -0.0], [(NaN, 1), (0.0, 1)], Any[1, "a"], [1 + 2im, 3im], [nothing, nothing], [missing, 1], [[1], [2]])
    x, rest, q = v[end], v[1:end-1], queue(v)
    println(x in v, " ", x in rest, " ", x in q, " ", attempt(() -> findfirst(==(x), q)), " ", findfirst(isequal(x), v), " ",
        v == copy(v), " ", isequal(v, q[1:length(v)]), " ", v == reverse(v), " ", q == collect(q), " ", hash(q) == hash(Any[q...]))
    println(vcat(v, rest, v[1:0]), " ", length([q; v]), " ", isequal([v; q][end], x))
    m = reshape(repeat(v, 6), :, 3)
    println(m[2, :], m[1:2, 2:3], m[:, 3:2], m[2:1, :], m[2, 2:3], m[2:2, 3], findfirst(isequal(x), m))
end
println([1; [2, 3]; 4], [1.5; [2.5]], [1; [2.5]], [Int[]; 1], [big(1); [big(2)]], [1im; [2im]], Real[1; Real[2.5]], vcat(Int[], Int[]))
println(2.0 in [1, 2], 2 in [0x02], 'a' in ["a"], (1, 2.0) in [(1, 2)], 1 in Int[], findfirst(==(2.0), [1, 2]), [1 2] == [1, 2])
holes = Vector{String}(undef, 2)
holes[1] = "a"
println("a" in holes, " ", attempt(() -> "b" in holes), " ", attempt(() -> holes == holes), " ", isassigned([holes; holes], 4))
println(attempt(() -> [1 2; 3 4][1:3, 1:2]), attempt(() -> [1 2; 3 4][3, :]), zeros(0, 2)[:, 1:2], zeros(2, 0)[1, :])
println([1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6.5, 7, 8], Any[1, 2, 3, 4, 5, 6, 7, "8", 9], [(0, 1), (1, 0), (1, 1), (2, 0), (0, 2)])

bits = falses(2, 3)
bits[2, 3], bits[1, 2] = true, 1
println(bits, bits[2, 3], attempt(() -> bits[3, 1]), attempt(() -> bits[1, typemax(Int)]), attempt(() -> bits[1, 1] = 2))

v, names = queue([5, 6, 7]), ["a", "b", "c"]
println(v[1:2:6], v[2:30:23], v[6:-2:1], v[3:2:2], [1 2; 3 4][1:3:4], names[1:2:3], attempt(() -> names[1:3:4]))
println(repeat(names, 2), repeat(names, 0), repeat(Int[], 3), repeat([(1, 2.0)], 2), length(repeat(v, 2)), attempt(() -> repeat(v, -1)))
println(circshift(names, 1), circshift(names, -4), circshift(names, 3), circshift(Int[], 1), attempt(() -> circshift(names, (1, 2))))
println(hcat(names, names), hcat(Int[], Int[]), hcat([1]), attempt(() -> hcat([1], [1, 2])), size(hcat(v, v)))
println(v[v.<7], names[[true, false, true]], [1 2; 3 4][[true false; true true]], attempt(() -> names[[true]]))
println(cumsum(v)[1:4], cumsum([true, true]), accumulate(-, [1, 2, 3]; init=0.5), accumulate(*, names), cumprod(Int8[100, 2]))
for n in (3, 9, 40, 200)
    d = Dict(i => string(i) for i in 1:n)
    whole = sort(collect(keys(d))) == 1:n && length(collect(values(d))) == n
    delete!(d, 2)
    println(whole, " ", sum(collect(keys(d))), " ", length(merge(d, Dict(0 => ""))), " ", length(d), " ", length(Set((i, i % 2) for i in 1:n)))
end
println(typeof(Dict("a" => 1, :b => nothing, "c" => 2.0)), typeof(Dict(1 => Int, 2 => "")), collect(values(Dict(1 => nothing))))
println(count(==('a'), "banana é"), count(isequal('é'), "é"), count(==('a'), "aa"; init=0.5), repr.(strip.(["a", " a", "a b\u00a0", ""])))
println((1, -2), [1.5, -0.0, 1e10, NaN], repr([1 / 3]; context=:compact => true), repr(collect(1:30); context=:limit => true))
maybe = Union{Nothing,Int}[nothing 1; 2 nothing]
println(attempt(() -> Vector{String}(undef, 3)[1:2:3]), attempt(() -> Matrix{Any}(undef, 2, 2)[1, :]), maybe[1, :], maybe[1:3:4])
println(repeat([nothing], 2), repeat(Any[false], 2), [(false, "a"), (true, "b"), (false, "c")][1:2:3], [missing true; false missing][2, :])
