# The acceleration of gravity, from a pendulum.
using Measurements, Plots

lengths = [0.25, 0.5, 0.75, 1.0] .± 0.005
periods = [1.01, 1.41, 1.74, 2.01] .± 0.03
estimates = 4π^2 * lengths ./ periods .^ 2
foreach(println, estimates)
println("Together: g = ", weightedmean(estimates), " m/s²")

display(scatter(lengths, periods .^ 2; xlabel="length (m)", ylabel="period² (s²)", legend=false))
