using Plots

y = [1, 3, 2, NaN, 4, 5, 3, 4]
plot(plot(y, marker = :circle), plot(y, seriestype = :steppost), sticks(y, marker = :diamond), bar(y),
    title = ["path" "steps" "sticks" "bars"], legend = false, titlefontsize = 10)
