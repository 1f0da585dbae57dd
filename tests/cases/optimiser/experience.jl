# What fields and containers held before is only a guess.
mutable struct Body; x; v::Real; trail::AbstractVector; end
struct Call; f; a; b; end
advance!(b) = (b.x += b.v * 2; for p in b.trail; b.x += p; end; b.x)
apply(c) = c.f(c.a, c.b)
b = Body(1, 2, [1, 2])
println(advance!(b))
for (name, value) in ((:v, 0.5), (:x, 1 // 2), (:v, big(3)), (:trail, 1:3), (:trail, Any[0.5, 1im]))
    setfield!(b, name, value)
    println(advance!(b))
end
println(map(apply, [Call(+, 1, 2), Call(*, 1.5, 2.0), Call(-, 1, 0.5), Call(*, "a", "b"), Call(tuple, 1, 2), Call(Pair{Int,Int}, 1, 2)]))

function drain(extra)
    queue = []
    push!(queue, (1, 2))
    append!(queue, extra)
    total = 0
    for item in queue
        total += item[1]
    end
    while !isempty(queue)
        a, b = popfirst!(queue)
        total += a * b
    end
    return total
end
println(drain([]), " ", drain(Any[(0.5, 2), [3, 4], 5 => 6]))

among(c) = (c in "aeiou", c in "", c in "aé", c in "a much longer literal")
foreach(c -> println(among(c)), "aézm")
