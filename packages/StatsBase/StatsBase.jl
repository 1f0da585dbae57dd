"Weighted statistics, counting, ranking, histograms and sampling."
module StatsBase

using Statistics, Random, LinearAlgebra, Printf
import Statistics: mean, var, std, median, quantile, cov, cor
import StatsAPI: describe, entropy, fit, kldivergence, kurtosis, mode, modes, skewness

export mean, var, std, median, quantile, cov, cor, middle, fit,
    AbstractWeights, Weights, AnalyticWeights, FrequencyWeights, ProbabilityWeights,
    weights, aweights, fweights, pweights, uweights, eweights, wsum, mean_and_var, mean_and_std,
    geomean, harmmean, genmean, moment, skewness, kurtosis, sem, variation, mad, iqr, percentile, nquantile,
    zscore, trim, winsor, mode, modes, span, entropy, crossentropy, kldivergence, summarystats, describe,
    counteq, countne, sqL2dist, L2dist, L1dist, Linfdist, meanad, maxad, msd, rmsd,
    autocov, autocor, crosscov, crosscor, cov2cor, ZScoreTransform, UnitRangeTransform, standardize,
    counts, proportions, countmap, proportionmap, addcounts!, rle, inverse_rle, indexmap, levelsmap,
    ordinalrank, competerank, denserank, tiedrank, corspearman, corkendall,
    Histogram, midpoints, ecdf, ECDF, sample, sample!, wsample, samplepair

include("weights.jl")
include("summaries.jl")
include("counting.jl")
include("histogram.jl")
include("sampling.jl")

end
