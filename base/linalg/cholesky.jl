struct Cholesky{T,S<:AbstractMatrix{T}} <: Factorization{T}
    factors::S
    uplo::Char
    info::Int  # the order of the first minor that is not positive; -1 if not Hermitian; or 0
end

struct CholeskyPivoted{T,S<:AbstractMatrix{T},P<:AbstractVector{<:Integer}} <: Factorization{T}
    factors::S
    uplo::Char
    piv::P
    rank::Int
    info::Int
end

const AnyCholesky = Union{Cholesky,CholeskyPivoted}

Cholesky(A::AbstractMatrix, uplo::Symbol, info::Integer) = Cholesky(A, char_uplo(uplo), Int(info))
Cholesky(U::UpperTriangular) = Cholesky(U.data, 'U', 0)
Cholesky(L::LowerTriangular) = Cholesky(L.data, 'L', 0)

function cholesky(A::AbstractMatrix, pivot::PivotingStrategy=NoPivot(); options...)
    keeps_structure = A isa Union{Diagonal,HermOrSym} || A isa SymTridiagonal && pivot isa NoPivot
    work = keeps_structure ? map_storage(float_copy, A) : float_copy(A)
    return cholesky!(work, pivot; options...)
end

cholesky(x::Number, uplo::Symbol=:U) = Cholesky(cholesky(fill(x, 1, 1)).factors, uplo, 0)
cholesky(F::Cholesky) = F
diag(F::Cholesky, k::Integer=0) = diag(Matrix(F), k)

stored_triangle(A) = (A, 'U')
stored_triangle(A::HermOrSym) = (A.data, A.uplo)
stored_triangle(A::SymTridiagonal) = (Bidiagonal(A.dv, diag(A, 1), 'U'), 'U')

function cholesky!(A::AbstractMatrix, ::NoPivot=NoPivot(); check::Bool=true)
    checksquare(A)
    factors, uplo = stored_triangle(A)
    info = !ishermitian(A) ? -1 : goes_native(factors) && native_cholesky!(factors, uplo) ? 0 :
           uplo == 'U' ? factor_upper!(factors) : factor_upper!(factors')
    check && info != 0 && throw(PosDefException(info))
    return Cholesky(factors, uplo, info)
end

function factor_upper!(A::AbstractMatrix)
    for k in 1:size(A, 1)
        remaining_pivot(A, k, k) > 0 || return k
        finish_row!(A, k)
    end
    return 0
end

# What is left of `A[j, j]` once the rows before `k` are eliminated.
function remaining_pivot(A, j::Int, k::Int)
    squares = zero(real(eltype(A)))
    for i in first(stored_rows(A, j)):k-1
        squares += abs2(A[i, j])
    end
    return real(A[j, j]) - squares
end

function finish_row!(A, k::Int)
    A[k, k] = root = sqrt(remaining_pivot(A, k, k))
    for j in k+1:min(size(A, 1), k + bandwidths(A)[2])
        rest = A[k, j]
        for i in first(stored_rows(A, j)):k-1
            rest = muladd(-A[i, k]', A[i, j], rest)
        end
        A[k, j] = rest * inv(root)
    end
end

function cholesky!(A::AbstractMatrix, ::RowMaximum; tol::Real=0.0, check::Bool=true)
    n, (factors, uplo) = checksquare(A), stored_triangle(A)
    order, rank, work = collect(1:n), 0, Matrix(A)
    if !ishermitian(A)
        check && throw(PosDefException(-1))
        return CholeskyPivoted(factors, uplo, order, 0, -1)
    end
    threshold = tol < 0 ? n * eps(real(eltype(A))) * maximum(real, diag(A); init=0) : tol
    for k in 1:n
        j = argmax(j -> remaining_pivot(work, j, k), k:n)
        remaining_pivot(work, j, k) > threshold || (work[k, k] = remaining_pivot(work, j, k); break)
        swap_rows!(work, k, j)
        swap_columns!(work, k, j)
        swap_rows!(order, k, j)
        finish_row!(work, k)
        rank = k
    end
    check && rank < n && throw(RankDeficientException(1))
    return CholeskyPivoted(copytrito!(factors, uplo == 'U' ? work : work', uplo), uplo, order, rank, Int(rank < n))
end

size(F::AnyCholesky) = size(F.factors)
issuccess(F::AnyCholesky) = F.info == 0
isposdef(F::AnyCholesky) = issuccess(F)
rank(F::CholeskyPivoted) = F.rank
adjoint(F::AnyCholesky) = F
component_names(::AnyCholesky) = (:L, :U)
propertynames(F::AnyCholesky, private::Bool=false) = F isa Cholesky ? (:U, :L, :UL) : (:U, :L, :p, :P)

@inline function getproperty(F::AnyCholesky, name::Symbol)
    A, uplo = getfield(F, :factors), getfield(F, :uplo)
    (name === :U || name === :L || name === :UL) && A isa Diagonal && return A
    name === :U && return UpperTriangular(uplo == 'U' ? A : copy(A'))
    name === :L && return LowerTriangular(uplo == 'L' ? A : copy(A'))
    name === :UL && return uplo == 'U' ? UpperTriangular(A) : LowerTriangular(A)
    name === :p && return getfield(F, :piv)
    name === :P && return Matrix{eltype(A)}(I, size(A))[:, getfield(F, :piv)]
    return getfield(F, name)
end

Base.Matrix(F::Cholesky) = Matrix(F.L * F.U)
Base.Matrix(F::CholeskyPivoted) = (U = F.U[1:F.rank, invperm(F.piv)]; U' * U)

function ldiv!(F::Cholesky, B::AbstractVecOrMat)
    A = F.factors
    F.uplo == 'U' && return ldiv!(UpperTriangular(A), ldiv!(LowerTriangular(A'), B))
    return ldiv!(UpperTriangular(A'), ldiv!(LowerTriangular(A), B))
end

function ldiv!(F::CholeskyPivoted, B::AbstractVecOrMat)
    kept = 1:F.rank
    X = ldiv!(Cholesky(F.factors[kept, kept], F.uplo, 0), B[F.piv[kept], :])
    fill!(B, zero(eltype(B)))[F.piv[kept], :] = X
    return B
end

det_factors(F::AnyCholesky) = F isa CholeskyPivoted && F.info > 0 ? [zero(real(eltype(F)))] : abs2.(diag(F.factors))

function show(io::IO, ::MIME"text/plain", F::AnyCholesky)
    F isa CholeskyPivoted &&
        return show_parts(io, F, "$(F.uplo) factor with rank $(F.rank)" => F.UL, "permutation" => F.p)
    issuccess(F) ? show_parts(io, F, "$(F.uplo) factor" => F.UL) : show_failed(io, F)
end

isposdef(x::Number) = isreal(x) && real(x) > 0
isposdef(A::AbstractMatrix) = ishermitian(A) && issuccess(cholesky(A; check=false))
isposdef!(A::AbstractMatrix) = ishermitian(A) && issuccess(cholesky!(A; check=false))

# Changes `F` to the factorization of `A + direction * v * v'`.
function update_rank_one!(F::Cholesky, v::AbstractVector, direction::Int)
    length(v) == size(F, 1) || throw(DimensionMismatch("updating vector must fit size of factorization"))
    L = F.uplo == 'L' ? F.factors : F.factors'
    for k in 1:length(v)
        square = abs2(L[k, k]) + direction * abs2(v[k])
        square > 0 || throw(PosDefException(k))
        c, s = sqrt(square) / real(L[k, k]), v[k] / real(L[k, k])
        L[k, k] = sqrt(square)
        for i in k+1:length(v)
            L[i, k] = (L[i, k] + direction * conj(s) * v[i]) / c
            v[i] = c * v[i] - s * L[i, k]
        end
    end
    return F
end

Core.@each (f, f!, direction) ((lowrankupdate, lowrankupdate!, 1), (lowrankdowndate, lowrankdowndate!, -1)) begin
    f!(F::Cholesky, v::AbstractVector) = update_rank_one!(F, v, direction)
    f(F::Cholesky, v::AbstractVector) = f!(copy(F), dense_copy(eltype(F), v))
end
