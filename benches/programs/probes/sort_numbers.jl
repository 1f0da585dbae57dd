# Sorting floats.
function main(n)
    v = sort([i * 7919 % 1_000_003 / 7 for i in 1:n])
    println(round(Int, v[n ÷ 2]))
end

main(600_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
