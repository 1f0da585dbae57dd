# Expected values: each transform's defining sum.
using FFTW, LinearAlgebra, Test
sample(dims...) = reshape([sin(k^2 / 3) for k in 1:prod(dims)], dims)
dft(n) = [cispi(-2j * k / n) for k in 0:n-1, j in 0:n-1]

for n in (1, 2, 7, 12, 97, 128)
    x, z = sample(n), complex.(sample(n), reverse(sample(n)))
    @test fft(z) ≈ dft(n) * z && ifft(z) ≈ conj(dft(n)) * z / n && bfft(z) ≈ conj(dft(n)) * z
    @test rfft(x) ≈ (dft(n) * x)[1:n÷2+1] && irfft(rfft(x), n) ≈ x && brfft(rfft(x), n) ≈ n * x
end

A = sample(11, 6)
@test fft(A) ≈ dft(11) * A * dft(6) && fft(A, 2) ≈ A * dft(6) && rfft(A, [2, 1]) ≈ fft(A)[:, 1:4] && irfft(rfft(A, [2, 1]), 6, [2, 1]) ≈ A
B = sample(3, 5, 4)
@test fft(B, 2)[2, :, 3] ≈ dft(5) * B[2, :, 3] && ifft(fft(B, (1, 3)), (1, 3)) ≈ B
@test fft(Float32[1, 2]) isa Vector{ComplexF32} && fft(view(A, 2, :)) ≈ dft(6) * A[2, :] && isempty(fft(Float64[]))
queue = [9.0, 1, 2, 3]
popfirst!(queue)
@test fft(queue) ≈ dft(3) * [1, 2, 3]
@test_throws DimensionMismatch irfft(rfft(sample(8)), 10)
@test_throws ArgumentError fft(A, 3)
@test_throws ArgumentError fft(big.([1.0, 2.0]))

n, x = 6, sample(6)
sums(term) = [sum(term(j, k) * x[j+1] for j in 0:n-1) for k in 0:n-1]
for (kind, term) in (
        FFTW.REDFT00 => (j, k) -> (j in (0, n - 1) ? 1 : 2) * cospi(j * k / (n - 1)),
        FFTW.REDFT10 => (j, k) -> 2cospi((j + 0.5) * k / n),
        FFTW.REDFT01 => (j, k) -> (j == 0 ? 1 : 2) * cospi(j * (k + 0.5) / n),
        FFTW.REDFT11 => (j, k) -> 2cospi((j + 0.5) * (k + 0.5) / n),
        FFTW.RODFT00 => (j, k) -> 2sinpi((j + 1) * (k + 1) / (n + 1)),
        FFTW.RODFT10 => (j, k) -> 2sinpi((j + 0.5) * (k + 1) / n),
        FFTW.RODFT01 => (j, k) -> (j == n - 1 ? 1 : 2) * sinpi((j + 1) * (k + 0.5) / n),
        FFTW.RODFT11 => (j, k) -> 2sinpi((j + 0.5) * (k + 0.5) / n),
        FFTW.DHT => (j, k) -> cospi(2j * k / n) + sinpi(2j * k / n),
        FFTW.R2HC => (j, k) -> 2k <= n ? cospi(2j * k / n) : -sinpi(2j * (n - k) / n))
    @test FFTW.r2r(x, kind) ≈ sums(term) && FFTW.plan_r2r(x, kind) \ sums(term) ≈ x
end
@test norm(dct(A)) ≈ norm(A) && idct(dct(A, 2), 2) ≈ A

plan, half = plan_rfft(x; flags=FFTW.MEASURE), zeros(ComplexF64, 4)
@test mul!(half, plan, x) ≈ rfft(x) && ldiv!(similar(x), plan, half) ≈ x && plan_brfft(half, 6) * half ≈ 6x
z = complex(x)
@test plan_fft!(z) * z === z ≈ fft(x) && inv(plan_bfft(z)) * bfft(z) ≈ z
@test_throws "wrong-size" plan * sample(5)
println(fftshift(fftfreq(4, 8)), " ", fftshift([1 2 3; 4 5 6], 2), " ", fftfreq(5) * 5)
