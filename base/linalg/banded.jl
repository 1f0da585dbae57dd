# Matrices that are stored as their diagonals.

struct Diagonal{T,V<:AbstractVector{T}} <: AbstractMatrix{T}
    diag::V
end

struct Bidiagonal{T,V<:AbstractVector{T}} <: AbstractMatrix{T}
    dv::V
    ev::V
    uplo::Char

    function Bidiagonal{T,V}(dv, ev, uplo) where {T,V}
        length(ev) == max(length(dv) - 1, 0) || throw(DimensionMismatch("length of diagonal vector is " *
            "$(length(dv)), length of off-diagonal vector is $(length(ev))"))
        return new{T,V}(dv, ev, char_uplo(uplo))
    end
end

struct SymTridiagonal{T,V<:AbstractVector{T}} <: AbstractMatrix{T}
    dv::V
    ev::V

    function SymTridiagonal{T,V}(dv, ev) where {T,V}
        n = length(dv)
        n - 1 <= length(ev) <= n || throw(DimensionMismatch("subdiagonal has wrong length. Has length " *
            "$(length(ev)), but should be either $(n - 1) or $n."))
        return new{T,V}(dv, ev)
    end
end

struct Tridiagonal{T,V<:AbstractVector{T}} <: AbstractMatrix{T}
    dl::V
    d::V
    du::V
    du2::V  # the band that pivoting fills in; only `lu` sets it

    function Tridiagonal{T,V}(dl, d, du) where {T,V}
        length(dl) == length(du) == max(length(d) - 1, 0) || throw(ArgumentError("cannot construct Tridiagonal " *
            "from incompatible lengths of subdiagonal, diagonal and superdiagonal: $(map(length, (dl, d, du)))"))
        return new{T,V}(dl, d, Base.unalias(dl, du))
    end

    Tridiagonal{T,V}(dl, d, du, du2) where {T,V} = new{T,V}(dl, d, du, du2)
end

const Banded{T} = Union{Diagonal{T},Bidiagonal{T},SymTridiagonal{T},Tridiagonal{T}}

# The vectors, converted to one type.
same_kind(vectors::V...) where {V} = vectors
same_kind(vectors...) = map(v -> convert(Vector{promote_type(map(eltype, vectors)...)}, v), vectors)

Diagonal(A::AbstractMatrix) = Diagonal(diag(A))
Diagonal{T}(v::AbstractVector) where {T} = Diagonal{T}(Diagonal(v))
Diagonal{T}(::UndefInitializer, n::Integer) where {T} = Diagonal(Vector{T}(undef, n))

function Bidiagonal(dv::AbstractVector, ev::AbstractVector, uplo::Union{Symbol,AbstractChar})
    d, e = same_kind(dv, ev)
    return Bidiagonal{eltype(d),typeof(d)}(d, e, uplo)
end

function SymTridiagonal(dv::AbstractVector, ev::AbstractVector)
    d, e = same_kind(dv, ev)
    return SymTridiagonal{eltype(d),typeof(d)}(d, e)
end

function Tridiagonal(dl::AbstractVector, d::AbstractVector, du::AbstractVector)
    bands = same_kind(dl, d, du)
    return Tridiagonal{eltype(bands[1]),typeof(bands[1])}(bands...)
end

Bidiagonal(A::AbstractMatrix, uplo::Symbol) = Bidiagonal(diag(A), diag(A, uplo === :U ? 1 : -1), uplo)
Bidiagonal(A::Bidiagonal) = A
Bidiagonal(A::AbstractMatrix) = isbanded(A, 0, 1) ? Bidiagonal(A, :U) : isbanded(A, -1, 0) ? Bidiagonal(A, :L) :
                                throw(ArgumentError("matrix cannot be represented as Bidiagonal"))
Tridiagonal(A::AbstractMatrix) = Tridiagonal(diag(A, -1), diag(A), diag(A, 1))

function SymTridiagonal(A::AbstractMatrix)
    checksquare(A)
    diag(A, 1) == diag(A, -1) || throw(ArgumentError("matrix is not symmetric; cannot convert to SymTridiagonal"))
    return SymTridiagonal(diag(A), diag(A, 1))
end

# The same structure around `f` of each array that holds its elements.
map_storage(f, A::Diagonal) = Diagonal(f(A.diag))
map_storage(f, A::Bidiagonal) = Bidiagonal(f(A.dv), f(A.ev), A.uplo)
map_storage(f, A::SymTridiagonal) = SymTridiagonal(f(A.dv), f(A.ev))
map_storage(f, A::Tridiagonal) = Tridiagonal(f(A.dl), f(A.d), f(A.du))

Core.@each Kind (Diagonal, Bidiagonal, SymTridiagonal, Tridiagonal) begin
    Kind{T}(A::AbstractMatrix) where {T} = map_storage(v -> convert(AbstractVector{T}, v), A isa Kind ? A : Kind(A))
    Kind{T}(a::AbstractVector, b, more...) where {T} = Kind{T}(Kind(a, b, more...))

    function convert(::Type{K}, A::AbstractMatrix) where {K<:Kind}
        A isa K && return A
        converted = Kind(A)
        converted == A || throw(InexactError(:convert, K, A))
        return converted isa K ? converted : Kind{eltype(K)}(converted)
    end
end

main_diagonal(A::Diagonal) = A.diag
main_diagonal(A::Union{Bidiagonal,SymTridiagonal}) = A.dv
main_diagonal(A::Tridiagonal) = A.d

parent(A::Diagonal) = A.diag
size(A::Banded) = (n = length(main_diagonal(A)); (n, n))

# How many diagonals below and above the main one may hold something other than zero.
bandwidths(A::AbstractVecOrMat) = (size(A, 1), size(A, 2))
bandwidths(::Diagonal) = (0, 0)
bandwidths(A::Bidiagonal) = A.uplo == 'U' ? (0, 1) : (1, 0)
bandwidths(::Union{SymTridiagonal,Tridiagonal}) = (1, 1)

@inline function getindex(A::Banded{T}, i::Int, j::Int) where {T}
    checkbounds(A, i, j)
    i == j && return main_diagonal(A)[i]
    if A isa Tridiagonal
        i == j + 1 && return A.dl[j]
        j == i + 1 && return A.du[i]
    elseif A isa SymTridiagonal
        abs(i - j) == 1 && return A.ev[min(i, j)]
    elseif A isa Bidiagonal
        j - i == (A.uplo == 'U' ? 1 : -1) && return A.ev[min(i, j)]
    end
    T <: AbstractMatrix && return zeros(eltype(T), size(main_diagonal(A)[i], 1), size(main_diagonal(A)[j], 2))
    return zero(T)
end

function setindex!(A::Banded, x, i::Int, j::Int)
    checkbounds(A, i, j)
    if i == j
        main_diagonal(A)[i] = x
    elseif A isa SymTridiagonal
        throw(ArgumentError("cannot set off-diagonal entry ($i, $j)"))
    elseif !(i in stored_rows(A, j))
        iszero(x) || throw(ArgumentError(off_band_message(A, "($i, $j)", x)))
    elseif A isa Tridiagonal
        (i > j ? A.dl : A.du)[min(i, j)] = x
    elseif A isa Bidiagonal
        A.ev[min(i, j)] = x
    end
    return A
end

off_band_message(::Diagonal, at, x) = "cannot set off-diagonal entry $at to a nonzero value ($x)"
off_band_message(::Tridiagonal, at, x) = "cannot set entry $at off the tridiagonal band to a nonzero value ($x)"
off_band_message(A::Bidiagonal, at, x) =
    "cannot set entry $at off the $(A.uplo == 'U' ? "upper" : "lower") bidiagonal band to a nonzero value $x"

Core.@each op (adjoint, transpose) begin
    op(A::Union{Diagonal,SymTridiagonal}) = map_storage(v -> flip_elements(op, v), A)
    op(A::Bidiagonal) = Bidiagonal(flip_elements(op, A.dv), flip_elements(op, A.ev), other_uplo(A.uplo))
    op(A::Tridiagonal) = Tridiagonal(flip_elements(op, A.du), flip_elements(op, A.d), flip_elements(op, A.dl))
end

flip_elements(op, v) = eltype(v) <: (op === adjoint ? Real : Number) ? v : map(op, v)

function show(io::IO, A::Banded)
    print(io, nameof(typeof(A)), "(")
    parts = A isa Diagonal ? (A.diag,) : A isa Tridiagonal ? (A.dl, A.d, A.du) :
            A isa Bidiagonal ? (A.dv, A.ev, Symbol(A.uplo)) : (A.dv, A.ev)
    for (k, part) in enumerate(parts)
        k > 1 && print(io, ", ")
        show(io, part)
    end
    print(io, ")")
end

kron(A::Diagonal, B::Diagonal) = Diagonal(kron(A.diag, B.diag))
