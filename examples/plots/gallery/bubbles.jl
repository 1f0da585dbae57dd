using Plots

t = range(0, 6π, 80)
scatter(t .* cos.(t), t .* sin.(t), marker_z = t, markersize = 2 .+ t / 2, color = :viridis, markerstrokewidth = 0,
    label = false, aspect_ratio = :equal, colorbar_title = "angle")
