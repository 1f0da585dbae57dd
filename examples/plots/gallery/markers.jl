using Plots

shapes = permutedims(Plots.supported_markers()[3:end])
scatter(permutedims(mod.(0:21, 6)), permutedims(div.(0:21, 6)), shape = shapes, markersize = 9, label = string.(shapes),
    legend = :outerright, size = (600, 460), ylims = (-0.5, 3.5), xlims = (-0.5, 5.5))
