# Rational arithmetic.
function main(n)
    total = 0
    for i in 1:n
        total += denominator((i % 17 + 1) // 12 * (5 // (i % 13 + 1)) + 1 // 6)
    end
    println(total)
end

main(150_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
