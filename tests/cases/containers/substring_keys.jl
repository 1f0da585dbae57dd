words = split("the cat and the hat and the bat")
counts = Dict{SubString{String},Int}()
for word in words
    counts[word] = get(counts, word, 0) + 1
end
println(sort(collect(counts)), " ", counts["the"], " ", haskey(counts, "dog"), " ", haskey(counts, 1), " ", haskey(counts, :the))
counts["dog"] = 9
delete!(counts, "cat")
println(sort(collect(keys(counts))), " ", pop!(counts, words[3]), " ", length(copy(counts)), " ", getkey(counts, "the", 0).offset)

untyped = Dict()
for word in words
    untyped[word] = get(untyped, word, 0) + 1
end
println(untyped[words[1]], " ", getkey(untyped, words[1], 0).offset, " ", untyped["and"], " ", untyped[words[2]])
untyped["the"] = 0
println(length(untyped), " ", typeof(getkey(untyped, words[1], 0)))

println(unique(words), " ", length(Set(words)), " ", "hat" in Set(words), " ", sort(collect(intersect(Set(words), ["bat", "x"]))))
println(length(IdDict(word => 1 for word in words)), " ", length(IdDict{Any,Int}(word => 1 for word in words)))

println(string(words...), " ", *(String.(words)...), " ", string(['a', 'é']...), " ", repr(string(words[1:1]...)), " ", repr(string(String[]...)))
rows = [[i, 2i] for i in 1:6]
println(vcat(rows...), hcat(rows...), vcat([Float64[] for _ in 1:5]...))
try
    hcat([rows; [[1]]]...)
catch e
    println(e)
end

long = "aé1 "^20000
for text in ("", "aé1 \xff", SubString("xaé1", 2), long)
    println(repr(last(filter(isletter, text), 4)), " ", repr(last(map(c -> c == 'a' ? 'ß' : c, text), 5)), " ", length(filter(!=('1'), text)))
end
try
    map(Int, "ab")
catch e
    println(e)
end
println(Int128(typemax(UInt64)), " ", Int128(typemin(Int)), " ", Int128(0x80), " ", Int128(Int8(-3)))
