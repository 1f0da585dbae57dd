using Plots

bar(["Mercury", "Venus", "Earth", "Mars", "Jupiter"], [3.7, 8.9, 9.8, 3.7, 23.1], yerror = [0.5, 0.8, 0.4, 0.6, 2],
    legend = false, ylabel = "gravity (m/s²)", color = [1, 2, 3, 4, 5])
