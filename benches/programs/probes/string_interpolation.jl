# Building strings by interpolation.
function main(n)
    total = 0
    for i in 1:n
        total += length("item $i of $n: $(i % 7)")
    end
    println(total)
end

main(600_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
