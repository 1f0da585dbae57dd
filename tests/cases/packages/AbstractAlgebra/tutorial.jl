# Expected values: closed forms and identities.
using AbstractAlgebra, Random, Test

R, (x, y, z) = polynomial_ring(ZZ, [:x, :y, :z])
p = (x + y + z + 1)^6
@test length(p * (p + 1)) == binomial(15, 3) && (p * (p + 1))(1, 1, 1) == 4^6 * (4^6 + 1)
@test degrees((x^(2^40) + y^(2^40)) * (x + z)) == [2^40 + 1, 2^40, 1]
@test (x * y)(x=2) == 2y && resultant(x^2 + y^2 - 1, x - y, x) == 2y^2 - 1
@test finish(push_term!(push_term!(MPolyBuildCtx(R), 2, [1, 0, 0]), 3, [1, 0, 0])) == 5x
@test repr("text/plain", R) == "Multivariate polynomial ring in 3 variables x, y, z\n  over integers"

S, a = polynomial_ring(GF(7), :a)
T, = residue_ring(S, a^3 + 3a + 1)
U, b = polynomial_ring(T, :b)
f = (3a^2 + a + 2) * b^2 + (2a^2 + 1) * b + 4a + 3
g = (7a^2 - a + 7) * b^2 + (3a^2 + 1) * b + 2a + 1
@test resultant(f^4, (f^4 + g)^4) == det(sylvester_matrix(f, g))^16 * leading_coefficient(f)^96

F9, = residue_field(polynomial_ring(GF(3), :i)[1], polynomial(GF(3), [1, 0, 1], :i))
@test length(unique(collect(F9))) == 9 && count(is_square, F9) == 5 && all(c -> sqrt(c^2)^2 == c^2, F9)

Random.seed!(1)
P, t = polynomial_ring(ZZ, :t)
M = rand(matrix_space(P, 4, 4), 0:3, -10:10)
@test det(M)(2) == det(map(entry -> entry(2), M))
@test sqrt((2t^2 - t + 3)^2) == 2t^2 - t + 3 && !is_square(t^2 + 1) && remove(t^3 + t^2, t) == (2, t + 1)
@test setcoeff!(t^2, 0, 5) == t^2 + 5 && length(rand(GF(5), 3)) == 3
A = QQ[0 1 2; 0 0 5; 3 4 5]
r, rows, L, V = lu(A)
@test r == 3 && rows * A == L * V && is_upper_triangular(V) && is_invertible(A)
@test add_row(swap_rows(A, 1, 3), 2, 1, 2)[2, :] == [6, 8, 15]

Q, w = QQ[:w]
W, s = power_series_ring(Q, 8, :s)
u = s + O(s^100)
@test 24coeff(divexact(u * exp(w * u), exp(u) - 1), 4) == w^4 - 2w^3 + w^2 - 1 // 30
_, q = power_series_ring(QQ, 5, :q)
@test repr(inv(1 - q - q^2)) == "1 + q + 2*q^2 + 3*q^3 + 5*q^4 + O(q^5)"
@test repr(log(1 + q)) == "q - 1//2*q^2 + 1//3*q^3 - 1//4*q^4 + O(q^5)"
@test repr(sqrt(1 - 4q) + O(q^3)) == "1 - 2*q - 2*q^2 + O(q^3)" && precision(q^2) == 7
println("done")
