# Products of vectors and matrices of any element type.

dot(x::Number, y::Number) = conj(x) * y
dot(x, A, y) = dot(x, A * y)
const ⋅ = dot

function dot(xs, ys)
    if xs isa Array{<:BlasFloat} && typeof(xs) === typeof(ys)
        length(xs) == length(ys) ||
            throw(DimensionMismatch("dot product arguments have lengths $(length(xs)) and $(length(ys))"))
        xs isa Array{Float64} && return float_dot(xs, ys)
    end
    (eltype(xs), eltype(ys)) === (typeof(xs), typeof(ys)) && throw_endless("dot", "an element")
    check_same_length(xs, ys)
    isempty(xs) && return dot(zero(eltype(xs)), zero(eltype(ys)))
    return sum_of_products(dot, xs, ys)
end

function float_dot(xs::Array{Float64}, ys::Array{Float64})
    length(xs) > SHORT_LOOP && owns_store(xs) && owns_store(ys) && return native_dot(xs, ys)
    total = 0.0
    for i in 1:length(xs)
        total += xs[i] * ys[i]
    end
    return total
end

function check_same_length(xs, ys)
    length(xs) == length(ys) && return nothing
    xs isa AbstractArray && ys isa AbstractArray || throw(DimensionMismatch("x and y are of different lengths!"))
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

*(A::AbstractMatrix, B::AbstractMatrix) = multiply(A, B, (size(A, 1), size(B, 2)))
*(A::AbstractMatrix, v::AbstractVector) = multiply(A, v, (size(A, 1),))
*(v::AbstractVector, A::AbstractMatrix) = reshape(v, length(v), 1) * A
*(v::AbstractVector, row::AdjOrTransAbsVec) = v .* row
*(row::AdjOrTransAbsVec, A::AbstractMatrix) = wrapper_op(row)(wrapper_op(row)(A) * row.parent)
*(u::AdjOrTransAbsVec, v::AdjOrTransAbsVec) = throw(MethodError(*, (u, v)))

function *(row::AdjOrTransAbsVec, v::AbstractVector)
    row.parent isa Vector{Float64} && v isa Vector{Float64} && return dot(row.parent, v)
    check_same_length(row, v)
    return isempty(v) ? zero(product_eltype(row, v)) : sum_of_products(*, row, v)
end

multiply(A, B, dims::Dims) = mul!(similar(B, product_eltype(A, B), dims), A, B)

function check_inner_sizes(A, B)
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
    return nothing
end

function check_product_sizes(C, A, B)
    check_inner_sizes(A, B)
    if (size(C, 1), size(C, 2)) != (size(A, 1), size(B, 2))
        throw(DimensionMismatch("incompatible destination size: the destination of size $(size(C)) is incompatible " *
            "with the product of arrays of sizes $(size(A)) and $(size(B))."))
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

function multiply_into!(C, A, B)
    m, n, inner = size(A, 1), size(B, 2), size(A, 2)
    if A isa Banded || B isa Banded
        multiply_bands!(C, A, B)
    elseif eltype(C) <: NativeFloat && Union{eltype(A),eltype(B)} <: Union{NativeFloat,Int,Bool} &&
           m * n * inner > SMALL_PRODUCT
        Core.opaque(native_product!)(C, A, B)
    elseif C isa Matrix{Float64} && A isa FloatMatrix && B isa FloatMatrix && owns_store(C) && m * n > 0 &&
           !(m == n == inner <= 3)
        # Julia multiplies 2×2 and 3×3 matrices without fusing, and all others with.
        native(:matrix_product, Nothing, C.store, exact_store(Float64, A), exact_store(Float64, B), m)
    else
        multiply_by_entries!(C, A, B)
    end
    return nothing
end

function multiply_bands!(C, A, B)
    below, above = bandwidths(A)
    for j in 1:size(B, 2), i in 1:size(A, 1)
        rows = stored_rows(B, j)
        from, to = max(first(rows), i - below), min(last(rows), i + above)
        total = from <= to ? entry(A, i, from) * entry(B, from, j) : zero(eltype(C))
        for k in from+1:to
            total += entry(A, i, k) * entry(B, k, j)
        end
        C[i, j] = total
    end
    return nothing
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
    product isa UniformScaling && (product = product(checksquare(C)))
    Base.promote_shape(C, product)
    return iszero(β) ? (C .= product .* α) : (C .= product .* α .+ C .* β)
end

mul!(C::AbstractArray, A::Union{Number,AbstractArray}, B::Union{Number,AbstractArray}) = mul!(C, A, B, true, false)
Base.muladd(A::AbstractMatrix, B::AbstractVecOrMat, z::Union{Number,AbstractArray}) = A * B .+ z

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
    A isa Diagonal && return Diagonal(A.diag .^ p)
    A isa HermOrSym && return map_storage(_ -> unwrapped(A)^p, A)
    A isa SymTridiagonal{<:Real} && return Symmetric(Matrix(A)^p)
    if p < 0 && eltype(A) <: Integer
        isone(A) || isone(-A) || throw(DomainError(p, "Cannot raise an integer matrix to a negative power $p. Write " *
            "float(x)^$p or Rational.(x)^$p."))
        return A^-p
    end
    p < 0 && return inv(A)^-p
    p == 0 && return one(A)
    square = convert(AbstractArray{p isa BigInt ? promote_op(^, product_eltype(A, A), BigInt) : product_eltype(A, A)}, copy(A))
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
    A isa AdjOrTransAbsVec && B isa AdjOrTransAbsVec && return wrapper_op(A)(wrapper_op(A).(vec(K)))
    return A isa AbstractVector && B isa AbstractVector ? vec(K) : K
end

kron(A::AbstractVecOrMat, x::Number) = A * x
kron(x::Number, A::AbstractVecOrMat) = x * A
kron!(C::AbstractVecOrMat, A, B) = Base.copyto_axcheck!(C, kron(A, B))

# A vector at the end is multiplied first, which is cheaper.
*(A::AbstractMatrix, B::AbstractMatrix, v::AbstractVector) = A * (B * v)

lmul!(A, B::AbstractArray) = copyto!(B, A * B)
rmul!(A::AbstractArray, B) = copyto!(A, A * B)
lmul!(x::Number, A::AbstractArray) = update_elements!(a -> x * a, A)
rmul!(A::AbstractArray, x::Number) = update_elements!(a -> a * x, A)

function update_elements!(f, A)
    A isa Structured ? map_storage(data -> map!(f, data, data), A) : map!(f, A, A)
    return A
end

function cross(a::AbstractVector, b::AbstractVector)
    length(a) == length(b) == 3 || throw(DimensionMismatch("cross product is only defined for vectors of length 3"))
    a1, a2, a3 = a
    b1, b2, b3 = b
    return [a2 * b3 - a3 * b2, a3 * b1 - a1 * b3, a1 * b2 - a2 * b1]
end

const × = cross
