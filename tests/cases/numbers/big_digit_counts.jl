# The count changes exactly at each power of the base.
for base in (2, 3, 10, 16, 62), power in (0, 1, 5, 18, 19, 64, 300, 5000)
    edge = big(base)^power
    print([ndigits(n; base) - power for n in (edge - 1, edge, edge + 1, -edge, 1 - edge, 3edge ÷ 2, edge - edge ÷ 10^7)])
    power == 5000 && println()
end
println(all(n -> ndigits(factorial(big(n))) == length(string(factorial(big(n)))), 0:300))
