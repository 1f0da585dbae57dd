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

function LinearAlgebra.det(A::Matrix{Num})
    n = LinearAlgebra.checksquare(A)
    return Num(expand_minors(Any[a.val for a in A], collect(1:n), Dict{Vector{Int},Any}()))
end

function Base.inv(A::Matrix{Num})
    determinant = LinearAlgebra.det(A)
    iszero(expand(determinant)) && throw(LinearAlgebra.SingularException(size(A, 1)))
    return Num[(-1)^(i + j) * LinearAlgebra.det(minor(A, j, i)) / determinant for i in axes(A, 1), j in axes(A, 2)]
end

\(A::Matrix{Num}, b::AbstractVecOrMat) = simplify_fractions(inv(A) * b)
\(A::Matrix{<:Union{Integer,Rational,AbstractFloat}}, b::VecOrMat{Num}) = Num.(A) \ b
LinearAlgebra.norm(xs::Array{Num}) = sqrt(sum(abs2, xs))

residual(e::Equation) = Num(sub(e.lhs, e.rhs))
residual(x) = Num(x)

"Solves equations, or expressions taken to equal zero, that are linear in the unknowns."
function symbolic_linear_solve(equations::AbstractVector, unknowns::AbstractVector; simplify=false)
    residuals = map(residual, equations)
    A = expand(jacobian(residuals, unknowns))
    any(occurs(value(x), a.val) for a in A, x in unknowns) && throw(ArgumentError("the equations are not linear in the unknowns"))
    return finish(A \ -substitute(residuals, [x => 0 for x in unknowns]), simplify)
end

symbolic_linear_solve(equation, unknown; options...) = only(symbolic_linear_solve([equation], [unknown]; options...))
const solve_for = symbolic_linear_solve

scalarize(x) = x
