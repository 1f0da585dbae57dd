using Random, StatsPlots

Random.seed!(4)
trial = (dose = repeat(["high", "low", "none"], 60), response = randn(180) .+ repeat([3, 1, 0], 60))
@df trial violin(:dose, :response, linewidth = 0, alpha = 0.5, label = "density")
@df trial boxplot!(:dose, :response, bar_width = 0.25, label = "quartiles")
