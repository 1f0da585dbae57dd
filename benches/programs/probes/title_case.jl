# Names put in title case.
function main(n)
    names = ["ada LOVELACE", "charles babbage", "mary somerville of jedburgh"]
    total = 0
    for i in 1:n
        total += count('L', titlecase("$(names[i % 3 + 1]) $i"))
    end
    println(total)
end

main(400_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
