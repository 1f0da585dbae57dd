undirected(n::T, ends) where {T<:Integer} = with_edges(SimpleGraph{T}, max(n, 0), ends)
directed(n::T, ends) where {T<:Integer} = with_edges(SimpleDiGraph{T}, max(n, 0), ends)

path_ends(vs) = [(vs[i], vs[i+1]) for i in 1:length(vs)-1]
cycle_ends(vs) = length(vs) < 2 ? path_ends(vs) : push!(path_ends(vs), (vs[end], vs[1]))
star_ends(n::Integer) = [(1, v) for v in 2:Int(n)]

for (suffix, make) in ((:_graph, undirected), (:_digraph, directed))
    @eval begin
        $(Symbol(:complete, suffix))(n::Integer) = $make(n, (u, v) for u in 1:n for v in 1:n if u != v)
        $(Symbol(:path, suffix))(n::Integer) = $make(n, path_ends(1:n))
        $(Symbol(:cycle, suffix))(n::Integer) = $make(n, cycle_ends(1:n))
        $(Symbol(:star, suffix))(n::Integer) = $make(n, star_ends(n))
        $(Symbol(:wheel, suffix))(n::Integer) = $make(n, [star_ends(n); cycle_ends(2:n)])
    end
end

complete_multipartite_graph(sizes::AbstractVector{<:Integer}) =
    mapreduce(SimpleGraph, join, sizes; init=SimpleGraph{eltype(sizes)}())
complete_bipartite_graph(a::Integer, b::Integer) = complete_multipartite_graph([a, b])

function turan_graph(n::Integer, parts::Integer)
    1 <= parts <= n || throw(DomainError((n, parts), "n=$n and r=$parts must satisfy 1 <= r <= n"))
    return complete_multipartite_graph([(n + k - 1) ÷ parts for k in 1:parts])
end

"A lattice, whose first dimension is numbered fastest."
grid(dims::Union{AbstractVector{<:Integer},Tuple}; periodic::Bool=false) =
    mapreduce(periodic ? cycle_graph : path_graph, (g, h) -> cartesian_product(h, g), dims)

binary_tree(depth::Integer) = undirected(2^max(depth, 0) - 1, (v ÷ 2, v) for v in 2:2^max(depth, 0)-1)
ladder_graph(n::Integer) = grid([n, 2])
circular_ladder_graph(n::Integer) =
    n < 3 ? throw(DomainError(n, "n=$n must be at least 3")) : cartesian_product(path_graph(2), cycle_graph(n))

bridged(g::SimpleGraph, h::SimpleGraph) = (both = blockdiag(g, h); add_edge!(both, nv(g), nv(g) + 1); both)
barbell_graph(a::Integer, b::Integer) = bridged(complete_graph(a), complete_graph(b))
lollipop_graph(a::Integer, b::Integer) = bridged(complete_graph(a), path_graph(b))

# A cycle with chords, in LCF notation.
chorded_cycle(n::Int, shifts::Vector{Int}) =
    undirected(n, [cycle_ends(1:n); [(v, mod1(v + shifts[mod1(v, end)], n)) for v in 1:n]])

# Each vertex's greater neighbours. The karate club is from W. W. Zachary, 1977.
const LISTED_GRAPHS = (
    bull="2 3,3 4,5", diamond="2 3,3 4,4", house="2 3,4,4 5,5", housex="2 3 4,3 4,4 5,5", tetrahedral="2 3 4,3 4,4",
    octahedral="2 3 4 5,3 4 6,5 6,5 6,6", cubical="2 4 5,3 8,4 7,6,6 8,7,8", petersen="2 5 6,3 7,4 8,5 9,10,8 9,9 10,10",
    krackhardtkite="2 3 4 6,4 5 7,4 6,5 6 7,7,7 8,8,9,10",
    karate="2 3 4 5 6 7 8 9 11 12 13 14 18 20 22 32,3 4 8 14 18 20 22 31,4 8 9 10 14 28 29 33,8 13 14,7 11,7 11 17,17,," *
           "31 33 34,34,,,,34,33 34,33 34,,,33 34,34,33 34,,33 34,26 28 30 33 34,26 28 32,32,30 34,34,32 34,33 34,33 34,33 34,34")
const CHORDED_GRAPHS = (
    heawood=(14, [5, -5]), moebiuskantor=(16, [5, -5]), pappus=(18, [5, 7, -7, 7, -7, -5]), desargues=(20, [5, -5, 9, -9]),
    dodecahedral=(20, [10, 7, 4, -4, -7, 10, -4, 7, -7, 4]))

"A well-known graph, such as `:petersen` or `:karate`."
function smallgraph(name::Union{Symbol,AbstractString})
    key = Symbol(replace(lowercase(String(name)), r"graph$" => ""))
    haskey(CHORDED_GRAPHS, key) && return chorded_cycle(CHORDED_GRAPHS[key]...)
    haskey(LISTED_GRAPHS, key) ||
        throw(ArgumentError("$name is not one of the small graphs: $(join((keys(LISTED_GRAPHS)..., keys(CHORDED_GRAPHS)...), ", "))"))
    return SimpleGraph([Edge(u, parse(Int, v)) for (u, list) in enumerate(split(LISTED_GRAPHS[key], ','))
                        for v in split(list)])
end
