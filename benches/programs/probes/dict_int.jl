# A dictionary with integer keys.
function main(n)
    d = Dict{Int,Int}()
    for i in 1:n
        k = i * 7919 % 100_003
        d[k] = get(d, k, 0) + i
    end
    println(length(d), " ", sum(values(d)))
end

main(1_500_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
