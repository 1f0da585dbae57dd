# Bessel's functions, and some famous values.
using SpecialFunctions, Plots

println("Γ(1/2)² = ", gamma(1 / 2)^2)
println("ζ(-1) = ", zeta(-1), ", and ζ(3) = ", zeta(big(3)))
println("Within two standard deviations: ", erf(2 / √2))

xs = 0:0.05:20
display(plot(xs, [besselj(n, x) for x in xs, n in 0:3]; label=["J₀" "J₁" "J₂" "J₃"]))
