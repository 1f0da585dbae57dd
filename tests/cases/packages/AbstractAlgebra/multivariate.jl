using AbstractAlgebra
R, (x, y) = polynomial_ring(QQ, [:x, :y])
println((x^3 - y^3) // (2x^2 - 2y^2))
quotients, remainder = divrem(x^2 * y + x * y^2 + y^2, [x * y - 1, y^2 - 1])
println(join(quotients, ", "), " | ", remainder)
