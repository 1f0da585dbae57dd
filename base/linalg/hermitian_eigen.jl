# Eigenvalues, in ascending order, and eigenvectors of Hermitian matrices. The vectors have no rows
# unless they are wanted.

function hermitian_eigen(A::Union{Hermitian,Symmetric{<:Real}}, vectors::Bool)
    T = root_type(value_type(A))
    if T <: BlasFloat && size(A, 1) > SMALL_SPECTRUM
        work = lower_triangle(promote_type(T, Float64), A)
        check_finite(work)
        values = native_hermitian_eigen!(work, vectors)
        return convert(Vector{real(T)}, values), convert(Matrix{T}, vectors ? work : work[1:0, :])
    end
    check_finite(A)
    F = hessenberg(A)
    values, Z = tridiagonal_eigen!(F.H.dv, F.H.ev, vectors)
    return values, vectors ? F.Q * Z : convert(Matrix{T}, Z)
end

function lower_triangle(::Type{T}, A::HermOrSym) where {T}
    n, data, flipped = size(A, 1), A.data, A.uplo == 'U'
    L = zeros(T, n, n)
    for j in 1:n
        L[j, j] = A[j, j]
        for i in j+1:n
            L[i, j] = flipped ? conj(data[j, i]) : data[i, j]
        end
    end
    return L
end

function hermitian_eigen(A::SymTridiagonal, vectors::Bool)
    vectors && size(A, 1) > SMALL_SPECTRUM && return hermitian_eigen(Symmetric(Matrix(A)), true)
    d, e = float_copy(A.dv), float_copy(diag(A, 1))
    check_finite(d) && check_finite(e)
    return tridiagonal_eigen!(d, e, vectors)
end

# The eigenvalues of `[a b; b c]`, the one of larger magnitude first, and that one's eigenvector.
function pair_eigen(a::T, b::T, c::T) where {T}
    total, difference = a + c, a - c
    larger, smaller = max(abs(difference), abs(2b)), min(abs(difference), abs(2b))
    root = iszero(larger) ? larger : larger * sqrt(1 + (smaller / larger)^2)
    outer = (total < 0 ? total - root : total + root) / 2
    big, small = abs(a) > abs(c) ? (a, c) : (c, a)
    inner = iszero(total) ? -outer : big / outer * small - b / outer * b
    leg = difference >= 0 ? difference + root : difference - root
    cs, sn = one(T), zero(T)
    if abs(leg) > abs(2b)
        sn = inv(sqrt(1 + (2b / leg)^2))
        cs = -2b / leg * sn
    elseif !iszero(b)
        cs = inv(sqrt(1 + (leg / 2b)^2))
        sn = -leg / 2b * cs
    end
    return (total < 0) == (difference < 0) ? (outer, inner, -sn, cs) : (outer, inner, cs, sn)
end

function tridiagonal_eigen!(d::Vector{T}, e::Vector{T}, vectors::Bool) where {T}
    n = length(d)
    Z = Matrix{T}(I, vectors ? n : 0, n)
    low, sweeps = 1, 0
    while low < n
        high = low
        while high < n && abs(e[high]) > eps(one(T)) / 2 * sqrt(abs(d[high])) * sqrt(abs(d[high+1])) &&
              abs(e[high]) > eps(one(T))^3 * (abs(d[high]) + abs(d[high+1]))
            high += 1
        end
        high < n && (e[high] = zero(T))
        if high > low + 1
            (sweeps += 1) > SWEEPS_PER_EIGENVALUE && throw(LAPACKException(low))
            sweep_tridiagonal!(d, e, Z, low, high)
            continue
        elseif high > low
            d[low], d[high], c, s = pair_eigen(d[low], e[low], d[high])
            rotate_columns!(Z, low, high, c, s)
        end
        low, sweeps = high + 1, 0
    end
    vectors && n > 2 && choose_signs!(Z)
    order = n == 2 && d[2] <= d[1] ? [2, 1] : sortperm(d)
    return d[order], Z[:, order]
end

# One implicit QL sweep, with Wilkinson's shift.
function sweep_tridiagonal!(d::Vector{T}, e::Vector{T}, Z::Matrix{T}, low::Int, high::Int) where {T}
    g = (d[low+1] - d[low]) / 2e[low]
    g = d[high] - d[low] + e[low] / (g + copysign(hypot(g, one(T)), g))
    c, s, p = one(T), one(T), zero(T)
    for i in high-1:-1:low
        b = c * e[i]
        c, s, r = plane_rotation(g, s * e[i])
        i < high - 1 && (e[i+1] = r)
        g = d[i+1] - p
        r = (d[i] - g) * s + 2c * b
        p = s * r
        d[i+1] = g + p
        g = c * r - b
        rotate_columns!(Z, i, i + 1, c, -s)
    end
    d[low] -= p
    e[low] = g
end

# LAPACK builds each vector outwards from a positive element, which is usually its largest.
function choose_signs!(Z::Matrix{T}) where {T}
    for column in eachcol(Z)
        nearly_largest = maximum(abs, column) * (1 - sqrt(eps(one(T))))
        column[findlast(x -> abs(x) >= nearly_largest, column)] < 0 && map!(x -> zero(T) - x, column, column)
    end
end
