# Plane rotations.

struct Givens{T}
    i1::Int
    i2::Int
    c::T
    s::T
end

# `c`, `s` and `r` for which `[c s; -s' c] * [f, g] == [r, 0]`. `c` is not negative, as in LAPACK.
@inline function plane_rotation(f::T, g::T) where {T}
    iszero(g) && return (one(real(T)), zero(T), f)
    iszero(f) && return (zero(real(T)), conj(sign(g)), T(abs(g)))
    squares = abs2(f) + abs2(g)
    radius = 1e-30 < squares < 1e30 ? sqrt(squares) : hypot(abs(f), abs(g))
    return (abs(f) / radius, sign(f) * conj(g) / radius, sign(f) * radius)
end

function givens(f::Number, g::Number, i1::Integer, i2::Integer)
    i1 == i2 && throw(ArgumentError("Indices must be distinct."))
    c, s, r = plane_rotation(promote(float(f), float(g))...)
    # For real numbers, `r` is positive unless `f` is negative and the larger.
    if r isa Real && r < 0 && abs(f) <= abs(g)
        c, s, r = -c, -s, -r
    end
    return (i1 < i2 ? Givens{typeof(r)}(i1, i2, c, s) : Givens{typeof(r)}(i2, i1, c, -conj(s))), r
end

givens(x::AbstractVector, i1::Integer, i2::Integer) = givens(x[i1], x[i2], i1, i2)
givens(A::AbstractMatrix, i1::Integer, i2::Integer, j::Integer) = givens(A[i1, j], A[i2, j], i1, i2)

function rotate_rows!(A, i1::Int, i2::Int, c, s, columns=1:size(A, 2))
    for j in columns
        x, y = A[i1, j], A[i2, j]
        A[i1, j], A[i2, j] = c * x + s * y, c * y - conj(s) * x
    end
    return A
end

# Multiplies by the adjoint of the rotation, from the right.
function rotate_columns!(A, j1::Int, j2::Int, c, s, rows=1:size(A, 1))
    for i in rows
        x, y = A[i, j1], A[i, j2]
        A[i, j1], A[i, j2] = c * x + conj(s) * y, c * y - s * x
    end
    return A
end

# A product of rotations, of which the first is applied first.
struct Rotation{T}
    rotations::Vector{Givens{T}}
end

const AnyRotation{T} = Union{Givens{T},Rotation{T}}

steps(R::AnyRotation) = R isa Givens ? [R] : R.rotations

adjoint(G::Givens) = Givens(G.i1, G.i2, G.c, -G.s)
adjoint(R::Rotation) = Rotation(reverse(map(adjoint, R.rotations)))
lmul!(G::Givens, A::AbstractArray) = rotate_rows!(A, G.i1, G.i2, G.c, G.s)
rmul!(A::AbstractArray, G::Givens) = rotate_columns!(A, G.i1, G.i2, G.c, -G.s)
lmul!(R::Rotation, A::AbstractArray) = foldl((B, G) -> lmul!(G, B), R.rotations; init=A)
rmul!(A::AbstractArray, R::Rotation) = foldl(rmul!, reverse(R.rotations); init=A)
*(R::AnyRotation{T}, S::AnyRotation{T}) where {T} = Rotation(vcat(steps(S), steps(R)))
*(R::AnyRotation{T}, A::AbstractVecOrMat) where {T} = lmul!(R, dense_copy(promote_type(T, eltype(A)), A))
*(A::AbstractMatrix, R::AnyRotation{T}) where {T} = rmul!(dense_copy(promote_type(T, eltype(A)), A), R)
