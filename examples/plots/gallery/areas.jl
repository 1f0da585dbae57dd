using Plots

areaplot(2020:2025, [3 2 1; 4 2 2; 4 3 3; 3 3 5; 2 4 6; 2 4 8], label = ["coal" "gas" "sun"], fillalpha = 0.7)
