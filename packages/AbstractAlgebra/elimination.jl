function swap_rows!(M::Matrix, a::Int, b::Int)
    for j in axes(M, 2)
        M[a, j], M[b, j] = M[b, j], M[a, j]
    end
end

"""
Fraction-free Gauss–Jordan elimination. Returns the reduced row echelon form times a scale, the pivot
columns, the scale, and the sign of the row swaps.
"""
function eliminate(A::Mat)
    is_domain(A.base) || error("elimination needs a ring without zero divisors, not $(A.base)")
    M, pivots, scale, sign = copy(A.entries), Int[], one(A.base), 1
    for column in 1:ncols(A)
        row = found = length(pivots) + 1
        while found <= nrows(A) && iszero(M[found, column])
            found += 1
        end
        found > nrows(A) && continue
        found == row || (swap_rows!(M, row, found); sign = -sign)
        pivot = M[row, column]
        for i in 1:nrows(A)
            i == row && continue
            factor = M[i, column]
            for j in 1:ncols(A)
                M[i, j] = divexact(pivot * M[i, j] - factor * M[row, j], scale)
            end
        end
        push!(pivots, column)
        scale = pivot
    end
    return Mat(A.base, M), pivots, scale, sign
end

rank(A::Mat) = length(eliminate(A)[2])

function det(A::Mat)
    n = side(A)
    is_domain(A.base) || return (-1)^n * constant_coefficient(charpoly(A))
    _, pivots, scale, sign = eliminate(A)
    return length(pivots) == n ? sign * scale : zero(A.base)
end

"The rank and the reduced row echelon form."
function rref(A::Mat)
    A.base isa Field || error("rref needs a matrix over a field")
    M, pivots, scale, _ = eliminate(A)
    return length(pivots), divexact(M, scale)
end

"The nullity and a matrix whose columns are independent solutions of `A * x == 0`."
function nullspace(A::Mat)
    M, pivots, scale, _ = eliminate(A)
    free = setdiff(1:ncols(A), pivots)
    N = zero_matrix(A.base, ncols(A), length(free))
    for (k, column) in enumerate(free)
        N[column, k] = scale
        foreach(row -> N[pivots[row], k] = -M[row, column], 1:length(pivots))
    end
    return length(free), A.base isa Field ? divexact(N, scale) : N
end

is_left(side::Symbol) = side in (:left, :right) ? side === :left : throw(ArgumentError("side must be :left or :right"))

"The Hermite form `H` of `A` over a Euclidean ring, and a unimodular `U` with `U * A == H`."
function hnf_with_transform(A::Mat)
    M = hnf(hcat(A, identity_matrix(A.base, nrows(A))))
    return M[:, 1:ncols(A)], M[:, ncols(A)+1:end]
end

function kernel(A::Mat; side::Symbol=:left)
    A.base isa Field && return is_left(side) ? transpose(nullspace(transpose(A))[2]) : nullspace(A)[2]
    is_left(side) || return transpose(kernel(transpose(A)))
    return hnf_with_transform(A)[2][rank(A)+1:end, :]
end

"An `X` with `X * A == B`, or `nothing`."
function left_solution(A::Mat, B::Mat)
    ncols(A) == ncols(B) || error("Incompatible matrix dimensions")
    H, U = hnf_with_transform(A)
    Y = zero_matrix(A.base, nrows(B), nrows(A))
    for row in 1:nrows(H)
        column = findfirst(!iszero, H[row, :])
        column === nothing && break
        for i in 1:nrows(B)
            Y[i, row] = divides(B[i, column] - sum(Y[i, k] * H[k, column] for k in 1:row), H[row, column])[2]
        end
    end
    return Y * H == B ? Y * U : nothing
end

function solution(A::Mat, B::Mat, side::Symbol)
    is_left(side) && return left_solution(A, B)
    X = left_solution(transpose(A), transpose(B))
    return X === nothing ? nothing : transpose(X)
end

function solution(A::Mat, b::AbstractVector, side::Symbol)
    X = left_solution(is_left(side) ? A : transpose(A), matrix(A.base, 1, length(b), b))
    return X === nothing ? nothing : X[1, :]
end

"An `x` with `x * A == b`, or with `A * x == b` if `side` is `:right`."
function solve(A::Mat, b; side::Symbol=:left)
    x = solution(A, b, side)
    return x === nothing ? throw(ArgumentError("Unable to solve linear system")) : x
end

can_solve(A::Mat, b; side::Symbol=:left) = solution(A, b, side) !== nothing

function can_solve_with_solution(A::Mat, b; side::Symbol=:left)
    x = solution(A, b, side)
    return x === nothing ? (false, zero_matrix(A.base, 0, 0)) : (true, x)
end

"The rank, a permutation `p`, and triangular `L` and `U` with `p * A == L * U`."
function lu(A::Mat)
    A.base isa Field || error("lu needs a matrix over a field")
    U, L, order, row = copy(A), zero_matrix(A.base, nrows(A), nrows(A)), collect(1:nrows(A)), 1
    for column in 1:ncols(A)
        found = findnext(!iszero, U[:, column], row)
        found === nothing && continue
        U, L, order[row], order[found] = swap_rows(U, row, found), swap_rows(L, row, found), order[found], order[row]
        for i in row+1:nrows(A)
            L[i, row] = divexact(U[i, column], U[row, column])
            reduce_row!(U.entries, i, row, column)
        end
        row += 1
    end
    return row - 1, inv(Perm(order)), L + 1, U
end

function Base.inv(A::Mat)
    n = side(A)
    if !is_domain(A.base)
        p = charpoly(A)
        return shift_right(p, 1)(A) * inv(-constant_coefficient(p))
    end
    M, pivots, scale, _ = eliminate(hcat(A, one(A)))
    pivots == 1:n && is_unit(scale) || throw(NotInvertibleError(A))
    return divexact(M[:, n+1:2n], scale)
end

# Berkowitz's method, which never divides and so works over any commutative ring.
function charpoly(S::PolyRing, A::Mat)
    p = one(S)
    for n in 1:side(A)
        column, row, corner = A[1:n-1, n:n], A[n:n, 1:n-1], A[1:n-1, 1:n-1]
        next = p * (gen(S) - A[n, n])
        for k in 1:n-1
            next -= (row*column)[1, 1] * shift_right(p, k)
            column = corner * column
        end
        p = next
    end
    return p
end

function minpoly(S::PolyRing, A::Mat)
    powers = [vec((A^k).entries) for k in 0:side(A)]
    relation = S(nullspace(Mat(A.base, reduce(hcat, powers)))[2][:, 1])
    return divexact(relation, leading_coefficient(relation))
end

charpoly(A::Mat) = charpoly(polynomial_ring(A.base)[1], A)
minpoly(A::Mat) = minpoly(polynomial_ring(A.base)[1], A)

euclidean_quotient(a::Integer, b::Integer) = fld(a, b)
euclidean_quotient(a::Poly, b::Poly) = div(a, b)
euclidean_quotient(a::Union{Rational,FieldElem}, b) = divexact(a, b)

function reduce_row!(M::Matrix, i::Int, row::Int, column::Int)
    q = euclidean_quotient(M[i, column], M[row, column])
    for j in column:size(M, 2)
        M[i, j] -= q * M[row, j]
    end
end

"The Hermite normal form, over a Euclidean ring."
function hnf(A::Mat)
    M, row = copy(A.entries), 1
    for column in 1:ncols(A)
        row > nrows(A) && break
        for i in row+1:nrows(A)
            while !iszero(M[i, column])
                iszero(M[row, column]) || reduce_row!(M, i, row, column)
                iszero(M[i, column]) || swap_rows!(M, i, row)
            end
        end
        iszero(M[row, column]) && continue
        unit = canonical_unit(M[row, column])
        for j in column:ncols(A)
            M[row, j] = divexact(M[row, j], unit)
        end
        for i in 1:row-1
            reduce_row!(M, i, row, column)
        end
        row += 1
    end
    return Mat(A.base, M)
end

"The Smith normal form, over a Euclidean ring."
function snf(A::Mat)
    S = A
    while true
        S = transpose(hnf(transpose(hnf(S))))
        all(i == j || iszero(S[i, j]) for i in 1:nrows(S), j in 1:ncols(S)) && break
    end
    n = min(size(S)...)
    for i in 1:n, j in i+1:n
        S[i, i], S[j, j] = gcd(S[i, i], S[j, j]), lcm(S[i, i], S[j, j])
    end
    return S
end
