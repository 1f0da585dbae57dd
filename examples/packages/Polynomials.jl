# Runge's warning: more points can make a worse fit, unless they are Chebyshev's.
using Polynomials, Plots

println(fromroots([1, 2, 3]), " has its turning points at ", roots(derivative(fromroots([1, 2, 3]))))

runge(x) = 1 / (1 + 25x^2)
plot(runge, -1, 1; label="1 / (1 + 25x²)", linewidth=3)
for (name, xs) in ("even" => range(-1, 1; length=11), "Chebyshev" => cospi.((0.5:10.5) / 11))
    plot!(fit(xs, runge.(xs)), -1, 1; label="11 $name points")
end
display(current())
