# Recursion through a global memo.
memo = Dict()
function paths(a, b)
    (a == 0 || b == 0) && return 1
    haskey(memo, (a, b)) && return memo[(a, b)]
    memo[(a, b)] = (paths(a - 1, b) + paths(a, b - 1)) % 1_000_003
end
function main(n)
    total = 0
    for _ in 1:n
        empty!(memo)
        total += paths(30, 30)
    end
    println(total)
end

main(300 ÷ parse(Int, get(ENV, "SHRINK", "1")))
