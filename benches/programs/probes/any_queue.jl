# An untyped queue of tuples.
function main(n)
    queue = []
    push!(queue, (0, 1))
    total = 0
    for _ in 1:n
        depth, value = popfirst!(queue)
        total += value
        push!(queue, (depth + 1, value * 3 % 101))
        length(queue) < 50 && push!(queue, (depth, value + 1))
    end
    println(total)
end

main(600_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
