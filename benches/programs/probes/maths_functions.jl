# Elementary functions.
function main(n)
    total = 0.0
    for i in 1:n
        x = i / n
        total += sin(x) * exp(-x) + log(1 + x) + x^1.5
    end
    println(round(Int, total))
end

main(1_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
