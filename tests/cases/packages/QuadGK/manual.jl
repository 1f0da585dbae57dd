using QuadGK, Test

for n in (1, 2, 7, 10, 21)
    x, w, _ = kronrod(n)
    @test 2sum(w .* x .^ (2n + 2)) ≈ 2 / (2n + 3) rtol = 1e-13
end
@test quadgk(inv, 1, im, -1, -im, 1)[1] ≈ 2π * im
@test quadgk(exp, -Inf, 1)[1] ≈ ℯ
@test quadgk(sin, 0f0, 1f0)[1] isa Float32
@test abs(quadgk(exp, big(0.0), 1; rtol=1e-40, order=15)[1] - (exp(big(1)) - 1)) < 1e-40
println("done")
