using Plots

@gif for phase in range(0, 2π, 24)
    plot(x -> sin(x + phase), 0, 4π, ylims = (-1.2, 1.2), lw = 2, legend = false,
        title = "phase $(round(phase, digits = 1))")
end
