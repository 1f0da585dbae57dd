minor(A::AbstractMatrix, i::Int, j::Int) = A[setdiff(axes(A, 1), i), setdiff(axes(A, 2), j)]

# Expansion by minors needs no division. Remembering each set of columns takes it from n! steps to 2^n.
function expand_minors(A::Matrix{Any}, columns::Vector{Int}, known::Dict{Vector{Int},Any})
    isempty(columns) && return 1
    haskey(known, columns) && return known[columns]
    row, terms = size(A, 1) - length(columns) + 1, Any[]
    for (k, j) in enumerate(columns)
        is_zero(A[row, j]) && continue
        push!(terms, product_of(Any[isodd(k) ? 1 : -1, A[row, j], expand_minors(A, deleteat!(copy(columns), k), known)]))
    end
    return known[columns] = sum_of(terms)
end

const Square = Union{Matrix{Num},SubArray{Num,2},SparseArrays.SparseMatrixCSC{Num},LinearAlgebra.Adjoint{Num,Matrix{Num}},
    LinearAlgebra.Transpose{Num,Matrix{Num}},LinearAlgebra.Symmetric{Num,Matrix{Num}}}

function LinearAlgebra.det(A::Square)
    n = LinearAlgebra.checksquare(A)
    return Num(expand_minors(Any[a.val for a in A], collect(1:n), Dict{Vector{Int},Any}()))
end

function Base.inv(A::Square)
    determinant = LinearAlgebra.det(A)
    iszero(expand(determinant)) && throw(LinearAlgebra.SingularException(size(A, 1)))
    return Num[(-1)^(i + j) * LinearAlgebra.det(minor(A, j, i)) / determinant for i in axes(A, 1), j in axes(A, 2)]
end

# The pivot is the simplest entry that is not zero.
function LinearAlgebra.lu(A::Matrix{Num}; check::Bool=true)
    F, pivots, info = copy(A), Int[], 0
    for k in 1:minimum(size(A))
        i = argmin(i -> iszero(expand(F[i, k])) ? typemax(Int) : size_of(F[i, k].val), k:size(A, 1))
        push!(pivots, i)
        F[[k, i], :] = F[[i, k], :]
        iszero(expand(F[k, k])) && (info == 0 && (info = k); continue)
        for row in k+1:size(A, 1)
            F[row, k] /= F[k, k]
            F[row, k+1:end] -= F[row, k] * F[k, k+1:end]
        end
    end
    return check && info > 0 ? throw(LinearAlgebra.SingularException(info)) : LinearAlgebra.LU(F, pivots, info)
end

\(A::Square, b::AbstractVecOrMat) = simplify_fractions(inv(Matrix(A)) * b)
\(A::Matrix{<:Union{Integer,Rational,AbstractFloat}}, b::VecOrMat{Num}) = Num.(A) \ b
LinearAlgebra.norm(xs::Array{Num}) = sqrt(sum(abs2, xs))

residual(e::Equation) = Num(sub(e.lhs, e.rhs))
residual(x) = Num(x)

isaffine(f, xs) = !any(occurs(value(x), a.val) for a in expand(gradient(f, xs)), x in xs)
islinear(f, xs) = isaffine(f, xs) && iszero(expand(substitute(f, [x => 0 for x in xs])))

"`a`, `b`, and whether `f` is `a * x + b`."
function linear_expansion(f, x)
    g = residual(f)
    return isaffine(g, [x]) ? (expand(derivative(g, x)), substitute(g, x => 0), true) : (0, 0, false)
end

"Solves equations, or expressions taken to equal zero, that are linear in the unknowns."
function symbolic_linear_solve(equations::AbstractVector, unknowns::AbstractVector; simplify=false)
    residuals = map(residual, equations)
    A = expand(jacobian(residuals, unknowns))
    all(f -> isaffine(f, unknowns), residuals) || throw(ArgumentError("the equations are not linear in the unknowns"))
    return finish(A \ -substitute(residuals, [x => 0 for x in unknowns]), simplify)
end

symbolic_linear_solve(equation, unknown; options...) = only(symbolic_linear_solve([equation], [unknown]; options...))
const solve_for = symbolic_linear_solve

scalarize(x) = x
