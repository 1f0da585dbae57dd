# Expected values: scipy.stats and closed forms.
using Distributions, LinearAlgebra, Random

x = [0.21, 0.34, 0.19, 0.56, 0.42, 0.33]
println(collect(params(fit_mle(Beta, x))) ≈ [4.854129591135268, 9.323687137466962], " ", isapprox(shape(fit(Weibull, x)), 2.9710307440008457; rtol=1e-4))
println(pdf(Dirichlet([2, 3, 4]), [0.2, 0.3, 0.5]) ≈ 7.560000000000013, " ", pdf(Multinomial(5, [0.2, 0.3, 0.5]), [1, 2, 2]) ≈ 0.135)
m = MixtureModel(Normal, [(-1.0, 1.0), (2.0, 0.5)], [0.25, 0.75])
println(mean(m), " ", var(m), " ", cdf(m, quantile(m, 0.3)) ≈ 0.3, " ", logpdf(m, 0.5) ≈ log(pdf(m, 0.5)))
mv = MvNormal([1, 2], [2 1; 1 3])
println(isapprox(fit(MvNormal, rand(Xoshiro(1), mv, 2000)), mv; atol=0.4), " ", sum(rand(Multinomial(9, 3))), " ", sum(rand(Dirichlet(3, 0.5))) ≈ 1)
println(logcdf(Normal(), -50) ≈ -1254.8313611394199, " ", support(truncated(Poisson(2), 1, 3)), " ", mean(truncated(Poisson(2), 1, 3)) ≈ 1.875)
