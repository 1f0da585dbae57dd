# A `Dict()` with no types.
function main(n)
    d = Dict()
    for i in 1:n
        k = i % 1000
        d[k] = get(d, k, 0) + 1
    end
    println(length(d), " ", sum(values(d)))
end

main(800_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
