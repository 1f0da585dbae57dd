using Plots

surface(-8:0.4:8, -8:0.4:8, (x, y) -> sinc(hypot(x, y) / π), color = :viridis, xlabel = "x", ylabel = "y", zlabel = "z")
