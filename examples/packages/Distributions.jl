# Fit a gamma distribution to a sample of waiting times.
using Distributions, Plots

waits = rand(Gamma(3, 2), 2000)
model = fit(Gamma, waits)
println(model)
println("One wait in twenty is longer than ", round(quantile(model, 0.95); digits=1), " minutes")

histogram(waits; normalize=:pdf, label="sample", alpha=0.5)
display(plot!(model; label="fit", linewidth=3))
