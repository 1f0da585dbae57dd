abstract type MatElem{T} end

struct Mat{T,R<:Ring} <: MatElem{T}
    base::R
    entries::Matrix{T}
end

struct MatSpace{R<:Ring}
    base::R
    nrows::Int
    ncols::Int
end

"The `rows × columns` matrix over `R` whose entries are `entry(i, j)`."
function tabulate(entry, R::Ring, rows::Int, columns::Int)
    entries = fill(zero(R), rows, columns)
    for j in 1:columns, i in 1:rows
        entries[i, j] = R(entry(i, j))
    end
    return Mat(R, entries)
end

matrix(R::Ring, A::Union{AbstractMatrix,Mat}) = tabulate((i, j) -> A[i, j], R, size(A)...)
function matrix(R::Ring, rows::Int, columns::Int, by_rows::AbstractVector)
    length(by_rows) == rows * columns || throw(DimensionMismatch("expected $(rows * columns) entries, got $(length(by_rows))"))
    return tabulate((i, j) -> by_rows[(i-1)*columns+j], R, rows, columns)
end

matrix(A::AbstractMatrix{<:RingElement}) = matrix(parent(first(A)), A)
zero_matrix(R::Ring, rows::Int, columns::Int) = Mat(R, fill(zero(R), rows, columns))
identity_matrix(R::Ring, n::Int) = matrix_space(R, n, n)(1)
diagonal_matrix(R::Ring, d::AbstractVector) = tabulate((i, j) -> i == j ? d[i] : 0, R, length(d), length(d))
change_base_ring(R::Ring, A::Mat) = matrix(R, A)
map_entries(f, A::Mat) = matrix(parent(f(zero(A.base))), map(f, A.entries))

function Base.typed_hvcat(R::Ring, rows::Tuple{Vararg{Int}}, entries...)
    allequal(rows) || throw(ArgumentError("rows must have the same number of entries"))
    return matrix(R, length(rows), rows[1], Any[entries...])
end
Base.typed_hcat(R::Ring, entries...) = matrix(R, 1, length(entries), Any[entries...])
Base.typed_vcat(R::Ring, entries...) = matrix(R, length(entries), 1, Any[entries...])

matrix_space(R::Ring, rows::Int, columns::Int) = MatSpace(R, rows, columns)
(S::MatSpace)(c::RingElement=0) = tabulate((i, j) -> i == j ? c : 0, S.base, S.nrows, S.ncols)
(S::MatSpace)(by_rows::AbstractVector) = matrix(S.base, S.nrows, S.ncols, by_rows)
(S::MatSpace)(A::Union{AbstractMatrix,Mat}) = size(A) == (S.nrows, S.ncols) ? matrix(S.base, A) : error("Incompatible matrix dimensions")
Base.zero(S::MatSpace) = S(0)
Base.one(S::MatSpace) = S(1)

base_ring(A::Union{Mat,MatSpace}) = A.base
nrows(A::Mat) = size(A, 1)
ncols(A::Mat) = size(A, 2)
const number_of_rows, number_of_columns = nrows, ncols
is_square(A::Mat) = nrows(A) == ncols(A)
is_symmetric(A::Mat) = A == transpose(A)
is_upper_triangular(A::Mat) = all(iszero(A[i, j]) for i in 1:nrows(A) for j in 1:min(i - 1, ncols(A)))
is_diagonal(A::Mat) = is_upper_triangular(A) && is_upper_triangular(transpose(A))
is_invertible(A::Mat) = is_square(A) && is_unit(det(A))
side(A::Mat) = is_square(A) ? nrows(A) : throw(DomainError(A, "Matrix must be square"))

Base.parent(A::Mat) = matrix_space(A.base, size(A)...)
Base.size(A::Mat, dimension...) = size(A.entries, dimension...)
Base.axes(A::Mat, dimension...) = axes(A.entries, dimension...)
Base.lastindex(A::Mat, dimension) = size(A, dimension)
Base.length(A::Mat) = length(A.entries)
Base.eltype(::Type{<:Mat{T}}) where {T} = T
Base.iterate(A::Mat, state...) = iterate(A.entries, state...)
Base.Matrix(A::Mat) = copy(A.entries)
Base.Array(A::Mat) = Matrix(A)
Base.map(f, A::Mat) = map_entries(f, A)
Base.copy(A::Mat) = Mat(A.base, copy(A.entries))
Base.getindex(A::Mat, i, j) = (part = A.entries[i, j]; part isa Matrix ? Mat(A.base, part) : part)
Base.setindex!(A::Mat, c::RingElement, i::Integer, j::Integer) = (A.entries[i, j] = A.base(c); A)
Base.setindex!(A::Mat, B::Mat, i, j) = (A.entries[i, j] = matrix(A.base, B).entries; A)
Base.transpose(A::Mat) = Mat(A.base, permutedims(A.entries))
Base.hcat(A::Mat, B::Mat) = Mat(shared_ring(A, B), hcat(A.entries, B.entries))
Base.vcat(A::Mat, B::Mat) = Mat(shared_ring(A, B), vcat(A.entries, B.entries))
Base.zero(A::Mat) = zero(parent(A))
Base.one(A::Mat) = identity_matrix(A.base, side(A))
Base.iszero(A::Mat) = all(iszero, A.entries)
Base.isone(A::Mat) = is_square(A) && A == one(A)
Base.hash(A::Mat, h::UInt) = hash(A.entries, h)
==(A::Mat, B::Mat) = A.entries == B.entries

shared_ring(A::Mat, B::Mat) = parent(zero(A.base) + zero(B.base))

function +(A::Mat, B::Mat)
    size(A) == size(B) || error("Incompatible matrix dimensions")
    return tabulate((i, j) -> A[i, j] + B[i, j], shared_ring(A, B), size(A)...)
end

function *(A::Mat, B::Mat)
    ncols(A) == nrows(B) || error("Incompatible matrix dimensions")
    R = shared_ring(A, B)
    return tabulate(R, nrows(A), ncols(B)) do i, j
        total = zero(R)
        for k in 1:ncols(A)
            total += A[i, k] * B[k, j]
        end
        return total
    end
end

*(c::RingElement, A::Mat) = map_entries(a -> c * a, A)
*(A::Mat, c::RingElement) = c * A
*(A::Mat, v::AbstractVector) = (A*matrix(A.base, length(v), 1, v))[:, 1]
*(v::AbstractVector, A::Mat) = transpose(A) * v
+(A::Mat, c::RingElement) = A + c * one(A)
+(c::RingElement, A::Mat) = A + c
-(A::Mat) = -1 * A
-(A::Mat, B::Union{Mat,RingElement}) = A + (-B)
-(c::RingElement, A::Mat) = -A + c
^(A::Mat, n::Integer) = n < 0 ? inv(A)^-n : repeated(*, A, n, one(A))
divexact(A::Mat, c::RingElement) = map_entries(a -> divexact(a, c), A)
tr(A::Mat) = foldl(+, [A[i, i] for i in 1:side(A)]; init=zero(A.base))

gram(A::Mat) = A * transpose(A)

swap_rows(A::Mat, i::Int, j::Int) = (B = copy(A); swap_rows!(B.entries, i, j); B)
multiply_row(A::Mat, c::RingElement, i::Int) = tabulate((r, k) -> r == i ? c * A[r, k] : A[r, k], A.base, size(A)...)

"`A` with `c` times row `i` added to row `j`."
add_row(A::Mat, c::RingElement, i::Int, j::Int) = tabulate((r, k) -> r == j ? A[r, k] + c * A[i, k] : A[r, k], A.base, size(A)...)
swap_cols(A::Mat, i::Int, j::Int) = transpose(swap_rows(transpose(A), i, j))
multiply_column(A::Mat, c::RingElement, i::Int) = transpose(multiply_row(transpose(A), c, i))
add_column(A::Mat, c::RingElement, i::Int, j::Int) = transpose(add_row(transpose(A), c, i, j))

function kronecker_product(A::Mat, B::Mat)
    m, n = size(B)
    return tabulate((i, j) -> A[cld(i, m), cld(j, n)] * B[mod1(i, m), mod1(j, n)], shared_ring(A, B), nrows(A) * m, ncols(A) * n)
end

function Base.show(io::IO, A::Mat)
    length(A) == 0 && return print(io, nrows(A), " by ", ncols(A), " empty matrix")
    print(io, "[", join([join(map(text, A[i, :]), " ") for i in 1:nrows(A)], "; "), "]")
end

function Base.show(io::IO, ::MIME"text/plain", A::Mat)
    length(A) == 0 && return show(io, A)
    cells = map(string, A.entries)
    widths = [maximum(textwidth, cells[:, j]) for j in 1:ncols(A)]
    join(io, ["[" * join(map(lpad, cells[i, :], widths), "   ") * "]" for i in 1:nrows(A)], "\n")
end

counted(n::Int, noun::String) = string(n, " ", noun, n == 1 ? "" : "s")
title(S::MatSpace) = string("Matrix space of ", counted(S.nrows, "row"), " and ", counted(S.ncols, "column"))

Base.show(io::IO, S::MatSpace) = print(io, title(S), " over ", inner_name(S.base))
Base.show(io::IO, ::MIME"text/plain", S::MatSpace) = print(io, title(S), "\n  over ", lowercasefirst(string(S.base)))
