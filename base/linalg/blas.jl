# The common routines of BLAS, by their own names.
module BLAS

using ..LinearAlgebra: LinearAlgebra, Hermitian, LowerTriangular, Symmetric, UnitLowerTriangular, UnitUpperTriangular,
    UpperTriangular, axpby!, axpy!, copytrito!, mul!, norm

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
geru!(α, x, y, A) = mul!(A, x, transpose(y), α, true)
rot!(n::Integer, x, x_step::Integer, y, y_step::Integer, c, s) =
    (LinearAlgebra.rotate!(strided(n, x, x_step), strided(n, y, y_step), c, s); (x, y))

strided(n::Integer, x, step::Integer) = view(x, range(step < 0 ? 1 - (n - 1) * step : 1; step, length=n))

Core.@each f (nrm2, asum, iamax) begin
    f(n::Integer, x, step::Integer) = f(strided(n, x, step))
end

Core.@each f (dot, dotc, dotu) begin
    f(n::Integer, x, x_step::Integer, y, y_step::Integer) = f(strided(n, x, x_step), strided(n, y, y_step))
end

scal!(n::Integer, α, x, step::Integer) = (scal!(α, strided(n, x, step)); x)
scal(n::Integer, α, x, step::Integer) = scal!(n, α, copy(x), step)
blascopy!(n::Integer, x, x_step::Integer, y, y_step::Integer) = (copyto!(strided(n, y, y_step), strided(n, x, x_step)); y)

# The factors of a product in which `A` is on this side.
on_side(side::AbstractChar, A, B) =
    side == 'L' ? (A, B) : side == 'R' ? (B, A) : throw(ArgumentError("side argument must be either 'L' (left hand multiply) or 'R' (right hand multiply), got '$side'"))

Core.@each (Kind, op, mv, mv!, mm, mm!, rank_one!, rank_k, rank_k!, rank_2k, rank_2k!) (
    (Symmetric, transpose, symv, symv!, symm, symm!, syr!, syrk, syrk!, syr2k, syr2k!),
    (Hermitian, adjoint, hemv, hemv!, hemm, hemm!, her!, herk, herk!, her2k, her2k!),
) begin
    mv!(uplo, α, A, x, β, y) = mul!(y, Kind(A, Symbol(uplo)), x, α, β)
    mv(uplo, α, A, x) = mv!(uplo, α, A, x, false, similar(x))
    mv(uplo, A, x) = mv(uplo, true, A, x)
    mm!(side, uplo, α, A, B, β, C) = mul!(C, on_side(side, Kind(A, Symbol(uplo)), B)..., α, β)
    mm(side, uplo, α, A, B) = mm!(side, uplo, α, A, B, false, similar(B))
    mm(side, uplo, A, B) = mm(side, uplo, true, A, B)
    rank_one!(uplo, α, x, A) = rank_k!(uplo, 'N', α, x, true, A)
    rank_k!(uplo, form, α, A, β, C) = (X = oriented(form, A); update_triangle!(C, uplo, α * X * op(X), β))
    rank_k(uplo, form, α, A) = rank_k!(uplo, form, α, A, false, square_for(form, A))
    rank_k(uplo, form, A) = rank_k(uplo, form, true, A)
    rank_2k!(uplo, form, α, A, B, β, C) = (P = α * oriented(form, A) * op(oriented(form, B)); update_triangle!(C, uplo, P + op(P), β))
    rank_2k(uplo, form, α, A, B) = rank_2k!(uplo, form, α, A, B, false, square_for(form, A))
    rank_2k(uplo, form, A, B) = rank_2k(uplo, form, true, A, B)
end

square_for(form, A) = (n = size(oriented(form, A), 1); zeros(eltype(A), n, n))
update_triangle!(C, uplo, product, β) = copytrito!(C, iszero(β) ? product : product + β * C, uplo)

function triangle(uplo, form, diagonal, A)
    Kinds = LinearAlgebra.char_uplo(uplo) == 'U' ? (UpperTriangular, UnitUpperTriangular) : (LowerTriangular, UnitLowerTriangular)
    return oriented(form, Kinds[diagonal == 'U' ? 2 : 1](A))
end

trmv(uplo, form, diagonal, A, x) = triangle(uplo, form, diagonal, A) * x
trsv(uplo, form, diagonal, A, x) = triangle(uplo, form, diagonal, A) \ x
trmm(side, uplo, form, diagonal, α, A, B) = α * *(on_side(side, triangle(uplo, form, diagonal, A), B)...)
trsm(side, uplo, form, diagonal, α, A, B) = α * (side == 'L' ? (\) : (/))(on_side(side, triangle(uplo, form, diagonal, A), B)...)

Core.@each (f!, f) ((trmv!, trmv), (trsv!, trsv), (trmm!, trmm), (trsm!, trsm)) begin
    f!(args...) = copyto!(args[end], f(args...))
end

end
