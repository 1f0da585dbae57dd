struct SVD{T,Tr,M<:AbstractMatrix{T},C<:AbstractVector{Tr}} <: Factorization{T}
    U::M
    S::C
    Vt::M
end

function svd(A::AbstractVecOrMat; full::Bool=false, alg::Algorithm=DivideAndConquer())
    m, n = size(A, 1), size(A, 2)
    A isa AdjOrTransAbsMat && return (F = svd(A.parent; full, alg); SVD(wrapper_op(A)(F.Vt), F.S, wrapper_op(A)(F.U)))
    return SVD(decompose(A, full ? m : min(m, n), full ? n : min(m, n))...)
end

svd(x::Number) = svd(fill(x, 1, 1))
svd!(A::AbstractVecOrMat; options...) = svd(A; options...)
svdvals(A::AbstractVecOrMat) = decompose(A, 0, 0)[2]
svdvals(A::Diagonal{<:Number}) = sort!(abs.(A.diag); rev=true)
svdvals(x::Number) = abs(x)
svdvals(F::SVD) = F.S
svdvals!(A::AbstractVecOrMat) = svdvals(A)

size(F::SVD) = (size(F.U, 1), size(F.Vt, 2))
component_names(::SVD) = (:U, :S, :V)
propertynames(::SVD, private::Bool=false) = (:U, :S, :V, :Vt)
@inline getproperty(F::SVD, name::Symbol) = name === :V ? getfield(F, :Vt)' : getfield(F, name)
adjoint(F::SVD) = SVD(F.Vt', F.S, F.U')
Base.Matrix(F::SVD) = F.U[:, 1:length(F.S)] * Diagonal(F.S) * F.Vt[1:length(F.S), :]
show(io::IO, ::MIME"text/plain", F::SVD) =
    show_parts(io, F, "U factor" => F.U, "singular values" => F.S, "Vt factor" => F.Vt)

# `U` with `left_count` columns, the singular values, and `Vt` with `right_count` rows.
function decompose(matrix::AbstractVecOrMat, left_count::Int, right_count::Int)
    A = reshape(float_copy(matrix), size(matrix, 1), size(matrix, 2))
    T, (m, n) = eltype(A), size(A)
    check_finite(A)
    isempty(A) && return Matrix{T}(I, m, left_count), real(T)[], Matrix{T}(I, right_count, n)
    if T <: BlasFloat && min(m, n) > SMALL_SPECTRUM
        U, S, Vt = native_svd!(convert(Matrix{promote_type(T, Float64)}, A), left_count, right_count)
        return convert(Matrix{T}, U), convert(Vector{real(T)}, S), convert(Matrix{T}, Vt)
    end
    m >= n && return decompose_tall!(A, left_count, right_count, false)
    V, S, Ut = decompose_tall!(Matrix(A'), right_count, left_count, true)
    return Matrix(Ut'), S, Matrix(V')
end

# `flipped` says that `A` is the adjoint of the user's matrix, for which LAPACK takes other steps.
function decompose_tall!(A::Matrix{T}, left_count::Int, right_count::Int, flipped::Bool) where {T}
    m, n = size(A)
    if m > n && m >= (T <: Real ? 11n ÷ 6 : 17n ÷ 9)
        F, count = qr!(A), min(right_count, n)
        X, S, Y = decompose_bidiagonalized!(flipped ? Matrix(F.R') : F.R, count, count, false)
        U, Vt = flipped ? (Matrix(Y'), Matrix(X')) : (X, Y)
        return lmul!(F.Q, within_identity(T, U, m, left_count)), S, Vt
    end
    return decompose_bidiagonalized!(A, left_count, right_count, flipped)
end

function within_identity(::Type{T}, corner::Matrix, m::Int, n::Int) where {T}
    A = Matrix{T}(I, m, n)
    n > 0 && (A[axes(corner)...] = corner)
    return A
end

function decompose_bidiagonalized!(A::Matrix{T}, left_count::Int, right_count::Int, flipped::Bool) where {T}
    m, n = size(A)
    d, e = zeros(real(T), n), zeros(real(T), n - 1)
    left_scales, right_scales, right_factors = zeros(T, n), zeros(T, n - 1), zeros(T, n, n - 1)
    for k in 1:n
        left_scales[k] = clear_column!(A, k, k)[2]
        d[k] = real(A[k, k])
        k == n && break
        v = T[conj(A[k, j]) for j in k+1:n]
        right_scales[k], e[k] = make_reflector!(v)
        right_factors[k+1:n, k] = v
        reflect_columns!(A, v, right_scales[k], k + 1, k+1:m)
    end
    U, V = Matrix{real(T)}(I, min(n, left_count), n), Matrix{real(T)}(I, min(n, right_count), n)
    if flipped
        for k in 1:n-1
            c, s, d[k] = plane_rotation(d[k], e[k])
            e[k], d[k+1] = s * d[k+1], c * d[k+1]
            rotate_columns!(V, k, k + 1, c, s)
        end
    end
    flipped ? diagonalize_bidiagonal!(d, e, V, U) : diagonalize_bidiagonal!(d, e, U, V)
    order = sortperm(d; rev=true)
    left = apply_reflectors!(A, left_scales, 0, within_identity(T, U[:, order], m, left_count), false)
    right = apply_reflectors!(right_factors, right_scales, 1, within_identity(T, V[:, order], n, right_count), false)
    return left, d[order], Matrix(right')
end

# Demmel and Kahan's QR iteration, which leaves the singular values in `d` and rotates `U` and `V`.
function diagonalize_bidiagonal!(d::Vector{T}, e::Vector{T}, U::Matrix{T}, V::Matrix{T}) where {T}
    n, ulp = length(d), eps(one(T)) / 2
    tolerance = clamp(inv(sqrt(sqrt(sqrt(ulp)))), 10, 100) * ulp
    threshold = tolerance * least_singular_bound!(d, e, 1, n, zero(T)) / sqrt(T(n))
    T <: BlasReal && (threshold = max(threshold, 6n^2 * floatmin(T)))
    high, previous, downward, sweeps = n, 0:0, true, 0
    while high > 1
        low = high
        while low > 1 && abs(e[low-1]) > threshold
            low -= 1
        end
        low > 1 && (e[low-1] = zero(T))
        if high - low <= 1
            low < high && diagonalize_pair!(d, e, U, V, low)
            high, sweeps = low - 1, 0
            continue
        end
        (sweeps += 1) > SWEEPS_PER_EIGENVALUE && throw(LAPACKException(high))
        # Each new block is swept from its larger end.
        (low > last(previous) || high < first(previous)) && (downward = abs(d[low]) >= abs(d[high]))
        previous = low:high
        downward || mirror_block!(d, e, U, V, low, high)
        sweep_bidiagonal!(d, e, downward ? U : V, downward ? V : U, low, high, tolerance)
        downward || mirror_block!(d, e, U, V, low, high)
    end
    for k in 1:n
        signbit(d[k]) && foreach(i -> V[i, k] = -V[i, k], 1:size(V, 1))
        d[k] = abs(d[k])
    end
end

function mirror_block!(d, e, U, V, low::Int, high::Int)
    reverse!(d, low, high)
    reverse!(e, low, high - 1)
    for k in 0:(high-low-1)÷2
        swap_columns!(U, low + k, high - k)
        swap_columns!(V, low + k, high - k)
    end
end

# An estimate of the block's least singular value. If an element of `e` is negligible beside it,
# that is zeroed and the result is negative.
function least_singular_bound!(d::Vector{T}, e::Vector{T}, low::Int, high::Int, tolerance::T) where {T}
    least = running = abs(d[low])
    for k in low:high-1
        abs(e[k]) < tolerance * running && (e[k] = zero(T); return -one(T))
        iszero(running) && break
        running = abs(d[k+1]) * (running / (running + abs(e[k])))
        least = min(least, running)
    end
    return least
end

function sweep_bidiagonal!(d::Vector{T}, e::Vector{T}, U, V, low::Int, high::Int, tolerance::T) where {T}
    abs(e[high-1]) <= tolerance * abs(d[high]) && (e[high-1] = zero(T); return)
    least = least_singular_bound!(d, e, low, high, tolerance)
    least < 0 && return
    ulp, largest = eps(one(T)) / 2, max(maximum(abs, d[low:high]), maximum(abs, e[low:high-1]))
    shift = abs(triangle_svd(d[high-1], e[high-1], d[high])[2])
    # A shift would spoil the relative accuracy of a tiny singular value.
    if length(d) * tolerance * (least / largest) <= max(ulp, tolerance / 100) || (shift / d[low])^2 < ulp
        return sweep_without_shift!(d, e, U, V, low, high)
    end
    f, g = (abs(d[low]) - shift) * (sign(d[low]) + shift / d[low]), e[low]
    for k in low:high-1
        c, s, r = plane_rotation(f, g)
        k > low && (e[k-1] = r)
        f, e[k] = c * d[k] + s * e[k], c * e[k] - s * d[k]
        g, d[k+1] = s * d[k+1], c * d[k+1]
        rotate_columns!(V, k, k + 1, c, s)
        c, s, d[k] = plane_rotation(f, g)
        f, d[k+1] = c * e[k] + s * d[k+1], c * d[k+1] - s * e[k]
        k < high - 1 && ((g, e[k+1]) = (s * e[k+1], c * e[k+1]))
        rotate_columns!(U, k, k + 1, c, s)
    end
    e[high-1] = f
    return
end

function sweep_without_shift!(d::Vector{T}, e::Vector{T}, U, V, low::Int, high::Int) where {T}
    right_c, left_c, left_s = one(T), one(T), zero(T)
    for k in low:high-1
        right_c, right_s, r = plane_rotation(d[k] * right_c, e[k])
        k > low && (e[k-1] = left_s * r)
        left_c, left_s, d[k] = plane_rotation(left_c * r, d[k+1] * right_s)
        rotate_columns!(V, k, k + 1, right_c, right_s)
        rotate_columns!(U, k, k + 1, left_c, left_s)
    end
    d[high], e[high-1] = d[high] * right_c * left_c, d[high] * right_c * left_s
    return
end

function diagonalize_pair!(d, e, U, V, k::Int)
    d[k], d[k+1], left, right = triangle_svd(d[k], e[k], d[k+1])
    e[k] = 0
    rotate_columns!(U, k, k + 1, left...)
    rotate_columns!(V, k, k + 1, right...)
end

# The signed singular values of `[f g; 0 h]`, the larger first, and the left and right rotations.
function triangle_svd(f::T, g::T, h::T) where {T}
    o = one(T)
    if abs(h) > abs(f)
        larger, smaller, left, right = triangle_svd(h, g, f)
        return larger, smaller, reverse(right), reverse(left)
    end
    iszero(g) && return f, h, (o, zero(T)), (o, zero(T))
    if abs(f) < abs(g) * eps(o) / 2
        larger, smaller, left, right = abs(g), abs(f / g * h), (o, h / g), (f / g, o)
    else
        l, m = (abs(f) - abs(h)) / abs(f), g / f
        s, r = sqrt((2 - l)^2 + m^2), iszero(l) ? abs(m) : sqrt(l^2 + m^2)
        a = (s + r) / 2
        t = (m / (s + (2 - l)) + m / (r + l)) * (1 + a)
        right = (2 / sqrt(t^2 + 4), t / sqrt(t^2 + 4))
        larger, smaller, left = abs(f) * a, abs(h) / a, ((right[1] + right[2] * m) / a, h / f * right[2] / a)
    end
    orientation = abs(g) > abs(f) ? copysign(o, right[2]) * copysign(o, g) : copysign(o, right[1]) * copysign(o, f)
    orientation *= copysign(o, left[1])
    return larger * orientation, smaller * orientation * copysign(o, f) * copysign(o, h), left, right
end

count_above(values, atol::Real, rtol::Real) = isempty(values) ? 0 : count(>(max(atol, rtol * maximum(values))), values)

rank(x::Union{Number,AbstractVector}) = iszero(x) ? 0 : 1
rank(A::Union{AbstractMatrix,SVD}; atol::Real=0, rtol::Real=default_rtol(A, atol)) = count_above(svdvals(A), atol, rtol)

function nullspace(A::AbstractVecOrMat; atol::Real=0, rtol::Real=default_rtol(A, atol))
    _, S, Vt = decompose(A, min(size(A, 1), size(A, 2)), size(A, 2))
    return Matrix(Vt[count_above(S, atol, rtol)+1:end, :]')
end

pinv(x::Number) = isfinite(inv(x)) ? inv(x) : zero(inv(x))
pinv(r::AbstractRange) = pinv(collect(r))
pinv(v::AbstractVector) = (eltype(v) <: Real ? transpose : adjoint)(iszero(v) ? v / 1 : v / sum(abs2, v))
pinv(v::AdjOrTransAbsVec) = wrapper_op(v)(pinv(v.parent))
pinv(A::AbstractMatrix, rtol::Real) = pinv(A; rtol)

function pinv(A::AbstractMatrix; atol::Real=0, rtol::Real=default_rtol(A, atol))
    isdiag(A) || return pinv(svd(A); atol, rtol)
    d = diag(A)
    cutoff = max(atol, rtol * maximum(abs, d; init=0))
    inverses = [abs(x) > cutoff ? pinv(x) : zero(inv(one(x))) for x in d]
    return A isa Diagonal ? Diagonal(inverses) : diagm(size(A, 2), size(A, 1), inverses)
end

function pinv(F::SVD; atol::Real=0, rtol::Real=default_rtol(F, atol))
    kept = 1:rank(F; atol, rtol)
    return F.Vt[kept, :]' * (inv.(F.S[kept]) .* F.U[:, kept]')
end

function inv(F::SVD)
    checksquare(F)
    check_nonsingular(Diagonal(F.S))
    return pinv(F; rtol=eps(eltype(F.S)))
end

function solve!(F::SVD, B)
    kept = 1:rank(F; rtol=eps(eltype(F.S)))
    return F.Vt[kept, :]' * (F.S[kept] .\ (F.U[:, kept]' * B))
end

ldiv!(F::SVD, B::AbstractVecOrMat) = (B[1:size(F, 2), :] = solve!(F, with_rows(B, size(F, 1))); B)
