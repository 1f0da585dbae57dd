using Plots

p = plot([1 4; 2 5; missing 6], label = ["a" "b"], lw = [1 3], c = :red, xlab = "t")
scatter!([(1, 2), (3, 4)])
println(p)
for s in p.series_list
    println((s[:seriestype], s[:label], s[:linewidth], s[:x], s[:y]))
end
println(p[1][:xaxis][:guide])

println(round.(xlims(plot([0, 100], [0, 1])), digits = 9), ylims(plot(1:3, ylims = (0, 5))))
curve = plot(x -> x^2, 1, 3)[1][1]
println(extrema(curve[:x]), curve[:y] == curve[:x] .^ 2)
println(first(plot(sqrt)[1][1][:x]))

bins = histogram([0.5, 1.0, 1.5, 3.5, NaN], bins = [0, 1, 2, 4], normalize = :pdf)[1][1]
println(bins[:x], bins[:y])
println([(s[:label], s[:x], s[:y]) for s in plot([5, 6, 7], group = ["b", "a", "b"]).series_list])
println(heatmap(1:3, 1:2, (x, y) -> 10y + x)[1][1][:z])

both = plot(p, bar(["x", "y", "x"], [1, 2, 3]), layout = (2, 1), title = ["one" "two"])
push!(p, 3, 5, 6)
println((length(both), both[2][:title], both[2][1][:x], both[1][3][:x], p[1][3][:x]))

for mistake in (() -> plot(1:3, 1:4), () -> heatmap(1:5, 1:2, ones(2, 2)), () -> plot(1:2, st = :nosuch), () -> savefig(p, "p.doc"))
    try
        mistake()
    catch e
        println(sprint(showerror, e))
    end
end
