# Calls with keywords.
scale(x; factor = 2, offset = 0) = x * factor + offset
function main(n)
    total = 0
    for i in 1:n
        total += scale(i; offset = 1) - scale(i, factor = 3)
    end
    println(total)
end

main(2_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
