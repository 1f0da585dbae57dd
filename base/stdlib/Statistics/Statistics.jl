module Statistics

export cor, cov, mean, mean!, median, median!, middle, quantile, quantile!, std, stdm, var, varm

include("moments.jl")
include("covariance.jl")
include("quantiles.jl")

end
