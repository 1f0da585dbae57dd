# Dates written and read, in ISO's format and another.
using Dates

function main(n)
    total = 0
    for i in 1:n
        day = Date(string(Date(2000, 1, 1) + Day(i % 9000)))
        stamp = DateTime(Dates.format(DateTime(day) + Minute(i), "dd/mm/yyyy HH:MM"), "dd/mm/yyyy HH:MM")
        total += dayofweek(day) + hour(stamp)
    end
    println(total)
end

main(15_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
