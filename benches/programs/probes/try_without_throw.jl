# `try` where nothing is thrown.
function main(n)
    total = 0
    for i in 1:n
        try
            total += 100 ÷ (i % 7 + 1)
        catch
            total = 0
        end
    end
    println(total)
end

main(3_000_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
