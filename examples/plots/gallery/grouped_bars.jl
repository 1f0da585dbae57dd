using StatsPlots

sales = [3 5 2; 4 4 3; 6 2 5]
shops = ["North", "East", "West"]
plot(groupedbar(shops, sales, label = ["tea" "coffee" "cake"]),
    groupedbar(shops, sales, bar_position = :stack, legend = false))
