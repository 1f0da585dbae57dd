# Expected values: scipy's Gauss–Laguerre rule, and closed forms.
using QuadGK, Test

x, w = gauss(x -> exp(-x), 3, 0, Inf; rtol=1e-12)
@test x ≈ [0.41577456, 2.29428036, 6.28994508] && w ≈ [0.71109301, 0.27851773, 0.01038926]
x, w, gauss_w = kronrod(3, 0, 2)
@test sum(w .* x .^ 10) ≈ 2^11 / 11 && sum(gauss_w .* x[2:2:end] .^ 5) ≈ 2^6 / 6
_, _, segments = quadgk_segbuf(sqrt, 0, 1)
@test quadgk(x -> 3sqrt(x), 0, 1; eval_segbuf=segments, maxevals=0)[1] ≈ 2
@test quadgk(BatchIntegrand{Float64}((y, x) -> y .= sin.(x)), 0, π)[1] ≈ 2
println("done")
