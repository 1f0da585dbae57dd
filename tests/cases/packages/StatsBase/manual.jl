using StatsBase, Test

x, repeats = [1.0, 4.0, 6.0], [2, 1, 3]
expanded = inverse_rle(x, repeats)
@test quantile(x, fweights(repeats), [0.1, 0.3, 0.5]) ≈ quantile(expanded, [0.1, 0.3, 0.5])
@test var(x, fweights(repeats); corrected=true) ≈ var(expanded)
@test mode([1, 2, 2, 1]) == 2
@test corkendall(1:4, [1, 3, 2, 4]) ≈ 2 / 3
@test fit(Histogram, ([0.5, 1.5], [0.5, 0.5]), (0:2, 0:1)).weights == [1; 1;;]
@test StatsBase.normalize(fit(Histogram, [1, 2, 3, 3], [0, 2, 6])).weights == [0.125, 0.1875]
@test standardize(UnitRangeTransform, [1.0 10; 3 30; 2 15]; dims=1) ≈ [0 0; 1 1; 0.5 0.25]
@test occursin("Median:         4.000000", sprint(describe, x))
@test sort(sample(1:3, Weights([1, 0, 2]), 2; replace=false)) == [1, 3]
@test_throws ArgumentError var(x, Weights(repeats); corrected=true)
println("done")
