# Records as named tuples.
function main(n)
    rows = [(id = i, price = i % 97 / 4, count = i % 5) for i in 1:n]
    println(round(Int, sum(r.price * r.count for r in rows if r.id % 3 != 0)))
end

main(1_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
