using Plots

heatmap(["Mon", "Tue", "Wed", "Thu", "Fri"], ["night", "morning", "noon", "evening"],
    [i * j % 7 for i in 1:4, j in 1:5],
    color = :Blues, title = "Load")
