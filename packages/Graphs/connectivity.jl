# What each root in turn reaches that no earlier one did, sorted.
function components(g::AbstractGraph{T}, roots, next) where {T}
    parents = zeros(T, nv(g))
    return Vector{T}[sort!(breadth_first!(parents, T[], g, root, next)[2]) for root in roots if parents[root] == 0]
end

connected_components(g::AbstractGraph) = components(g, vertices(g), all_neighbors)
is_connected(g::AbstractGraph) = length(connected_components(g)) == 1
weakly_connected_components(g::AbstractGraph) = connected_components(g)
is_weakly_connected(g::AbstractGraph) = is_connected(g)

"The sets of vertices that all reach one another. Each comes before those that reach it."
strongly_connected_components(g::AbstractGraph) = reverse!(components(g, reverse!(finishing_order(g)), inneighbors))
is_strongly_connected(g::AbstractGraph) = length(strongly_connected_components(g)) == 1

function membership(parts::Vector, n::Integer)
    owners = zeros(Int, n)
    foreach(((k, part),) -> owners[part] .= k, enumerate(parts))
    return owners
end

"The graph with one vertex for each strongly connected component."
function condensation(g::AbstractGraph{T}, parts::Vector=strongly_connected_components(g)) where {T}
    owners = membership(parts, nv(g))
    return directed(T(length(parts)), (owners[u], owners[v]) for (u, v) in ends_of(g) if owners[u] != owners[v])
end

attracting_components(g::AbstractGraph) =
    (parts = strongly_connected_components(g); parts[outdegree(condensation(g, parts)) .== 0])

"The edges of each part of the graph that no one vertex's removal divides."
function biconnected_components(g::AbstractGraph{T}) where {T}
    require_undirected(biconnected_components, g)
    depth, low, parents, marks = (zeros(Int, nv(g)) for _ in 1:4)
    pending, blocks = SimpleEdge{T}[], Vector{SimpleEdge{T}}[]
    function enter(v, parent)
        low[v] = depth[v] = depth[parent] + 1
        parents[v], marks[v] = parent, length(pending)
        v == parent || push!(pending, Edge(minmax(v, parent)))
    end
    function meet(u, v)
        depth[v] < depth[u] && v != parents[u] || return
        low[u] = min(low[u], depth[v])
        push!(pending, Edge(minmax(u, v)))
    end
    function leave(v, parent)
        low[parent] = min(low[parent], low[v])
        v != parent && low[v] >= depth[parent] && push!(blocks, reverse!(splice!(pending, marks[v]+1:length(pending))))
    end
    depth_first(g, vertices(g); enter, meet, leave)
    return blocks
end

"The edges whose removal divides the graph."
bridges(g::AbstractGraph{T}) where {T} =
    SimpleEdge{T}[only(block) for block in biconnected_components(g) if length(block) == 1]

"The vertices whose removal divides the graph."
function articulation(g::AbstractGraph{T}) where {T}
    counts = zeros(Int, nv(g))
    for block in biconnected_components(g)
        counts[unique(v for e in block for v in Tuple(e))] .+= 1
    end
    return T[v for v in vertices(g) if counts[v] > 1]
end

"Adds an edge wherever there is a path."
function transitiveclosure!(g::SimpleDiGraph, selflooped::Bool=false)
    for u in vertices(g), v in breadth_first(g, copy(outneighbors(g, u)))[2]
        (selflooped || u != v) && add_edge!(g, u, v)
    end
    return g
end

transitiveclosure(g::SimpleDiGraph, selflooped::Bool=false) = transitiveclosure!(copy(g), selflooped)

"A graph with the same paths and as few edges as can be."
function transitivereduction(g::SimpleDiGraph; selflooped::Bool=false)
    parts = strongly_connected_components(g)
    acyclic = condensation(g, parts)
    result = directed(nv(g), e for part in parts for e in cycle_ends(part))
    for a in vertices(acyclic)
        further = bfs_parents(acyclic, [c for b in outneighbors(acyclic, a) for c in outneighbors(acyclic, b)])
        foreach(b -> further[b] == 0 && add_edge!(result, parts[a][1], parts[b][1]), outneighbors(acyclic, a))
        selflooped && length(parts[a]) == 1 && has_edge(g, parts[a][1], parts[a][1]) &&
            add_edge!(result, parts[a][1], parts[a][1])
    end
    return result
end
