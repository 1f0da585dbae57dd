using Random, StatsPlots

Random.seed!(5)
samples = [randn(400) 2 .+ randn(400) / 2]
plot(density(samples, fill = (0, 0.3), lw = 2), ecdfplot(samples, legend = false), layout = (2, 1), link = :x)
