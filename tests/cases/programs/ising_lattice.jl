#=
Statistical physics homework: the Ising model by Metropolis and Wolff,
checked against exact enumeration and the transfer matrix.
=#
using Random, Statistics, LinearAlgebra
using Printf: @printf, @sprintf

struct Lattice <: AbstractMatrix{Int8}
    spins::Matrix{Int8}
end
Lattice(L::Integer) = Lattice(rand(Int8[-1, 1], L, L))
Base.size(l::Lattice) = size(l.spins)
Base.getindex(l::Lattice, i::Int, j::Int) = l.spins[mod1(i, end), mod1(j, end)]
Base.setindex!(l::Lattice, s, i::Int, j::Int) = l.spins[mod1(i, end), mod1(j, end)] = s

const STEPS = CartesianIndex.([(1, 0), (-1, 0), (0, 1), (0, -1)])
wrap(l, I) = CartesianIndex(mod.(Tuple(I), axes(l)))
field(l, I) = sum(l[I + δ] for δ in STEPS)
energy(s::AbstractMatrix) = -sum(s .* (circshift(s, (1, 0)) + circshift(s, (0, 1))))

abstract type Algorithm end
struct Metropolis <: Algorithm end
struct Wolff <: Algorithm end

function sweep!(l, β, ::Metropolis)
    for I in CartesianIndices(l)
        ΔE = 2l[I] * field(l, I)
        (ΔE <= 0 || rand() < exp(-β * ΔE)) && (l[I] *= -1)
    end
    return l
end

function sweep!(l, β, ::Wolff)
    seed = rand(CartesianIndices(l))
    spin, stack = l[seed], [seed]
    l[seed] = -spin
    while !isempty(stack)
        here = pop!(stack)
        for there in (wrap(l, here + δ) for δ in STEPS)
            if l[there] == spin && rand() < -expm1(-2β)
                l[there] = -spin
                push!(stack, there)
            end
        end
    end
    return l
end

function measure(L, T, algorithm; warmup=40, samples=160)
    l = Lattice(L)
    foreach(_ -> sweep!(l, 1 / T, algorithm), 1:warmup)
    data = map(1:samples) do _
        sweep!(l, inv(T), algorithm)
        [energy(l.spins), abs(sum(l))] / length(l)
    end
    return reduce(hcat, data)', l
end

function autocorrelation(x, lags)
    y = x .- mean(x)
    [dot(y[1:end-k], y[1+k:end]) for k in lags] ./ sum(abs2, y)
end

function jackknife(f, x; blocks=8)
    parts = collect(Iterators.partition(eachindex(x), length(x) ÷ blocks))
    estimates = [f(x[setdiff(begin:end, part)]) for part in parts]
    mean(estimates), sqrt(blocks - 1) * std(estimates; corrected=false)
end

Random.seed!(1925)
Tc = 2 / log(1 + √2)
println("Tc = ", round(Tc, sigdigits=8))
for algorithm in (Metropolis(), Wolff()), T in (1.8, Tc, 3.2)
    data, _ = measure(6, T, algorithm)
    e, m = mean(data, dims=1)
    c, δc = jackknife(x -> 36var(x) / T^2, data[:, 1])
    @printf("%-12s T=%.3f  e=%+.4f  m=%.4f  C=%.2f±%.2f  ", algorithm, T, e, m, c, δc)
    println(join((@sprintf("% .2f", ρ) for ρ in autocorrelation(data[:, 2], 1:3)), " "))
end

_, snapshot = measure(8, 2.5, Metropolis(); samples=1)
display(snapshot)
for row in eachrow(snapshot)
    println(join(ifelse.(row .> 0, '↑', '·')))
end

density = Dict{Int,Int}()
for code in 0:2^9-1
    spins = reshape(2 .* digits(code, base=2, pad=9) .- 1, 3, 3)
    mergewith!(+, density, Dict(energy(spins) => 1))
end
println(sort(collect(density)))

rows = vec(collect(Iterators.product(ntuple(_ -> (-1, 1), 3)...)))
bond(a, b) = sum(a .* b) + sum(a .* circshift(collect(a), 1))
for β in 0.2:0.2:0.6
    transfer = [exp(β * bond(a, b)) for a in rows, b in rows]
    Z = sum(g * exp(-β * E) for (E, g) in density)
    @printf "β=%.1f  log Z=%.8f  agrees: %s\n" β log(Z) isapprox(Z, tr(transfer^3); rtol=1e-10)
end
