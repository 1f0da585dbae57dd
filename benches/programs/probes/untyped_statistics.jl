# The median and distinct values of a vector made as `[]`.
using Statistics

function main(n)
    total = 0.0
    for k in 1:n
        samples = []
        for i in 1:200
            push!(samples, i * k % 97)
        end
        total += median(samples) + length(unique(samples))
    end
    println(total)
end

main(5_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
