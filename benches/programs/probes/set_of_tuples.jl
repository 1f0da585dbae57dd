# A set of pairs of integers.
function main(n)
    seen = Set{Tuple{Int,Int}}()
    repeats = 0
    for i in 1:n
        p = (i % 307, i % 211)
        p in seen ? (repeats += 1) : push!(seen, p)
    end
    println(repeats)
end

main(800_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
