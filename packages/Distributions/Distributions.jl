module Distributions

using LinearAlgebra, Random, SpecialFunctions, Statistics
using SpecialFunctions: EULER, HALF_LOG_2PI, Tail, beta_tail, beta_weight, gamma_tail, gamma_weight, log_probability,
    logerfcinv, poisson_average, probability
using Random: default_rng
using JuluInterop: Perturbed, primal
using StatsBase: sample, sample!, wsample
import Base: length, maximum, minimum, rand
import Random: rand!
import RecipesBase
import Statistics: cor, cov, mean, median, quantile, std, var
import StatsAPI: dof, entropy, fit, kldivergence, kurtosis, loglikelihood, mode, modes, params, skewness

export ArrayLikeVariate, Continuous, ContinuousDistribution, ContinuousMultivariateDistribution,
    ContinuousUnivariateDistribution, Discrete, DiscreteDistribution, DiscreteMultivariateDistribution,
    DiscreteUnivariateDistribution, Distribution, Multivariate, MultivariateDistribution, RealInterval, Sampleable,
    Univariate, UnivariateDistribution, ValueSupport, VariateForm
export Arcsine, Beta, BetaPrime, Cauchy, Chi, Chisq, Erlang, Exponential, FDist, Frechet, Gamma,
    GeneralizedExtremeValue, GeneralizedPareto, Gumbel, InverseGamma, InverseGaussian, Kumaraswamy, Laplace, Levy,
    LogNormal, LogUniform, Logistic, Normal, Pareto, Rayleigh, TDist, TriangularDist, Uniform, Weibull
export Bernoulli, BetaBinomial, Binomial, Categorical, Dirac, DiscreteNonParametric, DiscreteUniform, Geometric,
    Hypergeometric, NegativeBinomial, Poisson
export AbstractMvNormal, Dirichlet, LocationScale, MixtureModel, Multinomial, MultivariateNormal, MvLogNormal, MvNormal,
    Product, Truncated
export BernoulliLogit, Biweight, Cosine, Epanechnikov, Kolmogorov, Lindley, LogitNormal, NoncentralBeta, NoncentralChisq,
    NoncentralF, NoncentralT, NormalCanon, OrderStatistic, PoissonBinomial, Rician, Semicircle, Skellam, SkewNormal,
    StudentizedRange, SymTriangularDist, Triweight, VonMises, censored
export ContinuousMatrixDistribution, DiagNormal, DirichletMultinomial, FullNormal, InverseWishart, IsoNormal, LKJ,
    MatrixDistribution, MatrixNormal, Matrixvariate, MultivariateMixture, MvNormalCanon, MvTDist, UnivariateMixture, Wishart
export cgf, componentwise_logpdf, componentwise_pdf, gradlogpdf, isleptokurtic, ismesokurtic, isplatykurtic, logdiffcdf,
    sample, sample!, suffstats, wsample
export ccdf, cdf, cf, component, components, convolve, cor, cov, cquantile, dof, entropy, failprob, fit, fit_mle,
    insupport, invcov, invlogccdf, invlogcdf, isbounded, islowerbounded, isprobvec, isupperbounded, kldivergence,
    kurtosis, location, logccdf, logcdf, logdetcov, loglikelihood, logpdf, mean, meanlogx, median, mgf, mode, modes,
    ncategories, ncomponents, ntrials, params, partype, pdf, probs, product_distribution, quantile, rate, sampler, scale,
    shape, skewness, sqmahal, std, stdlogx, succprob, support, truncated, var, varlogx

include("types.jl")
include("univariate.jl")
include("location_scale.jl")
include("gamma_beta.jl")
include("power_laws.jl")
include("discrete.jl")
include("derived.jl")
include("special.jl")
include("noncentral.jl")
include("censored.jl")
include("multivariate.jl")
include("matrices.jl")
include("fit.jl")

end
