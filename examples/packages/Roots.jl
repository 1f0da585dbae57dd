# Every crossing of two curves, and Kepler's equation.
using Roots, Plots

println("Eccentric anomaly: ", find_zero(E -> E - 0.6sin(E) - 1, (0, π)))

crossings = find_zeros(x -> sin(x) - x / 10, -10, 10)
plot([sin, x -> x / 10], -10, 10; label=["sin x" "x / 10"])
display(scatter!(crossings, sin.(crossings); label="$(length(crossings)) crossings"))
