# Integrals over an infinite range, past a singularity and around a pole.
using QuadGK

println("Gauss:   ", quadgk(x -> exp(-x^2), -Inf, Inf)[1]^2)
println("Euler:   ", quadgk(x -> -log(1 - x) / x, 0, 1)[1], " ≈ ", π^2 / 6)
println("Cauchy:  ", quadgk(z -> 1 / z, 1, im, -1, -im, 1)[1])
println("40 digits of π: ", first(string(quadgk(x -> 4 / (1 + x^2), big(0), big(1); rtol=1e-42, order=21)[1]), 41))
