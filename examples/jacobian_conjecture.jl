# The Jacobian conjecture says that a polynomial map whose Jacobian determinant is a nonzero
# constant has an inverse. This map has such a determinant, and yet sends three points to one.
using Symbolics, LinearAlgebra

@variables x y z
F = [(1 + x * y)^3 * z + y^2 * (1 + x * y) * (4 + 3x * y),
     y + 3x * (1 + x * y)^2 * z + 3x * y^2 * (4 + 3x * y),
     2x - 3x^2 * y - x^3 * z]

println("det J = ", expand(det(Symbolics.jacobian(F, [x, y, z]))))
for point in ([0, 0, -1 // 4], [1, -3 // 2, 13 // 2], [-1, 3 // 2, 13 // 2])
    image = substitute(F, Dict(zip([x, y, z], point)))
    println("F(", join(point, ", "), ") = (", join(image, ", "), ")")
end
