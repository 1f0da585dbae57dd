# Splatting a vector into a call.
volume(a, b, c) = a * b * c
function main(n)
    sides = [1, 2, 3]
    total = 0
    for i in 1:n
        sides[1] = i % 10
        total += volume(sides...)
    end
    println(total)
end

main(800_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
