# Quantum mechanics on a grid: bound states, tunnelling in time, and a driven spin.
using LinearAlgebra
using Printf

const ħ = 1.0
const σx, σy, σz = [0 1; 1 0], [0 -im; im 0], [1 0; 0 -1]
const ⊗ = kron

commutator(A, B) = A * B - B * A
expectation(A, ψ) = real(dot(ψ, A, ψ))
chop(x::Real) = round(x, digits=5) + 0
chop(z::Complex) = complex(chop.(reim(z))...)

function hamiltonian(V, x::AbstractRange; m=1)
    hop = ħ^2 / (2m * step(x)^2)
    SymTridiagonal(2hop .+ V.(x), fill(-hop, length(x) - 1))
end

x = range(-6, 6, length=121)
potentials = (
    harmonic=x -> x^2 / 2,
    quartic=x -> x^4,
    double_well=x -> (x^2 - 4)^2 / 8,
    finite_box=x -> abs(x) < 1.55 ? 0.0 : 8.0,
)
display(hamiltonian(potentials.harmonic, -1:0.5:1))

for name in keys(potentials)
    H = hamiltonian(potentials[name], x)
    energies, states = eigen(H, 1:4)
    nodes = [count(<(0), ψ[1:end-1] .* ψ[2:end]) for ψ in (filter(a -> abs(a) > 1e-6, c) for c in eachcol(states))]
    @printf("%-12s %s nodes %s, %d below 3\n", name, join(map(E -> @sprintf("%8.4f", E), energies)), nodes, length(eigvals(H, -1.0, 3.0)))
end

H = hamiltonian(potentials.double_well, x)
F = eigen(H)
left = normalize(F.vectors[:, 1:2] * (F.vectors[:, 1:2]' * (x .< 0)))
period = 2π * ħ / (F.values[2] - F.values[1])
@printf "tunnelling period %.2f\n" period

function crank_nicolson(H, ψ, Δt, steps)
    A = Tridiagonal(H) * (im * Δt / 2ħ)
    implicit, explicit = lu(I + A), I - A
    ψ = complex(ψ)
    scratch = similar(ψ)
    for _ in 1:steps
        mul!(scratch, explicit, ψ)
        ldiv!(ψ, implicit, scratch)
    end
    ψ
end

for fraction in 0:1//8:1//2
    t = fraction * period
    ψ = F.vectors * (cis.(-F.values * t / ħ) .* (F.vectors'left))
    ϕ = crank_nicolson(H - F.values[1] * I, left, t / 100, 100)
    @printf("t = %-5s T  ⟨x⟩ = %+.3f  P(left) = %.4f  overlap %.5f\n", fraction, chop(expectation(Diagonal(x), ψ)),
            sum(abs2, ψ[x .< 0]), abs(ψ'ϕ))
end

println("[σx, σy] = 2iσz: ", commutator(σx, σy) == 2im * σz)
U = exp(-im * π / 4 * (σx + σz) / √2)
display(chop.(U))
println("unitary: ", U'U ≈ I, ", det ", chop(det(U)), ", log gives back the axis: ", chop.(4im / π * log(U)))

site(op, i, n) = foldl(⊗, (k == i ? op : I(2) for k in 1:n))
heisenberg(n) = Hermitian(sum(site(σ, i, n) * site(σ, mod1(i + 1, n), n) for i in 1:n for σ in (σx, σy, σz)) / 4)

function entropy(ψ, kept)
    weights = svdvals(reshape(ψ, 2^kept, :)) .^ 2
    -sum(w * log2(w) for w in weights if w > eps())
end

ring = heisenberg(4)
println(typeof(ring))
levels, vectors = eigen(ring)
rounded = chop.(levels)
println([E => count(==(E), rounded) for E in unique(rounded)])
println("entanglement: ", [chop(entropy(vectors[:, 1], k)) for k in 1:3])
for β in (0.1, 1, 10)
    ρ = exp(-β * ring)
    ρ /= tr(ρ)
    @printf("β = %-4g E = %.5f  purity = %.5f  positive: %s\n", β, real(tr(ρ * ring)), real(tr(ρ^2)), isposdef(ρ + 1e-9I))
end

# A decaying, driven two-level atom: the steady state of the Lindblad equation.
function liouvillian(H, jumps...)
    one = Matrix{ComplexF64}(I, size(H))
    L = -im * (one ⊗ H - transpose(H) ⊗ one)
    for C in jumps
        L += conj(C) ⊗ C - (one ⊗ (C'C) + transpose(C'C) ⊗ one) / 2
    end
    L
end

for Ω in (0.5, 2.0)
    ρ = reshape(nullspace(liouvillian(Ω / 2 * σx, [0 0; 1 0])), 2, 2)
    ρ ./= tr(ρ)
    println("Ω = $Ω: excited ", chop(ρ[1, 1]), ", theory ", chop(Ω^2 / (1 + 2Ω^2)))
end
