# Factorizations of symmetric matrices that may be indefinite.

struct LDLt{T,S<:AbstractMatrix{T}} <: Factorization{T}
    data::S
end

ldlt(A::SymTridiagonal{T}; shift::Number=false) where {T} =
    ldlt!(map_storage(v -> dense_copy(quotient_type(T, promote_type(T, typeof(shift))), v), A + shift * I))

function ldlt!(A::SymTridiagonal)
    d, e = A.dv, A.ev
    for i in 1:length(d)-1
        iszero(d[i]) && throw(ZeroPivotException(i))
        e[i] /= d[i]
        d[i+1] -= e[i]^2 * d[i]
    end
    return LDLt(A)
end

size(F::LDLt) = size(F.data)
det_factors(F::LDLt) = F.d
propertynames(::LDLt, private::Bool=false) = (:L, :D, :Lt, :d)
Base.Matrix(F::LDLt) = Matrix(F.L * F.D * F.Lt)
show(io::IO, ::MIME"text/plain", F::LDLt) = show_parts(io, F, "L factor" => F.L, "D factor" => F.D)

@inline function getproperty(F::LDLt, name::Symbol)
    A = getfield(F, :data)
    name === :d && return A.dv
    name === :D && return Diagonal(A.dv)
    name === :L && return UnitLowerTriangular(A)
    name === :Lt && return UnitUpperTriangular(A)
    return getfield(F, name)
end

function ldiv!(F::LDLt, B::AbstractVecOrMat)
    check_rows(F, B)
    substitute_columns!(F.data, false, true, B)
    substitute_columns!(F.data, true, true, ldiv!(F.D, B))
    return B
end

# `A[p, p] == T * D * T'`, where `T` is the unit triangle that `uplo` names.
struct BunchKaufman{T,S<:AbstractMatrix{T},P<:AbstractVector{<:Integer}} <: Factorization{T}
    triangle::S
    D::Tridiagonal{T,Vector{T}}
    p::P
    uplo::Char
    symmetric::Bool
    info::Int
end

bunchkaufman!(A::AbstractMatrix, rook::Bool=false; check::Bool=true) = bunchkaufman(A, rook; check)

function bunchkaufman(A::AbstractMatrix, rook::Bool=false; check::Bool=true)
    n, uplo = checksquare(A), stored_triangle(A)[2]
    symmetric = !(A isa Hermitian) && issymmetric(A)
    symmetric || ishermitian(A) ||
        throw(ArgumentError("Bunch-Kaufman decomposition is only valid for symmetric or Hermitian matrices"))
    # The upper form is the lower form of the matrix in reverse order.
    order = uplo == 'U' ? (n:-1:1) : (1:1:n)
    T = value_type(A)
    L, D, p = factor_indefinite!(dense_copy(quotient_type(T, T), A)[order, order], rook)
    singular = findfirst(k -> iszero(D[:, k]), 1:n)
    info = singular === nothing ? 0 : order[singular]
    check && info > 0 && throw(SingularException(info))
    return BunchKaufman(L[order, order], Tridiagonal(D[order, order]), order[p[order]], uplo, symmetric, info)
end

# The rows to bring to places `k` onwards, as a pivot block of order one or two.
function indefinite_pivot(A, k::Int, rook::Bool)
    n, α = size(A, 1), (1 + sqrt(17)) / 8
    k == n && return [k]
    largest_off_diagonal(j) = argmax(i -> i == j ? -one(abs1(A[j, j])) : abs1(A[i, j]), k:n)
    j, r = k, largest_off_diagonal(k)
    abs1(A[k, k]) >= α * abs1(A[r, k]) && return [k]
    while true
        next = largest_off_diagonal(r)
        in_column, in_row = abs1(A[r, j]), abs1(A[next, r])
        !rook && abs1(A[k, k]) * in_row >= α * in_column^2 && return [k]
        abs1(A[r, r]) >= α * in_row && return [r]
        rook && in_row > in_column || return [j, r]
        j, r = r, next
    end
end

function factor_indefinite!(A::Matrix{T}, rook::Bool) where {T}
    n, k = size(A, 1), 1
    D, p = zeros(T, n, n), collect(1:n)
    while k <= n
        rows = p[indefinite_pivot(A, k, rook)]
        block, rest = k:k+length(rows)-1, k+length(rows):n
        for (place, row) in zip(block, rows)
            from = findfirst(==(row), p)
            swap_rows!(A, place, from)
            swap_columns!(A, place, from)
            swap_rows!(p, place, from)
        end
        D[block, block] = A[block, block]
        if !iszero(D[block, block])
            A[rest, block] /= D[block, block]
            A[rest, rest] -= A[rest, block] * A[block, rest]
        end
        A[block, block] = I(length(block))
        k += length(block)
    end
    return tril!(A), D, p
end

size(F::BunchKaufman) = size(F.triangle)
issuccess(F::BunchKaufman) = F.info == 0
component_names(F::BunchKaufman) = (:D, Symbol(F.uplo), :p)
propertynames(::BunchKaufman, private::Bool=false) = (:p, :P, :L, :U, :D)
det_factors(F::BunchKaufman) = det_factors(lu(F.D; check=false))
mirror_op(F::BunchKaufman) = F.symmetric ? transpose : adjoint
Base.Matrix(F::BunchKaufman) = F.P' * F.triangle * F.D * mirror_op(F)(F.triangle) * F.P

@inline function getproperty(F::BunchKaufman, name::Symbol)
    name === :P && return Matrix{eltype(F)}(I, size(F))[getfield(F, :p), :]
    name === :U || name === :L || return getfield(F, name)
    char_uplo(name) == F.uplo ||
        throw(ArgumentError("factorization is $(F.uplo)*D*transpose($(F.uplo)) but you requested $name"))
    return name === :U ? UnitUpperTriangular(F.triangle) : UnitLowerTriangular(F.triangle)
end

function ldiv!(F::BunchKaufman, B::AbstractVecOrMat)
    triangle = getproperty(F, Symbol(F.uplo))
    B[F.p, :] = mirror_op(F)(triangle) \ (F.D \ (triangle \ B[F.p, :]))
    return B
end

function show(io::IO, ::MIME"text/plain", F::BunchKaufman)
    issuccess(F) || return show_failed(io, F)
    show_parts(io, F, "D factor" => F.D, "$(F.uplo) factor" => getproperty(F, Symbol(F.uplo)), "permutation" => F.p)
end

SymTridiagonal(F::LDLt) = (A = Matrix(F); SymTridiagonal(diag(A), diag(A, 1)))
