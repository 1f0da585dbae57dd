# Triangles, cliques, communities and colourings.

"How many edges there are among a vertex's neighbours, and how many there could be."
function local_clustering(g::AbstractGraph, v::Integer)
    around = Set(u for u in neighbors(g, v) if u != v)
    links = sum(u -> count(w -> w != u && w in around, neighbors(g, u)), around; init=0)
    return (links, length(around) * (length(around) - 1)) .÷ (is_directed(g) ? 1 : 2)
end

local_clustering(g::AbstractGraph, vs::AbstractVector=vertices(g)) =
    (both = [local_clustering(g, v) for v in vs]; (map(first, both), map(last, both)))
triangles(g::AbstractGraph, vs=vertices(g)) = local_clustering(g, vs)[1]

share(part::Integer, whole::Integer) = whole == 0 ? 0.0 : part / whole
local_clustering_coefficient(g::AbstractGraph, vs=vertices(g)) = share.(local_clustering(g, vs)...)

function global_clustering_coefficient(g::AbstractGraph)
    closed, possible = map(sum, local_clustering(g))
    return possible == 0 ? 1.0 : closed / possible
end

"Newman's modularity of the communities that `labels` gives the vertices."
function modularity(g::AbstractGraph, labels::AbstractVector{<:Integer}; distmx::AbstractMatrix=weights(g), γ::Real=1.0)
    inside, outgoing, incoming = 0.0, zeros(maximum(labels)), zeros(maximum(labels))
    for u in vertices(g), v in outneighbors(g, u)
        weight = distmx[u, v] * (u == v && !is_directed(g) ? 2 : 1)
        inside += (labels[u] == labels[v]) * weight
        outgoing[labels[u]] += weight
        incoming[labels[v]] += weight
    end
    total = sum(outgoing)
    return total == 0 ? 0.0 : inside / total - γ * sum(outgoing .* incoming) / total^2
end

"The correlation between the degrees at the two ends of an edge."
function assortativity(g::AbstractGraph)
    from = Float64[outdegree(g, u) for u in vertices(g) for _ in outneighbors(g, u)]
    to = Float64[indegree(g, v) for u in vertices(g) for v in outneighbors(g, u)]
    from .-= sum(from) / length(from)
    to .-= sum(to) / length(to)
    return sum(from .* to) / (norm(from) * norm(to))
end

"A community for each vertex, found by taking its neighbours' commonest, and how many changed in each round."
function label_propagation(g::AbstractGraph{T}, maxiter::Integer=1000; options...) where {T}
    rng, labels, history = generator(; options...), collect(vertices(g)), Int[]
    function relabel(v)
        votes = Dict{T,Int}()
        foreach(u -> votes[labels[u]] = get(votes, labels[u], 0) + 1, all_neighbors(g, v))
        most = maximum(values(votes); init=0)
        return get(votes, labels[v], 0) < most && (labels[v] = rand(rng, findall(==(most), votes)); true)
    end
    while length(history) < maxiter && (isempty(history) || history[end] > 0)
        push!(history, count(relabel, randperm(rng, Int(nv(g)))))
    end
    numbers = Dict{T,T}()
    return T[get!(numbers, label, length(numbers) + 1) for label in labels], history
end

"Each clique that is part of no larger one, by Bron and Kerbosch's algorithm."
function maximal_cliques(g::AbstractGraph{T}) where {T}
    require_undirected(maximal_cliques, g)
    cliques = Vector{T}[]
    beside(v, among) = T[u for u in neighbors(g, v) if u != v && u in among]
    function extend(clique::Vector{T}, candidates::Set{T}, excluded::Set{T})::Nothing
        isempty(candidates) && (isempty(excluded) && !isempty(clique) && push!(cliques, sort(clique)); return)
        pivot = argmax(v -> length(beside(v, candidates)), union(candidates, excluded))
        for v in setdiff(candidates, beside(pivot, candidates))
            extend([clique; v], Set(beside(v, candidates)), Set(beside(v, excluded)))
            push!(excluded, pop!(candidates, v))
        end
    end
    extend(T[], Set{T}(vertices(g)), Set{T}())
    return cliques
end

struct Coloring{T<:Integer}
    num_colors::T
    colors::Vector{T}
end

function color_in_order(g::AbstractGraph{T}, order) where {T}
    colors = zeros(T, nv(g))
    for v in order
        taken = Set(colors[all_neighbors(g, v)])
        colors[v] = findfirst(!in(taken), 1:length(taken)+1)
    end
    return Coloring{T}(maximum(colors; init=0), colors)
end

"Colours for the vertices, so that neighbours differ: the best of `reps` random orders, or by falling degree."
function greedy_color(g::AbstractGraph; sort_degree::Bool=false, reps::Integer=1, options...)
    sort_degree && return color_in_order(g, sortperm(degree(g); rev=true))
    rng = generator(; options...)
    return argmin(coloring -> coloring.num_colors, [color_in_order(g, randperm(rng, Int(nv(g)))) for _ in 1:reps])
end
