# Exact algebra in rings that are stacked on one another.
using AbstractAlgebra

R, x = polynomial_ring(GF(7), :x)
println("Modulo 7, (x + 1)^7 = ", (x + 1)^7)

S, (a, b, c) = polynomial_ring(ZZ, [:a, :b, :c])
vandermonde = S[1 a a^2; 1 b b^2; 1 c c^2]
display(vandermonde)
println("Its determinant over (b - a)(c - a) is ", divexact(det(vandermonde), (b - a) * (c - a)))

_, t = power_series_ring(QQ, 10, :t)
println("Fibonacci: ", inv(1 - t - t^2))
println("Bernoulli: ", divexact(t, exp(t) - 1))
