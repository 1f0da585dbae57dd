# Finite elements for a civil engineering course: a plane truss, then the modes of a cantilever.
using LinearAlgebra
using SparseArrays
using Printf

struct Bar
    nodes::NTuple{2,Int}
    EA::Float64
end

mutable struct Truss
    coordinates::Matrix{Float64}
    bars::Vector{Bar}
    fixed::BitMatrix
    loads::Matrix{Float64}
    Truss(xy) = new(xy, Bar[], falses(size(xy)), zero(xy))
end

dofs(bar::Bar) = vcat((2n-1:2n for n in bar.nodes)...)
direction(t, bar) = t.coordinates[:, bar.nodes[2]] - t.coordinates[:, bar.nodes[1]]

function stiffness(t::Truss, bar::Bar)
    d = direction(t, bar)
    n = normalize(d)
    bar.EA / norm(d) * kron([1 -1; -1 1], n * n')
end

function stiffness(t::Truss)
    rows, cols, vals = Int[], Int[], Float64[]
    for bar in t.bars
        k, index = stiffness(t, bar), dofs(bar)
        append!(rows, repeat(index, outer=4))
        append!(cols, repeat(index, inner=4))
        append!(vals, k)
    end
    dropzeros!(sparse(rows, cols, vals))
end

function solve(t::Truss)
    K, free = stiffness(t), findall(!, vec(t.fixed))
    u = zeros(length(t.loads))
    u[free] = cholesky(Symmetric(K[free, free])) \ t.loads[free]
    reshape(u, 2, :), reshape(K * u, 2, :) - t.loads
end

tidy(x; digits=3) = round.(x; digits) .+ 0.0

panels = 4
bottom = [collect(0.0:3:3panels)'; zeros(1, panels + 1)]
top = [(1.5:3:3panels)'; fill(2.0, 1, panels)]
bridge = Truss([bottom top])
for i in 1:panels
    apex = panels + 1 + i
    push!(bridge.bars, Bar((i, i + 1), 4e8), Bar((i, apex), 2e8), Bar((apex, i + 1), 2e8))
    i < panels && push!(bridge.bars, Bar((apex, apex + 1), 4e8))
end
bridge.fixed[:, 1] .= true
bridge.fixed[2, panels+1] = true
bridge.loads[2, 2:panels] .-= 50e3

K = stiffness(bridge)
println(summary(K), ", symmetric: ", K ≈ K', ", rigid modes: ", size(nullspace(Matrix(K); rtol=1e-10), 2))
display(K)
display(tidy(K[1:4, 1:4] / 1e6, digits=1))
u, reactions = solve(bridge)
println("displacements (mm):")
display(tidy(1000u))
println("reactions (kN): ", tidy(reactions[bridge.fixed] / 1e3))

forces = map(bridge.bars) do bar
    d = direction(bridge, bar)
    bar.EA * (d ⋅ diff(u[:, [bar.nodes...]], dims=2)) / (d ⋅ d)
end
for i in sortperm(tidy(forces), by=abs, rev=true)[1:5]
    @printf("bar %2d %-8s %10.2f kN  %s\n", i, bridge.bars[i].nodes, forces[i] / 1e3, forces[i] > 0 ? "tension" : "compression")
end

function cantilever(n; L=2.0, EI=1.2e4, ρA=7.5)
    h = L / n
    k = EI / h^3 * [12 6h -12 6h; 6h 4h^2 -6h 2h^2; -12 -6h 12 -6h; 6h 2h^2 -6h 4h^2]
    m = ρA * h / 420 * [156   22h   54   -13h
                        22h   4h^2  13h  -3h^2
                        54    13h   156  -22h
                        -13h  -3h^2 -22h 4h^2]
    K, M = spzeros(2n + 2, 2n + 2), spzeros(2n + 2, 2n + 2)
    for e in 1:n
        span = 2*e-1:2*e+2
        K[span, span] += k
        M[span, span] .+= m
    end
    K[3:end, 3:end], M[3:end, 3:end]
end

exact = [1.875104069, 4.694091133] .^ 2 * sqrt(1.2e4 / 7.5 / 2.0^4)
for n in 2 .^ (1:3)
    local K, M = cantilever(n)
    λ, Φ = eigen(Symmetric(Array(K)), Symmetric(Array(M)))
    errors = sqrt.(λ[1:2]) ./ exact .- 1
    @printf("%2d elements, %3d nonzeros: %.2e %.2e  orthonormal: %s\n", n, nnz(K), errors..., Φ' * M * Φ ≈ I)
end
