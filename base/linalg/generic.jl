# Diagonals, triangles and tests of shape, for any matrix.

function diagind(m::Integer, n::Integer, k::Integer=0)
    return k <= 0 ? range(1 - k; step=m + 1, length=max(0, min(m + k, n))) :
           range(k * m + 1; step=m + 1, length=max(0, min(m, n - k)))
end

diagind(A::AbstractMatrix, k::Integer=0) = diagind(size(A, 1), size(A, 2), k)
diagind(A::AbstractMatrix, ::IndexLinear) = diagind(A)
diagind(A::AbstractMatrix, k::Integer, ::IndexLinear) = diagind(A, k)
diagind(A::AbstractMatrix, style::IndexCartesian) = diagind(A, 0, style)
diagind(A::AbstractMatrix, k::Integer, ::IndexCartesian) = CartesianIndices(A)[diagind(A, k)]
diagind(::IndexLinear, m::Integer, n::Integer, k::Integer=0) = diagind(m, n, k)
diagind(::IndexCartesian, m::Integer, n::Integer, k::Integer=0) = CartesianIndices((m, n))[diagind(m, n, k)]
diagview(A::AbstractMatrix, k::Integer=0) = view(A, diagind(A, k))

diag(::AbstractVector) = throw(ArgumentError("use diagm instead of diag to construct a diagonal matrix"))
diag(A::AbstractMatrix, k::Integer=0) =
    eltype(A)[A[i+max(-k, 0), i+max(k, 0)] for i in 1:length(diagind(A, k))]

const DiagonalPair = Pair{<:Integer,<:AbstractVector}

diagm(v::AbstractVector) = diagm(0 => v)
diagm(m::Integer, n::Integer, v::AbstractVector) = diagm(m, n, 0 => v)
diagm(diagonals::DiagonalPair...) = (n = diagonals_order(diagonals); diagm(n, n, diagonals...))
diagonals_order(diagonals) = maximum(d -> length(d.second) + abs(d.first), diagonals; init=0)

function check_diagonals_fit(m, n, diagonals)
    all(d -> length(d.second) <= length(diagind(m, n, d.first)), diagonals) ||
        throw(DimensionMismatch("invalid size=$((m, n))"))
end

function diagm(m::Integer, n::Integer, diagonals::DiagonalPair...)
    check_diagonals_fit(m, n, diagonals)
    A = zeros(promote_type(map(d -> eltype(d.second), diagonals)...), m, n)
    for (k, v) in diagonals, (at, x) in zip(diagind(A, k), v)
        A[at] += x
    end
    return A
end

tr(x::Number) = x
tr(A::AbstractMatrix) = (checksquare(A); sum(A isa Hermitian{<:Number} ? real(diag(A)) : diag(A)))

# Zeroes the elements for which `outside(j - i)` holds.
function clear_diagonals!(outside, A::AbstractMatrix)
    for j in axes(A, 2), i in stored_rows(A, j)
        outside(j - i) && (A[i, j] = zero(A[i, j]))
    end
    return A
end

writable_copy(A) = A isa HermOrSym ? unwrapped(A) : A isa SymTridiagonal ? Tridiagonal(A) :
                   A isa Patterned ? copy(with_stored_diagonal(A)) : Base.copymutable(A)

clearable(A) = A isa SymTridiagonal ? Tridiagonal(A) : with_stored_diagonal(A)

triu!(A::AbstractMatrix, k::Integer=0) = clear_diagonals!(<(k), clearable(A))
tril!(A::AbstractMatrix, k::Integer=0) = clear_diagonals!(>(k), clearable(A))
triu(A::AbstractMatrix, k::Integer=0) = triu!(writable_copy(A), k)
tril(A::AbstractMatrix, k::Integer=0) = tril!(writable_copy(A), k)

function isbanded(A::AbstractMatrix, lowest::Integer, highest::Integer)
    for j in 1:size(A, 2)
        rows = stored_rows(A, j)
        for i in first(rows):min(last(rows), j - highest - 1)
            iszero(A[i, j]) || return false
        end
        for i in max(first(rows), j - lowest + 1):last(rows)
            iszero(A[i, j]) || return false
        end
    end
    return true
end

istriu(A::AbstractMatrix, k::Integer=0) = isbanded(A, Int(k), size(A, 2))
istril(A::AbstractMatrix, k::Integer=0) = isbanded(A, -size(A, 1), Int(k))
isdiag(A::AbstractMatrix) = isbanded(A, 0, 0)

Core.@each f (istriu, istril, isdiag) begin
    f(::Number) = true
end

function equals_mirror(op, A::AbstractMatrix)
    axes(A, 1) == axes(A, 2) || return false
    for j in 1:size(A, 2), i in stored_rows(A, j)
        A[i, j] == op(A[j, i]) || return false
    end
    return true
end

issymmetric(A::AbstractMatrix) = A isa Symmetric || equals_mirror(transpose, A)
ishermitian(A::AbstractMatrix) = A isa SelfAdjoint || equals_mirror(adjoint, A)
issymmetric(x::Number) = x == x
ishermitian(x::Number) = x == conj(x)

function copytrito!(B::AbstractMatrix, A::AbstractMatrix, uplo::AbstractChar)
    upper = char_uplo(uplo) == 'U'
    for j in axes(A, 2), i in axes(A, 1)
        (upper ? i <= j : i >= j) && (B[i, j] = A[i, j])
    end
    return B
end

Core.@each (f!, op) ((copy_adjoint!, adjoint), (copy_transpose!, transpose)) begin
    f!(B::AbstractVecOrMat, rows, columns, A::AbstractVecOrMat, source_rows, source_columns) =
        setindex!(B, op(A[source_rows, source_columns]), rows, columns)
end

stride1(A) = stride(A, 1)

function check_pair(x, y)
    length(x) == length(y) || throw(DimensionMismatch("x has length $(length(x)), but y has length $(length(y))"))
end

function combine_into!(f, x::AbstractArray, y::AbstractArray)
    check_pair(x, y)
    for (i, j) in zip(eachindex(x), eachindex(y))
        y[j] = f(x[i], y[j])
    end
    return y
end

axpy!(α, x::AbstractArray, y::AbstractArray) = combine_into!((a, b) -> b + α * a, x, y)
axpby!(α, x::AbstractArray, β, y::AbstractArray) = combine_into!((a, b) -> α * a + β * b, x, y)

function rotate!(x::AbstractVector, y::AbstractVector, c, s)
    check_pair(x, y)
    for i in eachindex(x, y)
        x[i], y[i] = c * x[i] + s * y[i], c * y[i] - conj(s) * x[i]
    end
    return x, y
end

reflect!(x::AbstractVector, y::AbstractVector, c, s) = (rotate!(x, y, c, s); (x, map!(-, y, y)))

function swap_rows!(A::AbstractVecOrMat, i::Int, k::Int)
    i == k && return
    for j in 1:size(A, 2)
        A[i, j], A[k, j] = A[k, j], A[i, j]
    end
end

function swap_columns!(A::AbstractMatrix, j::Int, k::Int)
    j == k && return
    for i in 1:size(A, 1)
        A[i, j], A[i, k] = A[i, k], A[i, j]
    end
end

abs1(x) = x isa Complex ? abs(real(x)) + abs(imag(x)) : abs(x)
