using SpecialFunctions

for (a, p) in ((0.05, 0.3), (3.0, 1e-40), (500.0, 0.99), (0.01, 0.999))
    println(gamma_inc(a, gamma_inc_inv(a, p, 1 - p))[1] ≈ p, " ", beta_inc(a, 2.5, beta_inc_inv(a, 2.5, p)...)[1] ≈ p)
end
println(invdigamma(digamma(0.2)) ≈ 0.2, " ", gamma(5), " ", gamma(5f0) isa Float32, " ", besselj(1, 2f0) isa Float32)
println(erfinv(1), " ", erfcinv(2), " ", zeta(-2), " ", zeta(0), " ", besselk(1, 0), " ", ellipk(1))
for call in (() -> erfinv(2), () -> loggamma(-0.5), () -> besselk(1, -1), () -> expint(-1.0), () -> dawson(big"0.5"),
             () -> besseli(0, 800))
    try call() catch e; println(typeof(e)) end
end
