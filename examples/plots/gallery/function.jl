using Plots

plot(sin)
