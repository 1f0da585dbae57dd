using Plots, Random

Random.seed!(3)
x = randn(20_000)
histogram2d(x, x .+ randn(20_000), bins = 40, color = :plasma)
