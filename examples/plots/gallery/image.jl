using Plots

plot([HSV(4hue, saturation / 60, 1) for saturation in 1:60, hue in 1:90])
