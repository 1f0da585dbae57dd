# Compares nine figures of a distribution with `expected`, and the share of its samples up to `x` with its `cdf`.
function check(d, x, expected)
    found = Float64[quantile(d, 0.31), pdf(d, x), cdf(d, x), logccdf(d, x), mean(d), var(d), skewness(d), kurtosis(d), entropy(d)]
    rng, below = Xoshiro(1), 0
    for _ in 1:2000
        below += rand(rng, d) <= x
    end
    misses = [i for i in 1:9 if !isapprox(found[i], expected[i]; rtol=1e-7, atol=1e-12, nans=true)]
    println(isempty(misses) && abs(below / 2000 - expected[3]) < 0.04 ? "ok" : (d, misses, found, below))
end
