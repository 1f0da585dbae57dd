using Plots

plot(t -> sin(3t), t -> sin(4t), 0, 2π, 600, line_z = 1:600, linewidth = 4, color = :rainbow, legend = false)
