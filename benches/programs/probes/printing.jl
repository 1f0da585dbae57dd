# Printing lines.
function main(n)
    io = IOBuffer()
    for i in 1:n
        println(i % 1000 == 0 ? stdout : io, "row ", i, " ", i / 8)
    end
    println(position(io))
end

main(200_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
