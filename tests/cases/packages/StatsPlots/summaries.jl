using StatsPlots

box, whiskers, outliers = boxplot([1, 2, 3, 4, 100]).series_list
println(extrema(filter(!isnan, box[:y])), extrema(filter(!isnan, whiskers[:y])), outliers[:y], (box[:label], outliers[:label]))

# One point's estimate is the kernel itself, whose peak is 1 / (2√(2π)).
curve = density([0.0], bandwidth = 2)[1][1]
println(round(maximum(curve[:y]), digits = 3))
println(ecdfplot([3, 1])[1][1][:y])

println([(s[:x], s[:y]) for s in groupedbar([1 2; 3 4], bar_width = 1).series_list])
println([(s[:fillrange], s[:y]) for s in groupedbar([1 2; 3 -4], bar_position = :stack).series_list])
table = (a = [1, 2], red = [3, 4])
s = (@df table plot(:a, :red, color = ^(:red)))[1][1]
println(s[:y], s[:seriescolor])
