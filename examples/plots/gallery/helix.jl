using Plots

t = range(0, 8π, 300)
plot(cos.(t), sin.(t), t, linewidth = 2, label = "helix")
scatter!(cos.(t[1:20:end]), sin.(t[1:20:end]), t[1:20:end], label = "beads")
