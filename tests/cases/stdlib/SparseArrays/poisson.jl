using LinearAlgebra, SparseArrays
n = 12
T, E = spdiagm(0 => fill(2.0, n), 1 => fill(-1.0, n - 1), -1 => fill(-1.0, n - 1)), sparse(1.0I, n, n)
K, f = kron(T, E) + kron(E, T), Float64.(1:n^2)
N = K + spdiagm(3 => fill(5.0im, n^2 - 3))
for x in (sum(K \ f), sum(cholesky(K) \ f), logdet(cholesky(K)), sum(N \ f), sum(lu(N)' \ f), sum(N * complex(f)))
    println(round(x; sigdigits=8))
end
F = lu(N)
println(F.L * F.U ≈ (F.Rs .* N)[F.p, F.q], " ", isposdef(K - I), " ", det(sparse([0 2.0; 3 0])))
