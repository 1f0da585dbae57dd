# Expected values: worked by hand.
using OrdinaryDiffEq, Plots, Test, Unitful

heights(p) = p.series_list[end][:y]
p = plot([1, 2]u"s", [3, 4]u"m"; ylabel="height")
@test heights(plot!(p, [1, 2]u"minute", [50, 100]u"cm")) == [0.5, 1] && p.series_list[end][:x] == [60, 120]
@test occursin("height (m)", repr("image/svg+xml", p))
@test_throws Unitful.DimensionError plot!(p, [1, 2]u"s", [1, 2]u"kg")
@test heights(plot(solve(ODEProblem((u, p, t) -> 2u"m/s", 0.0u"m", (0.0u"s", 1.0u"s")))))[end] ≈ 2
println("done")
