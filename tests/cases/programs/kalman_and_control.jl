# Control engineering: balancing a pendulum on a cart with LQR and a Kalman filter.
using LinearAlgebra, Random, Statistics, Printf

struct StateSpace{Domain,T}
    A::Matrix{T}
    B::Matrix{T}
    C::Matrix{T}
    function StateSpace{Domain}(A, B, C) where {Domain}
        n = LinearAlgebra.checksquare(A)
        size(B, 1) == size(C, 2) == n || throw(DimensionMismatch("A has $n states, B $(size(B, 1)) and C $(size(C, 2))"))
        new{Domain,float(Base.promote_eltype(A, B, C))}(A, reshape(B, n, :), C)
    end
end

poles(s::StateSpace) = eigvals(s.A)
isstable(s::StateSpace{:continuous}) = all(<(0) ∘ real, poles(s))
isstable(s::StateSpace{:discrete}) = all(p -> abs(p) < 1, poles(s))
controllability(A, B) = hcat((A^k * B for k in 0:size(A, 1)-1)...)
feedback(s::StateSpace{D}, K) where {D} = StateSpace{D}(s.A - s.B * K, s.B, s.C)
(s::StateSpace)(z) = s.C * ((z * I - s.A) \ s.B)

function discretise(s::StateSpace{:continuous}, h)
    n, m = size(s.B)
    M = exp([s.A s.B; zeros(m, n + m)] * h)
    StateSpace{:discrete}(M[1:n, 1:n], M[1:n, n+1:end], s.C)
end

function care(A, B, Q, R)
    F = schur([A -B/R*B'; -Q -A'])
    ordschur!(F, real(F.values) .< 0)
    n = size(A, 1)
    hermitianpart(F.Z[n+1:end, 1:n] / F.Z[1:n, 1:n])
end

function dare(A, B, Q, R; tolerance=1e-9)
    P = Matrix(Q)
    for k in 1:5000
        next = Q + A'P * A - A'P * B * inv(R + B'P * B) * B'P * A
        opnorm(next - P, 1) < tolerance * opnorm(P, 1) && return next
        P = next
    end
    @error "The Riccati iteration did not converge"
end

neat(x) = round.(x; digits=3) .+ 0

M, m, ℓ, g = 1.0, 0.2, 0.5, 9.81
A = [0 1 0 0
     0 -0.1 -m*g/M 0
     0 0 0 1
     0 0.1/ℓ (M+m)*g/(M*ℓ) 0]
plant = StateSpace{:continuous}(A, [0, 1 / M, 0, -1 / (M * ℓ)], [1 0 0 0; 0 0 1 0])
println(typeof(plant), " stable: ", isstable(plant), " poles: ", neat(poles(plant)))
println("controllable: ", rank(controllability(plant.A, plant.B)) == 4, ", observable: ", rank(controllability(plant.A', plant.C')) == 4)

Q, R = Diagonal([10, 1, 100, 1]), 0.5I
P = care(plant.A, plant.B, Q, R)
K = R \ plant.B' * P
closed = feedback(plant, K)
display(neat(P))
println("K = ", neat(K), "\nresidual is small: ", norm(A'P + P * A - P * plant.B * K + Q) < 1e-8)
display(neat(poles(closed)))

Wc, Wo = lyap(closed.A, closed.B * closed.B'), lyap(closed.A', closed.C'closed.C)
println("Hankel values ", round.(sqrt.(eigvals(Wc * Wo, sortby=λ -> -real(λ))), sigdigits=3))
@printf("H₂ norm %.5f = %.5f\n", √tr(closed.C * Wc * closed.C'), norm(cholesky(Symmetric(Wo)).U * closed.B))
for ω in logrange(0.1, 100, 4)
    response = closed(im * ω)
    @printf("ω = %6.1f  gain %8.2f dB  cart phase %7.1f°\n", ω, 20log10(opnorm(response)), rad2deg(angle(response[1])))
end

h = 0.05
sampled = discretise(plant, h)
Pd = dare(sampled.A, sampled.B, float(Q), R)
Kd = (R + sampled.B'Pd * sampled.B) \ (sampled.B'Pd * sampled.A)
println("discrete gain ", neat(Kd), " stable: ", isstable(feedback(sampled, Kd)), ", log recovers A: ", isapprox(log(sampled.A) / h, A; atol=1e-8))

function experiment(s, K; steps=120, rng=Xoshiro(60))
    W, V = 1e-5I(4), Diagonal([1e-3, 1e-4])
    x, x̂, Σ = [0.5, 0, 0.2, 0], zeros(4), Matrix(1.0I, 4, 4)
    log = (state=Vector{Float64}[], error=Float64[], likelihood=Ref(0.0))
    for _ in 1:steps
        innovation = s.C * (x - x̂) + sqrt(V) * randn(rng, 2)
        S = cholesky(Symmetric(s.C * Σ * s.C' + V))
        gain = Σ * s.C' / S
        x̂ += gain * innovation
        Σ = (I - gain * s.C) * Σ
        log.likelihood[] -= (logdet(S) + innovation' * (S \ innovation)) / 2
        push!(log.state, x); push!(log.error, norm(x - x̂))
        u = clamp.(-K * x̂, -20, 20)
        x = s.A * x + s.B * u + √W * randn(rng, 4)
        x̂, Σ = s.A * x̂ + s.B * u, s.A * Σ * s.A' + W
    end
    log
end

result = experiment(sampled, Kd)
@printf("settled after %.2f s, estimation error %.4f, log likelihood %.2f\n", h * findlast(x -> abs(x[1]) > 0.15, result.state),
        mean(result.error[end÷2:end]), result.likelihood[])
println("mean ", neat(mean(result.state)), " spread ", neat(std(result.state)))
for bad in (() -> StateSpace{:discrete}(ones(2, 3), 1, 1), () -> discretise(sampled, h), () -> inv(A), () -> cholesky(A + A'))
    try bad() catch e; println(e isa MethodError ? "no method $(e.f)" : sprint(showerror, e)) end
end
