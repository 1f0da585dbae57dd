using AbstractAlgebra, Test
Z12, _ = residue_ring(ZZ, 12)
println(Z12, " | ", inv(Z12(5)), " ", is_unit(Z12(4)), " ", crt([2, 3, 2], [3, 5, 7]))
R, x = polynomial_ring(GF(2), :x)
K, _ = residue_field(R, x^8 + x^4 + x^3 + x + 1)
# In the AES field, 0x53 and 0xCA are inverses.
println(order(K), " ", inv(K(x^6 + x^4 + x + 1)))
@test_throws DomainError GF(561)
@test_throws ArgumentError divexact(x^2, x + 1)
@test_throws ErrorException GF(5)(1) + GF(7)(1)
println(count(p -> sign(p) == 1, SymmetricGroup(4)), " ", order(perm"(1,2)(3,4,5)"))
