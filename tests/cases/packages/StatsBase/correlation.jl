# Expected values: worked by hand.
using StatsBase, LinearAlgebra, Test

X = [1 2; 3 5; 5 5.0]
@test scattermat(X) == [8 6; 6 6] && mean_and_cov(X) == ([3 4], [4 3; 3 3]) && cor2cov(cor(X), [2, √3]) ≈ cov(X)
@test pairwise(dot, eachcol(X)) == X'X
@test pairwise(dot, [[1, missing, 2], [1, 5, 3]]; skipmissing=:pairwise) == [5 7; 7 35]
x, y, z = [1, 2, 4, 3.0], [2, 1, 4, 5.0], [1, 0, 1, 3.0]
@test partialcor(x, y, z) ≈ (cor(x, y) - cor(x, z) * cor(y, z)) / sqrt((1 - cor(x, z)^2) * (1 - cor(y, z)^2))
@test pacf(0.5 .^ (1:8), [0, 1]) ≈ [1, 0.5] && pacf(x, [1]; method=:yulewalker) ≈ autocor(x, [1])
@test autocor([x y], 0:1) == [autocor(x, 0:1) autocor(y, 0:1)]
@test cronbachalpha([2 1; 1 2]).alpha ≈ 2 / 3
@test cumulant([0, 1], 1:4) == [0.5, 0.25, 0, -0.125]
@test sem([1, 2], fweights([2, 1])) ≈ sem([1, 1, 2]) && sem(x, pweights(ones(4))) ≈ sem(x)
@test quantile(1:5) == 1:5 && quantilerank(1:5, 2.5) == 0.375 && percentilerank([1, 2, 2, 3], 2; method=:tied) == 50
@test renyientropy([0.5, 0.25, 0.25], 2) ≈ log(8 / 3) && trimvar([1, 2, 3, 9]; count=1) ≈ 1 / 3
@test counts([1, 2, 2], [1, 1, 2]) == [1 0; 1 1] && indicatormat([1, 2, 1], 2) == [1 0 1; 0 1 0]
h = fit(Histogram{Float64}, x, 1:2:5)
@test merge!(zero(h), h, h).weights == [4.0, 4.0]
println("done")
