using Plots

wireframe(-2:0.2:2, -2:0.2:2, (x, y) -> x^2 - y^2, title = "A saddle")
