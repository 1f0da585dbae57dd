# An untyped dictionary finds a key through any value that equals it, whatever it held before.
struct Alias
    value::Any
end
Base.hash(a::Alias, h::UInt) = hash(a.value, h)
Base.isequal(a::Alias, b) = isequal(a.value, b)
Base.isequal(a, b::Alias) = isequal(a, b.value)
Base.isequal(a::Alias, b::Alias) = isequal(a.value, b.value)

const KEYS = Any[1, 97, 'a', "a", :a, (0, 1), (0, 0, 1), typemax(Int), -2^60, "", (1, -1000002)]
filled(D = Dict) = D{Any,Any}(key => i for (i, key) in enumerate(KEYS))

println([filled()[key] for key in KEYS], [filled(IdDict)[key] for key in KEYS])
for probe in Any[1.0, true, big(97), 0x61, SubString("ab", 1, 1), (0.0, 1), Alias("a"), Alias((0, 1)), -2.0^60, nothing]
    d = filled()
    println(get(d, probe, 0), " ", get(filled(IdDict), probe, 0), " ", [d[key] for key in KEYS] == 1:length(KEYS))
end

d = filled()
foreach(key -> delete!(d, key), (97, "a", (0, 1)))
println(sum(haskey(d, 1.0) ? value : 0 for (_, value) in d), " ", length(d), " ", haskey(d, "a"), " ", haskey(d, 'a'))
println(copy(d)[1], copy(filled())[:a], deepcopy(filled())[(0, 1)], deepcopy(d)[1], get(empty!(d), 1, 0))

function churn(d)
    for i in 1:200
        d[i], d["k$i"] = i, i
        i > 3 && (delete!(d, i - 3); delete!(d, "k$(i - 3)"))
        i == 150 && (d[150.0] = -1)
    end
    return length(d), d[200], d["k199"], haskey(d, 150)
end
println(churn(Dict()), length(Set{Any}([1, 2, "a", 1.0, 2, "a"])))
