using AbstractAlgebra
A = ZZ[2 4 4; -6 6 12; 10 -4 -16]
println(snf(A), " ", det(A))
println(hnf(ZZ[3 3 1 4; 0 1 0 0; 0 0 19 16; 0 0 0 3]))
println(solve(A, [22, 42, -46]; side=:right) == [1, 2, 3], " ", can_solve(A, [1, 0, 0]))
println(minpoly(ZZ[2 0 0; 0 2 0; 0 0 3]), " | ", iszero(charpoly(A)(A)), " ", kernel(ZZ[2 4; 3 6]))
