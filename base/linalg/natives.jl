# Calls to the natives of luart/linalg. The image is built without those, so small sizes must never
# reach them.

const BlasInt = Int
const BlasReal = Union{Float32,Float64}
const BlasComplex = Union{ComplexF32,ComplexF64}
const BlasFloat = Union{BlasReal,BlasComplex}
const NativeFloat = Union{Float64,ComplexF64}

# Up to this order, a matrix is factored in Julia.
const SMALL_ORDER = 8
# Up to this order, eigenvectors and singular vectors are found by LAPACK's steps, for their signs.
const SMALL_SPECTRUM = 25
# Up to this many multiplications, a product is summed in order.
const SMALL_PRODUCT = 512
# Up to this length, a loop in Julia costs no more than a call.
const SHORT_LOOP = 32

is_complex(A) = eltype(A) <: Complex
owns_store(A) = A isa Array && store_length(A.store) == length(A)

# Whether a native may work on `A` in place.
goes_native(A, order::Int=SMALL_ORDER) = eltype(A) <: NativeFloat && size(A, 1) > order && !isempty(A) && owns_store(A)

exact_store(::Type{T}, A) where {T} = (eltype(A) === T && owns_store(A) ? A : dense_copy(T, A)).store

dense_copy(::Type{T}, A) where {T} = copyto!(Array{T}(undef, size(A)), A)

# A store, its number of rows, and a letter for how to read it.
function operand(::Type{T}, A) where {T}
    A isa AdjOrTrans && return (exact_store(T, A.parent), size(A, 2), A isa Adjoint ? UInt8('C') : UInt8('T'))
    return (exact_store(T, A), size(A, 1), UInt8('N'))
end

function native_product!(C::AbstractArray{T}, A, B) where {T}
    owns_store(C) || return copyto!(C, native_product!(Array{T}(undef, size(C)), A, B))
    native(:linalg_product, Nothing, is_complex(C), C.store, operand(T, A), operand(T, B))
    return C
end

native_dot(x::Array, y::Array) = native_pure(:linalg_dot, Float64, x.store, y.store)
native_lu!(A, pivots) = native(:linalg_lu, Bool, is_complex(A), A.store, size(A, 1), pivots.store)
native_cholesky!(A, uplo::Char) = native(:linalg_cholesky, Bool, is_complex(A), A.store, size(A, 1), uplo == 'U')

native_solve!(A, upper::Bool, unit::Bool, B) =
    native(:linalg_solve_triangle, Nothing, is_complex(B), operand(eltype(B), A), upper, unit, B.store)

function native_reflect!(A, i::Int, j::Int, extent::Int, v, scale, from_left::Bool)
    block = (i + (j - 1) * size(A, 1), size(A, 1), extent)
    scales = eltype(A)[scale]
    native(:linalg_reflect, Nothing, is_complex(A), A.store, block, exact_store(eltype(A), v), scales.store, from_left)
end

# Divides by a power of two if squares of the elements could overflow or vanish, and gives it.
function rescale!(A)
    total = sum(abs, A)
    (iszero(total) || 1e-50 < total < 1e50) && return 1.0
    scale = 2.0^exponent(maximum(abs1, A))
    rdiv!(A, scale)
    return scale
end

function native_hermitian_eigen!(A, vectors::Bool)
    values, scale = zeros(size(A, 1)), rescale!(A)
    native(:linalg_hermitian_eigen, Bool, is_complex(A), A.store, values.store, vectors) || throw(LAPACKException(1))
    return values * scale
end

# Gives the eigenvalues and the eigenvectors, as `triangle_eigenvectors` does.
function native_eigen!(A::Matrix{T}, vectors::Bool) where {T}
    n, scale = size(A, 1), rescale!(A)
    parts = zeros(T, T <: Complex ? n : 2n)
    native(:linalg_eigen, Bool, is_complex(A), A.store, parts.store, vectors) || throw(LAPACKException(1))
    parts *= scale
    (T <: Complex || iszero(parts[n+1:end])) && return parts[1:n], A
    values, X, k = complex.(parts[1:n], parts[n+1:end]), complex(A), 1
    while k < n
        isreal(values[k]) && (k += 1; continue)
        vectors && (X[:, k] = complex.(A[:, k], sign(imag(values[k])) * A[:, k+1]))
        values[k] = complex(real(values[k]), abs(imag(values[k])))
        values[k+1] = conj(values[k])
        k += 2
    end
    return values, X
end

function native_svd!(A::Matrix{T}, left_count::Int, right_count::Int) where {T}
    (m, n), scale = size(A), rescale!(A)
    U, S, Vt = zeros(T, m, left_count), zeros(min(m, n)), zeros(T, right_count, n)
    native(:linalg_svd, Bool, is_complex(A), A.store, m, S.store, U.store, Vt.store) || throw(LAPACKException(1))
    return U, S * scale, Vt
end
