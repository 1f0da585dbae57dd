Core.@each Kind (Eigen, GeneralizedEigen) begin
    struct Kind{T,V,S<:AbstractMatrix{T},U<:AbstractVector{V}} <: Factorization{T}
        values::U
        vectors::S
    end
end

const AnyEigen = Union{Eigen,GeneralizedEigen}

size(F::AnyEigen) = size(F.vectors)
component_names(::AnyEigen) = (:values, :vectors)
det_factors(F::Eigen) = F.values
isposdef(F::AnyEigen) = all(isposdef, F.values)
inv(F::Eigen) = F.vectors * inv(Diagonal(F.values)) / F.vectors
Base.Matrix(F::Eigen) = F.vectors * Diagonal(F.values) / F.vectors
show(io::IO, ::MIME"text/plain", F::AnyEigen) = show_parts(io, F, "values" => F.values, "vectors" => F.vectors)

eigsortby(λ::Real) = λ
eigsortby(λ::Complex) = reim(λ)

sorted_values(values, sortby) = sortby === nothing ? values : sort(values; by=sortby)

function sorted_pairs(values, vectors, sortby)
    order = sortby === nothing ? (1:length(values)) : sortperm(values; by=sortby)
    return values[order], vectors[:, order]
end

eigen(x::Number) = Eigen([x], fill(one(x), 1, 1))
eigvals(x::Number; options...) = isreal(x) ? real(x) : x
eigvals(F::Union{AnyEigen,Schur}) = F.values
eigvecs(F::AnyEigen) = F.vectors
eigvecs(A::Union{Number,AbstractMatrix}, more::AbstractMatrix...; options...) = eigen(A, more...; options...).vectors
eigen(A::AbstractMatrix, F::Factorization; options...) = eigen(A, Matrix(F); options...)
eigvals(A::AbstractMatrix, F::Factorization; options...) = eigvals(A, Matrix(F); options...)

# In the order of the diagonal, and not normalised.
eigvecs(A::Upper) = (T = float_copy(A); reduce(hcat, map(x -> x / maximum(abs1, x), eachcol(triangle_eigenvectors(T, diag(T))))))
eigvecs(A::Lower) = reverse(eigvecs(UpperTriangular(reverse(Matrix(A)))))

eigen!(A::AbstractMatrix, more...; options...) = eigen(A, more...; options...)
eigvals!(A::AbstractMatrix, more...; options...) = eigvals(A, more...; options...)

# Every `alg` finds the same decomposition, so one method serves for all.
eigen(A::SelfAdjoint; sortby=nothing, alg::Algorithm=RobustRepresentations()) =
    Eigen(sorted_pairs(hermitian_eigen(A, true)..., sortby)...)
eigvals(A::SelfAdjoint; sortby=nothing, alg::Algorithm=RobustRepresentations()) =
    sorted_values(hermitian_eigen(A, false)[1], sortby)
eigvals(A::SelfAdjoint, picks::UnitRange) = eigvals(A)[picks]
eigvals(A::SelfAdjoint, low::Real, high::Real) = filter(λ -> low < λ <= high, eigvals(A))
eigen(A::SelfAdjoint, picks::UnitRange) = select_pairs(eigen(A), picks)
eigen(A::SelfAdjoint, low::Real, high::Real) = (F = eigen(A); select_pairs(F, low .< F.values .<= high))
select_pairs(F::Eigen, picks) = Eigen(F.values[picks], F.vectors[:, picks])

function eigvecs(A::SymTridiagonal{<:Real}, values::Vector{<:Real})
    F = eigen(A)
    return F.vectors[:, [argmin(abs.(F.values .- λ)) for λ in values]]
end

eigvals(A::Union{Diagonal,Bidiagonal,Upper,Lower}; permute::Bool=true, scale::Bool=true, sortby=nothing) =
    sorted_values(diag(A), sortby)

function eigen(A::Diagonal; permute::Bool=true, scale::Bool=true, sortby=nothing)
    check_finite(A.diag)
    vectors = Diagonal(ones(float(eltype(A)), size(A, 1)))
    return sortby === nothing ? Eigen(diag(A), vectors) : Eigen(sorted_pairs(diag(A), Matrix(vectors), sortby)...)
end

function eigvals(A::AbstractMatrix; permute::Bool=true, scale::Bool=true, sortby=eigsortby)
    checksquare(A)
    H = float_copy(A)
    check_finite(H)
    ishermitian(H) && return eigvals(Hermitian(H); sortby)
    balance!(H, permute, scale)
    return sorted_values(unscaled_eigen!(H, false)[1], sortby)
end

function eigen(A::AbstractMatrix; permute::Bool=true, scale::Bool=true, sortby=eigsortby)
    checksquare(A)
    H = float_copy(A)
    check_finite(H)
    isdiag(H) && return Eigen(sorted_pairs(diag(H), Matrix{eltype(H)}(I, size(H)), sortby)...)
    ishermitian(H) && return eigen(Hermitian(H); sortby)
    return Core.opaque(general_eigen!)(H, permute, scale, sortby)
end

function general_eigen!(H::Matrix, permute::Bool, scale::Bool, sortby)
    order, scales = balance!(H, permute, scale)
    values, X = unscaled_eigen!(H, true)
    vectors = normalize_eigenvectors!((scales.*X)[invperm(order), :], values, eltype(H))
    return Eigen(sorted_pairs(values, vectors, sortby)...)
end

function unscaled_eigen!(H::Matrix, vectors::Bool)
    if goes_native(H, SMALL_SPECTRUM) && !istriu(H)
        values, X = Core.opaque(native_eigen!)(copy(H), vectors)
        # faer does not guard against overflow in the eigenvectors of a defective matrix.
        all(isfinite, values) && all(x -> abs1(x) < 1e150, X) && return values, X
    end
    Z = triangularize!(H, vectors)
    values = block_eigenvalues(H)
    return values, vectors ? Z * triangle_eigenvectors(H, values) : Z
end

function normalize_eigenvectors!(vectors::Matrix, values::Vector, ::Type{T}) where {T}
    for (k, v) in enumerate(eachcol(vectors))
        if T <: Real && imag(values[k]) < 0
            copyto!(v, conj(vectors[:, k-1]))
            continue
        end
        rmul!(v, inv(norm(v)))
        T <: Real && isreal(values[k]) && continue
        # The largest element is made real. For a real matrix, it keeps the sign of its real part.
        at = argmax(i -> abs2(v[i]), 1:length(v))
        target = T <: Real && real(v[at]) < 0 ? -abs(v[at]) : abs(v[at])
        rmul!(v, conj(v[at]) / target)
        v[at] = target
    end
    return vectors
end

# The eigenvectors of a Schur form. Of a conjugate pair, only the first is filled in.
function triangle_eigenvectors(T::Matrix, values::Vector{V}) where {V}
    n = size(T, 1)
    X = zeros(V, n, n)
    for k in 1:n
        k > 1 && starts_pair(T, k - 1) && continue
        λ, x = values[k], zeros(V, k + starts_pair(T, k))
        if length(x) == k
            x[k] = 1
        elseif abs(T[k, k+1]) >= abs(T[k+1, k])
            x[k], x[k+1] = 1, im * imag(λ) / T[k, k+1]
        else
            x[k], x[k+1] = -imag(λ) / T[k+1, k], im
        end
        back_substitute!(x, T, λ, k)
        X[1:length(x), k] = x
    end
    return X
end

# Finds `x[1:k-1]` from the rest, so that `(T - λ * I) * x` is zero.
function back_substitute!(x::Vector, T::Matrix, λ, k::Int)
    ulp = eps(one(real(λ)))
    least = max(ulp * abs1(λ), real(λ) isa BlasReal ? floatmin(ulp) * size(T, 1) / ulp : ulp^4)
    # A repeated eigenvalue is moved by a rounding error, so that there is something to divide by.
    nonzero(pivot) = abs1(pivot) < least ? oftype(pivot, least) : pivot
    block = k:length(x)
    while first(block) > 1
        j = first(block) - 1
        for column in block, i in 1:j
            x[i] -= T[i, column] * x[column]
        end
        block = j > 1 && starts_pair(T, j - 1) ? (j-1:j) : (j:j)
        if length(block) == 1
            pivot = nonzero(T[j, j] - λ)
            abs1(x[j]) * ulp^4 > abs1(pivot) && rmul!(x, abs1(pivot) / abs1(x[j]))
            x[j] /= pivot
        else
            a, b, c, d = T[j-1, j-1] - λ, T[j-1, j], T[j, j-1], T[j, j] - λ
            scale = abs1(a) + abs1(b) + abs1(c)
            a, b, c, d = a / scale, b / scale, c / scale, d / scale
            pivot = nonzero((a * d - b * c) * scale)
            x[j-1], x[j] = (d * x[j-1] - b * x[j]) / pivot, (a * x[j] - c * x[j-1]) / pivot
        end
    end
end

Core.@each (f, extreme) ((eigmax, maximum), (eigmin, minimum)) begin
    function f(A::Union{Number,AbstractMatrix}; options...)
        values = eigvals(A; options...)
        eltype(values) <: Complex && throw(DomainError(A, "`A` cannot have complex eigenvalues."))
        return extreme(values)
    end
end
