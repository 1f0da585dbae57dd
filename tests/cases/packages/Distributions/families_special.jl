# Expected values: scipy, and closed forms.
using Distributions, ForwardDiff, LinearAlgebra, Random, Test

Random.seed!(1)
# The density and the cdf at 1, the quantile at 0.8, the mean and the variance.
for (d, expected) in [
    Biweight(1, 2) => [0.46875, 0.5, 1.69360824863, 1, 0.571428571429],
    Epanechnikov(1, 2) => [0.375, 0.5, 1.85143709833, 1, 0.8],
    Triweight(1, 2) => [0.546875, 0.5, 1.59962573729, 1, 0.444444444444],
    Semicircle(2) => [0.275664447711, 0.804498890522, 0.983723665527, 0, 1],
    Cosine(1, 2) => [0.5, 0.5, 1.654733957, 1, 0.522763864195],
    SymTriangularDist(1, 2) => [0.5, 0.5, 1.73508893593, 1, 0.666666666667],
    SkewNormal(1, 2, 3) => [0.199471140201, 0.10241638235, 3.56309460732, 2.51387951321, 1.70816881948],
    Kolmogorov() => [1.07194855836, 0.730000328323, 1.07274917494, 0.868731160631, 0.0677732039741],
    NoncentralChisq(3, 4) => [0.0593847190268, 0.0385359178462, 10.496652742, 7, 22],
    NoncentralF(3, 12, 4) => [0.278557433401, 0.206419398187, 4.13724872402, 2.8, 6.36],
    NoncentralT(7, 1.5) => [0.336403170597, 0.302205856248, 2.61498712618, 1.68880329826, 1.69794341979],
    Rician(3, 2) => [0.0820583243543, 0.0408356865892, 5.20644415214, 3.74987149881, 2.9384637424],
    Skellam(3, 2) => [0.183023344455, 0.597733929689, 3, 1, 5],
    PoissonBinomial([0.2, 0.5, 0.9]) => [0.41, 0.45, 2, 1.6, 0.5],
    OrderStatistic(Uniform(0, 4), 5, 2) => [0.52734375, 0.3671875, 1.96076937189, 1.33333333333, 0.507936507937],
    ]
    @test [pdf(d, 1), cdf(d, 1), quantile(d, 0.8), mean(d), var(d)] ≈ expected rtol = 1e-9
    @test mean(rand(d, 200)) ≈ mean(d) atol = 0.3std(d)
end
@test cdf(VonMises(0.5, 2), 1) ≈ 0.738192214419
@test pdf(VonMises(0.5, 2), 1) ≈ 0.403852533352
@test cdf(StudentizedRange(10, 3), 3.5) ≈ 0.922896689162
@test pdf(StudentizedRange(10, 3), 3.5) ≈ 0.0879074429145
@test ccdf(NoncentralChisq(3, 4), 90) ≈ 1.69615378751e-13
@test cdf(NoncentralT(1, 12), 9) ≈ 0.185112016615
@test cdf(NoncentralT(500, 2), 1) ≈ 0.158655193529
@test cdf(NoncentralBeta(1.5, 6, 4), 0.2) ≈ 0.206419398187
@test logpdf(Wishart(4, [2 0.5; 0.5 1]), [3 1; 1 2]) ≈ -5.25296976147
@test logpdf(InverseWishart(4, [2 0.5; 0.5 1]), [3 1; 1 2]) ≈ -8.33797254518
@test logpdf(MatrixNormal([1 2; 3 4], [2 0.5; 0.5 1], [3 1; 1 2]), [0 1; 2 5]) ≈ -6.87337926176
@test logpdf(MvTDist(5, [1, 2], [2 0.5; 0.5 1]), [0, 1]) ≈ -2.83816715009
@test pdf(DirichletMultinomial(4, [1, 2, 3]), [1, 1, 2]) ≈ 0.0952380952381
@test entropy(Multinomial(4, [0.2, 0.3, 0.5])) ≈ 2.34908398167
@test pdf(LKJ(3, 1), Matrix(1.0I, 3, 3)) ≈ 2 / π^2
@test var([rand(LKJ(3, 2))[3, 2] for _ in 1:500]) ≈ 1 / 6 atol = 0.04
@test mean(rand(Wishart(4, [2 0.5; 0.5 1]), 500)) ≈ [8 2; 2 4] rtol = 0.15
@test mean(cos, rand(VonMises(2), 2000)) ≈ 1 - var(VonMises(2)) atol = 0.04
@test pdf(Lindley(2), 1) ≈ 8 / 3ℯ^2 && mean(Lindley(2)) ≈ 2 / 3 && median(LogitNormal(1, 2)) ≈ 1 / (1 + 1 / ℯ)
@test logpdf(BernoulliLogit(-800), true) == -800
clamped = censored(Normal(); lower=0)
@test [pdf(clamped, 0), cdf(clamped, 0), quantile(clamped, 0.3), mean(clamped), var(clamped)] ≈ [0.5, 0.5, 0, 1 / √(2π), 1 / 2 - 1 / 2π]
@test pdf(censored(Poisson(1); upper=2), 2) ≈ 1 - 2 / ℯ
@test mgf(DiscreteUniform(0, 1), 1) ≈ (1 + ℯ) / 2 && logdiffcdf(Exponential(), 801, 800) ≈ -800 + log(1 - 1 / ℯ)
@test fit(Binomial, (10, [1, 3])) == Binomial(10, 0.2) && fit_mle(Normal, suffstats(Normal, [1, 3])) == Normal(2, 1)
@test 3 * Exponential(2) == Exponential(6) && var(fit(IsoNormal, [0 2 1 1; 0 0 2 -2])) ≈ [1.25, 1.25]
@test ForwardDiff.derivative(x -> cdf(TDist(3), x), 0.5) ≈ pdf(TDist(3), 0.5)
@test ForwardDiff.derivative(λ -> cdf(Poisson(λ), 2), 0.5) ≈ -pdf(Poisson(0.5), 2)
for d in (Normal(1, 2), Laplace(), Logistic(1, 2), Gumbel(1, 2), TDist(3), Beta(2, 3), Gamma(2, 3), LogNormal(1, 2), Weibull(2, 3))
    @test gradlogpdf(d, 0.3) ≈ ForwardDiff.derivative(x -> logpdf(d, x), 0.3)
end
println("done")
