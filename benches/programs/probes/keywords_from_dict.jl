# Keyword arguments splatted from a `Dict`.
volume(; width=1, height=1, depth=1) = width * height * depth

function main(n)
    options = Dict(:width => 2, :depth => 3)
    total = 0
    for i in 1:n
        options[:width] = i % 10
        total += volume(; options...)
    end
    println(total)
end

main(500_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
