# Products.

function check_inner(A, B)
    size(A, 2) == size(B, 1) || throw(DimensionMismatch("second dimension of A, $(size(A, 2)), does not match the " *
        "first dimension of B, $(size(B, 1))"))
end

LinearAlgebra.multiply(A::SparseLike, B, dims::Dims) = product(A, B, dims)
LinearAlgebra.multiply(A, B::SparseLike, dims::Dims) = product(A, B, dims)
LinearAlgebra.multiply(A::SparseLike, B::SparseLike, dims::Dims) = product(A, B, dims)

function product(A, B, dims::Dims)
    check_inner(A, B)
    if A isa Union{SparseLike,LinearAlgebra.Banded} && B isa Union{SparseLike,LinearAlgebra.Banded}
        return with_rank(sparse_product(as_matrix(A), as_matrix(B)), length(dims))
    end
    return mul!(Array{product_eltype(A, B)}(undef, dims), A, B)
end

# Gustavson's method: each column is summed in a dense vector.
function sparse_product(A::SparseMatrixCSC, B::SparseMatrixCSC)
    T = product_eltype(A, B)
    totals, touched_in, touched = Vector{T}(undef, A.m), zeros(Int, A.m), Int[]
    return build(T, promote_type(indtype(A), indtype(B)), A.m, B.n) do j, rows, values
        for at in nzrange(B, j), k in nzrange(A, B.rowval[at])
            i, term = A.rowval[k], A.nzval[k] * B.nzval[at]
            if touched_in[i] == j
                totals[i] += term
            else
                totals[i], touched_in[i] = term, j
                push!(touched, i)
            end
        end
        foreach(i -> append_entry!(rows, values, i, totals[i]), sort!(touched))
        empty!(touched)
    end
end

LinearAlgebra.multiply_into!(C, A::SparseLike, B) = multiply_sparse!(C, A, B)
LinearAlgebra.multiply_into!(C, A::SparseLike, B::SparseLike) = (copyto!(C, A * B); nothing)

function LinearAlgebra.multiply_into!(C, A, B::SparseLike)
    fill!(C, zero(eltype(C)))
    foreach_stored(as_matrix(B)) do k, j, x
        for i in 1:size(A, 1)
            C[i, j] += A[i, k] * x
        end
    end
end

stores(A::SparseMatrixCSC{T}) where {T} =
    (exact_store(Int, A.colptr), exact_store(Int, A.rowval), exact_store(T, A.nzval))

multiply_sparse!(C, A, B) = multiply_sparse!(C, as_matrix(A), B)

function multiply_sparse!(C, A::SparseMatrixCSC{T}, B) where {T}
    if T <: NativeFloat && C isa Vector{T} && B isa Vector{T} && nnz(A) > LinearAlgebra.SHORT_LOOP && owns_store(C)
        return native(:sparse_times_vector, Nothing, is_complex(A), C.store, stores(A), exact_store(T, B))
    end
    fill!(C, zero(eltype(C)))
    for column in 1:size(B, 2)
        foreach_stored((i, j, x) -> C[i, column] += x * B[j, column], A)
    end
end

function multiply_sparse!(C, A::AdjOrTrans{<:Any,<:Sparse}, B)
    S, op = parent(A), wrapper_op(A)
    for column in 1:size(B, 2), j in 1:size(S, 2)
        total = zero(eltype(C))
        for k in nzrange(S, j)
            total += op(S.nzval[k]) * B[rowvals(S)[k], column]
        end
        C[j, column] = total
    end
end

function stored_dot(A::Sparse, B, term)
    length(A) == length(B) || throw(DimensionMismatch("arrays have lengths $(length(A)) and $(length(B))"))
    total = dot(zero(eltype(A)), zero(eltype(B)))
    for j in 1:size(A, 2), k in nzrange(A, j)
        total += term(A.nzval[k], B[rowvals(A)[k]+(j-1)*size(A, 1)])
    end
    return total
end

LinearAlgebra.dot(A::Sparse, B::AbstractArray) = stored_dot(A, B, dot)
LinearAlgebra.dot(A::AbstractArray, B::Sparse) = stored_dot(B, A, (b, a) -> dot(a, b))
LinearAlgebra.dot(A::Sparse, B::Sparse) = stored_dot(A, B, dot)

Base.kron(A::SparseLike, B::AbstractVecOrMat) = sparse_kron(A, B)
Base.kron(A::AbstractVecOrMat, B::SparseLike) = sparse_kron(A, B)
Base.kron(A::SparseLike, B::SparseLike) = sparse_kron(A, B)

function sparse_kron(left, right)
    A, B = as_matrix(left), as_matrix(right)
    T = Base.promote_op(*, eltype(A), eltype(B))
    K = build(T, promote_type(indtype(A), indtype(B)), A.m * B.m, A.n * B.n) do j, rows, values
        for a in nzrange(A, cld(j, B.n)), b in nzrange(B, mod1(j, B.n))
            append_entry!(rows, values, (A.rowval[a] - 1) * B.m + B.rowval[b], A.nzval[a] * B.nzval[b])
        end
    end
    return with_rank(K, max(ndims(left), ndims(right)))
end

LinearAlgebra.equals_mirror(op, A::SparseLike) = (S = as_matrix(A); S == op(S))
LinearAlgebra.norm(A::Union{AdjOrTrans{<:Any,<:SparseMatrixCSC},Wrapped}, p::Real=2) = norm(as_matrix(A), p)
