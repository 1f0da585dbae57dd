abstract type AbstractSparseArray{Tv,Ti,N} <: AbstractArray{Tv,N} end

const AbstractSparseVector{Tv,Ti} = AbstractSparseArray{Tv,Ti,1}
const AbstractSparseMatrix{Tv,Ti} = AbstractSparseArray{Tv,Ti,2}

abstract type AbstractSparseMatrixCSC{Tv,Ti<:Integer} <: AbstractSparseMatrix{Tv,Ti} end

struct SparseMatrixCSC{Tv,Ti<:Integer} <: AbstractSparseMatrixCSC{Tv,Ti}
    m::Int
    n::Int
    colptr::Vector{Ti}  # column `j` is stored at `colptr[j]:colptr[j+1]-1`
    rowval::Vector{Ti}  # ascending within a column
    nzval::Vector{Tv}

    function SparseMatrixCSC{Tv,Ti}(m::Integer, n::Integer, colptr::Vector, rowval::Vector, nzval::Vector) where {Tv,Ti}
        m >= 0 && n >= 0 || throw(ArgumentError("invalid Array dimensions"))
        length(colptr) == n + 1 && colptr[end] - 1 == length(rowval) == length(nzval) ||
            throw(ArgumentError("Invalid buffers for SparseMatrixCSC construction n=$n, colptr=$(summary(colptr)), " *
                "rowval=$(summary(rowval)), nzval=$(summary(nzval))"))
        return new{Tv,Ti}(m, n, colptr, rowval, nzval)
    end
end

struct SparseVector{Tv,Ti<:Integer} <: AbstractSparseVector{Tv,Ti}
    n::Int
    nzind::Vector{Ti}
    nzval::Vector{Tv}

    function SparseVector{Tv,Ti}(n::Integer, nzind::Vector, nzval::Vector) where {Tv,Ti}
        n >= 0 || throw(ArgumentError("The number of elements must be non-negative."))
        length(nzind) == length(nzval) || throw(ArgumentError("index and value vectors must be the same length"))
        return new{Tv,Ti}(n, nzind, nzval)
    end
end

SparseMatrixCSC(m::Integer, n::Integer, colptr::Vector{Ti}, rowval::Vector, nzval::Vector{Tv}) where {Tv,Ti} =
    SparseMatrixCSC{Tv,Ti}(m, n, colptr, rowval, nzval)
SparseVector(n::Integer, nzind::Vector{Ti}, nzval::Vector{Tv}) where {Tv,Ti} = SparseVector{Tv,Ti}(n, nzind, nzval)

# Algorithms treat a vector as a matrix of one column.
const Sparse{Tv,Ti} = Union{SparseMatrixCSC{Tv,Ti},SparseVector{Tv,Ti}}
const Flipped = AdjOrTrans{<:Any,<:Sparse}
const Wrapper{T,S} = Union{HermOrSym{T,S},UpperTriangular{T,S},LowerTriangular{T,S},UnitUpperTriangular{T,S},
                           UnitLowerTriangular{T,S}}
const Wrapped = Wrapper{<:Any,<:Union{SparseMatrixCSC,Flipped}}
const SparseLike = Union{Sparse,Flipped,Wrapped}

size(A::SparseMatrixCSC) = (A.m, A.n)
size(v::SparseVector) = (v.n,)
indtype(::AbstractSparseArray{<:Any,Ti}) where {Ti} = Ti

issparse(A) = A isa Union{AbstractSparseArray,SparseLike} || A isa SubArray && issparse(parent(A))
nonzeros(A::Sparse) = A.nzval
rowvals(A::SparseMatrixCSC) = A.rowval
rowvals(v::SparseVector) = v.nzind
nonzeroinds(v::SparseVector) = v.nzind
getcolptr(A::SparseMatrixCSC) = A.colptr
nnz(A::Sparse) = length(A.nzval)
nnz(A::Flipped) = nnz(parent(A))
nnz(A::SubArray{<:Any,<:Any,<:Sparse}) = nnz(copy(A))
nnz(A::Union{UpperTriangular{<:Any,<:Sparse},LowerTriangular{<:Any,<:Sparse}}) = nnz(sparse(A))
findnz(A::SubArray{<:Any,<:Any,<:Sparse}) = findnz(copy(A))
@inline nzrange(A::SparseMatrixCSC, j::Integer) = A.colptr[j]:A.colptr[j+1]-one(indtype(A))
nzrange(v::SparseVector, j::Integer) = j == 1 ? (1:nnz(v)) : throw(BoundsError(v, (":", j)))

as_matrix(A::SparseMatrixCSC) = A
as_matrix(v::SparseVector{Tv,Ti}) where {Tv,Ti} = SparseMatrixCSC(v.n, 1, Ti[1, nnz(v)+1], v.nzind, v.nzval)
as_matrix(A::AbstractVecOrMat) = as_matrix(sparse(A))
as_vector(A::SparseMatrixCSC) = SparseVector(A.m, A.rowval, A.nzval)
with_rank(A::SparseMatrixCSC, rank::Int) = rank == 1 ? as_vector(A) : A

# A copy of the pattern, around other values.
with_values(A::SparseMatrixCSC, values) = SparseMatrixCSC(A.m, A.n, copy(A.colptr), copy(A.rowval), values)
with_values(v::SparseVector, values) = SparseVector(v.n, copy(v.nzind), values)

# Calls `f(i, j, value)` for each stored element, column by column.
@inline function foreach_stored(f, A::Sparse)
    rows, values = rowvals(A), nonzeros(A)
    for j in 1:size(A, 2), k in nzrange(A, j)
        f(rows[k], j, values[k])
    end
end

# The matrix whose columns `fill_column(j, rows, values)` appends to those vectors, in turn.
function build(fill_column, ::Type{Tv}, ::Type{Ti}, m::Integer, n::Integer) where {Tv,Ti}
    n >= 0 || throw(ArgumentError("invalid Array dimensions"))
    colptr, rows, values = ones(Ti, n + 1), Ti[], Tv[]
    for j in 1:Int(n)
        fill_column(j, rows, values)
        colptr[j+1] = length(rows) + 1
    end
    return SparseMatrixCSC(m, n, colptr, rows, values)
end

@inline append_entry!(rows, values, i, x) = (push!(rows, i); push!(values, x); nothing)
@inline is_nonzero(x) = x isa Union{Number,AbstractArray} ? !iszero(x) : true

copy(A::Sparse) = with_values(A, copy(A.nzval))
similar(A::Sparse, ::Type{T}) where {T} = with_values(A, similar(A.nzval, T))
similar(A::Sparse, ::Type{T}, dims::Dims) where {T} =
    length(dims) in (1, 2) ? spzeros(T, indtype(A), dims) : Array{T}(undef, dims)
Base.zero(A::Sparse) = similar(A, eltype(A), size(A))
Base.one(A::SparseMatrixCSC{T}) where {T} = (n = checksquare(A); sparse(one(T) * I, n, n))
Base.dataids(A::Sparse) = Base.dataids(A.nzval)
Base.unaliascopy(A::Sparse) = copy(A)

function findnz(A::Sparse)
    A isa SparseVector && return (copy(A.nzind), copy(A.nzval))
    return (copy(A.rowval), indtype(A)[j for j in 1:A.n for _ in nzrange(A, j)], copy(A.nzval))
end

# Makes `A` hold what `B`, of the same size, does.
function assign!(A::Sparse, B::Sparse)
    values = convert(Vector{eltype(A)}, B.nzval)
    A isa SparseMatrixCSC && copyto!(A.colptr, as_matrix(B).colptr)
    copy!(rowvals(A), rowvals(B))
    copy!(A.nzval, values)
    return A
end

function select_stored(keep, A::Sparse{Tv,Ti}) where {Tv,Ti}
    kept = build(Tv, Ti, size(A, 1), size(A, 2)) do j, rows, values
        for k in nzrange(A, j)
            keep(rowvals(A)[k], j, A.nzval[k]) && append_entry!(rows, values, rowvals(A)[k], A.nzval[k])
        end
    end
    return with_rank(kept, ndims(A))
end

fkeep!(keep, A::SparseMatrixCSC) = assign!(A, select_stored(keep, A))
fkeep!(keep, v::SparseVector) = assign!(v, select_stored((i, _, x) -> keep(i, x), v))
dropzeros(A::Sparse) = select_stored((i, j, x) -> is_nonzero(x), A)
dropzeros!(A::Sparse) = assign!(A, dropzeros(A))
droptol!(A::Sparse, tolerance) = assign!(A, select_stored((i, j, x) -> abs(x) > tolerance, A))

function dropstored!(A::Sparse, rows, columns=1)
    checkbounds(A, rows, columns)
    in_rows, in_columns = selector(A, 1, rows), selector(A, 2, columns)
    return assign!(A, select_stored((i, j, _) -> !(in_rows(i) && in_columns(j)), A))
end

selector(A, d::Int, picks) = picks isa Union{Integer,AbstractRange} ? in(picks) : in(Set(axes(A, d)[picks]))

getrowval(A::SparseMatrixCSC) = rowvals(A)
getnzval(A::SparseMatrixCSC) = nonzeros(A)

# Views of whole columns share their parent's storage.
const ColumnView = SubArray{<:Any,1,<:SparseMatrixCSC,<:Tuple{Base.Slice,Int}}
const ColumnsView = SubArray{<:Any,2,<:SparseMatrixCSC,<:Tuple{Base.Slice,AbstractUnitRange}}

Core.@each f (nonzeros, rowvals) begin
    f(v::ColumnView) = view(f(parent(v)), nzrange(parent(v), v.indices[2]))
    f(A::ColumnsView) = f(parent(A))
end

nonzeroinds(v::ColumnView) = rowvals(v)
nzrange(A::ColumnsView, j::Integer) = nzrange(parent(A), A.indices[2][j])
