# Tables that lose a key for each that they gain.
function slide(d, key, width)
    for i in 1:10width
        i > width && delete!(d, key(i - width))
        d[key(i)] = i
        i % 7 == 0 && (pop!(d, key(i)); d[key(i)] = i)
    end
    kept = copy(d)
    println(length(d), " ", sum(values(d)), " ", count(i -> haskey(kept, key(i)), 1:10width), " ", get(d, key(1), :gone))
end

for key in (identity, i -> 7919i, string, Symbol, float, i -> (i, -i), i -> [i], i -> isodd(i) ? i : "k$i")
    slide(Dict{typeof(key(1)) == typeof(key(2)) ? typeof(key(1)) : Any,Int}(), key, 64)
    slide(Dict(), key, 31)
end
slide(IdDict(), identity, 16)
slide(IdDict(), string, 16)

s = Set(1:20)
foreach(i -> delete!(s, i), (2, 3, 19))
println(sort(collect(intersect(Set(1:4), s))), sort(collect(setdiff(Set(1:4), s))), setdiff([1, 2, 19, 20], s))
println(sort(collect(union!(s, [3, 4, 21]))), " ", length(s))

# Random draws find every member, and none that was deleted.
d = Dict(i => -i for i in 1:60)
foreach(i -> delete!(d, i), 3:58)
for items in (d, keys(d), values(d), setdiff!(Set(1:60), 3:58))
    println(sort(unique([rand(items) for _ in 1:400])))
end
println(isdisjoint(Set(1:9), Set([9.0])), isdisjoint(Set(1:9), Set([0])), try rand(Set()) catch err; err end)

println(sort(collect(setdiff!(Set([1, 2.0, 30]), Set(1:9)))), setdiff(Set(1:3), [1 3; 3 9]), setdiff(Set(["a"]), String[]))
println(haskey(Dict("a" => 1), Set()), haskey(Dict(1 => 1), (a = 1,)), last(zip(1:4, [5 6; 7 8], (9, 8, 7, 6))))
println(try last(zip(Int[], 1:2)) catch err; typeof(err) end)
