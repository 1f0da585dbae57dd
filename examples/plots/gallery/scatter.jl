using Plots, Random

Random.seed!(1)
x = randn(90)
kind = repeat(["setosa", "versicolor", "virginica"], 30)
scatter(x, x .+ randn(90) .+ repeat([0, 2, 4], 30), group = kind, markersize = 5, alpha = 0.8, smooth = true,
    legend_title = "Species", xlabel = "length", ylabel = "width")
