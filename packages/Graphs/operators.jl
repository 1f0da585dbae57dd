# Graphs made from graphs.

complement(g::AbstractGraph) =
    with_edges(kind_of(g), nv(g), (u, v) for u in vertices(g) for v in vertices(g) if u != v && !has_edge(g, u, v))

Base.reverse(g::SimpleDiGraph) = reverse!(copy(g))
Base.reverse!(g::SimpleDiGraph) = ((g.fadjlist, g.badjlist) = (g.badjlist, g.fadjlist); g)

"The two graphs side by side."
blockdiag(g::G, h::G) where {G<:AbstractGraph} =
    with_edges(kind_of(g), Int(nv(g)) + nv(h),
               Iterators.flatten((ends_of(g), ((u + nv(g), v + nv(g)) for (u, v) in ends_of(h)))))

Base.union(g::G, h::G) where {G<:AbstractSimpleGraph} =
    with_edges(G, max(nv(g), nv(h)), Iterators.flatten((ends_of(g), ends_of(h))))
Base.intersect(g::G, h::G) where {G<:AbstractGraph} =
    with_edges(kind_of(g), min(nv(g), nv(h)), e for e in ends_of(g) if has_edge(h, e))
difference(g::G, h::G) where {G<:AbstractGraph} = with_edges(kind_of(g), nv(g), e for e in ends_of(g) if !has_edge(h, e))
symmetric_difference(g::G, h::G) where {G<:AbstractGraph} = union(difference(g, h), difference(h, g))

"The two graphs, with an edge from each vertex of the first to each of the second."
function Base.join(g::G, h::G) where {G<:AbstractGraph}
    both = blockdiag(g, h)
    for u in vertices(g), v in vertices(h)
        add_edge!(both, u, nv(g) + v)
    end
    return both
end

function cartesian_product(g::G, h::G) where {G<:AbstractGraph}
    at(u, v) = (u - 1) * nv(h) + v
    across = ((at(a, v), at(b, v)) for (a, b) in ends_of(g) for v in vertices(h))
    along = ((at(u, a), at(u, b)) for (a, b) in ends_of(h) for u in vertices(g))
    return with_edges(kind_of(g), Int(nv(g)) * nv(h), Iterators.flatten((across, along)))
end

function tensor_product(g::G, h::G) where {G<:AbstractGraph}
    at(u, v) = (u - 1) * nv(h) + v
    ends = ((at(a, c), at(b, d)) for (a, b) in ends_of(g) for c in vertices(h) for d in outneighbors(h, c))
    return with_edges(kind_of(g), Int(nv(g)) * nv(h), ends)
end

crosspath(n::Integer, g::AbstractGraph) = cartesian_product(kind_of(g)(path_graph(n)), g)

"The graph on these vertices or edges, and the old number of each of its vertices."
function induced_subgraph(g::AbstractGraph{T}, vs::AbstractVector{<:Integer}) where {T}
    old = eltype(vs) === Bool ? (length(vs) == nv(g) ? T.(findall(vs)) : throw(BoundsError(g, vs))) : collect(T, vs)
    allunique(old) || throw(ArgumentError("Vertices in subgraph list must be unique"))
    new = Dict{T,Int}(v => i for (i, v) in enumerate(old))
    return with_edges(kind_of(g), length(old), (new[u], new[v]) for u in old
                      for v in outneighbors(g, u) if haskey(new, v)), old
end

function induced_subgraph(g::AbstractGraph{T}, list::AbstractVector{<:AbstractEdge}) where {T}
    old = unique(T[v for e in list for v in (src(e), dst(e))])
    new = Dict{T,Int}(v => i for (i, v) in enumerate(old))
    return with_edges(kind_of(g), length(old), (new[src(e)], new[dst(e)]) for e in list), old
end

Base.getindex(g::AbstractGraph, part::AbstractVector) = induced_subgraph(g, part)[1]

egonet(g::AbstractGraph, v::Integer, d::Real, distances::AbstractMatrix=weights(g); dir::Symbol=:out) =
    g[neighborhood(g, v, d, distances; dir)]

"With these vertices made one, which takes the least of their numbers."
function merge_vertices(g::AbstractSimpleGraph, vs)
    merged, target = Set(vs), minimum(vs)
    new = cumsum([v == target || !(v in merged) for v in vertices(g)])
    at(v) = new[v in merged ? target : v]
    return with_edges(typeof(g), new[end], (at(u), at(v)) for (u, v) in ends_of(g) if u == v || at(u) != at(v))
end

function line_graph(g::SimpleGraph)
    touching = empty_lists(Int, nv(g))
    foreach(((k, ends),) -> foreach(v -> push!(touching[v], k), ends), enumerate(ends_of(g)))
    return with_edges(SimpleGraph{Int}, ne(g), (a, b) for list in touching for a in list for b in list if a < b)
end
