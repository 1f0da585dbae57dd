using Plots

x = 0:0.1:10
plot(x, sqrt.(x), ribbon = 0.1 .+ x / 20, fillalpha = 0.3, linewidth = 2, label = "estimate")
plot!(x, sin.(x) / 2, fill = (0, 0.4, :orange), color = :darkorange, label = "residual")
