# Functions of square matrices.

# `f` of a Hermitian matrix, through its eigenvalues, which are made complex unless all are `in_domain`.
function spectral(f, A::AbstractMatrix, in_domain=Returns(true))
    values, vectors = eigen(A isa SelfAdjoint ? A : Hermitian(A))
    if f === sqrt  # rounding may have made a zero negative
        values = map(λ -> -length(values) * eps(maximum(abs, values)) <= λ < 0 ? zero(λ) : λ, values)
    end
    images = all(in_domain, values) ? f.(values) : f.(complex.(values))
    X = vectors * Diagonal(images) * vectors'
    is_complex(vectors) && is_complex(images) && return X
    wrapped = is_complex(vectors) || A isa Hermitian && !is_complex(images) ? Hermitian(X) : Symmetric(X)
    return A isa SelfAdjoint ? wrapped : Matrix(wrapped)
end

# Takes the short ways that there are for diagonal and Hermitian matrices, or else calls `general`.
function matrix_function(f, general, A::AbstractMatrix, in_domain=Returns(true))
    checksquare(A)
    A isa Diagonal && return Diagonal(f.(A.diag))
    A isa SelfAdjoint && return spectral(f, A, in_domain)
    A isa AdjOrTransAbsMat && f in (exp, sqrt, log, cbrt) && eltype(A) <: Real && return wrapper_op(A)(f(A.parent))
    B = float_copy(A)
    X = isdiag(B) && (is_complex(B) || all(in_domain, diag(B))) ? diagm(f.(diag(B))) :
        ishermitian(B) ? Core.opaque(spectral)(f, B, in_domain) : general(B)
    return A isa Upper ? UpperTriangular(X) : A isa Lower ? LowerTriangular(X) : X
end

# Higham's scaling and squaring: each degree of Padé approximant, and the largest norm that it serves.
const PADE_LIMITS = ((3, 0.015), (5, 0.25), (7, 0.95), (9, 2.1), (13, 5.4))

function pade_coefficients(degree::Int)
    coefficients = ones(degree + 1)
    for k in degree:-1:1
        coefficients[k] = Float64(Int128(coefficients[k+1]) * k * (2degree - k + 1) ÷ (degree - k + 1))
    end
    return coefficients
end

function exp!(A::Matrix{T}) where {T}
    T <: BlasFloat || throw(MethodError(exp, (A,)))
    check_finite(A)
    order, scales = balance!(A, true, true)
    size = opnorm(A, 1)
    degree, limit = PADE_LIMITS[something(findfirst(pair -> size <= pair[2], PADE_LIMITS), length(PADE_LIMITS))]
    squarings = size > limit ? ceil(Int, log2(size / limit)) : 0
    A /= T(2.0^squarings)
    coefficients, square, power = T.(pade_coefficients(degree)), A * A, one(A)
    even, odd = coefficients[1] * power, coefficients[2] * power
    for k in 3:2:degree
        power *= square
        axpy!(coefficients[k], power, even)
        axpy!(coefficients[k+1], power, odd)
    end
    odd = A * odd
    X = lu!(even - odd) \ (even + odd)
    for _ in 1:squarings
        X *= X
    end
    return (scales .* X ./ scales')[invperm(order), invperm(order)]
end

# `f` of the triangular Schur form. The result is real if `A` is and no real eigenvalue `leaves_reals`.
function through_schur(f, A::Matrix, leaves_reals=<(0))
    F = schur(A)
    stays_real = !is_complex(A) && !any(λ -> isreal(λ) && leaves_reals(real(λ)), F.values)
    T, Z = stays_real && isreal(F.values) ? F : Schur{Complex}(F)
    X = Z * f(T) * Z'
    return stays_real ? real(X) : X
end

function triangle_sqrt(T::Matrix)
    R = diagm(sqrt.(diag(T)))
    for j in axes(T, 2), i in j-1:-1:1
        rest = T[i, j]
        for k in i+1:j-1
            rest -= R[i, k] * R[k, j]
        end
        iszero(rest) || (R[i, j] = rest / (R[i, i] + R[j, j]))
    end
    return R
end

# Real eigenvalues take their real cube roots.
function triangle_cbrt(T::Matrix)
    R = diagm([isreal(λ) ? oftype(λ, cbrt(real(λ))) : λ^(one(real(λ)) / 3) for λ in diag(T)])
    square = R * R
    for j in axes(T, 2), i in j-1:-1:1
        between = i+1:j-1
        inner = transpose(R[i, between]) * R[between, j]
        rest = T[i, j] - R[i, i] * inner - transpose(R[i, between]) * square[between, j]
        iszero(rest) || (R[i, j] = rest / (square[i, i] + R[i, i] * R[j, j] + square[j, j]))
        square[i, j] = inner + R[i, j] * (R[i, i] + R[j, j])
    end
    return R
end

# Takes square roots until the matrix is near the identity, where the series of `2 * atanh` is quick.
function triangle_log(T::Matrix)
    check_nonsingular(T)
    R, roots = T, 0
    while opnorm(R - I, 1) > 0.25
        R, roots = triangle_sqrt(R), roots + 1
    end
    term = (R - I) / (R + I)
    square, total, k = term * term, term, 1
    while opnorm(term, 1) > eps(opnorm(total, 1))
        term, k = term * square, k + 2
        total += term / k
    end
    total *= oftype(real(T[1]), 2)^(roots + 1)
    total[diagind(total)] = log.(diag(T))
    return total
end

Base.exp(A::AbstractMatrix) = matrix_function(exp, exp!, A)
Base.sqrt(A::AbstractMatrix) = matrix_function(sqrt, B -> through_schur(triangle_sqrt, B), A, >=(0))
Base.log(A::AbstractMatrix) = matrix_function(log, B -> through_schur(triangle_log, B), A, >=(0))
Base.cbrt(A::Union{AbstractMatrix{<:Real},Hermitian}) = matrix_function(cbrt, B -> through_schur(triangle_cbrt, B, Returns(false)), A)
Base.cis(A::AbstractMatrix) = matrix_function(cis, B -> exp(im * B), A)
Base.cos(A::AbstractMatrix) = matrix_function(cos, B -> is_complex(B) ? cosh(im * B) : real(cis(B)), A)
Base.sin(A::AbstractMatrix) = matrix_function(sin, B -> is_complex(B) ? -im * sinh(im * B) : imag(cis(B)), A)
Base.tan(A::AbstractMatrix) = matrix_function(tan, B -> sin(B) / cos(B), A)
Base.sincos(A::AbstractMatrix) = (sin(A), cos(A))
Base.cosh(A::AbstractMatrix) = matrix_function(cosh, B -> (exp(B) + exp(-B)) / 2, A)
Base.sinh(A::AbstractMatrix) = matrix_function(sinh, B -> (exp(B) - exp(-B)) / 2, A)
Base.tanh(A::AbstractMatrix) = matrix_function(tanh, B -> sinh(B) / cosh(B), A)

import ..Base: acos, asin, atan, acosh, asinh, atanh, sec, csc, cot, sech, csch, coth, asec, acsc, acot, asech, acsch, acoth

# Real eigenvalues stay exactly real, so that rounding cannot scatter them on both sides of a branch cut.
through_complex_schur(f, A::Matrix) = ((T, Z) = Schur{Complex}(schur(A)); Z * f(T) * Z')

within_unit(x) = -1 <= x <= 1

Core.@each (f, in_domain, formula) ((acos, within_unit, X -> -im * log(X + im * sqrt(I - X^2))),
                                    (asin, within_unit, X -> -im * log(im * X + sqrt(I - X^2))),
                                    (atan, Returns(true), X -> (log(I + im * X) - log(I - im * X)) / 2im),
                                    (acosh, >=(1), X -> log(X + sqrt(X - I) * sqrt(X + I))),
                                    (asinh, Returns(true), X -> log(X + sqrt(X^2 + I))),
                                    (atanh, within_unit, X -> (log(I + X) - log(I - X)) / 2)) begin
    f(A::AbstractMatrix) = matrix_function(f, B -> through_complex_schur(formula, B), A, in_domain)
end

Core.@each (f, g, inverse_f, inverse_g) ((sec, cos, asec, acos), (csc, sin, acsc, asin), (cot, tan, acot, atan),
                                         (sech, cosh, asech, acosh), (csch, sinh, acsch, asinh),
                                         (coth, tanh, acoth, atanh)) begin
    f(A::AbstractMatrix) = A isa Diagonal ? Diagonal(f.(A.diag)) : inv(g(A))
    inverse_f(A::AbstractMatrix) = A isa Diagonal ? Diagonal(inverse_f.(A.diag)) : inverse_g(inv(A))
end

Core.@each f (exp, Base.expm1, log, Base.log1p, sqrt, cbrt, cis, sin, cos, tan, sinh, cosh, tanh, asin, acos, atan, asinh, acosh,
              atanh, sec, csc, cot, sech, csch, coth, asec, acsc, acot, asech, acsch, acoth) begin
    (::typeof(f))(J::UniformScaling) = UniformScaling(f(J.λ))
end

^(b::Number, A::AbstractMatrix) = exp(log(b) * A)
^(::Irrational{:ℯ}, A::AbstractMatrix) = exp(A)

function ^(A::AbstractMatrix, p::Number)
    p isa Real && isinteger(p) && return float(A)^Integer(p)
    general(B) = p == 1 // 2 ? sqrt(B) : p isa Real ? B^floor(Int, p) * exp((p - floor(p)) * log(B)) : exp(p * log(B))
    return matrix_function(λ -> λ^p, general, A, >=(0))
end
