# Times moved by sums of periods.
using Dates

function main(n)
    t = DateTime(2000, 1, 1)
    for i in 1:n
        t += Hour(i % 5) + Minute(i % 60)
    end
    println(t)
end

main(130_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
