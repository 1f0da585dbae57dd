# Polynomials that are held as their roots.

function factored(multiplicities::AbstractDict, c::Number, name::Symbol)
    T = promote_type(keytype(multiplicities), typeof(c))
    return FactoredPolynomial{T,name}(Checked(), iszero(c) ? Dict{T,Int}() : Dict{T,Int}(multiplicities), c)
end

FactoredPolynomial(multiplicities::AbstractDict, c::Number=1, name::Name=:x) = factored(multiplicities, c, Symbol(name))

function tally(roots)
    multiplicities = Dict{eltype(roots),Int}()
    foreach(root -> multiplicities[root] = get(multiplicities, root, 0) + 1, roots)
    return multiplicities
end

"The distinct roots with their multiplicities. Rounding scatters a multiple root, so they come from the square-free part."
function distinct_roots(p::AbstractPolynomial)
    degree(p) < 2 && return tally(roots(p))
    slope = derivative(p)
    shared = gcd(p, slope)
    simple, weighted = div(p, shared), div(slope, shared)
    found = Dict(z => round(Int, real(weighted(z) / derivative(simple)(z))) for z in roots(simple))
    return all(>(0), values(found)) && sum(values(found)) == degree(p) ? found : tally(roots(p))
end

function assemble(::Type{FactoredPolynomial}, coeffs::Vector, ::Val{X}) where {X}
    p = Polynomial(coeffs, X)
    return factored(distinct_roots(p), p[end], X)
end

fromroots(::Type{P}, roots::AbstractVector; var::Name=given_name(P)) where {P<:FactoredPolynomial} =
    convert(P, factored(tally(roots), 1, Symbol(var)))

roots(p::FactoredPolynomial{T}) where {T} = T[root for (root, n) in p.coeffs for _ in 1:n]
in_powers(p::FactoredPolynomial) = p.c * fromroots(roots(p); var=indeterminate(p))
stored(p::FactoredPolynomial) = in_powers(p).coeffs
with_eltype(::Type{T}, p::FactoredPolynomial) where {T} = factored(Dict{T,Int}(p.coeffs), T(p.c), indeterminate(p))
degree(p::FactoredPolynomial) = iszero(p) ? -1 : sum(values(p.coeffs); init=0)
multiply(p::FactoredPolynomial, q) = factored(mergewith(+, p.coeffs, q.coeffs), p.c * q.c, indeterminate(p))

Base.iszero(p::FactoredPolynomial) = iszero(p.c)
Base.copy(p::FactoredPolynomial) = p * 1
Base.evalpoly(x, p::FactoredPolynomial) = prod(((root, n),) -> (x - root * one(x))^n, p.coeffs; init=p.c * one(x))
*(p::FactoredPolynomial, c::Number) = factored(p.coeffs, p.c * c, indeterminate(p))
/(p::FactoredPolynomial, c::Number) = factored(p.coeffs, p.c / c, indeterminate(p))
