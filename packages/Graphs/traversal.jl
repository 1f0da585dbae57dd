"""
Appends to `order` what `sources` reach by breadth-first search, and fills in its `parents`.
A source is its own parent, and a vertex that already has one is passed over.
"""
function breadth_first!(parents::Vector, order::Vector, g::AbstractGraph, sources, next=outneighbors)
    done = length(order)
    for v in sources
        parents[v] == 0 && (parents[v] = v; push!(order, v))
    end
    while done < length(order)
        u = order[done+=1]
        for v in next(g, u)
            parents[v] == 0 && (parents[v] = u; push!(order, v))
        end
    end
    return parents, order
end

breadth_first(g::AbstractGraph{T}, sources, next=outneighbors) where {T} =
    breadth_first!(zeros(T, nv(g)), T[], g, sources, next)

"""
Depth-first search from each root in turn, without recursion. `enter(v, parent)` and `leave(v, parent)` bracket
each vertex, a root being its own parent, and `meet(u, v)` gets each edge to a vertex that was entered before.
"""
function depth_first(g::AbstractGraph, roots, next=outneighbors; enter=Returns(nothing), meet=Returns(nothing),
                     leave=Returns(nothing))
    passed, path = fill(-1, nv(g)), Int[]
    for root in roots
        passed[root] < 0 || continue
        passed[root] = 0
        push!(path, root)
        enter(Int(root), Int(root))
        while !isempty(path)
            u = path[end]
            list = next(g, u)
            if passed[u] == length(list)
                pop!(path)
                leave(u, isempty(path) ? u : path[end])
            elseif passed[(v = Int(list[passed[u]+=1]);)] < 0
                passed[v] = 0
                push!(path, v)
                enter(v, u)
            else
                meet(u, v)
            end
        end
    end
end

bfs_parents(g::AbstractGraph, sources; dir::Symbol=:out) = breadth_first(g, sources, neighbors_towards(dir))[1]

function dfs_parents(g::AbstractGraph{T}, source::Integer; dir::Symbol=:out) where {T}
    parents = zeros(T, nv(g))
    depth_first(g, source, neighbors_towards(dir); enter=(v, parent) -> parents[v] = parent)
    return parents
end

tree(parents::Vector{T}) where {T} = directed(T(length(parents)), (u, v) for (v, u) in enumerate(parents) if u != v)
bfs_tree(g::AbstractGraph, source::Integer; options...) = tree(bfs_parents(g, source; options...))
dfs_tree(g::AbstractGraph, source::Integer; options...) = tree(dfs_parents(g, source; options...))

"The vertices in breadth-first order."
BFSIterator(g::AbstractGraph, sources) = breadth_first(g, sources)[2]

"The vertices in depth-first order."
function DFSIterator(g::AbstractGraph{T}, sources) where {T}
    order = T[]
    depth_first(g, sources; enter=(v, _) -> push!(order, v))
    return order
end

function depths(parents::Vector{T}, order::Vector{T}) where {T}
    found = fill(typemax(T), length(parents))
    for v in order
        found[v] = parents[v] == v ? zero(T) : found[parents[v]] + one(T)
    end
    return found
end

"The number of edges from the nearest source to each vertex, or `typemax`."
gdistances(g::AbstractGraph, sources) = depths(breadth_first(g, sources)...)

function has_path(g::AbstractGraph{T}, u::Integer, v::Integer; exclude_vertices::AbstractVector=T[]) where {T}
    parents = zeros(T, nv(g))
    parents[exclude_vertices] = exclude_vertices
    return !(v in exclude_vertices) && breadth_first!(parents, T[], g, u)[1][v] != 0
end

"Each vertex within distance `d` of `v`, with its distance, nearest first."
function neighborhood_dists(g::AbstractGraph{T}, v::Integer, d::Real, distances::AbstractMatrix=weights(g);
                            dir::Symbol=:out) where {T}
    d < 0 && return Tuple{T,eltype(distances)}[]
    if distances isa DefaultDistance
        parents, order = breadth_first(g, v, neighbors_towards(dir))
        found = depths(parents, order)
    else
        state = dijkstra(g, v, dir === :in ? transpose(distances) : distances, neighbors_towards(dir); maxdist=d)
        order, found = state.closest_vertices, state.dists
    end
    return Tuple{T,eltype(distances)}[(u, found[u]) for u in order if found[u] <= d]
end

neighborhood(g::AbstractGraph, v::Integer, d::Real, distances::AbstractMatrix=weights(g); options...) =
    map(first, neighborhood_dists(g, v, d, distances; options...))

"Each vertex's side, 1 or 2, or an empty vector if the graph has no two sides."
function bipartite_map(g::AbstractGraph{T}) where {T}
    parents, order = zeros(T, nv(g)), T[]
    foreach(v -> breadth_first!(parents, order, g, v, all_neighbors), vertices(g))
    sides = UInt8[1 + isodd(depth) for depth in depths(parents, order)]
    return any(((u, v),) -> sides[u] == sides[v], ends_of(g)) ? UInt8[] : sides
end

is_bipartite(g::AbstractGraph) = length(bipartite_map(g)) == nv(g)

function finishing_order(g::AbstractGraph{T}) where {T}
    order = T[]
    depth_first(g, vertices(g); leave=(v, _) -> push!(order, v))
    return order
end

function is_sorted_order(g::AbstractGraph, order::Vector)
    places = invperm(order)
    return all(((u, v),) -> places[u] < places[v], ends_of(g))
end

is_cyclic(g::AbstractGraph) =
    is_directed(g) ? !is_sorted_order(g, reverse!(finishing_order(g))) : ne(g) > nv(g) - length(connected_components(g))
is_tree(g::AbstractGraph) = (require_undirected(is_tree, g); ne(g) == nv(g) - 1 && is_connected(g))

"The vertices in an order in which every edge goes forwards."
function topological_sort(g::AbstractGraph)
    require_directed(topological_sort, g)
    order = reverse!(finishing_order(g))
    return is_sorted_order(g, order) ? order : error("The input graph contains at least one loop.")
end

topological_sort_by_dfs(g::AbstractGraph) = topological_sort(g)
