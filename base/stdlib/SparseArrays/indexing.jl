# Where row `i` of column `j` is stored or would be inserted, and whether it is stored.
@inline function locate(A::Sparse, i::Int, j::Int)
    rows, run = rowvals(A), nzrange(A, j)
    low, high = Int(first(run)), Int(last(run))
    while low <= high
        middle = (low + high) >> 1
        rows[middle] == i && return middle, true
        rows[middle] < i ? (low = middle + 1) : (high = middle - 1)
    end
    return low, false
end

getindex(A::SparseMatrixCSC, i::Int, j::Int) = (checkbounds(A, i, j); element(A, i, j))
getindex(v::SparseVector, i::Int) = (checkbounds(v, i); element(v, i, 1))
setindex!(A::SparseMatrixCSC, x, i::Int, j::Int) = (checkbounds(A, i, j); set_element!(A, x, i, j))
setindex!(v::SparseVector, x, i::Int) = (checkbounds(v, i); set_element!(v, x, i, 1))

function element(A::Sparse, i::Int, j::Int)
    at, stored = locate(A, i, j)
    return stored ? A.nzval[at] : zero(eltype(A))
end

function set_element!(A::Sparse, x, i::Int, j::Int)
    value = convert(eltype(A), x)
    at, stored = locate(A, i, j)
    if stored
        A.nzval[at] = value
    elseif is_nonzero(value) || value isa AbstractFloat && signbit(value)
        insert!(rowvals(A), at, i)
        insert!(A.nzval, at, value)
        A isa SparseMatrixCSC && foreach(k -> A.colptr[k] += 1, j+1:A.n+1)
    end
    return A
end

const Picks = Union{Colon,AbstractVector{<:Integer}}

getindex(A::SparseMatrixCSC, rows::Picks, columns::Picks) = (checkbounds(A, rows, columns); pick(A, rows, columns))
getindex(A::SparseMatrixCSC, rows::Picks, j::Integer) = (checkbounds(A, rows, j); as_vector(pick(A, rows, j:j)))
getindex(v::SparseVector, rows::Picks) = (checkbounds(v, rows); as_vector(pick(v, rows, 1:1)))
copy(A::SubArray{<:Any,<:Any,<:Sparse}) = parent(A)[parentindices(A)...]

function getindex(A::SparseMatrixCSC, i::Integer, columns::Picks)
    checkbounds(A, i, columns)
    return as_vector(flip(identity, pick(A, i:i, columns)))
end

function getindex(A::SparseMatrixCSC, ::Colon)
    I, J, V = findnz(A)
    return SparseVector(length(A), I .+ (J .- 1) .* A.m, V)
end

function pick(A::Sparse{Tv,Ti}, row_picks, column_picks) where {Tv,Ti}
    wanted, columns = (1:size(A, 1))[row_picks], (1:size(A, 2))[column_picks]
    if !issorted(wanted)
        order = sortperm(wanted)
        shuffled = pick(A, wanted[order], columns)
        map!(i -> order[i], shuffled.rowval, shuffled.rowval)
        return sort_rows(shuffled)
    end
    return build(Tv, Ti, length(wanted), length(columns)) do j, rows, values
        for k in nzrange(A, columns[j]), at in searchsorted(wanted, rowvals(A)[k])
            append_entry!(rows, values, at, A.nzval[k])
        end
    end
end

sort_rows(A::SparseMatrixCSC) = flip(identity, flip(identity, A))

# Assigning to a block rebuilds the matrix once, instead of inserting each element.
function setindex!(A::SparseMatrixCSC, X::AbstractVecOrMat, row_picks::Union{Integer,Picks},
                   column_picks::Union{Integer,Picks})
    checkbounds(A, row_picks, column_picks)
    rows, columns = [(1:A.m)[row_picks];], [(1:A.n)[column_picks];]
    Base.setindex_shape_check(X, length(rows), length(columns))
    if length(X) <= 16 || !(allunique(rows) && allunique(columns))
        foreach(((i, j), x) -> A[i, j] = x, Iterators.product(rows, columns), collect(X))
        return A
    end
    in_rows, in_columns = in(Set(rows)), in(Set(columns))
    I, J, V = findnz(A)
    foreach(k -> in_rows(I[k]) && in_columns(J[k]) && (V[k] = zero(V[k])), eachindex(V))
    foreach_stored(as_matrix(size(X) == length.((rows, columns)) ? X : reshape(X, length(rows), :))) do i, j, x
        append_entry!(I, V, rows[i], x)
        push!(J, columns[j])
    end
    return assign!(A, sparse(I, J, V, A.m, A.n, (_, new) -> new))
end

setindex!(A::SparseMatrixCSC, X::AbstractVecOrMat, i::Int, j::Int) = (checkbounds(A, i, j); set_element!(A, X, i, j))

Base.fill!(A::Sparse, x) = iszero(x) ? (fill!(A.nzval, x); A) : assign!(A, sparse(fill(x, size(A))))

function Base.copyto!(A::Sparse, B::Sparse)
    return size(A) == size(B) ? assign!(A, B) : invoke(copyto!, Tuple{AbstractArray,AbstractArray}, A, B)
end

function Base.findall(test::Function, A::Sparse)
    test(zero(eltype(A))) && return findall(test, collect(A))
    found = keytype(A)[]
    foreach_stored((i, j, x) -> test(x) && push!(found, A isa SparseVector ? i : CartesianIndex(i, j)), A)
    return found
end

Base.findall(A::Sparse{Bool}) = findall(identity, A)
LinearAlgebra.triu(A::SparseMatrixCSC, k::Integer=0) = select_stored((i, j, _) -> j - i >= k, A)
LinearAlgebra.tril(A::SparseMatrixCSC, k::Integer=0) = select_stored((i, j, _) -> j - i <= k, A)
LinearAlgebra.triu!(A::SparseMatrixCSC, k::Integer=0) = assign!(A, triu(A, k))
LinearAlgebra.tril!(A::SparseMatrixCSC, k::Integer=0) = assign!(A, tril(A, k))

function LinearAlgebra.diag(A::SparseMatrixCSC, k::Integer=0)
    I, J, V = findnz(select_stored((i, j, _) -> j - i == k, A))
    return SparseVector(length(diagind(A, k)), k >= 0 ? I : J, V)
end

function LinearAlgebra.isbanded(A::SparseMatrixCSC, lowest::Integer, highest::Integer)
    for j in 1:A.n, k in nzrange(A, j)
        lowest <= j - A.rowval[k] <= highest || iszero(A.nzval[k]) || return false
    end
    return true
end

function Base.reverse(A::Sparse; dims=:)
    (dims isa Colon || allunique(dims) && all(in(1:ndims(A)), dims)) || return reverse(collect(A); dims)
    return A[ntuple(d -> dims isa Colon || d in dims ? (size(A, d):-1:1) : (1:1:size(A, d)), ndims(A))...]
end

Base.reverse!(A::Sparse; dims=:) = assign!(A, reverse(A; dims))
Base.sort!(v::SparseVector; options...) = assign!(v, sparse(sort!(collect(v); options...)))
Base.sort(v::SparseVector; options...) = sort!(copy(v); options...)

function Base.diff(A::SparseMatrixCSC; dims::Integer)
    dims in 1:2 || return diff(collect(A); dims)
    return dims == 1 ? A[2:end, :] - A[1:end-1, :] : A[:, 2:end] - A[:, 1:end-1]
end

Core.@each f (Base.findmin, Base.findmax) begin
    function (::typeof(f))(A::SparseMatrixCSC; dims=:)
        value, place = f(identity, A; dims)
        return dims isa Colon ? (value, place) : (Array(value), Array(place))
    end
end
