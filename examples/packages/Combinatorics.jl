# SEND + MORE = MONEY is too long to try in full, so here is TO + GO = OUT.
using Combinatorics

for (t, o, g, u) in permutations(0:9, 4)
    o > 0 && 10t + o + 10g + o == 100o + 10u + t && println("$t$o + $g$o = $o$u$t")
end
println("Ways to write 6 as a sum: ", join(join.(partitions(6), "+"), ", "))
println("Pairs from four friends: ", join(join.(combinations("ABCD", 2)), " "))
println("The chance that none of ten gets their own hat back: ", Float64(derangement(10) / factorial(10)))
