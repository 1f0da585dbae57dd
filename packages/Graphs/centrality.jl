for f in (:degree, :indegree, :outdegree)
    @eval $(Symbol(f, :_centrality))(g::AbstractGraph; normalize::Bool=true) = $f(g) ./ (normalize ? nv(g) - 1.0 : 1.0)
end

function closeness_centrality(g::AbstractGraph, distances::AbstractMatrix=weights(g); normalize::Bool=true)
    return map(vertices(g)) do v
        reached = filter(d -> d != typemax(d), distances_from(g, v, distances))
        others, total = length(reached) - 1, sum(reached)
        total > 0 ? others / total * (normalize ? others / (nv(g) - 1) : 1.0) : 0.0
    end
end

"The share of shortest paths from `sources` that pass through each vertex, by Brandes's algorithm."
function betweenness_centrality(g::AbstractGraph, sources::AbstractVector=vertices(g), distances::AbstractMatrix=weights(g);
                                normalize::Bool=true, endpoints::Bool=false)
    n = Int(nv(g))
    scores = zeros(n)
    for source in sources
        (; closest_vertices, predecessors, pathcounts) = dijkstra(g, source, distances; allpaths=true)
        reliance = zeros(n)
        for v in Iterators.reverse(closest_vertices)
            foreach(u -> reliance[u] += pathcounts[u] / pathcounts[v] * (1 + reliance[v]), predecessors[v])
            scores[v] += v == source ? endpoints * (length(closest_vertices) - 1) : reliance[v] + endpoints
        end
    end
    scale = normalize ? (n > 2 ? 1 / ((n - 1) * (n - 2)) : 1.0) : is_directed(g) ? 1.0 : 0.5
    return scores .* (scale * n / max(1, length(sources)))
end

betweenness_centrality(g::AbstractGraph, distances::AbstractMatrix; options...) =
    betweenness_centrality(g, vertices(g), distances; options...)
betweenness_centrality(g::AbstractGraph, samples::Integer, distances::AbstractMatrix=weights(g); rng=nothing, seed=nothing,
                       options...) =
    betweenness_centrality(g, randperm(generator(; rng, seed), Int(nv(g)))[1:samples], distances; options...)

# Past this many vertices, a dense eigensolver takes too long.
const DENSE_ORDER = 500

function eigenvector_centrality(g::AbstractGraph)
    A = adjacency_matrix(g, Float64)
    nv(g) <= DENSE_ORDER && return abs.(eigen(Matrix(A)).vectors[:, end])
    x = fill(1 / sqrt(nv(g)), nv(g))
    for _ in 1:100_000
        # Adding `x` keeps a bipartite graph from oscillating.
        y = A * x + x
        y ./= norm(y)
        norm(y - x) < 1e-13 && return y
        x = y
    end
    error("eigenvector centrality did not converge")
end

function katz_centrality(g::AbstractGraph, α::Real=0.3)
    x = (spdiagm(0 => ones(nv(g))) - α * adjacency_matrix(g, Float64; dir=:in)) \ ones(nv(g))
    return x / norm(x)
end

"The PageRank of each vertex, with damping `α`, after at most `n` iterations."
function pagerank(g::AbstractGraph, α::Real=0.85, n::Integer=100, ϵ::Real=1e-6)
    N = Int(nv(g))
    N == 0 && return Float64[]
    ranks = fill(1 / N, N)
    for _ in 1:n
        stranded = sum(ranks[v] for v in 1:N if outdegree(g, v) == 0; init=0.0)
        next = fill((1 - α + α * stranded) / N, N)
        for u in 1:N, v in outneighbors(g, u)
            next[v] += α * ranks[u] / outdegree(g, u)
        end
        change = sum(abs, next - ranks)
        copyto!(ranks, next)
        change < N * ϵ && return ranks
    end
    error("Pagerank did not converge after $n iterations.")
end

"For each vertex, the greatest `k` for which it is in a subgraph whose degrees are all at least `k`."
function core_number(g::AbstractGraph)
    has_self_loops(g) && throw(ArgumentError("graph must not have self-loops"))
    cores = degree(g)
    heap = sort!([(cores[v], v) for v in 1:Int(nv(g))])
    while !isempty(heap)
        k, u = heappop!(heap)
        k == cores[u] || continue
        for v in (is_directed(g) ? [outneighbors(g, u); inneighbors(g, u)] : outneighbors(g, u))
            cores[v] > k && heappush!(heap, ((cores[v] -= 1), Int(v)))
        end
    end
    return cores
end

k_core(g::AbstractGraph, k::Integer=-1; corenum=core_number(g)) = findall(>=(k < 0 ? maximum(corenum) : k), corenum)
k_shell(g::AbstractGraph, k::Integer=-1; corenum=core_number(g)) = findall(==(k < 0 ? maximum(corenum) : k), corenum)
