# Drawing random numbers.
function main(n)
    inside = sixes = 0
    for _ in 1:n
        rand()^2 + rand()^2 < 1 && (inside += 1)
    end
    for _ in 1:n÷4
        rand(1:6) == 6 && (sixes += 1)
    end
    println(round(Int, 4inside / n), " ", round(Int, n / 4sixes))
end

main(1_500_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
