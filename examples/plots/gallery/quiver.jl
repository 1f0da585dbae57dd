using Plots

points = vec([(x, y) for x in -2:0.5:2, y in -2:0.5:2])
quiver(points, quiver = (x, y) -> (-y / 5, x / 5), aspect_ratio = :equal)
