using Plots

peaks(x, y) = 3(1 - x)^2 * exp(-x^2 - (y + 1)^2) - 10(x / 5 - x^3 - y^5) * exp(-x^2 - y^2)
contourf(-3:0.1:3, -3:0.1:3, peaks, color = :balance, clims = (-8, 8))
