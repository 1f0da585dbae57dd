using Plots, Random

Random.seed!(2)
histogram(randn(5000), normalize = :pdf, label = "samples", alpha = 0.6)
plot!(x -> exp(-x^2 / 2) / sqrt(2π), linewidth = 3, label = "density")
