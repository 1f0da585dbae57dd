"Weighted statistics, counting, ranking, histograms and sampling."
module StatsBase

using Statistics, Random, LinearAlgebra, Printf
import RecipesBase
import Statistics: mean, var, std, median, quantile, cov, cor
import StatsAPI: describe, dof, entropy, fit, kldivergence, kurtosis, loglikelihood, mode, modes, skewness

export mean, var, std, median, quantile, cov, cor, middle, fit,
    AbstractWeights, Weights, AnalyticWeights, FrequencyWeights, ProbabilityWeights,
    weights, aweights, fweights, pweights, uweights, eweights, wsum, mean_and_var, mean_and_std,
    geomean, harmmean, genmean, moment, skewness, kurtosis, sem, variation, mad, iqr, percentile, nquantile,
    zscore, trim, winsor, mode, modes, span, entropy, crossentropy, kldivergence, summarystats, describe,
    counteq, countne, sqL2dist, L2dist, L1dist, Linfdist, meanad, maxad, msd, rmsd,
    autocov, autocor, crosscov, crosscor, cov2cor, ZScoreTransform, UnitRangeTransform, standardize,
    counts, proportions, countmap, proportionmap, addcounts!, rle, inverse_rle, indexmap, levelsmap,
    ordinalrank, competerank, denserank, tiedrank, corspearman, corkendall,
    Histogram, midpoints, ecdf, ECDF, sample, sample!, wsample, wsample!, samplepair,
    varcorrection, mean_and_cov, scattermat, cor2cov, partialcor, pairwise, pacf, cronbachalpha, cumulant, mad!, zscore!,
    trim!, winsor!, trimvar, renyientropy, gkldiv, psnr, indicatormat, quantilerank, percentilerank, wmedian, wquantile
export StatisticalModel, RegressionModel, adjr2, aic, aicc, bic, coef, coefnames, confint, deviance, dof, dof_residual, fit!,
    fitted, loglikelihood, nobs, nulldeviance, predict, r2, residuals, response, stderror, vcov

include("weights.jl")
include("summaries.jl")
include("correlation.jl")
include("counting.jl")
include("histogram.jl")
include("sampling.jl")
include("models.jl")

end
