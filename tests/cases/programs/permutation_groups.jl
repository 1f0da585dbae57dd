# Abstract algebra by computer: permutations, conjugacy classes, Burnside's lemma and partitions.
using LinearAlgebra

struct Perm{N}
    images::NTuple{N,Int}
    function Perm(images::Vararg{Integer,N}) where {N}
        isperm(images) || throw(ArgumentError("$images is not a permutation"))
        new{N}(images)
    end
end

function cycle(n, points...)
    images = collect(1:n)
    images[collect(points)] = circshift(collect(points), -1)
    Perm(images...)
end

(p::Perm)(i::Integer) = p.images[i]
Base.:*(p::Perm{N}, q::Perm{N}) where {N} = Perm(ntuple(p ∘ q, Val(N))...)
Base.inv(p::Perm) = Perm(invperm(p.images)...)
Base.one(::Union{Perm{N},Type{Perm{N}}}) where {N} = Perm(1:N...)
Base.copy(p::Perm) = p
Base.:^(p::Perm, n::Integer) = n < 0 ? inv(p)^-n : Base.power_by_squaring(p, n)
Base.:^(p::Perm, g::Perm) = inv(g) * p * g
Base.isless(p::Perm, q::Perm) = p.images < q.images
Base.Matrix(p::Perm{N}) where {N} = Matrix{Int}(I, N, N)[:, [p.images...]]

function cycles(p::Perm{N}) where {N}
    unseen, found = BitSet(1:N), Vector{Int}[]
    while !isempty(unseen)
        orbit = [popfirst!(unseen)]
        while (next = p(orbit[end])) in unseen
            push!(orbit, pop!(unseen, next))
        end
        push!(found, orbit)
    end
    return found
end

shape(p) = sort(length.(cycles(p)), rev=true)
order(p::Perm) = lcm(shape(p))
Base.sign(p::Perm) = (-1)^count(iseven, shape(p))

function Base.show(io::IO, p::Perm)
    isone(p) && return print(io, "e")
    for c in cycles(p)
        length(c) > 1 && print(io, '(', join(c, ' '), ')')
    end
end

function generate(generators::P...) where {P<:Perm}
    group, frontier = Set([one(P)]), [one(P)]
    for g in frontier, s in generators
        in!(s * g, group) || push!(frontier, s * g)
    end
    sort!(collect(group))
end

classes(G) = unique(sort(unique(g^h for h in G)) for g in G)
centre(G) = filter(z -> all(g -> z * g == g * z, G), G)
derived(G) = generate(unique(inv(a) * a^b for a in G for b in G)...)
isnormal(H, G) = all(issetequal((h^g for h in H), H) for g in G)

r, s = cycle(4, 1, 2, 3, 4), cycle(4, 1, 3)
@show r * s s * r r^-1 r^2 order(r * s) sign(r)
@show det(Matrix(r)) Matrix(r * s) == Matrix(r) * Matrix(s)
S3 = generate(cycle(3, 1, 2), cycle(3, 1, 2, 3))
display(S3 .* permutedims(S3))

D4, S4 = generate(r, s), generate(r, cycle(4, 1, 2))
println("D4 = ", D4, "\ncentre ", centre(D4), ", normal in S4: ", isnormal(D4, S4), ", subset: ", D4 ⊆ S4)
for class in sort(classes(S4), by=length, alg=MergeSort)
    println(lpad(length(class), 3), " × ", rpad(string(shape(class[1])), 14), "such as ", first(class))
end
series = [S4]
while length(series[end]) > 1
    push!(series, derived(series[end]))
end
println("derived series: ", join(length.(series), " ⊳ "))

cube = generate(cycle(6, 1, 2, 3, 4), cycle(6, 1, 5, 3, 6))
colourings(G, k) = sum(g -> big(k)^length(cycles(g)), G) // length(G)
println(length(cube), " rotations; colourings ", [Int(colourings(cube, k)) for k in 1:6])
println("with a million colours: ", numerator(colourings(cube, 10^6)))
vandermonde = [Rational{BigInt}(k)^j for k in 0:6, j in 0:6]
println("polynomial: ", vandermonde \ colourings.(Ref(cube), 0:6))

partitions(n, largest=n) = Channel{Vector{Int}}() do out
    n == 0 && put!(out, Int[])
    for head in min(n, largest):-1:1, tail in partitions(n - head, head)
        put!(out, [head; tail])
    end
end

function dimension(λ)
    hooks = [λ[i] - j + count(>=(j), λ[i+1:end]) + 1 for i in eachindex(λ) for j in 1:λ[i]]
    factorial(sum(λ)) ÷ prod(hooks)
end

dimensions = map(dimension, partitions(6))
println(dimensions, " squares sum to ", sum(abs2, dimensions), "; Landau's g(10) = ", maximum(lcm, partitions(10)))
for attempt in (() -> Perm(1, 1, 2), () -> r * S3[2], () -> r(5), () -> factorial(25))
    try attempt() catch e
        println(first(split(sprint(showerror, e), '\n')))
    end
end
