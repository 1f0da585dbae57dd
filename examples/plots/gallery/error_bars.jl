using Plots

scatter(1:6, [2.1, 3.9, 6.2, 7.8, 10.4, 11.7], yerror = 0.8, xerror = 0.2, label = "measured")
Plots.abline!(2, 0, linestyle = :dash, label = "y = 2x")
