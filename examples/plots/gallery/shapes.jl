using Plots

square(x, y) = Shape([x, x + 1, x + 1, x], [y, y, y + 1, y + 1])
plot([square(i, i / 2) for i in -2:1], fillalpha = 0.5, framestyle = :origin, label = "squares", ratio = 1)
