# What structured matrices share, and which structure their arithmetic keeps.

const Patterned{T} = Union{Banded{T},Masked{T}}
const Structured{T} = Union{Patterned{T},HermOrSym{T}}

@inline function stored_rows(A::AbstractVecOrMat, j::Int)
    below, above = bandwidths(A)
    return max(1, j - above):min(size(A, 1), j + below)
end

# The ordinary matrix that a view stands for. It is sparse if the view `wraps_sparse`.
unwrapped(A::Structured) = A isa Banded ? A : Matrix(A)
wraps_sparse(A) = false

Base.replace_in_print_matrix(A::Patterned, i::Integer, j::Integer, text::AbstractString) =
    (A isa Masked ? is_masked(A, Int(i), Int(j)) : !(i in stored_rows(A, Int(j)))) ?
    Base.replace_with_centered_mark(text) : text

copy(A::Structured) = map_storage(copy, A)
similar(A::Structured, ::Type{T}) where {T} = map_storage(data -> similar(data, T), A)
AbstractMatrix{T}(A::Structured) where {T} = map_storage(data -> AbstractArray{T}(data), A)
AbstractArray{T}(A::Structured) where {T} = AbstractMatrix{T}(A)
Base.dataids(A::Union{Masked,HermOrSym,Diagonal}) = Base.dataids(parent(A))
Base.unaliascopy(A::Structured) = map_storage(Base.unaliascopy, A)
Base.zero(A::Structured) = map_storage(zero, with_stored_diagonal(A))
Base.real(A::Structured{<:Complex}) = map_storage(real, A)
Base.conj(A::Structured{<:Complex}) = map_storage(conj, A)
one(A::Union{Upper,Lower,HermOrSym}) = map_storage(one, A)
one(A::Banded{T}) where {T} = tabulate((i, j) -> i == j ? one(T) : zero(one(T)), structure(A), size(A, 1))

function copyto!(dest::SymTridiagonal, source::SymTridiagonal)
    copyto!(dest.dv, source.dv)
    copyto!(dest.ev, diag(source, 1))
    return dest
end

copyto!(dest::HermOrSym, source::HermOrSym) = (copyto!(dest.data, unwrapped(source)); dest)

Base.permutedims(A::Banded{<:Number}) = copy(transpose(A))
oneunit(A::UnitTriangular) = map_storage(oneunit, A)

function Base.fill!(A::HermOrSym, x)
    A isa Hermitian && !isreal(x) && throw(ArgumentError("cannot fill Hermitian matrix with a non-hermitian value"))
    fill!(A.data, x)
    return A
end

Core.@each Kind (UpperTriangular, LowerTriangular, Symmetric, Hermitian) begin
    kron(A::Kind{<:Number}, B::Kind{<:Number}) = Kind(kron(unwrapped(A), unwrapped(B)))
end

Core.@each (op!, op) ((transpose!, transpose), (adjoint!, adjoint)) begin
    op!(A::Union{Upper,Lower}) = map_storage(data -> copyto!(A.data, copy(data)), op(A))
end

-(A::Structured) = map_storage(-, with_stored_diagonal(A))
*(x::Number, A::Structured) = scaled(data -> x * data, A, x)
*(A::Structured, x::Number) = scaled(data -> data * x, A, x)
/(A::Structured, x::Number) = scaled(data -> data / x, A, x)
\(x::Number, A::Structured) = scaled(data -> x \ data, A, x)
scaled(f, A, x) = A isa Hermitian && !(x isa Real) ? f(unwrapped(A)) : map_storage(f, with_stored_diagonal(A))

# A structure is named by a matrix type, or by one of these.
struct UpperBidiagonal end
struct LowerBidiagonal end

structure(::Diagonal) = Diagonal
structure(A::Bidiagonal) = A.uplo == 'U' ? UpperBidiagonal : LowerBidiagonal
structure(::SymTridiagonal) = SymTridiagonal
structure(::Tridiagonal) = Tridiagonal
structure(::Upper) = UpperTriangular
structure(::Lower) = LowerTriangular
structure(::UpperHessenberg) = UpperHessenberg

# The narrowest structure that holds both.
function common_structure(::Type{A}, ::Type{B}) where {A,B}
    (A === B || B === Diagonal) && return A
    A === Diagonal && return B
    both = Union{A,B}
    both <: Union{UpperBidiagonal,LowerBidiagonal,SymTridiagonal,Tridiagonal} && return Tridiagonal
    both <: Union{UpperBidiagonal,UpperTriangular} && return UpperTriangular
    both <: Union{LowerBidiagonal,LowerTriangular} && return LowerTriangular
    return UpperHessenberg <: both && !(LowerTriangular <: both || Matrix <: both) ? UpperHessenberg : Matrix
end

# The `n`×`n` matrix of structure `S` whose stored elements are `f(i, j)`.
function tabulate(f, ::Type{S}, n::Int) where {S}
    band(k) = [f(i + max(-k, 0), i + max(k, 0)) for i in 1:n-abs(k)]
    S === Diagonal && return Diagonal(band(0))
    S === UpperBidiagonal && return Bidiagonal(band(0), band(1), 'U')
    S === LowerBidiagonal && return Bidiagonal(band(0), band(-1), 'L')
    S === SymTridiagonal && return SymTridiagonal(band(0), band(1))
    S === Tridiagonal && return Tridiagonal(band(-1), band(0), band(1))
    elements = [f(i, j) for i in 1:n, j in 1:n]
    return S === Matrix ? elements : S(elements)
end

Core.@each op (+, -) begin
    function op(A::Structured, B::Structured)
        Base.promote_shape(A, B)
        if A isa Patterned && B isa Patterned && size(A, 1) == size(A, 2) && !wraps_sparse(A) && !wraps_sparse(B)
            return tabulate((i, j) -> op(A[i, j], B[i, j]), common_structure(structure(A), structure(B)), size(A, 1))
        end
        result = op(unwrapped(A), unwrapped(B))
        hermitian(X) = X isa Union{SelfAdjoint,Diagonal{<:Real}}
        symmetric(X) = X isa Union{Symmetric,SymTridiagonal,Diagonal{<:Number},Hermitian{<:Real}}
        (A isa Hermitian || B isa Hermitian) && hermitian(A) && hermitian(B) && return Hermitian(result)
        return symmetric(A) && symmetric(B) ? Symmetric(result) : result
    end
end

function *(A::Union{Banded,Upper,Lower}, B::Union{Banded,Upper,Lower})
    n = size(A, 1)
    (wraps_sparse(A) || wraps_sparse(B)) && return multiply(A, B, (n, n))
    check_inner_sizes(A, B)
    if A isa Diagonal || B isa Diagonal
        S = structure(A isa Diagonal ? B : A)
        element(i, j) = A isa Diagonal ? A.diag[i] * B[i, j] : A[i, j] * B.diag[j]
        return tabulate(element, S === SymTridiagonal ? Tridiagonal : S, n)
    end
    C = mul!(Matrix{product_eltype(A, B)}(undef, n, n), A, B)
    A isa UnitUpperTriangular && B isa UnitUpperTriangular && return UnitUpperTriangular(C)
    A isa UnitLowerTriangular && B isa UnitLowerTriangular && return UnitLowerTriangular(C)
    return A isa Upper && B isa Upper ? UpperTriangular(C) : A isa Lower && B isa Lower ? LowerTriangular(C) : C
end

# The elements of the band, and a zero to stand for any outside it.
function band_elements(A::Banded)
    elements = eltype(A)[A[i, j] for j in 1:size(A, 2) for i in stored_rows(A, j)]
    return length(elements) < length(A) && eltype(A) <: Number ? push!(elements, zero(eltype(A))) : elements
end

Base.iszero(A::Banded) = all(iszero, band_elements(A))
Base.sum(A::Banded{<:Number}; dims=:, options...) =
    dims isa Colon ? sum(band_elements(A); options...) : sum(identity, A; dims, options...)

function ==(A::Banded, B::Banded)
    size(A) == size(B) || return false
    n = size(A, 1)
    return all(A[i, j] == B[i, j] for j in 1:n for i in max(1, j - 1):min(n, j + 1))
end

# Broadcasting keeps the structure when only such matrices and scalars take part, and zeros stay zeros.

struct StructuredMatrixStyle <: Broadcast.AbstractArrayStyle{2} end

StructuredMatrixStyle(::Val{N}) where {N} = Broadcast.DefaultArrayStyle{N}()
Broadcast.BroadcastStyle(::Type{<:Union{Banded{T},Upper{T},Lower{T}}}) where {T<:Number} = StructuredMatrixStyle()
Broadcast.BroadcastStyle(style::StructuredMatrixStyle, ::Broadcast.DefaultArrayStyle{N}) where {N} =
    N == 0 ? style : Broadcast.DefaultArrayStyle{max(N, 2)}()

similar(bc::Broadcast.Broadcasted{StructuredMatrixStyle}, ::Type{T}) where {T} = similar(Array{T}, axes(bc))

function copy(bc::Broadcast.Broadcasted{StructuredMatrixStyle})
    flat = Broadcast.flatten(bc)
    n = length(axes(bc)[1])
    if n > 0 && all(x -> x isa Union{Number,Ref} || x isa Patterned && size(x, 1) == n, flat.args)
        off_band = flat.f(map(x -> x isa Patterned ? zero(eltype(x)) : x[], flat.args)...)
        if off_band isa Number && iszero(off_band)
            S = mapreduce(x -> x isa Patterned ? structure(x) : Diagonal, common_structure, flat.args)
            return tabulate((i, j) -> bc[i, j], S, n)
        end
    end
    return copy(Broadcast.Broadcasted(Broadcast.DefaultArrayStyle{2}(), bc.f, bc.args, bc.axes))
end

Base.map(f, A::Patterned{<:Number}) = f.(A)
