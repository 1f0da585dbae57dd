# Calls with more arguments than recursion could walk.
function main(n)
    v = collect(1:n)
    rows = [[i, i % 3] for i in v]
    println(length(union(rows...)), " ", length(union(Set.(rows)...)), " ", intersect(fill([3, 1], n)...), setdiff(0:n+2, rows...))
    println(map(sum, zip(rows...)), map(+, rows...), max.(rows...), broadcast(+, rows..., 10), min.(Tuple.(rows)...))
    println(broadcast!(+, zeros(2), rows...), " ", try max.(rows..., [1, 2, 3]) catch err; typeof(err) end)
    println(promote_type(typeof.(v)..., Float32), " ", coalesce(fill(missing, n)..., 1, 2), " ", something(fill(nothing, n)..., Some(nothing), 2))
    println(sum(replace(v, (v[2:end] .=> 0)...)), " ", last(cumsum((v...,))), " ", evalpoly(-1, (v...,)))
    stateful = Iterators.Stateful(1:5)
    println(length(collect(zip(stateful, rows...))), collect(stateful))
end

main(40)
# Julia takes too long to compile this size. Its sums are n(n + 1) / 2, n and -n / 2, as above.
main(1200)
