# Evolves DNA along a known tree, then tries to recover the tree from the sequences.
using Random, Statistics, LinearAlgebra

const BASES = "ACGT"

mutable struct Node
    name::Union{String,Nothing}
    length::Float64
    children::Vector{Node}
    parent::Node
    function Node(name=nothing, length=0.0, children=Node[])
        node = new(name, length, children)
        foreach(child -> child.parent = node, children)
        node
    end
end

isleaf(n::Node) = isempty(n.children)
isroot(n::Node) = !isdefined(n, :parent)
leaves(n) = isleaf(n) ? [n] : mapreduce(leaves, vcat, n.children)
depth(n) = isroot(n) ? 0.0 : n.length + depth(n.parent)
clades(n) = isleaf(n) ? Set{Set{String}}() : union(Set([Set(l.name for l in leaves(n))]), clades.(n.children)...)

function read_newick(io::IO)
    children = Node[]
    if peek(io, Char) == '('
        while read(io, Char) in "(,"
            skipchars(isspace, io)
            push!(children, read_newick(io))
        end
    end
    label = sprint() do out
        while !eof(io) && peek(io, Char) ∉ ",);"
            write(out, read(io, Char))
        end
    end
    name, rest... = split(label, ':')
    Node(isempty(name) ? nothing : String(name), isempty(rest) ? 0 : parse(Float64, rest[1]), children)
end

function draw(n::Node, prefix="", last=true)
    println(prefix, isroot(n) ? "" : last ? "└─ " : "├─ ", something(n.name, "•"), " ", round(n.length; digits=3))
    for (i, child) in enumerate(n.children)
        draw(child, prefix * (isroot(n) ? "" : last ? "   " : "│  "), i == length(n.children))
    end
end

function rate_matrix(κ)
    Q = [a == b ? 0.0 : Set([a, b]) in (Set("AG"), Set("CT")) ? κ : 1.0 for a in BASES, b in BASES]
    Q[diagind(Q)] = -sum(Q, dims=2)
    Q / -mean(diag(Q))
end

function evolve!(found, rng, node, sequence, Q)
    P = cumsum(exp(Q * node.length), dims=2)
    sequence = map(c -> BASES[min(4, searchsortedfirst(P[findfirst(c, BASES), :], rand(rng)))], sequence)
    isleaf(node) && push!(found, node.name => sequence)
    for child in node.children
        evolve!(found, rng, child, sequence, Q)
    end
    found
end

jukes_cantor(a, b) = -3 / 4 * log1p(-4 / 3 * count(splat(!=), zip(a, b)) / length(a))

function upgma(names, D)
    clusters, heights = Node.(names), zeros(length(names))
    while length(clusters) > 1
        d, place = findmin(D + Inf * I)
        i, j = minmax(place.I...)
        for k in (i, j)
            clusters[k].length = d / 2 - heights[k]
        end
        weights = normalize(length.(leaves.(clusters[[i, j]])), 1)
        keep = deleteat!(collect(axes(D, 1)), (i, j))
        merged = D[keep, [i, j]] * weights
        D = [D[keep, keep] merged; merged' 0]
        clusters, heights = [clusters[keep]; Node(nothing, 0, clusters[[i, j]])], [heights[keep]; d / 2]
    end
    clusters[]
end

truth = read_newick(IOBuffer("(((otter:0.04, mink:0.04):0.05, seal:0.09):0.08, (lynx:0.06, puma:0.06):0.11);"))
draw(truth)
println("ultrametric: ", allequal(l -> round(depth(l), digits=9), leaves(truth)))
rng = Xoshiro(1859)
data = evolve!(Pair{String,String}[], rng, truth, randstring(rng, BASES, 300), rate_matrix(2.5))
for (name, sequence) in data
    gc = count(r"[GC]", sequence) / length(sequence)
    println('>', rpad(name, 6), join(join.(Iterators.partition(first(sequence, 30), 10)), ' '), "… GC ", round(100gc, digits=1), "%",
            " starts ", first.(findall("ATG", sequence)))
end

names, sequences = first.(data), last.(data)
D = jukes_cantor.(sequences, permutedims(sequences))
show(IOContext(stdout, :compact => true), "text/plain", UpperTriangular(round.(D, digits=4)))
println()
estimate = upgma(names, D)
draw(estimate)
println("Robinson–Foulds distance: ", length(symdiff(clades(truth), clades(estimate))))
support = mean(1:15) do _
    columns = rand(rng, 1:300, 300)
    resampled = [s[columns] for s in sequences]
    Set(["otter", "mink"]) in clades(upgma(names, [jukes_cantor(a, b) for a in resampled, b in resampled]))
end
println("bootstrap support: ", support)
println(Node("x", 1))
