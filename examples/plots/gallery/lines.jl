using Plots

x = range(0, 10, length = 100)
plot(x, [sin.(x) cos.(x)], label = ["sin(x)" "cos(x)"], linewidth = 2, title = "Trigonometric functions")
plot!(x, sin.(x) .* cos.(x), label = "product", line = (:dash, 2, :gray40))
xlabel!("x")
ylabel!("y")
