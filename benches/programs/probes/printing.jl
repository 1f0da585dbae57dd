# Printing lines.
function main(n)
    for i in 1:n
        println("row ", i, " ", i / 8)
    end
end

main(200_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
