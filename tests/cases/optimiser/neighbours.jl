# A guess at an unknown argument from those beside it must not change what other types do.
macro attempts(calls...)
    return :(println(Any[$((:(try $(esc(call)) catch err; typeof(err) end) for call in calls)...)]))
end

function main(items)
    vector, names, counts, seen = [10, 20, 30], ["a", "b"], Dict("a" => 1), Set(['a'])
    for x in items
        @attempts x == :a "a" != x x < 'b' x * "!" vector[x] (vector[x] = 5; sum(vector))
        @attempts last(push!(names, x)) counts[x] (counts["z"] = x; counts["z"]) x in seen
    end
end

function total(items, vector, counts)
    n = 0
    for x in items
        n += x == :a ? 1 : x isa Integer ? vector[x] : get(counts, x, 100)
    end
    return n
end

main(Any[:a, "a", 'a', 2, 7, 0x01, 2.0, SubString("ab", 1, 1), missing, nothing, [1, 3]])
println(total(Any[:a, 2, 0x01, "a", SubString("ab", 1, 1), :b, 2.5], [10, 20], Dict("a" => 1000)))
