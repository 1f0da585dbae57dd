# Products of vectors and matrices of any element type.

dot(x::Number, y::Number) = conj(x) * y
dot(x, A, y) = dot(x, A * y)
const ⋅ = dot

function dot(xs, ys)
    check_same_length(xs, ys)
    isempty(xs) && return dot(zero(eltype(xs)), zero(eltype(ys)))
    return sum_of_products(dot, xs, ys)
end

function check_same_length(xs, ys)
    length(xs) == length(ys) && return nothing
    throw(DimensionMismatch("first array has length $(length(xs)) which does not match the length of the second, " *
        "$(length(ys))."))
end

function sum_of_products(times, xs, ys)
    product = times(first(xs), first(ys))
    total = zero(product + product)
    for (x, y) in zip(xs, ys)
        total += times(x, y)
    end
    return total
end

matprod(x, y) = x * y + x * y
product_eltype(A, B) = promote_op(matprod, eltype(A), eltype(B))

*(A::AbstractMatrix, B::AbstractMatrix) = mul!(similar(B, product_eltype(A, B), (size(A, 1), size(B, 2))), A, B)
*(A::AbstractMatrix, v::AbstractVector) = mul!(similar(v, product_eltype(A, v), (size(A, 1),)), A, v)
*(v::AbstractVector, A::AbstractMatrix) = reshape(v, length(v), 1) * A
*(v::AbstractVector, row::AdjOrTransAbsVec) = v .* row
*(row::AdjOrTransAbsVec, A::AbstractMatrix) = wrapper_op(row)(wrapper_op(row)(A) * row.parent)
*(u::AdjOrTransAbsVec, v::AdjOrTransAbsVec) = throw(MethodError(*, (u, v)))

function *(row::AdjOrTransAbsVec, v::AbstractVector)
    check_same_length(row, v)
    return isempty(v) ? zero(product_eltype(row, v)) : sum_of_products(*, row, v)
end

function check_product_sizes(C, A, B)
    if size(A, 2) != size(B, 1)
        second = B isa AbstractVector ? "a vector of length $(length(B))" : "a matrix of size $(size(B))"
        reason = B isa AbstractVector ?
                 "The second dimension of the matrix: $(size(A, 2)), does not match the length of the vector: " *
                     "$(length(B))." :
                 "The second dimension of the first matrix: $(size(A, 2)), does not match the first dimension of the " *
                     "second matrix: $(size(B, 1))."
        throw(DimensionMismatch("incompatible dimensions for matrix multiplication: tried to multiply a matrix of " *
            "size $(size(A)) with $second. $reason"))
    end
    if (size(C, 1), size(C, 2)) != (size(A, 1), size(B, 2))
        throw(DimensionMismatch("incompatible destination size: the destination of size $(size(C)) is incompatible " *
            "with the " *
                                "product of arrays of sizes $(size(A)) and $(size(B))."))
    end
    return nothing
end

function mul!(C::AbstractVecOrMat, A::AbstractVecOrMat, B::AbstractVecOrMat)
    require_one_based_indexing(C, A, B)
    check_product_sizes(C, A, B)
    if Base.mightalias(C, A) || Base.mightalias(C, B)
        isempty(C) || throw(ArgumentError("output matrix must not be aliased with input matrix"))
    end
    size(A, 2) == 0 && return fill!(C, zero(eltype(C)))
    multiply_into!(C, A, B)
    return C
end

@inline entry(A::AbstractMatrix, i::Int, j::Int) = A[i, j]
@inline entry(v::AbstractVector, i::Int, ::Int) = v[i]

const FloatMatrix = Union{AdjOrTrans{Float64,<:StridedMatrix{Float64}},StridedMatrix{Float64}}

multiply_into!(C, A, B) = multiply_by_entries!(C, A, B)

# Julia multiplies 2×2 and 3×3 matrices without fusing, and all others with.
function multiply_into!(C::Matrix{Float64}, A::FloatMatrix, B::FloatMatrix)
    (isempty(C) || size(A) === size(B) && size(A, 1) <= 3) && return multiply_by_entries!(C, A, B)
    left, right = convert(Matrix{Float64}, A), convert(Matrix{Float64}, B)
    return native(:matrix_product, Nothing, C.store, left.store, right.store, size(A, 1))
end

function multiply_by_entries!(C, A, B)
    for j in 1:size(B, 2), i in 1:size(A, 1)
        product = entry(A, i, 1) * entry(B, 1, j)
        total = zero(product + product) + product
        for k in 2:size(A, 2)
            total += entry(A, i, k) * entry(B, k, j)
        end
        C[i, j] = total
    end
    return nothing
end

function mul!(C::AbstractArray, A, B, α::Number, β::Number)
    product = A * B
    Base.promote_shape(C, product)
    return iszero(β) ? (C .= product .* α) : (C .= product .* α .+ C .* β)
end

mul!(C::AbstractArray, A::Union{Number,AbstractArray}, B::Union{Number,AbstractArray}) = mul!(C, A, B, true, false)
Base.muladd(A::AbstractMatrix, B::AbstractVecOrMat, z::Union{Number,AbstractArray}) = A * B .+ z

function checksquare(A)
    size(A, 1) == size(A, 2) || throw(DimensionMismatch("matrix is not square: dimensions are $(size(A))"))
    return size(A, 1)
end

Core.@each f (one, oneunit) begin
    function f(A::AbstractMatrix{T}) where {T}
        size(A, 1) == size(A, 2) || throw(DimensionMismatch("multiplicative identity defined only for square matrices"))
        unit = f(T)
        identity_matrix = fill!(similar(A, typeof(unit)), zero(unit))
        for i in axes(A, 1)
            identity_matrix[i, i] = unit
        end
        return identity_matrix
    end
end

Base.isone(A::AbstractMatrix) = size(A, 1) == size(A, 2) && A == one(A)

function ^(A::AbstractMatrix, p::Integer)
    checksquare(A)
    p < 0 && return inv(A)^-p
    p == 0 && return one(A)
    square = convert(AbstractArray{product_eltype(A, A)}, copy(A))
    while iseven(p)
        square *= square
        p >>= 1
    end
    power = square
    while (p >>= 1) > 0
        square *= square
        isodd(p) && (power *= square)
    end
    return power
end

function kron(A::AbstractVecOrMat, B::AbstractVecOrMat)
    m, n = size(B, 1), size(B, 2)
    K = [entry(A, cld(i, m), cld(j, n)) * entry(B, mod1(i, m), mod1(j, n)) for i in 1:size(A, 1)*m, j in 1:size(A, 2)*n]
    return A isa AbstractVector && B isa AbstractVector ? vec(K) : K
end

kron(A::AbstractVecOrMat, x::Number) = A * x
kron(x::Number, A::AbstractVecOrMat) = x * A
kron!(C::AbstractVecOrMat, A, B) = Base.copyto_axcheck!(C, kron(A, B))
