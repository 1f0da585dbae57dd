"A sparse matrix with a 1 in row `u` and column `v` for each edge. An undirected loop counts 2."
function adjacency_matrix(g::AbstractGraph, T::Type=Int; dir::Symbol=:out)
    next, rows, cols, entries = neighbors_towards(dir), Int[], Int[], T[]
    for u in vertices(g), v in next(g, u)
        push!(rows, u), push!(cols, v), push!(entries, u == v && !is_directed(g) && T !== Bool ? 2 : 1)
    end
    return sparse(rows, cols, entries, Int(nv(g)), Int(nv(g)))
end

function laplacian_matrix(g::AbstractGraph, T::Type=Int; dir::Symbol=:both)
    A = adjacency_matrix(g, T; dir)
    return spdiagm(0 => Vector{T}(vec(sum(A; dims=2)))) - A
end

"A row for each vertex and a column for each edge. Where edges have a direction, the source has -1."
function incidence_matrix(g::AbstractGraph, T::Type=Int; oriented::Bool=false)
    rows = Int[v for ends in ends_of(g) for v in ends]
    return sparse(rows, repeat(1:ne(g); inner=2), repeat(T[is_directed(g) || oriented ? -1 : 1, 1], ne(g)), Int(nv(g)),
                  ne(g))
end

adjacency_spectrum(g::AbstractGraph, T::Type=Int; dir::Symbol=:both) = eigvals(Matrix(adjacency_matrix(g, T; dir)))
laplacian_spectrum(g::AbstractGraph, T::Type=Int; dir::Symbol=:both) = eigvals(Matrix(laplacian_matrix(g, T; dir)))

Base.Matrix(g::AbstractGraph) = Matrix(adjacency_matrix(g))
Base.:*(g::AbstractGraph, x::AbstractVector) = adjacency_matrix(g) * x
