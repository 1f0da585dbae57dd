using Plots

x = 0:0.05:2π
plot(x, [sin.(x) cos.(2x) sin.(3x) .* x], layout = @layout([a{0.6w} [b; c]]), plot_title = "Three views",
    color = [1 2 3], legend = false)
