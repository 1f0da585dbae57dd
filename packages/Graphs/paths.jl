# Shortest paths. A vertex that cannot be reached is at `typemax`, and has the parent 0.

abstract type AbstractPathState end

struct DijkstraState{W<:Number,T<:Integer} <: AbstractPathState
    parents::Vector{T}
    dists::Vector{W}
    predecessors::Vector{Vector{T}}
    pathcounts::Vector{Float64}
    closest_vertices::Vector{T}
end

struct BellmanFordState{W<:Number,T<:Integer} <: AbstractPathState
    parents::Vector{T}
    dists::Vector{W}
end

struct FloydWarshallState{W<:Number,T<:Integer} <: AbstractPathState
    dists::Matrix{W}
    parents::Matrix{T}
end

struct YenState{W<:Number,T<:Integer} <: AbstractPathState
    dists::Vector{W}
    paths::Vector{Vector{T}}
end

struct NegativeCycleError <: Exception end

function dijkstra(g::AbstractGraph{T}, sources, distances::AbstractMatrix{W}, next=outneighbors;
                  allpaths::Bool=false, maxdist=typemax(W)) where {T,W}
    n = nv(g)
    state = DijkstraState(zeros(T, n), fill(typemax(W), n), allpaths ? empty_lists(T, n) : fill(T[], n), zeros(n), T[])
    (; parents, dists, predecessors, pathcounts) = state
    heap, is_settled = Tuple{W,T}[], fill(false, n)
    for v in sources
        dists[v], pathcounts[v] = zero(W), 1.0
        heappush!(heap, (zero(W), T(v)))
    end
    while !isempty(heap)
        d, u = heappop!(heap)
        is_settled[u] && continue
        is_settled[u] = true
        push!(state.closest_vertices, u)
        for v in next(g, u)
            step = distances[u, v]
            step < zero(W) &&
                throw(ArgumentError("the edge $u => $v has the negative weight $step: use bellman_ford_shortest_paths"))
            (is_settled[v] || step == typemax(W) || d + step > maxdist) && continue
            if d + step < dists[v]
                dists[v], parents[v], pathcounts[v] = d + step, u, pathcounts[u]
                allpaths && push!(empty!(predecessors[v]), u)
                heappush!(heap, (dists[v], v))
            elseif d + step == dists[v]
                pathcounts[v] += pathcounts[u]
                allpaths && push!(predecessors[v], u)
            end
        end
    end
    return state
end

"The shortest paths from one source or several, for weights that are not negative."
function dijkstra_shortest_paths(g::AbstractGraph, sources, distances::AbstractMatrix=weights(g); trackvertices::Bool=false,
                                 options...)
    state = dijkstra(g, sources, distances; options...)
    trackvertices ? union!(state.closest_vertices, vertices(g)) : empty!(state.closest_vertices)
    return state
end

"As `dijkstra_shortest_paths`, for any weights. A cycle of negative weight throws."
function bellman_ford_shortest_paths(g::AbstractGraph{T}, sources, distances::AbstractMatrix{W}=weights(g)) where {T,W}
    parents, dists, active = zeros(T, nv(g)), fill(typemax(W), nv(g)), T[v for v in sources]
    dists[active] .= zero(W)
    for _ in vertices(g)
        changed = T[]
        for u in active, v in outneighbors(g, u)
            dists[u] + distances[u, v] < dists[v] || continue
            dists[v], parents[v] = dists[u] + distances[u, v], u
            push!(changed, v)
        end
        active = unique!(sort!(changed))
        isempty(active) && break
    end
    return isempty(active) ? BellmanFordState(parents, dists) : throw(NegativeCycleError())
end

function has_negative_edge_cycle(g::AbstractGraph, distances::AbstractMatrix=weights(g))
    try
        bellman_ford_shortest_paths(g, vertices(g), distances)
        return false
    catch error
        error isa NegativeCycleError || rethrow()
        return true
    end
end

"The shortest paths between all pairs. Row `u` has those from `u`."
function floyd_warshall_shortest_paths(g::AbstractGraph{T}, distances::AbstractMatrix{W}=weights(g)) where {T,W}
    n = Int(nv(g))
    dists, parents = fill(typemax(W), n, n), zeros(T, n, n)
    for u in 1:n
        dists[u, u] = zero(W)
        foreach(v -> distances[u, v] < dists[u, v] &&
                ((dists[u, v], parents[u, v]) = (distances[u, v], u)), outneighbors(g, u))
    end
    for pivot in 1:n, v in 1:n
        (rest = dists[pivot, v]) == typemax(W) && continue
        for u in 1:n
            lead = dists[u, pivot]
            lead != typemax(W) && lead + rest < dists[u, v] || continue
            u == v && throw(NegativeCycleError())
            dists[u, v], parents[u, v] = lead + rest, parents[pivot, v]
        end
    end
    return any(u -> dists[u, u] < zero(W), 1:n) ? throw(NegativeCycleError()) : FloydWarshallState(dists, parents)
end

"As `floyd_warshall_shortest_paths`, but quicker for a graph with few edges."
function johnson_shortest_paths(g::AbstractGraph{T}, distances::AbstractMatrix{W}=weights(g)) where {T,W}
    heights = bellman_ford_shortest_paths(g, vertices(g), distances).dists
    level, state = zeros(W, size(g)), FloydWarshallState(zeros(W, size(g)), zeros(T, size(g)))
    for u in vertices(g), v in outneighbors(g, u)
        level[u, v] = max(zero(W), distances[u, v] + heights[u] - heights[v])
    end
    for u in vertices(g)
        found = dijkstra(g, u, level)
        state.dists[u, :] = [d == typemax(W) ? d : d - heights[u] + heights[v] for (v, d) in enumerate(found.dists)]
        state.parents[u, :] = found.parents
    end
    return state
end

function path_to(parents::AbstractVector{T}, v::Integer) where {T}
    path = parents[v] == 0 ? T[] : T[v]
    while !isempty(path) && parents[path[end]] != 0
        push!(path, parents[path[end]])
    end
    return reverse!(path)
end

"The vertices of the shortest path to `v`, or to each of several. It is empty if there is none."
enumerate_paths(state::AbstractPathState, v::Integer) = path_to(state.parents, v)
enumerate_paths(state::AbstractPathState, vs::AbstractVector=eachindex(state.parents)) =
    [path_to(state.parents, v) for v in vs]
enumerate_paths(state::FloydWarshallState, u::Integer, v::Integer) = path_to(view(state.parents, u, :), v)
enumerate_paths(state::FloydWarshallState, u::Integer) = [enumerate_paths(state, u, v) for v in axes(state.parents, 2)]
enumerate_paths(state::FloydWarshallState) = [enumerate_paths(state, u) for u in axes(state.parents, 1)]

"The edges of a shortest path. `heuristic(v)` must not exceed the distance from `v` to the target."
function a_star(g::AbstractGraph{T}, source::Integer, target::Integer, distances::AbstractMatrix{W}=weights(g),
                heuristic=Returns(zero(W))) where {T,W}
    parents, dists = zeros(T, nv(g)), fill(typemax(W), nv(g))
    checkbounds(dists, target)
    dists[source] = zero(W)
    heap = [(float(heuristic(source) + zero(W)), zero(W), T(source))]
    while !isempty(heap)
        _, d, u = heappop!(heap)
        u == target && break
        d == dists[u] || continue
        for v in outneighbors(g, u)
            distances[u, v] < zero(W) && throw(ArgumentError("the edge $u => $v has a negative weight"))
            d + distances[u, v] < dists[v] || continue
            dists[v], parents[v] = d + distances[u, v], u
            heappush!(heap, (float(dists[v] + heuristic(v)), dists[v], v))
        end
    end
    return SimpleEdge{T}[Edge(ends) for ends in path_ends(path_to(parents, target))]
end

"The `k` shortest paths that repeat no vertex."
function yen_k_shortest_paths(g::AbstractGraph{T}, source::Integer, target::Integer,
                              distances::AbstractMatrix{W}=weights(g), k::Integer=1;
                              maxdist=typemax(W)) where {T,W}
    state, candidates = YenState(W[], Vector{T}[]), Tuple{W,Vector{T}}[]
    # The shortest path that starts with `root` and then leaves those found so far.
    function branch(root::Vector{T})
        taken = [path[length(root)+1] for path in state.paths if length(path) > length(root) &&
                 path[1:length(root)] == root]
        onward(g, u) = filter(v -> !(v in root || u == root[end] && v in taken), outneighbors(g, u))
        path = [root; enumerate_paths(dijkstra(g, root[end], distances, onward), target)[2:end]]
        found = (sum(ends -> distances[ends...], path_ends(path); init=zero(W)), path)
        path[end] == target && found[1] <= maxdist && !(found in candidates) && heappush!(candidates, found)
    end
    branch(T[source])
    while length(state.paths) < k && !isempty(candidates)
        d, path = heappop!(candidates)
        push!(state.dists, d), push!(state.paths, path)
        length(state.paths) < k && foreach(i -> branch(path[1:i]), 1:length(path)-1)
    end
    return state
end

distances_from(g::AbstractGraph, v::Integer, distances::AbstractMatrix) = dijkstra(g, v, distances).dists
distances_from(g::AbstractGraph, v::Integer, ::DefaultDistance) =
    Int[d == typemax(d) ? typemax(Int) : d for d in gdistances(g, v)]

"The greatest distance from a vertex, or from each of several."
function eccentricity(g::AbstractGraph, v::Integer, distances::AbstractMatrix=weights(g))
    furthest = maximum(distances_from(g, v, distances))
    furthest == typemax(furthest) && @warn "Infinite path length detected for vertex $v"
    return furthest
end

eccentricity(g::AbstractGraph, vs::AbstractVector=vertices(g), distances::AbstractMatrix=weights(g)) =
    [eccentricity(g, v, distances) for v in vs]
eccentricity(g::AbstractGraph, distances::AbstractMatrix) = eccentricity(g, vertices(g), distances)

diameter(eccentricities::Vector) = maximum(eccentricities)
radius(eccentricities::Vector) = minimum(eccentricities)
center(eccentricities::Vector) = findall(==(radius(eccentricities)), eccentricities)
periphery(eccentricities::Vector) = findall(==(diameter(eccentricities)), eccentricities)

for f in (:diameter, :radius, :center, :periphery)
    @eval $f(g::AbstractGraph, distances::AbstractMatrix=weights(g)) = $f(eccentricity(g, distances))
end
