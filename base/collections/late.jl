# A comprehension with `if`, or with several `for`s, is a nest of plain loops.
function store_mapped(::Type{T}, f, itr::Union{Filter,Flatten}, expected::Int) where {T}
    store = store_new(T, 0)
    fold_items(mapping(f, (n, x) -> store_next!(store, n, x)), 0, itr)
    return store
end

const Rereadable = Union{AbstractArray,Tuple}

function store_mapped(::Type{T}, f, itr::Iterators.ProductIterator{<:NTuple{2,Rereadable}}, expected::Int) where {T}
    store = store_new(T, expected)
    rows, columns = itr.iterators
    n = 0
    for y in columns, x in rows
        n = store_next!(store, n, f((x, y)))
    end
    return store
end

function kron! end
export kron!

Core.include(Base, "../linalg/LinearAlgebra.jl")
Core._register_root(LinearAlgebra)
