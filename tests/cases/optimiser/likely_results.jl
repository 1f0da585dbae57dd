# Calls on unknown values: what is known of their results, and what is only guessed.
struct Point
    x
    y::Int
end

struct Odd
    Odd(x) = x isa Int ? new() : "not one"
end

function declared(items)::Int
    total = 0
    for item in items
        total += item
    end
    return total
end

for f in (x -> Point(x, x), declared, x -> declared(x), Odd, x -> "$x!", x -> String(x))
    println(typeof(map(f, Any[])))
end
println(map(x -> declared(x), Any[[1, 2], (3.0, 4)]), map(x -> Odd(x), Any[1, 2.5]))

function main(start)
    state = 1
    next() = (state = state * 3)
    for _ in 1:2
        names = [string(next()) for _ in 1:2]
        halves = [next() / 2 for _ in 1:2, _ in 1:1]
        none = [next() > 0 for _ in 1:0]
        println(names, halves, none, " ", length(first(names)), " ", sum(halves))
        state = start
    end
end

foreach(main, (2, 1 // 3, 0.5f0, big(2)))
