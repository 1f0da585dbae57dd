# Division by matrices, which picks a method by their structure.

function check_nonsingular(A::AbstractMatrix)
    A isa UnitTriangular && return
    for i in 1:size(A, 1)
        iszero(A[i, i]) && throw(SingularException(i))
    end
end

const Substitutable = Union{Diagonal,Bidiagonal,Upper,Lower}

function ldiv!(A::Substitutable, B::AbstractVecOrMat)
    check_rows(A, B)
    check_nonsingular(A)
    substitute!(A, B)
    return B
end

substitute!(A::Diagonal, B) = (B .= A.diag .\ B)
substitute!(A::Bidiagonal, B) = substitute_columns!(A, A.uplo == 'U', false, B)
substitute!(A::AbstractTriangular, B) = substitute_triangle!(A.data, A isa Upper, A isa UnitTriangular, B)

function substitute_triangle!(A, upper::Bool, unit::Bool, B)
    if eltype(A) <: NativeFloat && goes_native(B)
        Core.opaque(native_solve!)(A, upper, unit, B)
    else
        substitute_columns!(A, upper, unit, B)
    end
    return nothing
end

function substitute_columns!(A, upper::Bool, unit::Bool, B)
    n = size(A, 1)
    for column in 1:size(B, 2), j in (upper ? (n:-1:1) : (1:1:n))
        x = entry(B, j, column)
        if !unit
            # For several right sides, BLAS multiplies by the reciprocal.
            reciprocal = A isa StridedMatrix{<:BlasReal} && size(B, 2) > 1 && isfinite(inv(A[j, j]))
            x = reciprocal ? inv(A[j, j]) * x : A[j, j] \ x
        end
        B[j, column] = x
        rows = stored_rows(A, j)
        for i in (upper ? (first(rows):j-1) : (j+1:last(rows)))
            B[i, column] -= A[i, j] * x
        end
    end
    return nothing
end

\(A::AbstractVecOrMat, B::AbstractVecOrMat) = (check_rows(A, B); left_divide(A, B))

left_divide(v::AbstractVector, B) = pinv(v) * B

function left_divide(A::AbstractMatrix, B)
    size(A, 1) == size(A, 2) || return Core.opaque(least_squares)(A, B)::Array{<:Any,ndims(B)}
    istriu(A) && return left_divide(UpperTriangular(A), B)
    istril(A) && return left_divide(LowerTriangular(A), B)
    return lu(A) \ B
end

least_squares(A, B) = qr(A, ColumnNorm()) \ B
left_divide(A::Union{Tridiagonal,SymTridiagonal}, B) = lu(A) \ B
left_divide(A::HermOrSym, B) = unwrapped(A) \ B

function left_divide(A::Substitutable, B)
    if A isa Diagonal && B isa Union{Banded,Upper,Lower}
        return inv(A) * B
    elseif A isa Diagonal
        check_nonsingular(A)
        return A.diag .\ B
    end
    T = A isa UnitTriangular ? product_eltype(A, B) : quotient_type(value_type(A), value_type(B))
    X = ldiv!(A, dense_copy(T, B))
    B isa Substitutable || return X
    S = common_structure(structure(A), structure(B))
    A isa UnitTriangular && B isa UnitTriangular && S !== Matrix && return map_storage(Returns(X), A)
    return S <: Union{UpperTriangular,UpperBidiagonal} ? UpperTriangular(X) : S <: Union{LowerTriangular,LowerBidiagonal} ? LowerTriangular(X) : X
end

function /(A::AbstractVecOrMat, B::AbstractVecOrMat)
    size(A, 2) == size(B, 2) || throw(DimensionMismatch("Both inputs should have the same number of columns"))
    A isa TransposeAbsVec && return transpose(transpose(B) \ A.parent)
    return copy((B' \ A')')
end

/(x::Number, v::AbstractVector) = x * pinv(v)

ldiv!(x::Number, A::AbstractArray) = update_elements!(a -> x \ a, A)
rdiv!(A::AbstractArray, x::Number) = update_elements!(a -> a / x, A)
rdiv!(A::AbstractArray, B) = copyto!(A, A / B)
ldiv!(A::Union{Tridiagonal,UniformScaling}, B::AbstractVecOrMat) = copyto!(B, A \ B)
ldiv!(A::Union{SymTridiagonal,UpperHessenberg}, B::AbstractVecOrMat; shift::Number=false) = copyto!(B, (A + shift * I) \ B)
rdiv!(A::AbstractArray, B::Union{SymTridiagonal,UpperHessenberg}; shift::Number=false) = copyto!(A, A / (B + shift * I))
ldiv!(Y::AbstractArray, A, B::AbstractArray) = Base.copyto_axcheck!(Y, A \ B)

function inv(A::AbstractMatrix)
    checksquare(A)
    istriu(A) && return inv(UpperTriangular(A)).data
    istril(A) && return inv(LowerTriangular(A)).data
    return inv(lu(A))
end

inv(A::Diagonal) = (check_nonsingular(A); Diagonal(map(inv, A.diag)))
inv(A::Bidiagonal) = inv(A.uplo == 'U' ? UpperTriangular(A) : LowerTriangular(A))
inv(A::Union{Upper,Lower}) = (T = value_type(A); map_storage(_ -> A \ Matrix{quotient_type(T, T)}(I, size(A)), A))
inv(A::HermOrSym) = map_storage(_ -> inv(unwrapped(A)), A)
inv(A::AdjOrTransAbsMat) = wrapper_op(A)(inv(A.parent))

det(x::Number) = x
logabsdet(x::Number) = (log(abs(x)), sign(x))
det(A::Substitutable) = prod(det, diag(A))
logabsdet(A::Substitutable) = log_product(diag(A))
logabsdet(A::AbstractMatrix) = (checksquare(A); logabsdet(lu(A; check=false)))

Core.@each f (det, logabsdet) begin
    f(A::Union{SymTridiagonal,UpperHessenberg}; shift::Number=false) = invoke(f, Tuple{AbstractMatrix}, A + shift * I)
end

function det(A::AbstractMatrix)
    checksquare(A)
    T = value_type(A)
    T === BigInt && return det_bareiss(A)
    (istriu(A) || istril(A)) && return convert(quotient_type(T, T), prod(diag(A)))
    value = det(lu(A; check=false))
    return A isa Hermitian ? real(value) : value
end

# Elimination in which every division is exact.
function det_bareiss(matrix::AbstractMatrix{T}) where {T}
    A, n = dense_copy(T, matrix), checksquare(matrix)
    previous, negated = one(T), false
    for k in 1:n
        offset = findfirst(i -> !iszero(A[i, k]), k:n)
        offset === nothing && return zero(T)
        swap_rows!(A, k, k + offset - 1)
        negated ⊻= offset > 1
        for j in k+1:n, i in k+1:n
            A[i, j] = div(A[i, j] * A[k, k] - A[i, k] * A[k, j], previous)
        end
        previous = A[k, k]
    end
    return negated ? -previous : previous
end

factorize(A::Union{Number,Substitutable}) = A
factorize(A::SymTridiagonal) = ldlt(A)
factorize(A::Tridiagonal) = lu(A)
factorize(A::HermOrSym) = bunchkaufman(A)

function factorize(A::AbstractMatrix)
    size(A, 1) == size(A, 2) || return qr(A, ColumnNorm())
    isdiag(A) && return Diagonal(A)
    istriu(A) && return isbanded(A, 0, 1) ? Bidiagonal(A, :U) : UpperTriangular(A)
    istril(A) && return isbanded(A, -1, 0) ? Bidiagonal(A, :L) : LowerTriangular(A)
    isbanded(A, -1, 1) && return lu(Tridiagonal(A))
    return ishermitian(A) || issymmetric(A) ? bunchkaufman(A) : lu(A)
end
