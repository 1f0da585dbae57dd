struct LU{T,S<:AbstractMatrix{T},P<:AbstractVector{<:Integer}} <: Factorization{T}
    factors::S
    ipiv::P    # row `k` was swapped with row `ipiv[k]`
    info::Int  # the first zero pivot, negated if no other row was tried; or 0
end

lupivottype(::Type{T}) where {T} = RowMaximum()

function lu(A::AbstractMatrix, pivot::PivotingStrategy=lupivottype(eltype(A)); options...)
    T = quotient_type(value_type(A), value_type(A))
    if A isa Union{Tridiagonal,SymTridiagonal}
        return lu!(map_storage(v -> dense_copy(T, v), Tridiagonal(A)), pivot; options...)
    end
    return lu!(dense_copy(T, A), pivot; options...)
end

function lu!(A::AbstractMatrix, pivot::PivotingStrategy=lupivottype(eltype(A)); check::Bool=true,
             allowsingular::Bool=false)
    check && A isa StridedMatrix{<:BlasFloat} && check_finite(A)
    F = eliminate!(A, pivot)
    if check && !issuccess(F; allowsingular)
        throw(F.info < 0 ? ZeroPivotException(-F.info) : SingularException(F.info))
    end
    return F
end

lu!(F::LU, A::AbstractMatrix; options...) = (G = lu!(copyto!(F.factors, A); options...);
                                             LU(G.factors, copyto!(F.ipiv, G.ipiv), G.info))

issuccess(F::LU; allowsingular::Bool=false) = F.info == 0 || allowsingular && F.info > 0

function pivot_row(A, k::Int, last_row::Int, pivot::PivotingStrategy)
    chosen = k
    for i in k+1:last_row
        if pivot isa RowMaximum
            magnitude = eltype(A) <: BlasFloat ? abs1 : abs
            magnitude(A[i, k]) > magnitude(A[chosen, k]) && (chosen = i)
        elseif pivot isa RowNonZero
            iszero(A[chosen, k]) && !iszero(A[i, k]) && (chosen = i)
        end
    end
    return chosen
end

zero_pivot_info(info::Int, k::Int, pivot) = info != 0 ? info : pivot isa NoPivot ? -k : k

function eliminate!(A::AbstractMatrix, pivot::PivotingStrategy)
    m, n = size(A)
    ipiv, info = zeros(Int, min(m, n)), 0
    pivot isa RowMaximum && goes_native(A) && native_lu!(A, ipiv) && return LU(A, ipiv, 0)
    for j in 1:n
        for i in 2:m
            count = min(i, j) - 1
            count == 0 && break
            total = A[i, 1] * A[1, j]
            for k in 2:count
                total += A[i, k] * A[k, j]
            end
            A[i, j] -= total
        end
        j > m && continue
        ipiv[j] = pivot_row(A, j, m, pivot)
        swap_rows!(A, j, ipiv[j])
        if iszero(A[j, j])
            info = zero_pivot_info(info, j, pivot)
            continue
        end
        reciprocal = inv(A[j, j])
        overflows = eltype(A) <: BlasFloat && !isfinite(reciprocal)
        for i in j+1:m
            A[i, j] = overflows ? A[i, j] / A[j, j] : A[i, j] * reciprocal
        end
    end
    return LU(A, ipiv, info)
end

function eliminate!(A::Tridiagonal{T,V}, pivot::PivotingStrategy) where {T,V}
    n, dl, d, du = size(A, 1), A.dl, A.d, A.du
    du2, ipiv, info = zeros(T, max(n - 2, 0)), collect(1:n), 0
    for i in 1:n
        if i < n && pivot_row(A, i, i + 1, pivot) > i
            ipiv[i] = i + 1
            factor = d[i] / dl[i]
            d[i], dl[i] = dl[i], factor
            du[i], d[i+1] = d[i+1], du[i] - factor * d[i+1]
            i < n - 1 && ((du2[i], du[i+1]) = (du[i+1], -factor * du[i+1]))
        elseif iszero(d[i])
            info = zero_pivot_info(info, i, pivot)
        elseif i < n
            dl[i] /= d[i]
            d[i+1] -= dl[i] * du[i]
        end
    end
    return LU(Tridiagonal{T,V}(dl, d, du, du2), ipiv, info)
end

size(F::LU) = size(F.factors)
component_names(::LU) = (:L, :U, :p)
propertynames(::LU, private::Bool=false) = (:L, :U, :p, :P)
adjoint(F::LU{<:Real}) = TransposeFactorization(F)
adjoint(F::TransposeFactorization{<:Real}) = F.parent
Base.Matrix(F::LU) = (F.L*F.U)[invperm(F.p), :]

@inline function getproperty(F::LU, name::Symbol)
    name === :L && return lower_factor(F)
    name === :U && return triu!(packed_factors(F)[1:length(getfield(F, :ipiv)), :])
    name === :p && return apply_swaps!(collect(1:size(F, 1)), getfield(F, :ipiv))
    name === :P && return apply_swaps!(Matrix{eltype(F)}(I, size(F, 1), size(F, 1)), getfield(F, :ipiv))
    return getfield(F, name)
end

packed_factors(F::LU) = F.factors

function packed_factors(F::LU{<:Any,<:Tridiagonal})
    A = Matrix(F.factors)
    for (i, other) in enumerate(F.ipiv)
        i + 2 <= size(A, 1) && (A[i, i+2] = F.factors.du2[i])
        swap_rows!(view(A, :, 1:i-1), i, other)
    end
    return A
end

function lower_factor(F::LU)
    L = tril!(packed_factors(F)[:, 1:length(F.ipiv)])
    L[diagind(L)] .= one(eltype(L))
    return L
end

function apply_swaps!(B, ipiv, order=1:length(ipiv))
    for k in order
        swap_rows!(B, k, ipiv[k])
    end
    return B
end

function ldiv!(F::LU, B::AbstractVecOrMat)
    checksquare(F)
    check_rows(F, B)
    ldiv!(UnitLowerTriangular(F.factors), apply_swaps!(B, F.ipiv))
    substitute!(UpperTriangular(F.factors), B)
    return B
end

function ldiv!(F::LU{<:Any,<:Tridiagonal}, B::AbstractVecOrMat)
    check_rows(F, B)
    n, A = size(F, 1), F.factors
    for j in 1:size(B, 2)
        for i in 1:n-1
            F.ipiv[i] == i || ((B[i, j], B[i+1, j]) = (B[i+1, j], B[i, j]))
            B[i+1, j] -= A.dl[i] * B[i, j]
        end
        for i in n:-1:1
            rest = B[i, j]
            i < n && (rest -= A.du[i] * B[i+1, j])
            i < n - 1 && (rest -= A.du2[i] * B[i+2, j])
            B[i, j] = rest / A.d[i]
        end
    end
    return B
end

function solve_adjoint!(F::LU, B)
    A = packed_factors(F)
    ldiv!(UnitUpperTriangular(A'), ldiv!(LowerTriangular(A'), B))
    return apply_swaps!(B, F.ipiv, length(F.ipiv):-1:1)
end

# As LAPACK does it: invert U, then divide by L from the right.
function inv(F::LU{T}) where {T}
    n, A = checksquare(F), packed_factors(F)
    check_nonsingular(A)
    goes_native(A) && return ldiv!(F, Matrix{T}(I, n, n))
    X = zeros(T, n, n)
    for j in 1:n
        X[j, j] = inv(A[j, j])
        for k in 1:j-1, i in 1:k
            X[i, j] += X[i, k] * A[k, j]
        end
        for i in 1:j-1
            X[i, j] *= -X[j, j]
        end
    end
    for j in n-1:-1:1, k in j+1:n, i in 1:n
        X[i, j] -= X[i, k] * A[k, j]
    end
    foreach(j -> swap_columns!(X, j, F.ipiv[j]), n:-1:1)
    return X
end

function det_factors(F::LU)
    checksquare(F)
    issuccess(F) || return [zero(eltype(F))]
    return eltype(F)[F.ipiv[i] == i ? F.factors[i, i] : -F.factors[i, i] for i in 1:size(F, 1)]
end

function show(io::IO, ::MIME"text/plain", F::LU)
    F.info < 0 && return show_failed(io, F)
    show_parts(io, F, "L factor" => F.L, (F.info > 0 ? "U factor (rank-deficient)" : "U factor") => F.U)
end

lu(F::LU) = F
lu(x::Number; options...) = lu(fill(x, 1, 1); options...)
