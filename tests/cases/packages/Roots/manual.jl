using Roots, Test

@test find_zero(sin, (3, 4)) == Float64(π)
@test find_zero(x -> x - 5, (-Inf, Inf)) == 5
@test find_zero(x -> (x^2 - 2, (x^2 - 2) / 2x), 1, Roots.Newton()) ≈ √2
@test find_zero((z -> z^2 + 1, z -> 2z), 1 + im, Roots.Newton()) ≈ im
@test find_zeros(tan, 1, 7) ≈ [π, 2π]
@test find_zeros(x -> (x - 1)^2 * (x - 3), 0, 4.1) ≈ [1, 3] atol = 1e-7
@test find_zeros(x -> (x - 0.5) * (x - 0.5001), 0, 10) ≈ [0.5, 0.5001]
@test isnan(solve(ZeroProblem(x -> x^2 + 1, 1.0)))
println("done")
