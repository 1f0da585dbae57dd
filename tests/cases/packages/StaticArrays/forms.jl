# Expected values: the same operations on ordinary arrays.
using StaticArrays, LinearAlgebra, Statistics, Test

v, m = SA[1, 2, 3], SA[1 3; 2 5]
@test (@SMatrix [1; 2;; 3; 5]) === m && SA[1; 2;; 3; 5] === m
@test (@SArray [1 2; 3 4;;; 5 6; 7 8]) === SArray{Tuple{2,2,2}}([1 2; 3 4;;; 5 6; 7 8])
@test v[SUnitRange(2, 3)] === SA[2, 3]
@test SHermitianCompact(SA[1, 2im, 3]) == [1 -2im; 2im 3] && SHermitianCompact(m) * SA[1, 1] === SA[3, 7]
@test mean(m; dims=1) === SA[1.5 4.0] && reduce(+, m; dims=2) == [4; 7;;] && std(m; dims=1) == std(Matrix(m); dims=1)
@test rotl90(m) === SMatrix{2,2}(rotl90(Matrix(m))) && circshift(v, 1) === SA[3, 1, 2] && accumulate(*, v) === SA[1, 2, 6]
@test diagm(Val(1) => SA[7]) === SA[0 7; 0 0]
@test logabsdet(m)[2] == -1 && det(lu(m)) ≈ -1 && inv(lu(m)) ≈ [-5 3; 2 -1]
println("done")
