spzeros(::Type{Tv}, ::Type{Ti}, m::Integer, n::Integer) where {Tv,Ti} = build(Returns(nothing), Tv, Ti, m, n)
spzeros(::Type{Tv}, ::Type{Ti}, n::Integer) where {Tv,Ti} = SparseVector(n, Ti[], Tv[])
spzeros(::Type{Tv}, ::Type{Ti}, dims::Tuple) where {Tv,Ti} = spzeros(Tv, Ti, dims...)
spzeros(::Type{Tv}, dims::Union{Integer,Tuple}...) where {Tv} = spzeros(Tv, Int, dims...)
spzeros(::Type{Tv}, I::AbstractVector, J::AbstractVector, dims::Integer...) where {Tv} = sparse(I, J, zero(Tv), dims...)
spzeros(first::Union{Integer,Tuple,AbstractVector}, more...) = spzeros(Float64, first, more...)

function sparse(I::AbstractVector, J::AbstractVector, V::Union{Number,AbstractVector},
                m::Integer=maximum(I; init=0), n::Integer=maximum(J; init=0), combine=eltype(V) === Bool ? (|) : (+))
    V isa Number && return sparse(I, J, fill(V, length(I)), m, n, combine)
    length(I) == length(J) == length(V) || throw(ArgumentError("the first three arguments' lengths must match, " *
        "length(I) (=$(length(I))) == length(J) (= $(length(J))) == length(V) (= $(length(V)))"))
    all(i -> 1 <= i <= m, I) || throw(ArgumentError("row indices I[k] must satisfy 1 <= I[k] <= m"))
    all(j -> 1 <= j <= n, J) || throw(ArgumentError("column indices J[k] must satisfy 1 <= J[k] <= n"))
    Ti = eltype(I) === eltype(J) && isconcretetype(eltype(I)) ? eltype(I) : Int
    starts, order = group_by(J, m <= 4length(I) ? group_by(I, 1:length(I), m)[2] : sortperm(I), n)
    return build(eltype(V), Ti, m, n) do j, rows, values
        for at in starts[j]:starts[j+1]-1
            k = order[at]
            if at > starts[j] && rows[end] == I[k]
                values[end] = combine(values[end], V[k])
            else
                append_entry!(rows, values, I[k], V[k])
            end
        end
    end
end

# A stable counting sort of `positions` by `keys[position]`, and where each key's run starts.
function group_by(keys::AbstractVector, positions::AbstractVector{Int}, key_count::Integer)
    starts = zeros(Int, key_count + 1)
    starts[1] = 1
    foreach(key -> starts[key+1] += 1, keys)
    next, order = copy(cumsum!(starts, starts)), zeros(Int, length(keys))
    for position in positions
        key = keys[position]
        order[next[key]] = position
        next[key] += 1
    end
    return starts, order
end

function sparsevec(I::AbstractVector{<:Integer}, V::Union{Number,AbstractVector}, n::Integer, combine...)
    V isa Number || length(I) == length(V) || throw(ArgumentError("index and value vectors must be the same length"))
    all(i -> 1 <= i <= n, I) || throw(ArgumentError("An index is out of bound."))
    return as_vector(sparse(I, ones(eltype(I), length(I)), V, n, 1, combine...))
end

sparsevec(I::AbstractVector{<:Integer}, V::Union{Number,AbstractVector}, combine::Function...) =
    sparsevec(I, V, maximum(I; init=0), combine...)
sparsevec(entries::AbstractDict, n::Integer...) = sparsevec(collect(keys(entries)), collect(values(entries)), n...)
sparsevec(A::AbstractArray) = sparse(vec(A))
sparsevec(A::SparseMatrixCSC) = A[:]

sparse(A::Sparse) = copy(A)
sparse(A::Flipped) = flip(wrapper_op(A), as_matrix(parent(A)))
sparse(A::SubArray{<:Any,<:Any,<:Sparse}) = copy(A)
sparse(J::UniformScaling, dims::Dims{2}) = sparse(J, dims...)
sparse(J::UniformScaling, m::Integer, n::Integer) = (k = iszero(J) ? 0 : min(m, n); sparse(1:k, 1:k, J.λ, m, n))

function sparse(A::AbstractVecOrMat)
    Base.require_one_based_indexing(A)
    A isa Wrapped && return unwrap(A)
    S = build(eltype(A), Int, size(A, 1), size(A, 2)) do j, rows, values
        for i in stored_rows(A, j)
            x = A[i, j]
            (A isa LinearAlgebra.Banded || is_nonzero(x)) && append_entry!(rows, values, i, x)
        end
    end
    return with_rank(S, ndims(A))
end

function unwrap(A::Wrapped)
    upper, data = A isa HermOrSym ? A.uplo == 'U' : A isa LinearAlgebra.Upper, as_matrix(parent(A))
    A isa Union{UpperTriangular,LowerTriangular} && return upper ? triu(data) : tril(data)
    strict = upper ? triu(data, 1) : tril(data, -1)
    S = strict + Diagonal(eltype(A)[A[i, i] for i in axes(A, 1)])
    return A isa HermOrSym ? S + flip(LinearAlgebra.mirror_op(A), strict) : S
end

# The transpose, with `op` of each element.
function flip(op, A::SparseMatrixCSC{Tv,Ti}) where {Tv,Ti}
    starts, order = group_by(A.rowval, 1:nnz(A), A.m)
    return SparseMatrixCSC(A.n, A.m, convert(Vector{Ti}, starts), findnz(A)[2][order], map(k -> op(A.nzval[k]), order))
end

copy(A::AdjOrTrans{<:Any,<:SparseMatrixCSC}) = sparse(A)
Base.permutedims(A::SparseMatrixCSC) = flip(identity, A)

function permute(A::SparseMatrixCSC, p::AbstractVector{<:Integer}, q::AbstractVector{<:Integer})
    size(A) == (length(p), length(q)) && isperm(p) && isperm(q) ||
        throw(ArgumentError("the second and third arguments must be permutations of the rows and the columns"))
    return A[p, q]
end

Base.permute!(A::SparseMatrixCSC, p::AbstractVector{<:Integer}, q::AbstractVector{<:Integer}) =
    assign!(A, permute(A, p, q))

function ftranspose!(X::SparseMatrixCSC, A::SparseMatrixCSC, f)
    size(X) == reverse(size(A)) || throw(DimensionMismatch("destination has size $(size(X)), not $(reverse(size(A)))"))
    return assign!(X, flip(f, A))
end

LinearAlgebra.transpose!(X::SparseMatrixCSC, A::SparseMatrixCSC) = ftranspose!(X, A, transpose)
LinearAlgebra.adjoint!(X::SparseMatrixCSC, A::SparseMatrixCSC) = ftranspose!(X, A, adjoint)

function SparseMatrixCSC{Tv,Ti}(A::AbstractVecOrMat) where {Tv,Ti}
    S = as_matrix(A)
    return SparseMatrixCSC(S.m, S.n, Vector{Ti}(S.colptr), Vector{Ti}(S.rowval), Vector{Tv}(S.nzval))
end

SparseMatrixCSC{Tv,Ti}(J::UniformScaling, dims...) where {Tv,Ti} = SparseMatrixCSC{Tv,Ti}(sparse(J, dims...))
SparseMatrixCSC(J::UniformScaling, dims...) = sparse(J, dims...)
sparse(::Type{Tv}, J::UniformScaling, dims...) where {Tv} = SparseMatrixCSC{Tv}(J, dims...)
SparseMatrixCSC{Tv}(J::UniformScaling, dims...) where {Tv} = SparseMatrixCSC{Tv}(sparse(J, dims...))
SparseVector{Tv,Ti}(v::AbstractVector) where {Tv,Ti} = as_vector(SparseMatrixCSC{Tv,Ti}(v))

for Kind in (:SparseMatrixCSC, :SparseVector)
    @eval $Kind{Tv}(A::AbstractVecOrMat) where {Tv} = $Kind{Tv,A isa Sparse ? indtype(A) : Int}(A)
    @eval $Kind(A::AbstractVecOrMat) = $Kind{eltype(A)}(A)
    @eval convert(::Type{K}, A::AbstractVecOrMat) where {K<:$Kind} = A isa K ? A : K(A)
end

AbstractArray{T,N}(A::Sparse) where {T,N} = with_values(A, Vector{T}(A.nzval))
Base.float(A::Sparse) = with_values(A, float.(A.nzval))
Base.complex(A::Sparse) = with_values(A, complex.(A.nzval))

function Base.Array{T,N}(A::Sparse) where {T,N}
    dense = zeros(T, size(A))
    foreach_stored((i, j, x) -> dense[i, j] = x, A)
    return dense::Array{T,N}
end

Base.collect(A::Sparse) = Array{eltype(A),ndims(A)}(A)

spdiagm(v::AbstractVector) = spdiagm(0 => v)
spdiagm(m::Integer, n::Integer, v::AbstractVector) = spdiagm(m, n, 0 => v)
spdiagm(diagonals::Pair...) = (n = LinearAlgebra.diagonals_order(diagonals); spdiagm(n, n, diagonals...))

function spdiagm(m::Integer, n::Integer, diagonals::Pair...)
    LinearAlgebra.check_diagonals_fit(m, n, diagonals)
    rows, columns, values = Int[], Int[], promote_type(map(d -> eltype(d.second), diagonals)...)[]
    for (k, v) in diagonals
        places, elements = v isa SparseVector ? findnz(v) : (1:length(v), v)
        append!(rows, places .+ max(-k, 0))
        append!(columns, places .+ max(k, 0))
        append!(values, elements)
    end
    return sparse(rows, columns, values, m, n)
end

# Random matrices

function random_sparse(draw, rng::AbstractRNG, dims::Tuple, density::AbstractFloat)
    0 <= density <= 1 || throw(ArgumentError("$density not in [0,1]"))
    all(>=(0), dims) || throw(ArgumentError("invalid Array dimensions"))
    places = randsubseq(rng, 1:prod(dims), density)
    values = draw(length(places))
    length(dims) == 1 && return SparseVector(dims[1], places, values)
    return sparse(mod1.(places, dims[1]), cld.(places, dims[1]), values, dims...)
end

sprand(args...) = sprand(default_rng(), args...)
sprandn(args...) = sprandn(default_rng(), args...)

function sprand(rng::AbstractRNG, args...)
    T, rest = first(args) isa Type ? (first(args), args[2:end]) : (Float64, args)
    last(rest) isa AbstractFloat &&
        return random_sparse(k -> T === Bool ? fill(true, k) : rand(rng, T, k), rng, rest[1:end-1], last(rest))
    draw = last(rest)
    return random_sparse(k -> applicable(draw, rng, k) ? draw(rng, k) : draw(k), rng, rest[1:end-2], rest[end-1])
end

function sprandn(rng::AbstractRNG, args...)
    T, rest = first(args) isa Type ? (first(args), args[2:end]) : (Float64, args)
    return random_sparse(k -> randn(rng, T, k), rng, rest[1:end-1], last(rest))
end

# Concatenation

Base.eltypeof(::Union{Sparse{<:Number},Flipped,Wrapped}) = SpecialBlock
LinearAlgebra.block_precedence(::SparseLike) = 1
LinearAlgebra.join_blocks(::SparseLike, rows::Dims, blocks) = sparse_hvcat(rows, blocks...)

function LinearAlgebra.cat_blocks(::SparseLike, dims, blocks)
    issetequal(dims, (1, 2)) && return blockdiag(map(block_matrix, blocks)...)
    return LinearAlgebra.cat_blocks(nothing, dims, blocks)
end

block_matrix(block) = as_matrix(block isa Number ? [block] : block)

sparse_hcat(blocks...) = sparse_hvcat((length(blocks),), blocks...)
sparse_vcat(blocks...) = sparse_hvcat(map(Returns(1), blocks), blocks...)

function sparse_hvcat(rows::Dims, blocks...)
    parts = [block_matrix(block) for block in blocks]
    corners, top, width = Tuple{Int,Int}[], 0, 0
    for count in rows
        row = parts[length(corners).+(1:count)]
        allequal(part.m for part in row) || throw(DimensionMismatch("all inputs must have the same number of rows"))
        left = 0
        for part in row
            push!(corners, (top, left))
            left += part.n
        end
        length(corners) == count || left == width ||
            throw(DimensionMismatch("all inputs must have the same number of columns"))
        top, width = top + row[1].m, left
    end
    joined = place_blocks(parts, corners, top, width)
    return all(==(1), rows) && all(block -> ndims(block) <= 1, blocks) ? as_vector(joined) : joined
end

function blockdiag(blocks::SparseMatrixCSC...)
    isempty(blocks) && return spzeros(Bool, 0, 0)
    ends = accumulate((a, b) -> a .+ b, [size(block) for block in blocks])
    return place_blocks(collect(blocks), [(0, 0); ends], last(ends)...)
end

function place_blocks(parts, corners, m::Int, n::Int)
    Ti = mapreduce(indtype, promote_type, parts)
    rows, columns, values = Ti[], Ti[], mapreduce(eltype, promote_type, parts)[]
    for (part, (top, left)) in zip(parts, corners)
        I, J, V = findnz(part)
        append!(rows, I .+ top)
        append!(columns, J .+ left)
        append!(values, V)
    end
    return sparse(rows, columns, values, m, n)
end
