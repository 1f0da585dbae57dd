struct Hessenberg{T,SH<:AbstractMatrix,S<:AbstractMatrix{T},W<:AbstractVector,V<:Number} <: Factorization{T}
    H::SH
    uplo::Char
    factors::S
    τ::W
    μ::V  # the multiple of the identity that is added
end

hessenberg(A::AbstractMatrix) = hessenberg!(A isa HermOrSym ? map_storage(float_copy, A) : float_copy(A))

function hessenberg!(A::AbstractMatrix)
    A isa HermOrSym && return hessenberg!(Matrix(A))
    τ = reduce_to_hessenberg!(A)
    return Hessenberg(UpperHessenberg(A), 'L', A, τ, false)
end

function hessenberg!(A::Union{Hermitian,Symmetric{<:Real}})
    factors, reversed = Matrix(A), A.uplo == 'U'
    reversed && reverse!(vec(factors))
    τ = reduce_to_hessenberg!(factors)
    d, e = real(diag(factors)), real(diag(factors, -1))
    H = reversed ? SymTridiagonal(reverse!(d), reverse!(e)) : SymTridiagonal(d, e)
    return Hessenberg(H, A.uplo, factors, τ, false)
end

function reduce_to_hessenberg!(A::AbstractMatrix{T}) where {T}
    n = checksquare(A)
    scales = zeros(T, max(n - 1, 0))
    for k in 1:n-1
        v, scales[k] = clear_column!(A, k + 1, k)
        reflect_columns!(A, v, scales[k], k + 1, 1:n)
    end
    return scales
end

@inline function getproperty(F::Hessenberg{T,SH,S,W}, name::Symbol) where {T,SH,S,W}
    name === :Q || return getfield(F, name)
    return HessenbergQ{T,S,W,SH <: SymTridiagonal}(getfield(F, :factors), getfield(F, :τ), getfield(F, :uplo) == 'U')
end

size(F::Hessenberg) = size(F.H)
component_names(::Hessenberg) = (:Q, :H, :μ)
propertynames(::Hessenberg, private::Bool=false) = (:Q, :H, :μ)
Base.Matrix(F::Hessenberg) = F.Q * F.H * F.Q' + F.μ * I
det_factors(F::Hessenberg) = det_factors(lu(F.H + F.μ * I; check=false))
+(F::Hessenberg, J::UniformScaling) = Hessenberg(F.H, F.uplo, F.factors, F.τ, F.μ + J.λ)
+(J::UniformScaling, F::Hessenberg) = F + J
-(F::Hessenberg, J::UniformScaling) = F + -J
-(J::UniformScaling, F::Hessenberg) = -F + J
-(F::Hessenberg) = F * -1
*(F::Hessenberg, x::Number) = Hessenberg(F.H * x, F.uplo, F.factors, F.τ, F.μ * x)
*(x::Number, F::Hessenberg) = F * x
solve!(F::Hessenberg, B) = F.Q * ((F.H + F.μ * I) \ (F.Q' * B))
ldiv!(F::Hessenberg, B::AbstractVecOrMat) = copyto!(B, F \ B)

function show(io::IO, ::MIME"text/plain", F::Hessenberg)
    show_parts(io, F, (iszero(F.μ) ? () : ("with shift μI for μ" => F.μ,))..., "Q factor" => F.Q, "H factor" => F.H)
end

# Permutes `A` to expose the eigenvalues that need no work, then evens out the norms of its rows and
# columns by powers of two. Afterwards it is `inv(D) * A[order, order] * D`, for `D = Diagonal(scales)`.
function balance!(A::Matrix{T}, permute::Bool, scale::Bool) where {T}
    n = size(A, 1)
    order, scales, low, high = collect(1:n), ones(real(T), n), 1, n
    exchange!(i, k) = (swap_rows!(A, i, k); swap_columns!(A, i, k); swap_rows!(order, i, k))
    while permute && (i = find_isolated(A, high:-1:1)) > 0
        exchange!(i, high)
        high -= 1
    end
    while permute && (j = find_isolated(transpose(A), low:1:high)) > 0
        exchange!(j, low)
        low += 1
    end
    changed = scale
    while changed
        changed = false
        for k in low:high
            factor = balancing_factor(norm(A[low:high, k]), norm(A[k, low:high]))
            isone(factor) && continue
            changed = true
            scales[k] *= factor
            for other in 1:n
                A[k, other] /= factor
                A[other, k] *= factor
            end
        end
    end
    return order, scales
end

# The first of `active` whose row has nothing else in those columns; or 0.
function find_isolated(A, active)
    for i in active
        all(j -> i == j || iszero(A[i, j]), active) && return i
    end
    return 0
end

function balancing_factor(column, row)
    factor, before = one(column), column + row
    (iszero(column) || iszero(row) || !isfinite(before)) && return factor
    while column < row / 2
        factor, column, row = 2factor, 2column, row / 2
    end
    while column / 2 >= row
        factor, column, row = factor / 2, column / 2, 2row
    end
    return column + row < 0.95 * before && isfinite(factor) && !iszero(factor) ? factor : one(factor)
end
