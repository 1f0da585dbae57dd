using Plots

theme(:dark)
p = plot([x -> sin(k * x) / k for k in 1:4], 0, 2π, lw = 2, framestyle = :box, legend = :outerbottom,
    legend_column = -1)
theme(:default)
p
