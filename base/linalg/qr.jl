Core.@each Kind (QR, LQ) begin
    struct Kind{T,S<:AbstractMatrix{T},C<:AbstractVector{T}} <: Factorization{T}
        factors::S
        τ::C
    end
end

struct QRCompactWY{T,M<:AbstractMatrix{T},C<:AbstractMatrix{T}} <: Factorization{T}
    factors::M
    T::C
end

struct QRPivoted{T,S<:AbstractMatrix{T},C<:AbstractVector{T},P<:AbstractVector{<:Integer}} <: Factorization{T}
    factors::S
    τ::C
    jpvt::P
end

const AnyQR = Union{QR,QRCompactWY,QRPivoted}

qr(A::AbstractVecOrMat, pivot::PivotingStrategy=NoPivot()) = qr!(reshape(float_copy(A), size(A, 1), size(A, 2)), pivot)

function qr!(A::AbstractMatrix{T}, ::NoPivot=NoPivot()) where {T}
    τ = T[clear_column!(A, k, k)[2] for k in 1:minimum(size(A))]
    return T <: BlasFloat ? QRCompactWY(A, reshape(τ, 1, length(τ))) : QR(A, τ)
end

function qr!(A::AbstractMatrix{T}, ::ColumnNorm) where {T}
    n = size(A, 2)
    τ, order = zeros(T, minimum(size(A))), collect(1:n)
    norms = [norm(column_from(A, 1, j)) for j in 1:n]
    measured = copy(norms)
    for k in 1:length(τ)
        chosen = argmax(j -> norms[j], k:n)
        swap_columns!(A, k, chosen)
        swap_rows!(order, k, chosen)
        norms[chosen], measured[chosen] = norms[k], measured[k]
        τ[k] = clear_column!(A, k, k)[2]
        for j in k+1:n
            iszero(norms[j]) && continue
            norms[j] *= sqrt(max(0, 1 - (abs(A[k, j]) / norms[j])^2))
            # A norm that has shrunk this far has lost its digits to cancellation.
            if (norms[j] / measured[j])^2 <= sqrt(eps(one(norms[j])))
                norms[j] = measured[j] = norm(column_from(A, k + 1, j))
            end
        end
    end
    return QRPivoted(A, τ, order)
end

size(F::Union{AnyQR,LQ}) = size(F.factors)
component_names(F::AnyQR) = F isa QRPivoted ? (:Q, :R, :p) : (:Q, :R)
propertynames(F::AnyQR, private::Bool=false) = F isa QRPivoted ? (:R, :Q, :p, :P) : (:R, :Q)
Base.Matrix(F::AnyQR) = F isa QRPivoted ? (F.Q*F.R)[:, invperm(F.p)] : F.Q * F.R

@inline function getproperty(F::AnyQR, name::Symbol)
    A = getfield(F, :factors)
    name === :Q && return F isa QRCompactWY ? QRCompactWYQ(A, getfield(F, :T)) : QRPackedQ(A, getfield(F, :τ))
    name === :R && return triu!(A[1:minimum(size(A)), :])
    name === :p && return getfield(F, :jpvt)
    name === :P && return Matrix{eltype(A)}(I, size(A, 2), size(A, 2))[:, getfield(F, :jpvt)]
    return getfield(F, name)
end

function rank(F::QRPivoted; atol::Real=0, rtol::Real=default_rtol(F, atol))
    pivots = abs.(diag(F.factors))
    isempty(pivots) && return 0
    return something(findfirst(<=(max(atol, rtol * first(pivots))), pivots), length(pivots) + 1) - 1
end

default_rtol(A, atol) = minimum(size(A)) * eps(real(float(one(eltype(A))))) * iszero(atol)

# The least-squares solution; of least norm, where there are many.
function solve!(F::AnyQR, B)
    kept, n = F isa QRPivoted ? rank(F) : minimum(size(F)), size(F, 2)
    R, C = triu!(F.factors[1:kept, :]), with_rows(lmul!(F.Q', B), kept)
    X = kept == n ? ldiv!(UpperTriangular(R), C) : Core.opaque(solve!)(lq!(R), C)::typeof(C)
    F isa QRPivoted && (X[F.jpvt, :] = copy(X))
    return X
end

# `B` has room for both the right side and the solution.
function ldiv!(F::Union{AnyQR,LQ}, B::AbstractVecOrMat)
    m, n = size(F)
    size(B, 1) == max(m, n) || throw(DimensionMismatch("B has $(size(B, 1)) rows, but needs $(max(m, n))"))
    B[1:n, :] = solve!(F, with_rows(B, m))
    return B
end

function show(io::IO, ::MIME"text/plain", F::AnyQR)
    show_parts(io, F, "Q factor" => F.Q, "R factor" => F.R, (F isa QRPivoted ? ("permutation" => F.p,) : ())...)
end

lq(A::AbstractMatrix) = lq!(float_copy(A))

function lq!(A::AbstractMatrix{T}) where {T}
    B = Matrix(A')
    τ = T[clear_column!(B, k, k)[2] for k in 1:minimum(size(B))]
    return LQ(adjoint!(A, B), τ)
end

component_names(::LQ) = (:L, :Q)
propertynames(::LQ, private::Bool=false) = (:L, :Q)
Base.Matrix(F::LQ) = F.L * F.Q
show(io::IO, ::MIME"text/plain", F::LQ) = show_parts(io, F, "L factor" => F.L, "Q factor" => F.Q)

@inline function getproperty(F::LQ, name::Symbol)
    A = getfield(F, :factors)
    name === :L && return tril!(A[:, 1:minimum(size(A))])
    name === :Q && return LQPackedQ(A, getfield(F, :τ))
    return getfield(F, name)
end

function solve!(F::LQ, B)
    size(F, 1) <= size(F, 2) ||
        throw(DimensionMismatch("LQ solver does not support overdetermined systems (more rows than columns)"))
    return lmul!(F.Q', with_rows(ldiv!(LowerTriangular(F.L), B), size(F, 2)))
end

qr(x::Number) = qr(fill(x, 1, 1))
lq(x::Number) = lq(fill(x, 1, 1))
