# Each row of a small matrix sorted.
function main(n)
    total = 0
    for k in 1:n
        grid = [(i * 7 + j * k) % 31 for i in 1:8, j in 1:8]
        total += sum(sort(grid; dims=2)[:, 3])
    end
    println(total)
end

main(15_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
