struct Schur{Ty,S<:AbstractMatrix{Ty},C<:AbstractVector} <: Factorization{Ty}
    T::S
    Z::S
    values::C
end

schur(A::AbstractMatrix) = schur!(float_copy(A))
schur(A::SelfAdjoint) = (F = eigen(A); Schur(Matrix{eltype(F)}(Diagonal(F.values)), F.vectors, F.values))

function schur!(A::Matrix)
    checksquare(A)
    check_finite(A)
    order, _ = balance!(A, true, false)
    Z = triangularize!(A, true)
    return Schur(A, Z[invperm(order), :], block_eigenvalues(A))
end

size(F::Schur) = size(F.T)
component_names(::Schur) = (:T, :Z, :values)
propertynames(::Schur, private::Bool=false) = (:Schur, :vectors, :T, :Z, :values)
Base.Matrix(F::Schur) = F.Z * F.T * F.Z'
@inline getproperty(F::Schur, name::Symbol) = getfield(F, name === :Schur ? :T : name === :vectors ? :Z : name)
show(io::IO, ::MIME"text/plain", F::Schur) =
    show_parts(io, F, "T factor" => F.T, "Z factor" => F.Z, "eigenvalues" => F.values)

starts_pair(T, i::Int) = i < size(T, 1) && !iszero(T[i+1, i])
pair_imaginary(T, i::Int) = sqrt(abs(T[i, i+1])) * sqrt(abs(T[i+1, i]))

# Real only if all are.
function block_eigenvalues(T::Matrix)
    eltype(T) <: Complex && return diag(T)
    imaginary = [starts_pair(T, i) ? pair_imaginary(T, i) : i > 1 && starts_pair(T, i - 1) ? -pair_imaginary(T, i - 1) :
                 zero(eltype(T)) for i in 1:size(T, 1)]
    return iszero(imaginary) ? diag(T) : complex.(diag(T), imaginary)
end

const SWEEPS_PER_EIGENVALUE = 300
# After this many sweeps without progress, the shift is changed to break a cycle.
const STALLED_SWEEPS = 10

# Makes `H` its Schur form by shifted QR sweeps. Gives the Schur vectors, if they are wanted.
function triangularize!(H::Matrix{T}, vectors::Bool) where {T}
    n = size(H, 1)
    Z = vectors ? Matrix(hessenberg!(H).Q) : (hessenberg!(H); zeros(T, 0, n))
    triu!(H, -1)
    high, sweeps = n, 0
    while high > 0
        low = high
        while low > 1 && !is_negligible(H, low)
            low -= 1
        end
        low > 1 && (H[low, low-1] = zero(T))
        if low == high || T <: Real && low == high - 1
            low < high && standardize_pair!(H, Z, low)
            high, sweeps = low - 1, 0
        else
            (sweeps += 1) > SWEEPS_PER_EIGENVALUE && throw(LAPACKException(high))
            chase_bulge!(H, Z, low, high, first_shifted_column(H, low, high, sweeps))
        end
    end
    return Z
end

# Ahues and Tisseur's test of the element to the left of `H[k, k]`.
function is_negligible(H::Matrix{T}, k::Int) where {T}
    below, above, ulp = abs1(H[k, k-1]), abs1(H[k-1, k]), eps(one(real(T)))
    tiny = real(T) <: BlasReal ? floatmin(real(T)) / ulp : zero(ulp)
    below <= tiny && return true
    nearby = abs1(H[k-1, k-1]) + abs1(H[k, k])
    if iszero(nearby)
        nearby = (k > 2 ? abs1(H[k-1, k-2]) : nearby) + (k < size(H, 1) ? abs1(H[k+1, k]) : nearby)
    end
    below <= ulp * nearby || return false
    corner, gap = abs1(H[k, k]), abs1(H[k-1, k-1] - H[k, k])
    scale = max(below, above) + max(corner, gap)
    return below * (above / scale) <= max(tiny, ulp * corner * (gap / scale))
end

# The direction of the first column of the block, less its shift. A real block takes two shifts.
function first_shifted_column(H::Matrix{T}, low::Int, high::Int, sweeps::Int) where {T}
    a, b, c, d = H[high-1, high-1], H[high-1, high], H[high, high-1], H[high, high]
    if sweeps % STALLED_SWEEPS == 0
        k = sweeps % 2STALLED_SWEEPS == 0 || T <: Complex ? high : low + 2
        size = abs1(H[k, k-1]) + (T <: Real ? abs1(H[k-1, k-2]) : 0)
        a = d = 3size / 4 + H[k == high ? high : low, k == high ? high : low]
        b, c = T(-7size / 16), T(size)
    end
    scale = abs1(a) + abs1(b) + abs1(c) + abs1(d)
    half_gap = (a - d) / 2scale
    root = scale * sqrt(complex(half_gap^2 + (b / scale) * (c / scale)))
    middle = (a + d) / 2
    shift = abs(middle + root - d) <= abs(middle - root - d) ? middle + root : middle - root
    corner, below = H[low, low], H[low+1, low]
    T <: Complex && return T[corner - shift, below]
    re, im = reim(shift)
    scale = abs(corner - re) + abs(im) + abs(below)
    below /= scale
    return T[below * H[low, low+1] + (corner - re) * ((corner - re) / scale) + im * (im / scale),
             below * (corner + H[low+1, low+1] - 2re), below * H[low+2, low+1]]
end

function chase_bulge!(H::Matrix{T}, Z::Matrix{T}, low::Int, high::Int, v::Vector{T}) where {T}
    for k in low:high-1
        k + length(v) - 1 > high && pop!(v)
        k > low && foreach(i -> v[i] = H[k+i-1, k-1], 1:length(v))
        τ, β = make_reflector!(v)
        k > low && foreach(i -> H[k+i-1, k-1] = i == 1 ? β : zero(β), 1:length(v))
        reflect_rows!(H, v, conj(τ), k, k:size(H, 2))
        reflect_columns!(H, v, τ, k, 1:min(k + length(v), high))
        reflect_columns!(Z, v, τ, k, 1:size(Z, 1))
    end
end

# Rotates the real 2×2 block at `k` until it is triangular, or has equal diagonal elements.
function standardize_pair!(H::Matrix, Z::Matrix, k::Int)
    (H[k, k], H[k, k+1], H[k+1, k], H[k+1, k+1]), c, s = standard_pair(H[k, k], H[k, k+1], H[k+1, k], H[k+1, k+1])
    rotate_rows!(H, k, k + 1, c, s, k+2:size(H, 2))
    rotate_columns!(H, k, k + 1, c, s, 1:k-1)
    rotate_columns!(Z, k, k + 1, c, s)
end

function standard_pair(a::T, b::T, c::T, d::T) where {T}
    o, z = one(T), zero(T)
    (iszero(c) || a == d && !iszero(b) && signbit(b) != signbit(c)) && return (a, b, c, d), o, z
    iszero(b) && return (d, -c, z, a), z, o
    p = (a - d) / 2
    larger, smaller = max(abs(b), abs(c)), min(abs(b), abs(c)) * sign(b) * sign(c)
    scale = max(abs(p), larger)
    discriminant = p / scale * p + larger / scale * smaller
    if discriminant >= 4eps(o) * min(scale, o)
        shift = p + copysign(sqrt(scale) * sqrt(discriminant), p)
        radius = hypot(c, shift)
        return (d + shift, b - c, z, d - larger / shift * smaller), shift / radius, c / radius
    end
    radius = hypot(b + c, a - d)
    cs = sqrt((1 + abs(b + c) / radius) / 2)
    sn = -(p / (radius * cs)) * copysign(o, b + c)
    aa, bb, cc, dd = a * cs + b * sn, b * cs - a * sn, c * cs + d * sn, d * cs - c * sn
    middle = ((aa * cs + cc * sn) + (dd * cs - bb * sn)) / 2
    b, c = bb * cs + dd * sn, cc * cs - aa * sn
    (iszero(c) || !iszero(b) && signbit(b) != signbit(c)) && return (middle, b, c, middle), cs, sn
    iszero(b) && return (middle, -c, z, middle), -sn, cs
    p = copysign(sqrt(abs(b)) * sqrt(abs(c)), c)
    cs2, sn2 = sqrt(abs(b) / abs(b + c)), sqrt(abs(c) / abs(b + c))
    return (middle + p, b - c, z, middle - p), cs * cs2 - sn * sn2, cs * sn2 + sn * cs2
end

function rotate_similar!(T::Matrix, Z::Matrix, k::Int, f, g)
    c, s, _ = plane_rotation(f, g)
    rotate_columns!(rotate_rows!(T, k, k + 1, c, s), k, k + 1, c, s)
    rotate_columns!(Z, k, k + 1, c, s)
    T[k+1, k] = 0
end

# The form in which `T` is triangular.
function Schur{Complex}(F::Schur)
    eltype(F) <: Complex && return F
    T, Z = complex(F.T), complex(F.Z)
    for k in size(T, 1)-1:-1:1
        starts_pair(T, k) && rotate_similar!(T, Z, k, F.values[k] - T[k+1, k+1], T[k+1, k])
    end
    return Schur(T, Z, diag(T))
end

ordschur(F::Schur, select::AbstractVector{Bool}) = ordschur!(copy(F), select)

function ordschur!(F::Schur, select::AbstractVector{Bool})
    T, placed, k = F.T, 0, 1
    length(select) == size(T, 1) || throw(DimensionMismatch("select has length $(length(select)), not $(size(T, 1))"))
    while k <= size(T, 1)
        width = 1 + starts_pair(T, k)
        if any(select[k:k+width-1])
            at = k
            while at > placed + 1
                above = 1 + (at > 2 && starts_pair(T, at - 2))
                swap_blocks!(T, F.Z, at-above:at-1, at:at+width-1)
                at -= above
            end
            placed += width
        end
        k += width
    end
    copyto!(F.values, block_eigenvalues(T))
    return F
end

function swap_blocks!(T::Matrix, Z::Matrix, upper::UnitRange, lower::UnitRange)
    k, both = first(upper), first(upper):last(lower)
    length(both) == 2 && return rotate_similar!(T, Z, k, T[k, k+1], T[k+1, k+1] - T[k, k])
    Q = collect(qr([sylvester(T[upper, upper], -T[lower, lower], T[upper, lower]); I]).Q)
    T[both, :] = Q' * T[both, :]
    T[:, both] *= Q
    Z[:, both] *= Q
    T[k+length(lower):last(both), k:k+length(lower)-1] .= 0
    length(lower) == 2 && standardize_pair!(T, Z, k)
    length(upper) == 2 && standardize_pair!(T, Z, k + length(lower))
end

sylvester(a::Number, b::Number, c::Number) = -c / (a + b)
lyap(a::Number, c::Number) = -c / 2real(a)
lyap(A::AbstractMatrix, C::AbstractMatrix) = sylvester(A, A', C)

# The `X` for which `A * X + X * B + C` is zero.
function sylvester(A::AbstractMatrix, B::AbstractMatrix, C::AbstractMatrix)
    left, right = Schur{Complex}(schur(A)), Schur{Complex}(schur(B))
    Y = -(left.Z' * C * right.Z)
    for j in axes(Y, 2)
        shifted = UpperTriangular(left.T + right.T[j, j] * I)
        any(iszero, diag(shifted)) && throw(LAPACKException(1))
        Y[:, j] = shifted \ (Y[:, j] - Y[:, 1:j-1] * right.T[1:j-1, j])
    end
    X = left.Z * Y * right.Z'
    return any(is_complex, (A, B, C)) ? X : real(X)
end
