# Solving with sparse matrices.

LinearAlgebra.substitute_triangle!(A::Flipped, upper::Bool, unit::Bool, B) =
    LinearAlgebra.substitute_triangle!(sparse(A), upper, unit, B)

function LinearAlgebra.substitute_triangle!(A::SparseMatrixCSC, upper::Bool, unit::Bool, B)
    rows, values = A.rowval, A.nzval
    for column in 1:size(B, 2)
        x = B isa Vector ? B : B[:, column]
        for j in (upper ? (A.n:-1:1) : (1:1:A.n))
            at, stored = locate(A, j, j)
            known = x[j] = unit ? x[j] : values[at] \ x[j]
            for k in (upper ? (Int(A.colptr[j]):at-1) : (at+stored:Int(A.colptr[j+1])-1))
                x[rows[k]] -= values[k] * known
            end
        end
        x === B || (B[:, column] = x)
    end
end

# `L * U == (Rs .* A)[p, q]`
mutable struct SparseLU{Tv,Ti} <: Factorization{Tv}
    L::SparseMatrixCSC{Tv,Ti}
    U::SparseMatrixCSC{Tv,Ti}
    p::Vector{Int}
    q::Vector{Int}
    Rs::Vector{Float64}
    succeeded::Bool
end

# `L * Lt == A[p, p]`
mutable struct SparseCholesky{Tv,Ti} <: Factorization{Tv}
    L::SparseMatrixCSC{Tv,Ti}
    Lt::SparseMatrixCSC{Tv,Ti}
    p::Vector{Int}
    succeeded::Bool
end

const SparseFactorization = Union{SparseLU,SparseCholesky}

# A diagonal element is the pivot unless it is smaller than this share of the largest in its column.
const PIVOT_THRESHOLD = 0.1

function native_type(A)
    T = is_complex(A) ? ComplexF64 : Float64
    promote_type(eltype(A), T) === T || throw(ArgumentError("matrices of $(eltype(A)) cannot be factored as sparse"))
    return T
end

# Gives `L`, `U`, the orders of the rows and the columns, and whether there were enough pivots.
function eliminate(A::SparseMatrixCSC, threshold::Float64, order)
    n, T = checksquare(A), native_type(A)
    isempty(order) || length(order) == n && isperm(order) || throw(ArgumentError("invalid permutation"))
    LinearAlgebra.check_finite(A.nzval)
    L, U, steps, q = spzeros(T, n, n), spzeros(T, n, n), zeros(Int, n), Vector{Int}(order)
    empty_stores() = (store_new(Int, 0), store_new(Int, 0), store_new(T, 0))
    lower, upper, columns = empty_stores(), empty_stores(), q.store
    n == 0 && return L, U, steps, q, true
    native(:sparse_lu, Bool, is_complex(A), stores(SparseMatrixCSC{T,Int}(A)), threshold, (lower, upper),
           (steps.store, columns)) || return L, U, collect(1:n), collect(1:n), false
    return from_stores(n, lower), from_stores(n, upper), invperm(steps), vector_around(columns), true
end

vector_around(store) = Base.array_of(store, (store_length(store),))
from_stores(n::Int, parts::Tuple) = SparseMatrixCSC(n, n, map(vector_around, parts)...)

function LinearAlgebra.lu(matrix::SparseLike; check::Bool=true, q=Int[])
    A = as_matrix(matrix)
    Rs = [iszero(total) ? 1.0 : 1 / Float64(total) for total in vec(sum(abs, A; dims=2))]
    L, U, p, q, succeeded = eliminate(with_values(A, A.nzval .* Rs[A.rowval]), PIVOT_THRESHOLD, q)
    check && !succeeded && throw(SingularException(0))
    return SparseLU(L, U, p, q, Rs, succeeded)
end

for (f, f!) in ((:lu, :lu!), (:cholesky, :cholesky!), (:ldlt, :ldlt!))
    @eval LinearAlgebra.$f!(F::SparseFactorization, A::SparseLike; options...) = become!(F, $f(A; options...))
end

become!(F::T, G::T) where {T} = (foreach(name -> setfield!(F, name, getfield(G, name)), fieldnames(T)); F)

# `ldlt` gives this too, with the pivots in `Lt` alone.
function factor_hermitian(matrix::SparseLike, shift::Real, perm)
    A = iszero(shift) ? as_matrix(matrix) : as_matrix(matrix) + shift * I
    ishermitian(A) || throw(ArgumentError("sparse matrix is not symmetric/Hermitian"))
    L, U, p, q, succeeded = eliminate(A, 0.0, something(perm, Int[]))
    return SparseCholesky(L, U, p, succeeded && p == q)
end

diagonal_of(A::SparseMatrixCSC) = [A[k, k] for k in 1:A.n]

function LinearAlgebra.ldlt(A::SparseLike; shift::Real=0, check::Bool=true, perm=nothing)
    F = factor_hermitian(A, shift, perm)
    check && !issuccess(F) && throw(ZeroPivotException(1))
    return F
end

function LinearAlgebra.cholesky(A::SparseLike; shift::Real=0, check::Bool=true, perm=nothing)
    F = factor_hermitian(A, shift, perm)
    L, Lt, pivots = F.L, F.Lt, real(diagonal_of(F.Lt))
    if !(issuccess(F) && all(>(0), pivots))
        return check ? throw(PosDefException(1)) : SparseCholesky(L, Lt, F.p, false)
    end
    roots = sqrt.(pivots)
    for j in 1:L.n, k in nzrange(L, j)
        L.nzval[k] *= roots[j]
    end
    for k in 1:nnz(Lt)
        Lt.nzval[k] /= roots[Lt.rowval[k]]
    end
    return F
end

size(F::SparseFactorization) = size(F.L)
issuccess(F::SparseFactorization) = F.succeeded
nnz(F::SparseLU) = nnz(F.L) + nnz(F.U)
nnz(F::SparseCholesky) = nnz(F.L)
Base.Matrix(F::SparseFactorization) = Matrix(sparse(F))
sparse(F::SparseLU) = (F.L*F.U)[invperm(F.p), invperm(F.q)] ./ F.Rs
sparse(F::SparseCholesky) = (F.L*F.Lt)[invperm(F.p), invperm(F.p)]
LinearAlgebra.component_names(::SparseLU) = (:L, :U, :p, :q, :Rs)
Base.adjoint(F::SparseCholesky) = F

function solve_permuted!(F, first_triangle, second_triangle, B, from, to)
    LinearAlgebra.check_rows(F, B)
    issuccess(F) || throw(F isa SparseLU ? SingularException(0) : PosDefException(1))
    B[to, :] = ldiv!(second_triangle, ldiv!(first_triangle, B isa Vector ? B[from] : B[from, :]))
    return B
end

ldiv!(F::SparseLU, B::AbstractVecOrMat) =
    solve_permuted!(F, UnitLowerTriangular(F.L), UpperTriangular(F.U), B .*= F.Rs, F.p, F.q)
ldiv!(F::SparseCholesky, B::AbstractVecOrMat) =
    solve_permuted!(F, LowerTriangular(F.L), UpperTriangular(F.Lt), B, F.p, F.p)
LinearAlgebra.solve_adjoint!(F::SparseLU, B) =
    solve_permuted!(F, LowerTriangular(F.U'), UnitUpperTriangular(F.L'), B, F.q, F.p) .* F.Rs

function permutation_sign(p::Vector{Int})
    rest, sign = copy(p), 1
    for i in eachindex(rest)
        while (j = rest[i]) != i
            rest[i], rest[j], sign = rest[j], j, -sign
        end
    end
    return sign
end

LinearAlgebra.det_factors(F::SparseCholesky) = real(diagonal_of(F.L) .* diagonal_of(F.Lt))
LinearAlgebra.det_factors(F::SparseLU) =
    [diagonal_of(F.U) ./ F.Rs[F.p]; permutation_sign(F.p) * permutation_sign(F.q)]

function LinearAlgebra.left_divide(matrix::Union{SparseMatrixCSC,AdjOrTrans{<:Any,<:SparseMatrixCSC}}, B)
    A = as_matrix(matrix)
    A.m == A.n || return collect(A) \ B
    return (istriu(A) ? UpperTriangular(A) : istril(A) ? LowerTriangular(A) : lu(A)) \ collect(B)
end

LinearAlgebra.factorize(A::SparseMatrixCSC) = A.m == A.n ? lu(A) : qr(A, ColumnNorm())
LinearAlgebra.isposdef(A::SparseLike) = ishermitian(A) && issuccess(cholesky(A; check=false))

Base.inv(::SparseMatrixCSC) =
    error("The inverse of a sparse matrix is usually dense. Convert it with `Matrix` first, or solve with `\\`.")

function show(io::IO, ::MIME"text/plain", F::SparseFactorization)
    issuccess(F) || return LinearAlgebra.show_failed(io, F)
    LinearAlgebra.show_parts(io, F, "L factor" => F.L, (F isa SparseLU ? "U factor" => F.U : "permutation" => F.p))
end
