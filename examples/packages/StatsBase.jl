# A loaded die, and a bootstrap.
using StatsBase

rolls = sample(1:6, Weights([1, 1, 1, 1, 1, 3]), 600)
for (face, n) in enumerate(counts(rolls))
    println(face, " ", "▇"^(n ÷ 8), " ", n)
end
describe(rolls)
means = [mean(sample(rolls, length(rolls))) for _ in 1:300]
println("The mean is likely to be between ", join(round.(percentile(means, [2.5, 97.5]); digits=2), " and "))
