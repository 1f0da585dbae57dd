# Factorizations of two matrices at once.

struct GeneralizedSchur{Ty,M<:AbstractMatrix{Ty},A<:AbstractVector,B<:AbstractVector{Ty}} <: Factorization{Ty}
    S::M
    T::M
    α::A
    β::B
    Q::M
    Z::M
end

# The sines of the angles by which a pencil is turned in search of a matrix that is safe to invert.
const PENCIL_TURNS = (0, 0.6, -0.28, 0.96)

# Two independent combinations of `A` and `B`, of which the second is well conditioned. They have
# the same eigenvectors and Schur vectors as `A` and `B`.
function turned_pencil(left::AbstractMatrix, right::AbstractMatrix)
    checksquare(left) == checksquare(right) || throw(DimensionMismatch("dimensions of A and B must match"))
    T = root_type(promote_type(value_type(left), value_type(right)))
    A, B = map(X -> (check_finite(X); dense_copy(T, iszero(X) ? X : X / norm(X))), (left, right))
    turn(s) = (c = sqrt(1 - real(T)(s)^2); (c * A - T(s) * B, T(s) * A + c * B))
    conditions = map(s -> cond(turn(s)[2], 1), PENCIL_TURNS)
    minimum(conditions) * eps(one(real(T))) < 1 ||
        throw(ArgumentError("the pencil is singular: every number is an eigenvalue of it"))
    return turn(PENCIL_TURNS[findfirst(<=(16minimum(conditions)), conditions)])
end

function schur(A::AbstractMatrix, B::AbstractMatrix)
    numerator, denominator = turned_pencil(A, B)
    F = schur(denominator \ numerator)
    Q, Z = Matrix(qr(denominator * F.Z).Q), F.Z
    S, T = Q' * A * Z, Q' * B * Z
    for k in 1:size(S, 1)-1
        S[k+1+starts_pair(F.T, k):end, k] .= 0
        if starts_pair(F.T, k)
            c, s, _ = plane_rotation(T[k, k], T[k+1, k])
            foreach(X -> rotate_rows!(X, k, k + 1, c, s, k:size(X, 2)), (S, T))
            rotate_columns!(Q, k, k + 1, c, s)
        end
    end
    for k in 1:size(S, 1)  # as in LAPACK, no `β` is negative
        abs(T[k, k]) <= size(S, 1) * eps(norm(T)) && (T[k, k] = 0; continue)
        phase = conj(sign(T[k, k]))
        foreach(X -> X[:, k] *= phase, (S, T, Z))
        T[k, k] = real(T[k, k])
    end
    triu!(T)
    return GeneralizedSchur(S, T, pencil_numerators(S, T), diag(T), Q, Z)
end

function pencil_numerators(S::Matrix, T::Matrix)
    α = complex(diag(S))
    for k in findall(k -> starts_pair(S, k), 1:size(S, 1))
        pair = k:k+1
        α[pair] = reverse(eigvals(T[pair, pair] \ S[pair, pair])) .* diag(T)[pair]
    end
    return α
end

schur!(A::AbstractMatrix, B::AbstractMatrix) = schur(A, B)
size(F::GeneralizedSchur) = size(F.S)
component_names(::GeneralizedSchur) = (:S, :T, :Q, :Z, :α, :β)
propertynames(::GeneralizedSchur, private::Bool=false) = (:values, :left, :right, :S, :T, :α, :β, :Q, :Z)

@inline function getproperty(F::GeneralizedSchur, name::Symbol)
    name === :values && return getfield(F, :α) ./ getfield(F, :β)
    return getfield(F, name === :alpha ? :α : name === :beta ? :β : name === :left ? :Q : name === :right ? :Z : name)
end

show(io::IO, ::MIME"text/plain", F::GeneralizedSchur) = show_parts(io, F, "S factor" => F.S, "T factor" => F.T,
    "Q factor" => F.Q, "Z factor" => F.Z, "α" => F.α, "β" => F.β)

eigvals(A::AbstractMatrix, B::AbstractMatrix; options...) = eigen(A, B; options...).values

function eigen(A::AbstractMatrix, B::AbstractMatrix; sortby=eigsortby)
    if size(A) == size(B) && ishermitian(A) && (A isa SelfAdjoint && B isa SelfAdjoint || isposdef(B))
        U = cholesky(Matrix(B)).U
        values, vectors = eigen(Hermitian(U' \ Matrix(A) / U); sortby)
        return GeneralizedEigen(values, U \ vectors)
    end
    numerator, denominator = turned_pencil(A, B)
    vectors = eigvecs(denominator \ numerator)
    vectors ./= maximum(abs1, vectors; dims=1)
    # `A * v` and `B * v` are parallel, and the eigenvalue is their ratio.
    values = map(eachcol(A * vectors), eachcol(B * vectors), eachcol(denominator * vectors)) do a, b, direction
        infinite = norm(b) <= 4length(b) * eps(float(norm(B)))
        infinite ? oftype(dot(direction, a), Inf) : dot(direction, a) / dot(direction, b)
    end
    return GeneralizedEigen(sorted_pairs(values, vectors, sortby)...)
end

# `A == U * D1 * R0 * Q'` and `B == V * D2 * R0 * Q'`. Of the `k + l` pairs in `a` and `b`, the first
# `k` are `(1, 0)`.
struct GeneralizedSVD{T,S<:AbstractMatrix{T},Tr,C<:AbstractVector{Tr}} <: Factorization{T}
    U::S
    V::S
    Q::S
    a::C
    b::C
    k::Int
    l::Int
    R::S
end

function svd(A::AbstractMatrix, B::AbstractMatrix)
    (m, n), p = size(A), size(B, 1)
    n == size(B, 2) || throw(DimensionMismatch("B has second dimension $(size(B, 2)) but needs $n"))
    stacked = svd(vcat(Matrix(A), Matrix(B)))
    r = rank(stacked)
    l = min(r, rank(B))
    top, bottom = stacked.U[1:m, 1:r], stacked.U[m+1:end, 1:r]
    # The cosine-sine decomposition. Each half decides the directions in which it is the smaller.
    W = r == 0 ? zeros(eltype(top), 0, 0) : Matrix(svd(top; full=true).V)
    large = 1:count(column -> norm(top * column)^2 > 1 / 2, eachcol(W))
    W[:, large] *= reverse(Matrix(svd(bottom * W[:, large]; full=true).V); dims=2)
    U, a = orthogonal_columns(top * W)
    V, b = orthogonal_columns((bottom*W)[:, r:-1:r-l+1])
    V[:, 1:l] = V[:, l:-1:1]
    # An RQ factorization, as the QR factorization of the adjoint in reverse order.
    F = qr(reverse(Matrix((W' * Diagonal(stacked.S[1:r]) * stacked.Vt[1:r, :])'); dims=2))
    return GeneralizedSVD(U, V, reverse(collect(F.Q); dims=2), with_rows(a, r), [zeros(eltype(b), r - l); reverse(b)],
                          r - l, l, reverse(Matrix(F.R')))
end

# The unitary matrix and the norms whose product is `X`, whose columns are orthogonal.
function orthogonal_columns(X::Matrix)
    F = qr(X)
    Q, d = collect(F.Q), real(diag(F.factors))
    Q[:, findall(<(0), d)] *= -1
    return Q, abs.(d)
end

svd!(A::AbstractMatrix, B::AbstractMatrix) = svd(A, B)
svdvals(A::AbstractMatrix, B::AbstractMatrix) = svdvals(svd(A, B))
svdvals(F::GeneralizedSVD) = F.a ./ F.b
component_names(::GeneralizedSVD) = (:U, :V, :Q, :D1, :D2, :R0)
propertynames(::GeneralizedSVD, private::Bool=false) = (:alpha, :beta, :vals, :S, :D1, :D2, :R0, :U, :V, :Q)

@inline function getproperty(F::GeneralizedSVD{T}, name::Symbol) where {T}
    (name === :vals || name === :S) && return svdvals(F)
    name === :D1 && return diagm(size(F.U, 1), F.k + F.l, T.(first(F.a, size(F.U, 1))))
    name === :D2 && return diagm(size(F.V, 1), F.k + F.l, F.k => T.(last(F.b, F.l)))
    name === :R0 && return hcat(zeros(T, F.k + F.l, size(F.Q, 1) - F.k - F.l), F.R)
    return getfield(F, name === :alpha ? :a : name === :beta ? :b : name)
end

show(io::IO, ::MIME"text/plain", F::GeneralizedSVD) = show_parts(io, F, "U factor" => F.U, "V factor" => F.V,
    "Q factor" => F.Q, "D1 factor" => F.D1, "D2 factor" => F.D2, "R0 factor" => F.R0)
