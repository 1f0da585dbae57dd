using Plots

f(x, y) = (3x + y^2) * abs(sin(x) + cos(y))
contour(range(0, 5, 100), range(0, 3, 50), f, levels = 10, color = :turbo, clabels = true, linewidth = 1.5)
