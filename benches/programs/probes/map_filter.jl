# `map`, `filter` and `reduce`.
function main(n)
    v = collect(1:1000)
    total = 0
    for k in 1:n
        total += reduce(+, map(x -> x + k, filter(iseven, v)))
    end
    println(total)
end

main(2_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
