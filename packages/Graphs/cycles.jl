"Cycles of which every other is a sum."
function cycle_basis(g::AbstractGraph{T}, root=nothing) where {T}
    require_undirected(cycle_basis, g)
    path, places, cycles = T[], zeros(Int, nv(g)), Vector{T}[]
    closes(u, v) = u == v || 0 < places[v] < places[u] - 1
    depth_first(g, root === nothing ? vertices(g) : [root; vertices(g)]; enter=(v, _) -> places[v] = length(push!(path, v)),
                meet=(u, v) -> closes(u, v) &&
                    push!(cycles, path[places[v]:end]), leave=(v, _) -> (pop!(path); places[v] = 0))
    return cycles
end

"Every cycle of a directed graph, from its least vertex, by Johnson's algorithm."
function simplecycles(g::AbstractGraph{T}) where {T}
    require_directed(simplecycles, g)
    cycles, path = Vector{T}[], T[]
    owners = membership(strongly_connected_components(g), nv(g))
    # A blocked vertex cannot reach the start, until one that it waits on can.
    blocked, waiting = Set{T}(), Dict{T,Set{T}}()
    unblock(v) = (delete!(blocked, v); foreach(u -> u in blocked && unblock(u), pop!(waiting, v, ())))
    function extend(u)::Bool
        push!(blocked, push!(path, u)[end])
        onward, found = filter(v -> v >= path[1] && owners[v] == owners[u], outneighbors(g, u)), false
        for v in onward
            v == path[1] && push!(cycles, copy(path))
            found |= v == path[1] || !(v in blocked) && extend(v)
        end
        found ? unblock(u) : foreach(v -> push!(get!(Set{T}, waiting, v), u), onward)
        pop!(path)
        return found
    end
    foreach(v -> (empty!(blocked); empty!(waiting); extend(v)), vertices(g))
    return cycles
end

struct SimplePathIterator{T,G<:AbstractGraph{T}}
    g::G
    source::T
    targets::Set{T}
    cutoff::Int
end

"The paths from `source` to any of `targets` that repeat no vertex and have at most `cutoff` edges."
all_simple_paths(g::AbstractGraph{T}, source::Integer, targets; cutoff::Integer=nv(g)) where {T} =
    SimplePathIterator{T,typeof(g)}(g, source, Set{T}(targets), cutoff)

Base.IteratorSize(::Type{<:SimplePathIterator}) = Base.SizeUnknown()
Base.eltype(::Type{<:SimplePathIterator{T}}) where {T} = Vector{T}

Base.iterate(paths::SimplePathIterator) =
    paths.source in paths.targets ? ([paths.source], ([paths.source], [0])) : iterate(paths, ([paths.source], [0]))

function Base.iterate(paths::SimplePathIterator, (path, passed))
    while !isempty(path)
        list = outneighbors(paths.g, path[end])
        if passed[end] == length(list) || length(path) > paths.cutoff || issubset(paths.targets, path)
            pop!(path), pop!(passed)
        elseif !((v = list[passed[end]+=1]) in path)
            push!(path, v), push!(passed, 0)
            v in paths.targets && return copy(path), (path, passed)
        end
    end
    return nothing
end
