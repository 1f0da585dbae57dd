# The part of base/warm_up.jl for LinearAlgebra, Statistics, Printf, Random and the prompt.

using LinearAlgebra, Printf, Random, Statistics
import REPL

foreach(REPL.print_answer, Any[
    1, 1.5, true, 'a', "text", :name, sin, attempt, Int, (1, 2), 1:3, 1 // 2, [1, 2], [1.5, 2.5], ["a"], [1 2; 3 4], [1.5 2.5; 3.5 4.5],
    Dict("a" => 1),
])

for (A, b) in Any[([2.0 1.0; 1.0 3.0], [1.0, 2.0]), ([2 1; 1 3], [1, 2])]
    norm(b), norm(b, Inf), norm(A), dot(b, b), normalize(b), cross([b; 1], [b; 2]), tr(A), diag(A), Diagonal(b) * A, A - I, A^2
    mean(b), std(b), var(b), median(b), quantile(b, 0.5), cor(b, b), mean(A), mean(A; dims = 1), std(A; dims = 1)
    Matrix{Float64}(I, 2, 2), transpose(A) * b, issymmetric(A)
    for f in (det, inv, lu, qr, cholesky, eigen, eigvals, svd, rank, A -> A \ b, A -> A \ A, A -> eigen(Symmetric(A)))
        attempt(f, A)
    end
end

@both_ways begin
    @printf("%d %5d %s %-8s\n", 1, 2, "a", "b"), @printf("%.2f %8.3f %e %g\n", 1.5, 2.5, 3.5, 4.5), @printf("%.2f\n", 1)
    @sprintf("%.2f", 1.5), @sprintf("%d", 1), @sprintf("%s", "a")
    for rng in (Random.seed!(1), Xoshiro(1), MersenneTwister(1))
        rand(rng), rand(rng, 2), rand(rng, 2, 2), rand(rng, 1:6), rand(rng, 1:6, 2), rand(rng, Bool), rand(rng, [1, 2])
        randn(rng), randn(rng, 2), randn(rng, 2, 2), shuffle(rng, [1, 2]), randperm(rng, 2)
    end
    rand(), rand(2), rand(2, 2), rand(1:6), rand(1:6, 2), rand(Bool), rand([1, 2]), rand(["a"]), randn(), randn(2), shuffle([1, 2])
end
