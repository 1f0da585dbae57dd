# Each static result against that for an ordinary matrix.
using StaticArrays, LinearAlgebra

same(f, args...) = (result = f(args...); result isa StaticArray && result ≈ f(map(Array, args)...))
A, b = SA[4.0 1 0 2; 1 5 1 0; 0 1 6 1; 2 0 1 7], SA[1.0, 2, 3, 4]
println(same(inv, A), " ", same(\, A, b), " ", same(a -> a^3, A), " ", same(inv, SA[1 2; 3 4]), " ", same(\, SA[1 2; 3 4], SA[5, 6]))
println(same((a, v) -> lu(a) \ v, A, b), " ", same((a, v) -> qr(a) \ v, A, b), " ", same((a, v) -> cholesky(a) \ v, A, b))
println(same((a, v) -> Diagonal(v) * a, A, b), " ", same((a, v) -> Symmetric(a) * v, A, b), " ", same((a, v) -> (v' * a)', A, b), " ", b' * A * b == 246)
println(same(a -> eigen(a).values, A), " ", same(a -> svd(a).S, A), " ", same(kron, b, b), " ", same(vcat, A, A))
