# Householder reflectors `I - τ * v * v'`, and the orthogonal matrices that are their products.

# Turns `x` into the `v`, with `v[1] == 1`, whose adjoint reflector takes `x` to `[β, 0, …]`.
# Gives `τ` and the real `β`.
function make_reflector!(x::Vector{T}) where {T}
    α = x[1]
    x[1] = zero(T)
    tail = norm(x)
    x[1] = one(T)
    iszero(tail) && isreal(α) && return zero(T), real(α)
    larger, smaller = max(abs(α), tail), min(abs(α), tail)
    β = -copysign(larger * sqrt(1 + (smaller / larger)^2), real(α))
    scale = inv(α - β)
    for i in 2:length(x)
        x[i] = isfinite(scale) ? x[i] * scale : x[i] / (α - β)
    end
    return (β - α) / β, β
end

# Reflects the rows from `top` on, within `columns`.
function reflect_rows!(A, v::Vector, τ, top::Int, columns::UnitRange{Int})
    (iszero(τ) || isempty(columns)) && return
    if length(v) * length(columns) > SHORT_LOOP && goes_native(A)
        return native_reflect!(A, top, first(columns), length(columns), v, τ, true)
    end
    for j in columns
        total = zero(eltype(A))
        for i in 1:length(v)
            total += conj(v[i]) * A[top+i-1, j]
        end
        total *= τ
        for i in 1:length(v)
            A[top+i-1, j] -= v[i] * total
        end
    end
end

# Reflects the columns from `left` on, within `rows`.
function reflect_columns!(A, v::Vector, τ, left::Int, rows::UnitRange{Int})
    (iszero(τ) || isempty(rows)) && return
    if length(v) * length(rows) > SHORT_LOOP && goes_native(A)
        return native_reflect!(A, first(rows), left, length(rows), v, τ, false)
    end
    for i in rows
        total = zero(eltype(A))
        for j in 1:length(v)
            total += A[i, left+j-1] * v[j]
        end
        total *= τ
        for j in 1:length(v)
            A[i, left+j-1] -= total * conj(v[j])
        end
    end
end

column_from(A, top::Int, j::Int) = eltype(A)[A[i, j] for i in top:size(A, 1)]

# Zeroes column `j` below row `top` by a reflector, which it applies to the later columns and then
# keeps in place of the zeros. Gives `v` and `τ`.
function clear_column!(A, top::Int, j::Int)
    v = column_from(A, top, j)
    τ, β = make_reflector!(v)
    for i in 1:length(v)
        A[top+i-1, j] = i == 1 ? β : v[i]
    end
    reflect_rows!(A, v, conj(τ), top, j+1:size(A, 2))
    return v, τ
end

abstract type AbstractQ{T} end

Core.@each Kind (QRPackedQ, LQPackedQ) begin
    struct Kind{T,S<:AbstractMatrix{T},C<:AbstractVector{T}} <: AbstractQ{T}
        factors::S
        τ::C
    end
end

struct QRCompactWYQ{T,M<:AbstractMatrix{T},C<:AbstractMatrix{T}} <: AbstractQ{T}
    factors::M
    T::C  # one row, of each reflector's `τ`
end

# `reversed` means that it comes from the upper triangle of a Hermitian matrix, which was reduced
# with its rows and columns in reverse order.
struct HessenbergQ{T,S<:AbstractMatrix{T},W<:AbstractVector{T},symmetric} <: AbstractQ{T}
    factors::S
    τ::W
    reversed::Bool
end

struct AdjointQ{T,S<:AbstractQ{T}} <: AbstractQ{T}
    Q::S
end

# Multiplies `B` from the left by the reflectors kept under diagonal `-offset`, or by their adjoint.
function apply_reflectors!(factors, τ, offset::Int, B, adjoint::Bool)
    for k in (adjoint ? (1:1:length(τ)) : (length(τ):-1:1))
        v = column_from(factors, k + offset, k)
        v[1] = one(eltype(v))
        reflect_rows!(B, v, adjoint ? conj(τ[k]) : τ[k], k + offset, 1:size(B, 2))
    end
    return B
end

apply!(Q::QRPackedQ, B, adjoint::Bool) = apply_reflectors!(Q.factors, Q.τ, 0, B, adjoint)
apply!(Q::QRCompactWYQ, B, adjoint::Bool) = apply_reflectors!(Q.factors, Q.T, 0, B, adjoint)
apply!(Q::LQPackedQ, B, adjoint::Bool) = apply_reflectors!(Q.factors', Q.τ, 0, B, !adjoint)
apply!(Q::AdjointQ, B, adjoint::Bool) = apply!(Q.Q, B, !adjoint)

function apply!(Q::HessenbergQ, B, adjoint::Bool)
    Q.reversed && reverse!(B; dims=1)
    apply_reflectors!(Q.factors, Q.τ, 1, B, adjoint)
    return Q.reversed ? reverse!(B; dims=1) : B
end

size(Q::AbstractQ) = Q isa AdjointQ ? size(Q.Q) : (n = size(Q.factors, Q isa LQPackedQ ? 2 : 1); (n, n))
size(Q::AbstractQ, d::Integer) = d <= 2 ? size(Q)[d] : 1
axes(Q::AbstractQ, d::Integer) = Base.OneTo(size(Q, d))
eltype(::Type{<:AbstractQ{T}}) where {T} = T
Base.ndims(::AbstractQ) = 2
Base.length(Q::AbstractQ) = prod(size(Q))
Base.lastindex(Q::AbstractQ, d::Integer) = size(Q, d)
adjoint(Q::AbstractQ) = Q isa AdjointQ ? Q.Q : AdjointQ(Q)
transpose(Q::AbstractQ{<:Real}) = Q'
inv(Q::AbstractQ) = Q'
parent(Q::AdjointQ) = Q.Q
copy(Q::AbstractQ) = collect(Q)
copyto!(dest::AbstractArray, Q::AbstractQ) = copyto!(dest, collect(Q))
logabsdet(Q::AbstractQ{T}) where {T} = (zero(real(T)), det(Q))
^(Q::AbstractQ, p::Integer) = collect(p < 0 ? Q' : Q)^abs(p)
/(Q::AbstractQ, A::AbstractVecOrMat) = collect(Q) / A
show(io::IO, ::MIME"text/plain", Q::AbstractQ) = print(io, "$(size(Q, 1))×$(size(Q, 2)) $(typeof(Q))")

# How many columns `Matrix(Q)` has.
thin_width(Q::AbstractQ) = Q isa Union{QRPackedQ,QRCompactWYQ} ? minimum(size(Q.factors)) : size(Q, 2)

leading_columns(Q::AbstractQ{T}, count::Int) where {T} = apply!(Q, Matrix{T}(I, size(Q, 1), count), false)
Base.collect(Q::AbstractQ) = leading_columns(Q, size(Q, 2))
Base.Matrix(Q::AbstractQ) = leading_columns(Q, thin_width(Q))
Base.Matrix(Q::LQPackedQ) = copy(leading_columns(Q', minimum(size(Q.factors)))')
Base.Matrix(Q::AdjointQ) = copy(Matrix(Q.Q)')
Base.Matrix{T}(Q::AbstractQ) where {T} = convert(Matrix{T}, Matrix(Q))
Base.Array(Q::AbstractQ) = Matrix(Q)
convert(::Type{M}, Q::AbstractQ) where {M<:AbstractArray} = convert(M, Matrix(Q))
Broadcast.broadcastable(Q::AbstractQ) = collect(Q)
getindex(Q::AbstractQ, index) = collect(Q)[index]

function getindex(Q::AbstractQ{T}, rows, columns) where {T}
    picked = (1:size(Q, 2))[columns]
    return apply!(Q, T[i == j for i in 1:size(Q, 1), j in picked], false)[rows, ntuple(Returns(:), ndims(picked))...]
end

function det(Q::AbstractQ{T}) where {T}
    Q isa AdjointQ && return conj(det(Q.Q))
    value = prod(τ -> iszero(τ) ? one(T) : -sign(τ)^2, Q isa QRCompactWYQ ? Q.T : Q.τ)
    return Q isa LQPackedQ ? conj(value) : value
end

function lmul!(Q::AbstractQ, B::AbstractArray)
    size(B, 1) == size(Q, 2) ||
        throw(DimensionMismatch("matrix Q has dimensions $(size(Q)) but matrix B has dimensions $(size(B))"))
    return apply!(Q, B, false)
end

# A matrix with as many rows as the thin `Q` has columns is padded with zeros.
function *(Q::AbstractQ, B::AbstractVecOrMat)
    X = dense_copy(promote_type(eltype(Q), eltype(B)), B)
    thin = Q isa AdjointQ && Q.Q isa LQPackedQ ? minimum(size(Q.Q.factors)) : thin_width(Q)
    return lmul!(Q, size(B, 1) == thin ? with_rows(X, size(Q, 1)) : X)
end

# A copy that is cut short or padded with zeros.
function with_rows(B::AbstractVecOrMat, count::Int)
    X, kept = zeros(eltype(B), count, size(B)[2:end]...), 1:min(count, size(B, 1))
    X[kept, :] = B[kept, :]
    return X
end

*(A::AbstractMatrix, Q::AbstractQ) = copy((Q' * A')')
*(P::AbstractQ, Q::AbstractQ) = P * collect(Q)
*(Q::AbstractQ, x::Union{Number,UniformScaling}) = collect(Q) * x
*(x::Union{Number,UniformScaling}, Q::AbstractQ) = x * collect(Q)
\(Q::AbstractQ, B::AbstractVecOrMat) = Q' * B
/(A::AbstractMatrix, Q::AbstractQ) = A * Q'
mul!(C::AbstractVecOrMat, Q::AbstractQ, B::AbstractVecOrMat) = Base.copyto_axcheck!(C, Q * B)
mul!(C::AbstractVecOrMat, A::AbstractVecOrMat, Q::AbstractQ) = Base.copyto_axcheck!(C, A * Q)

Core.@each f (==, isapprox) begin
    f(Q::AbstractQ, A::Union{AbstractMatrix,UniformScaling}; options...) = f(collect(Q), A; options...)
    f(A::Union{AbstractMatrix,AbstractQ}, Q::AbstractQ; options...) = f(A, collect(Q); options...)
end
