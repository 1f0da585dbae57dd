# Spanning trees and cuts.

"The edges of a spanning forest of least weight, lightest first."
function kruskal_mst(g::AbstractGraph, distances::AbstractMatrix=weights(g); minimize::Bool=true)
    require_undirected(kruskal_mst, g)
    forest, sorted = IntDisjointSets(Int(nv(g))), sort!(collect(edges(g)); by=e -> distances[src(e), dst(e)], rev=!minimize)
    joins(u, v) = !in_same_set(forest, u, v) && (union!(forest, u, v); true)
    return filter!(e -> joins(Int(src(e)), Int(dst(e))), sorted)
end

"The edges of a spanning tree of least weight, each from a vertex's parent to it, where the root is vertex 1."
function prim_mst(g::AbstractGraph{T}, distances::AbstractMatrix=weights(g)) where {T}
    nv(g) == 0 && return SimpleEdge{T}[]
    parents = bfs_parents(undirected(nv(g), (src(e), dst(e)) for e in kruskal_mst(g, distances)), 1)
    return SimpleEdge{T}[Edge(parents[v], v) for v in 2:nv(g) if parents[v] != 0]
end

"Each vertex's side, 1 or 2, of a cut of least weight, and that weight. This is Stoer and Wagner's algorithm."
function mincut(g::AbstractGraph, distances::AbstractMatrix{W}=weights(g)) where {W}
    require_undirected(mincut, g)
    links = [Dict{Int,W}(v => distances[u, v] for v in outneighbors(g, u) if v != u) for u in vertices(g)]
    members, alive = [[Int(v)] for v in vertices(g)], collect(1:Int(nv(g)))
    best, side = nv(g) < 2 ? zero(W) : typemax(W), Int[]
    while length(alive) > 1
        pull, heap, order = Dict{Int,W}(v => zero(W) for v in alive), [(zero(W), v) for v in alive], Tuple{Int,W}[]
        while !isempty(pull)
            u = heappop!(heap)[2]
            haskey(pull, u) || continue
            push!(order, (u, pop!(pull, u)))
            foreach(((v, weight),) -> haskey(pull, v) && heappush!(heap, (-(pull[v] += weight), v)), links[u])
        end
        (kept, _), (merged, cut) = order[end-1], order[end]
        cut < best && ((best, side) = (cut, copy(members[merged])))
        for (v, weight) in links[merged]
            delete!(links[v], merged)
            v == kept || (links[v][kept] = links[kept][v] = get(links[kept], v, zero(W)) + weight)
        end
        append!(members[kept], members[merged])
        filter!(!=(merged), alive)
    end
    sides = ones(Int8, nv(g))
    sides[side] .= 2
    return sides, best
end
