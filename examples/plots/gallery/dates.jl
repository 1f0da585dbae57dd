using Dates, Plots

days = Date(2024, 1, 1):Day(3):Date(2024, 12, 31)
plot(days, 10 .- 12cos.(2π * dayofyear.(days) / 366), ylabel = "°C", label = "temperature", lw = 2)
plot!(twinx(), days, 60 .+ 20sin.(dayofyear.(days) / 20), color = 2, ylabel = "mm", label = "rain")
