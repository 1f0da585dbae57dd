# A graph type gives `nv`, `ne`, `edges`, `has_edge`, `inneighbors`, `outneighbors` and `is_directed`.
# Its vertices are `1:nv(g)`.

abstract type AbstractGraph{T} end
abstract type AbstractEdge{T} end
abstract type AbstractEdgeIter end

function is_directed end

is_directed(g::AbstractGraph) = is_directed(typeof(g))
Base.eltype(::Type{<:Union{AbstractGraph{T},AbstractEdge{T}}}) where {T} = T
Base.broadcastable(x::Union{AbstractGraph,AbstractEdge}) = Ref(x)
Base.size(g::AbstractGraph) = (nv(g), nv(g))
Base.size(g::AbstractGraph, d::Integer) = d <= 2 ? nv(g) : 1

vertices(g::AbstractGraph) = Base.OneTo(nv(g))
has_vertex(g::AbstractGraph, v::Integer) = 1 <= v <= nv(g)
has_edge(g::AbstractGraph, e) = has_edge(g, src(Edge(e)), dst(Edge(e)))
is_ordered(e::AbstractEdge) = src(e) <= dst(e)

neighbors(g::AbstractGraph, v::Integer) = outneighbors(g, v)
all_neighbors(g::AbstractGraph, v::Integer) =
    is_directed(g) ? union(outneighbors(g, v), inneighbors(g, v)) : outneighbors(g, v)
common_neighbors(g::AbstractGraph, u::Integer, v::Integer) = intersect(neighbors(g, u), neighbors(g, v))

function neighbors_towards(dir::Symbol)
    dir in (:out, :in, :both) || throw(ArgumentError("dir must be :out, :in or :both, not :$dir"))
    return dir === :out ? outneighbors : dir === :in ? inneighbors : all_neighbors
end

indegree(g::AbstractGraph, v::Integer) = length(inneighbors(g, v))
outdegree(g::AbstractGraph, v::Integer) = length(outneighbors(g, v))
degree(g::AbstractGraph, v::Integer) = is_directed(g) ? indegree(g, v) + outdegree(g, v) : outdegree(g, v)

for (f, most, least) in ((:degree, :Δ, :δ), (:indegree, :Δin, :δin), (:outdegree, :Δout, :δout))
    @eval $f(g::AbstractGraph, vs::AbstractVector=vertices(g)) = Int[$f(g, v) for v in vs]
    @eval $most(g::AbstractGraph) = maximum($f(g); init=typemin(Int))
    @eval $least(g::AbstractGraph) = minimum($f(g); init=typemax(Int))
end

function degree_histogram(g::AbstractGraph, measure=degree)
    counts = Dict{eltype(g),Int}()
    foreach(d -> counts[d] = get(counts, d, 0) + 1, measure(g, v) for v in vertices(g))
    return counts
end

density(g::AbstractGraph) = (is_directed(g) ? 1 : 2) * ne(g) / (Int(nv(g)) * (nv(g) - 1))
num_self_loops(g::AbstractGraph) = count(v -> has_edge(g, v, v), vertices(g))
has_self_loops(g::AbstractGraph) = num_self_loops(g) > 0

"The weights of a graph that has none: all 1."
struct DefaultDistance <: AbstractMatrix{Int}
    nv::Int
end

Base.size(d::DefaultDistance) = (d.nv, d.nv)
Base.getindex(::DefaultDistance, ::Int, ::Int) = 1
Base.show(io::IO, d::DefaultDistance) = print(io, d.nv, " × ", d.nv, " default distance matrix (value = 1)")
Base.show(io::IO, ::MIME"text/plain", d::DefaultDistance) = show(io, d)

weights(g::AbstractGraph) = DefaultDistance(nv(g))

require_directed(f, g::AbstractGraph) = is_directed(g) || throw(ArgumentError("$f needs a directed graph"))
require_undirected(f, g::AbstractGraph) = is_directed(g) && throw(ArgumentError("$f needs an undirected graph"))
