# The common routines of BLAS, by their own names.
module BLAS

using ..LinearAlgebra: LinearAlgebra, mul!, norm, axpy!, axpby!

get_num_threads() = 1

# Matrices are always worked on by one thread.
set_num_threads(::Union{Integer,Nothing}) = nothing

function oriented(form::AbstractChar, A)
    form in "NTC" || throw(ArgumentError("trans argument must be 'N' (no transpose), 'T' (transpose), or 'C' " *
        "(conjugate transpose), got '$form'"))
    return form == 'N' ? A : form == 'T' ? transpose(A) : A'
end

dot(x, y) = LinearAlgebra.dot(x, y)
dotc(x, y) = LinearAlgebra.dot(x, y)
dotu(x, y) = transpose(vec(x)) * vec(y)
nrm2(x) = norm(x)
asum(x) = sum(LinearAlgebra.abs1, x)
iamax(x) = argmax(LinearAlgebra.abs1.(vec(x)))
scal!(α, x) = LinearAlgebra.rmul!(x, α)
scal(α, x) = x * α
gemv(form, A, x) = oriented(form, A) * x
gemv(form, α, A, x) = α * gemv(form, A, x)
gemv!(form, α, A, x, β, y) = mul!(y, oriented(form, A), x, α, β)
gemm(form_a, form_b, A, B) = oriented(form_a, A) * oriented(form_b, B)
gemm(form_a, form_b, α, A, B) = α * gemm(form_a, form_b, A, B)
gemm!(form_a, form_b, α, A, B, β, C) = mul!(C, oriented(form_a, A), oriented(form_b, B), α, β)
ger!(α, x, y, A) = mul!(A, x, y', α, true)

end
