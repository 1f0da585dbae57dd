# A module of its own, so that the types print as they do in the original.
module SimpleGraphs

using ..Graphs: AbstractEdge, AbstractEdgeIter, AbstractGraph

struct SimpleEdge{T<:Integer} <: AbstractEdge{T}
    src::T
    dst::T
end

abstract type AbstractSimpleGraph{T<:Integer} <: AbstractGraph{T} end

"An undirected graph, as a sorted list of each vertex's neighbours."
mutable struct SimpleGraph{T<:Integer} <: AbstractSimpleGraph{T}
    ne::Int
    fadjlist::Vector{Vector{T}}
end

"A directed graph, as sorted lists of each vertex's successors and predecessors."
mutable struct SimpleDiGraph{T<:Integer} <: AbstractSimpleGraph{T}
    ne::Int
    fadjlist::Vector{Vector{T}}
    badjlist::Vector{Vector{T}}
end

struct SimpleEdgeIter{G} <: AbstractEdgeIter
    g::G
end

end

import .SimpleGraphs: AbstractSimpleGraph, SimpleDiGraph, SimpleEdge, SimpleEdgeIter, SimpleGraph

const Edge = SimpleEdge
const Graph = SimpleGraph
const DiGraph = SimpleDiGraph

SimpleEdge(u::Integer, v::Integer) = SimpleEdge{promote_type(typeof(u), typeof(v))}(u, v)
SimpleEdge(ends::Union{Tuple,Pair}) = SimpleEdge(ends[1], ends[2])
SimpleEdge(e::AbstractEdge) = SimpleEdge(src(e), dst(e))
src(e::SimpleEdge) = e.src
dst(e::SimpleEdge) = e.dst
Base.Pair(e::SimpleEdge) = src(e) => dst(e)
Base.Tuple(e::SimpleEdge) = (src(e), dst(e))
Base.reverse(e::SimpleEdge) = SimpleEdge(dst(e), src(e))
Base.convert(::Type{SimpleEdge{T}}, e::SimpleEdge) where {T} = SimpleEdge{T}(src(e), dst(e))
Base.:(==)(a::SimpleEdge, b::SimpleEdge) = Tuple(a) == Tuple(b)
Base.isless(a::SimpleEdge, b::SimpleEdge) = isless(Tuple(a), Tuple(b))
Base.hash(e::SimpleEdge, h::UInt) = hash(Tuple(e), h)
Base.show(io::IO, e::SimpleEdge) = print(io, "Edge ", src(e), " => ", dst(e))

empty_lists(::Type{T}, n::Integer) where {T} =
    n < 0 ? throw(ArgumentError("a graph cannot have $n vertices")) : Vector{T}[T[] for _ in 1:T(n)]

SimpleGraph{T}(n::Integer=0) where {T} = SimpleGraph{T}(0, empty_lists(T, n))
SimpleDiGraph{T}(n::Integer=0) where {T} = SimpleDiGraph{T}(0, empty_lists(T, n), empty_lists(T, n))

"A graph of `n` vertices with these edges, each a tuple."
function with_edges(::Type{G}, n::Integer, ends) where {G<:AbstractSimpleGraph}
    g = G(n)
    foreach(((u, v),) -> add_edge!(g, u, v), ends)
    return g
end

ends_of(g::AbstractGraph) = ((src(e), dst(e)) for e in edges(g))
kind_of(g::AbstractGraph{T}) where {T} = is_directed(g) ? SimpleDiGraph{T} : SimpleGraph{T}

function from_matrix(::Type{G}, matrix::AbstractMatrix) where {G}
    size(matrix, 1) == size(matrix, 2) || throw(ArgumentError("Adjacency / distance matrices must be square"))
    is_directed(G) || issymmetric(matrix) || throw(ArgumentError("Adjacency / distance matrices must be symmetric"))
    return with_edges(G, size(matrix, 1), Iterators.map(Tuple, findall(!iszero, matrix)))
end

function from_graph(::Type{G}, g::AbstractGraph) where {G}
    return with_edges(G, nv(g), (u, v) for u in vertices(g) for v in outneighbors(g, u))
end

for G in (:SimpleGraph, :SimpleDiGraph)
    @eval begin
        $G(n::T=0) where {T<:Integer} = $G{T}(n)
        $G(::Type{T}) where {T<:Integer} = $G{T}()
        $G(matrix::AbstractMatrix) = $G{Int}(matrix)
        $G{T}(matrix::AbstractMatrix) where {T} = from_matrix($G{T}, matrix)
        $G(g::AbstractGraph{T}) where {T} = $G{T}(g)
        $G{T}(g::AbstractGraph) where {T} = from_graph($G{T}, g)
        $G(list::AbstractVector{<:AbstractEdge}) = with_edges($G{isempty(list) ? Int : eltype(list[1])},
            maximum(e -> max(src(e), dst(e)), list; init=0), Iterators.map(e -> (src(e), dst(e)), list))
        $(Symbol(G, :FromIterator))(list) = $G(SimpleEdge[e for e in list])
    end
end

is_directed(::Type{<:SimpleGraph}) = false
is_directed(::Type{<:SimpleDiGraph}) = true
edgetype(::AbstractSimpleGraph{T}) where {T} = SimpleEdge{T}
nv(g::AbstractSimpleGraph{T}) where {T} = T(length(g.fadjlist))
ne(g::AbstractSimpleGraph) = g.ne
edges(g::AbstractSimpleGraph) = SimpleEdgeIter(g)
outneighbors(g::AbstractSimpleGraph, v::Integer) = g.fadjlist[v]
inneighbors(g::SimpleGraph, v::Integer) = g.fadjlist[v]
inneighbors(g::SimpleDiGraph, v::Integer) = g.badjlist[v]
has_edge(g::AbstractSimpleGraph, u::Integer, v::Integer) = has_vertex(g, u) && insorted(v, outneighbors(g, u))

Base.zero(G::Type{<:AbstractSimpleGraph}) = G()
Base.zero(g::AbstractSimpleGraph) = zero(typeof(g))
Base.copy(g::SimpleGraph) = typeof(g)(g.ne, map(copy, g.fadjlist))
Base.copy(g::SimpleDiGraph) = typeof(g)(g.ne, map(copy, g.fadjlist), map(copy, g.badjlist))
Base.:(==)(g::AbstractSimpleGraph, h::AbstractSimpleGraph) = is_directed(g) == is_directed(h) && g.fadjlist == h.fadjlist
Base.hash(g::AbstractSimpleGraph, h::UInt) = hash(g.fadjlist, h)
Base.show(io::IO, ::MIME"text/plain", g::AbstractSimpleGraph{T}) where {T} =
    print(io, "{", nv(g), ", ", ne(g), "} ", is_directed(g) ? "directed" : "undirected", " simple ", T, " graph")

function insert_sorted!(list::Vector, v::Integer)
    (isempty(list) || list[end] < v) && (push!(list, v); return true)
    at = searchsortedfirst(list, v)
    return list[at] != v && (insert!(list, at, v); true)
end

remove_sorted!(list::Vector, v::Integer) = deleteat!(list, searchsorted(list, v))

"Adds an edge, and says whether it could."
function add_edge!(g::AbstractSimpleGraph, u::Integer, v::Integer)
    has_vertex(g, u) && has_vertex(g, v) && insert_sorted!(outneighbors(g, u), v) || return false
    insert_sorted!(inneighbors(g, v), u)
    g.ne += 1
    return true
end

function rem_edge!(g::AbstractSimpleGraph, u::Integer, v::Integer)
    has_edge(g, u, v) || return false
    remove_sorted!(outneighbors(g, u), v)
    remove_sorted!(inneighbors(g, v), u)
    g.ne -= 1
    return true
end

add_edge!(g::AbstractSimpleGraph, e) = add_edge!(g, Tuple(Edge(e))...)
rem_edge!(g::AbstractSimpleGraph, e) = rem_edge!(g, Tuple(Edge(e))...)

adjacency_lists(g::SimpleGraph) = (g.fadjlist,)
adjacency_lists(g::SimpleDiGraph) = (g.fadjlist, g.badjlist)

function add_vertex!(g::AbstractSimpleGraph{T}) where {T}
    nv(g) == typemax(T) && return false
    foreach(lists -> push!(lists, T[]), adjacency_lists(g))
    return true
end

add_vertices!(g::AbstractGraph, n::Integer) = count(_ -> add_vertex!(g), 1:n)

edges_at(g::AbstractGraph, v::Integer) = [[(v, u) for u in outneighbors(g, v)]; [(u, v) for u in inneighbors(g, v)]]

"Removes a vertex. The last vertex takes its number."
function rem_vertex!(g::AbstractSimpleGraph, v::Integer)
    has_vertex(g, v) || return false
    foreach(e -> rem_edge!(g, e), edges_at(g, v))
    last = nv(g)
    for e in edges_at(g, last)
        rem_edge!(g, e) && add_edge!(g, map(u -> u == last ? v : u, e))
    end
    foreach(pop!, adjacency_lists(g))
    return true
end

"Removes vertices, and gives the old number of each that is left."
function rem_vertices!(g::AbstractSimpleGraph, vs::AbstractVector{<:Integer}; keep_order::Bool=false)
    all(v -> has_vertex(g, v), vs) || throw(ArgumentError("Vertices to be removed must be in the range 1:nv(g)."))
    if keep_order
        rest, old = induced_subgraph(g, setdiff(vertices(g), vs))
        foreach(copy!, adjacency_lists(g), adjacency_lists(rest))
        g.ne = ne(rest)
        return old
    end
    old = collect(vertices(g))
    for v in sort!(unique(vs); rev=true)
        rem_vertex!(g, v)
        old[v] = old[end]
        pop!(old)
    end
    return old
end

Base.length(all::SimpleEdgeIter) = ne(all.g)
Base.eltype(::Type{SimpleEdgeIter{G}}) where {G} = SimpleEdge{eltype(G)}
Base.in(e, all::SimpleEdgeIter) = has_edge(all.g, e)
Base.:(==)(a::SimpleEdgeIter, b::Union{SimpleEdgeIter,AbstractVector}) = collect(a) == collect(b)
Base.show(io::IO, all::SimpleEdgeIter) = print(io, "SimpleEdgeIter ", length(all))

function Base.iterate(all::SimpleEdgeIter, (u, i)::Tuple{Int,Int}=(1, 1))
    g = all.g
    while u <= nv(g)
        list = outneighbors(g, u)
        i <= length(list) && return SimpleEdge{eltype(g)}(u, list[i]), (u, i + 1)
        u += 1
        i = is_directed(g) || u > nv(g) ? 1 : searchsortedfirst(outneighbors(g, u), u)
    end
    return nothing
end
