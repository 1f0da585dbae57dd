using Plots

θ = range(0, 2π, 300)
plot(θ, abs.(sin.(3θ)) .+ 0.3, proj = :polar, lw = 2, label = "rose")
