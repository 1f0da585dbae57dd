# Sizes that go to the natives.
using LinearAlgebra, Random
rng = Xoshiro(1)
A, W, b = randn(rng, Float64, 40, 40), randn(rng, Float64, 40, 43), randn(rng, Float64, 40)
P = Hermitian(A'A + I)
for x in (norm(A' * W), sum(A \ b), sum(A' \ W), logabsdet(A)[1], sum(cholesky(P).U), sum(W \ b), eigvals(P)[7],
          svdvals(W)[7], maximum(abs, eigvals(A)), 1e-200 * svdvals(1e200 * W)[7])
    println(round(x; sigdigits=8))
end
println([Matrix(F) ≈ A for F in (lu(A), qr(A), svd(A), eigen(A))], " ", Matrix(eigen(P)) ≈ P)
println(issuccess(lu([A[:, 2:end] zero(b)]; check=false)), " ", isposdef(-P))
