# Sorting records with `by`.
function main(n)
    v = [(i * 7919 % 10007, i) for i in 1:n]
    sort!(v, by = r -> (-r[1], r[2]))
    println(v[n ÷ 2][2])
end

main(200_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
