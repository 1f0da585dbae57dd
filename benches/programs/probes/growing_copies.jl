# Backtracking with copied vectors.
function subsets(items, chosen)
    isempty(items) && return sum(chosen; init = 0) % 3 == 0 ? 1 : 0
    rest = items[2:end]
    subsets(rest, chosen) + subsets(rest, [chosen; items[1]])
end
main(n) = println(sum(subsets(collect(k:k+12), Int[]) for k in 1:n))

main(40 ÷ parse(Int, get(ENV, "SHRINK", "1")))
