# Filtered and nested comprehensions.
function main(n)
    total = 0
    for k in 1:n
        total += length([i * j for i in 1:30 for j in 1:30 if (i + j + k) % 3 == 0])
    end
    println(total)
end

main(3_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
