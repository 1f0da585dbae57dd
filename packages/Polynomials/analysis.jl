# Calculus, roots and fitting.

differentiated(p::Scattered) = like(p, Dict{Int,eltype(p)}(i - 1 => i * c for (i, c) in p.coeffs))
differentiated(p) = (c = stored(p); like(p, [i * c[i+1] for i in 1:degree(p)]))

function derivative(p::AbstractPolynomial, order::Integer=1)
    order >= 0 || throw(ArgumentError("Order of derivative must be non-negative"))
    return order == 0 ? p : derivative(differentiated(p), order - 1)
end

"The antiderivative with the given constant term, or the integral from `a` to `b`."
integrate(p::AbstractPolynomial) = (c = stored(p); like(p, pushfirst!([c[i] / i for i in eachindex(c)], zero(eltype(p)) / 1)))
function integrate(p::Scattered)
    haskey(p.coeffs, -1) && throw(ArgumentError("Can't integrate a polynomial with an x⁻¹ term"))
    return like(p, Dict{Int,typeof(zero(eltype(p)) / 1)}(i + 1 => c / (i + 1) for (i, c) in p.coeffs))
end
integrate(p::AbstractPolynomial, constant::Number) = integrate(p) + constant
integrate(p::AbstractPolynomial, a::Number, b::Number) = (P = integrate(p); P(b) - P(a))

"The monic polynomial with these roots, or the characteristic polynomial of a matrix."
function fromroots(::Type{P}, roots::AbstractVector; var::Name=given_name(P)) where {P<:AbstractPolynomial}
    c = [one(eltype(roots))]
    for root in roots
        pushfirst!(c, zero(root))
        for i in 1:length(c)-1
            c[i] -= root * c[i+1]
        end
    end
    is_real = eltype(roots) <: Complex && all(z -> count(==(z), roots) == count(==(conj(z)), roots), roots)
    return convert(P, Polynomial(is_real ? real(c) : c, var))
end
fromroots(::Type{P}, A::AbstractMatrix; options...) where {P<:AbstractPolynomial} = fromroots(P, eigvals(A); options...)
fromroots(roots::AbstractVecOrMat; options...) = fromroots(Polynomial, roots; options...)

"A matrix whose eigenvalues are the roots."
function companion(p::AbstractPolynomial)
    c, n = coeffs(p), length(p) - 1
    n >= 1 || throw(ArgumentError("Series must have degree greater than 1"))
    C = zeros(typeof(c[1] / c[1]), n, n)
    for i in 1:n
        i > 1 && (C[i, i-1] = 1)
        C[i, n] = -c[i] / c[end]
    end
    return C
end

function roots(p::AbstractPolynomial)
    T, lowest = float(eltype(p)), iszero(p) ? 0 : first(nonzero_terms(p))[1]
    rest = Polynomial(T[p[i] for i in lowest:degree(p)])
    found = degree(rest) < 1 ? T[] : degree(rest) == 1 ? [-rest[0] / rest[1]] : eigvals(companion(rest))
    return append!(found, zeros(T, max(lowest, 0)))
end

"The real zeros of the derivative within `interval`, in order, with its ends."
function critical_points(p::AbstractPolynomial, interval=domain(p); endpoints::Bool=true)
    low, high = extrema(interval)
    inside = sort!([real(z) for z in keys(distinct_roots(in_powers(derivative(p)))) if isreal(z) && low < real(z) < high])
    return endpoints ? [low; inside; high] : inside
end

"The matrix whose columns are the basis polynomials up to degree `n`, at the points `xs`."
function vander(::Type{P}, xs::AbstractVector, n::Integer) where {P<:AbstractPolynomial}
    V = ones(eltype(xs), length(xs), n + 1)
    for j in 2:n+1, (i, x) in enumerate(xs)
        V[i, j] = P <: ChebyshevT && j > 2 ? 2x * V[i, j-1] - V[i, j-2] : x * V[i, j-1]
    end
    return V
end

# Newton's divided differences, which are exact for rationals.
function interpolating(xs, ys, name)
    allunique(xs) || throw(ArgumentError("an interpolating polynomial needs distinct points"))
    d = promote_type(typeof(one(eltype(ys)) / one(eltype(xs))))[y for y in ys]
    for k in 1:length(d)-1, i in length(d):-1:k+1
        d[i] = (d[i] - d[i-1]) / (xs[i] - xs[i-k])
    end
    p = Polynomial(d[end], name)
    for i in length(d)-1:-1:1
        p = p * Polynomial([-xs[i], 1], name) + d[i]
    end
    return p
end

# Columns are scaled to one length first, or high powers would hide the low ones.
function least_squares(V, ys, weights)
    if weights !== nothing
        W = weights isa AbstractMatrix ? cholesky(Hermitian(float(weights))).U : weights isa Number ? I : Diagonal(sqrt.(weights))
        V, ys = W * V, W * ys
    end
    eltype(V) <: Rational && return (V' * V) \ (V' * ys)
    scales = [iszero(column) ? one(norm(column)) : norm(column) for column in eachcol(V)]
    return ((V ./ scales') \ ys) ./ scales
end

"""
    fit([P], xs, ys, degree=length(xs) - 1; weights, var=:x)

The polynomial of that degree with the least squared error. `degree` may be a list of the powers to use, and then
a dictionary of fixed coefficients may follow.
"""
function fit(::Type{P}, xs, ys, n::Integer=length(xs) - 1; weights=nothing, var::Name=:x) where {P<:AbstractPolynomial}
    length(xs) == length(ys) || throw(DimensionMismatch("there must be one y for each x"))
    n == length(xs) - 1 && !(P <: ChebyshevT) && allunique(xs) && return convert(P, interpolating(collect(xs), collect(ys), var))
    return fit(P, xs, ys, 0:n; weights, var)
end

function fit(::Type{P}, xs, ys, powers, fixed::AbstractDict=Dict{Int,Bool}(); weights=nothing, var::Name=:x) where {P<:AbstractPolynomial}
    points, known = [x / 1 for x in xs], kind(P)(fixed, var)
    V = vander(P, points, maximum(powers))[:, collect(powers) .+ 1]
    c = least_squares(V, [y - evalpoly(x, known) for (x, y) in zip(points, ys)], weights)
    return convert(P, kind(P)(Dict(zip(powers, c)), var) + known)
end

fit(xs::Union{AbstractVector,Tuple}, ys, arguments...; options...) = fit(Polynomial, xs, ys, arguments...; options...)

domain(p::Union{AbstractPolynomial,Type{<:AbstractPolynomial}}) = kind(p) === ChebyshevT ? (-1, 1) : (-Inf, Inf)

"The points `xs`, moved and scaled to fill the domain of a kind of polynomial."
function mapdomain(p::Union{AbstractPolynomial,Type{<:AbstractPolynomial}}, xs::AbstractArray)
    low, high = extrema(xs)
    return kind(p) === ChebyshevT ? (2 .* xs .- (low + high)) ./ (high - low) : float(xs)
end

# The interval that holds the real zeros, extrema and inflections, with a margin.
function interesting_range(p::AbstractPolynomial)
    p isa ChebyshevT && return domain(p)
    points = Float64[real(z) for order in 0:2 for z in roots(derivative(p, order)) if isreal(z)]
    low, high = isempty(points) ? (0.0, 0.0) : extrema(points)
    margin = high > low ? (high - low) / 5 : 1.0
    return low - margin, high + margin
end
