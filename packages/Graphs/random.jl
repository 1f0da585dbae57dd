generator(; rng::Union{Nothing,AbstractRNG}=nothing, seed::Union{Nothing,Integer}=nothing) =
    rng !== nothing ? rng : seed === nothing ? default_rng() : Xoshiro(seed)

check_probability(p::Real) = 0 <= p <= 1 || throw(ArgumentError("the probability $p is not between 0 and 1"))

function with_random_edges(::Type{G}, n::Integer, m::Integer, rng::AbstractRNG) where {G}
    most = Int(n) * (n - 1) ÷ (is_directed(G) ? 1 : 2)
    0 <= m <= most || throw(ArgumentError("Maximum number of edges for this graph is $most"))
    2m > most && return complement(with_random_edges(G, n, most - m, rng))
    g = G(n)
    while ne(g) < m
        u, v = rand(rng, 1:n), rand(rng, 1:n)
        u == v || add_edge!(g, u, v)
    end
    return g
end

SimpleGraph(n::T, m::Integer; options...) where {T<:Integer} =
    with_random_edges(SimpleGraph{T}, n, m, generator(; options...))
SimpleDiGraph(n::T, m::Integer; options...) where {T<:Integer} =
    with_random_edges(SimpleDiGraph{T}, n, m, generator(; options...))

# Links each `u` to each of `targets` with probability `p`. Geometric jumps make the time that of the edges.
function link_at_random!(g::AbstractGraph, sources, targets, p::Real, rng::AbstractRNG)
    check_probability(p)
    for u in (p > 0 ? sources : 1:0)
        v = is_directed(g) ? first(targets) - 1.0 : max(first(targets) - 1.0, u)
        while (v += 1 + floor(log1p(-rand(rng)) / log1p(-float(p)))) <= last(targets)
            v == u || add_edge!(g, u, Int(v))
        end
    end
    return g
end

"A random graph in which each edge has probability `p`, or which has `m` edges."
erdos_renyi(n::Integer, p::Real; is_directed::Bool=false, options...) =
    link_at_random!(is_directed ? SimpleDiGraph(n) : SimpleGraph(n), 1:n, 1:n, p, generator(; options...))
erdos_renyi(n::Integer, m::Integer; is_directed::Bool=false, options...) =
    (is_directed ? SimpleDiGraph : SimpleGraph)(n, m; options...)

"Blocks of these sizes, where `degrees[a, b]` is the mean number of neighbours in block `b` of a vertex of block `a`."
function stochastic_block_model(degrees::AbstractMatrix{<:Real}, sizes::AbstractVector{<:Integer}; options...)
    g, rng = SimpleGraph(sum(sizes)), generator(; options...)
    blocks = [stop-size+1:stop for (size, stop) in zip(sizes, cumsum(sizes))]
    for a in eachindex(sizes), b in a:length(sizes)
        link_at_random!(g, blocks[a], blocks[b], degrees[a, b] / (sizes[b] - (a == b)), rng)
    end
    return g
end

stochastic_block_model(inside::Real, outside::Real, sizes::AbstractVector{<:Integer}; options...) =
    stochastic_block_model([a == b ? inside : outside for a in eachindex(sizes), b in eachindex(sizes)], sizes; options...)

"A ring in which each vertex has `k` neighbours, whose edges are each moved with probability `p`."
function watts_strogatz(n::Integer, k::Integer, p::Real; is_directed::Bool=false, options...)
    k < n || throw(ArgumentError("k must be less than n"))
    check_probability(p)
    rng, ring = generator(; options...), [(u, mod1(u + step, n)) for step in 1:k÷2 for u in 1:n]
    g = (is_directed ? directed : undirected)(n, ring)
    for (u, v) in ring
        rand(rng) < p && outdegree(g, u) < n - 1 || continue
        while (w = rand(rng, 1:n)) == u || !add_edge!(g, u, w)
        end
        rem_edge!(g, u, v)
    end
    return g
end

"Grows from `start` vertices. Each new one links to `k` others, and prefers those of high degree."
function barabasi_albert(n::Integer, start::Integer, k::Integer=start; is_directed::Bool=false, complete::Bool=false,
                         options...)
    1 <= k <= start <= n || throw(ArgumentError("Barabási-Albert model requires 1 <= k <= n0 <= n"))
    rng = generator(; options...)
    g = (is_directed ? directed : undirected)(n, (u, v) for u in 1:start for v in 1:start if complete && u != v)
    # Each vertex is here once for each of its edges.
    urn = Int[v for e in ends_of(g) for v in e]
    for u in start+1:n
        targets = isempty(urn) ? randperm(rng, start)[1:k] : Int[]
        while length(targets) < k
            v = rand(rng, urn)
            v in targets || push!(targets, v)
        end
        foreach(v -> (add_edge!(g, u, v); push!(urn, u, v)), targets)
    end
    return g
end

function random_regular_graph(n::Integer, k::Integer; options...)
    iseven(n * k) || throw(ArgumentError("n * k must be even"))
    0 <= k < n || throw(ArgumentError("the 0 <= k < n inequality must be satisfied"))
    rng = generator(; options...)
    2k > n && return complement(random_regular_graph(n, n - k - 1; rng))
    while true
        g, stubs = SimpleGraph(n), repeat(1:n, k)
        # Pairs that would repeat an edge are drawn again, until none that are left could be joined.
        while any(u != v && !has_edge(g, u, v) for u in stubs for v in stubs)
            stubs = Int[w for (u, v) in Iterators.partition(shuffle!(rng, stubs), 2) if u == v ||
                        !add_edge!(g, u, v) for w in (u, v)]
        end
        isempty(stubs) && return g
    end
end

"A labelled tree, each as likely as any other, by Aldous's construction."
function uniform_tree(n::Integer; options...)
    rng = generator(; options...)
    labels = randperm(rng, n)
    return undirected(n, (labels[v], labels[min(v - 1, rand(rng, 1:n))]) for v in 2:n)
end

function random_tournament_digraph(n::Integer; options...)
    rng = generator(; options...)
    return directed(n, rand(rng, Bool) ? (u, v) : (v, u) for u in 1:n for v in u+1:n)
end

"At most `steps` vertices of a walk from `start`."
function randomwalk(g::AbstractGraph{T}, start::Integer, steps::Integer; options...) where {T}
    has_vertex(g, start) || throw(BoundsError(g, start))
    rng, walk = generator(; options...), steps > 0 ? T[start] : T[]
    while length(walk) < steps && outdegree(g, walk[end]) > 0
        push!(walk, rand(rng, outneighbors(g, walk[end])))
    end
    return walk
end
