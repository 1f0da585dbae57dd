# Short float ranges, each built and walked once.
function main(n)
    total = 0.0
    for i in 1:n
        stop = i % 3 + 1
        for x in 0:0.25:stop
            total += x
        end
        for x in range(0, stop / 2; length=9)
            total += x
        end
    end
    println(round(Int, total))
end

main(80_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
