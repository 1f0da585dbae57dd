# Power series. Each knows how far it is exact, and keeps at most `limit` terms: from its first, or from the constant.

abstract type SeriesElem{T} <: RingElem end

struct SeriesRing{T,R<:Ring} <: Ring
    base::R
    polynomials::PolyRing{T,R}
    limit::Int
    is_relative::Bool
end

"`known + O(x^prec)`."
struct Series{T,R} <: SeriesElem{T}
    parent::SeriesRing{T,R}
    known::Poly{T,R}
    prec::Int
end

function power_series_ring(R::Ring, limit::Int, name::VarName; model::Symbol=:capped_relative)
    model in (:capped_relative, :capped_absolute) || throw(ArgumentError("model must be :capped_relative or :capped_absolute"))
    S = SeriesRing(R, polynomial_ring(R, name)[1], limit, model === :capped_relative)
    return S, gen(S)
end

function series(S::SeriesRing, f::Poly, prec::Int=typemax(Int))
    start = S.is_relative ? something(findfirst(!iszero, f.coeffs), prec == typemax(Int) ? 1 : prec + 1) - 1 : 0
    kept = min(prec, start + S.limit)
    return Series(S, truncate(f, kept), kept)
end

(S::SeriesRing)(a::RingElement=0) = a isa Series && belongs(a, S) ? a : series(S, S.polynomials(a isa Rational ? a : in_base(S, a)))
gen(S::SeriesRing) = series(S, gen(S.polynomials))
gens(S::SeriesRing) = [gen(S)]
var(S::SeriesRing) = var(S.polynomials)
max_precision(S::SeriesRing) = S.limit

"The unknown terms from the order of `a` on."
O(a::Series) = Series(a.parent, zero(a.known), valuation(a))

Base.precision(a::Series) = a.prec
Base.iszero(a::Series) = iszero(a.known)
Base.truncate(a::Series, prec::Integer) = series(a.parent, a.known, min(a.prec, Int(prec)))
valuation(a::Series) = something(findfirst(!iszero, a.known.coeffs), a.prec + 1) - 1
coeff(a::Series, n::Integer) = coeff(a.known, n)
canonical_unit(a::Series) = one(a)

equal(a::Series, b::Series) = iszero(a - b)
-(a::Series) = Series(a.parent, -a.known, a.prec)
add(a::Series, b::Series) = series(a.parent, a.known + b.known, min(a.prec, b.prec))
shift_left(a::Series, n::Integer) = series(a.parent, shift_left(a.known, n), a.prec + n)
shift_right(a::Series, n::Integer) = series(a.parent, shift_right(a.known, n), max(a.prec - n, 0))
derivative(a::Series) = series(a.parent, derivative(a.known), max(a.prec - 1, 0))
integral(a::Series) = series(a.parent, integral(a.known), a.prec + 1)

# The sum of `term(k)` for `k` in the range.
total(term, a::Series, range) = foldl((partial, k) -> partial + term(k), range; init=zero(base_ring(a)))

function mul(a::Series, b::Series)
    prec = min(a.prec + valuation(b), b.prec + valuation(a))
    highest = min(prec - 1, degree(a.known) + degree(b.known))
    coeffs = [total(k -> coeff(a, k) * coeff(b, n - k), a, max(n - degree(b.known), 0):min(n, degree(a.known))) for n in 0:highest]
    return series(a.parent, parent(a.known)(coeffs), prec)
end

# The series whose `n`th coefficient is `next(n, earlier)`, where `earlier(k)` is the `k`th, or `nothing` if one is.
function recurrent(next, a::Series{T}, prec::Int) where {T}
    coeffs = T[]
    for n in 0:prec-1
        c = next(n, k -> coeffs[k+1])
        c === nothing ? (return nothing) : push!(coeffs, c)
    end
    return series(a.parent, parent(a.known)(coeffs), prec)
end

exact_part(a, b) = ((is_exact, q) = divides(a, b); is_exact ? q : nothing)

function quotient(a::Series, b::Series)
    valuation(a) >= valuation(b) || return nothing
    above, below = shift_right(a, valuation(b)), shift_right(b, valuation(b))
    return recurrent(above, min(above.prec, below.prec + valuation(above))) do n, q
        exact_part(coeff(above, n) - total(k -> coeff(below, k) * q(n - k), above, 1:n), coeff(below, 0))
    end
end

function Base.exp(a::Series)
    iszero(coeff(a, 0)) || throw(DomainError(a, "the constant term must be zero"))
    return recurrent((n, e) -> n == 0 ? one(base_ring(a)) : divexact(total(k -> k * coeff(a, k) * e(n - k), a, 1:n), n), a, a.prec)
end

Base.log(a::Series) = isone(coeff(a, 0)) ? integral(divexact(derivative(a), a)) : throw(DomainError(a, "the constant term must be one"))

function square_root(a::Series)
    iszero(a) && return Series(a.parent, a.known, cld(a.prec, 2))
    unit = shift_right(a, valuation(a))
    root = recurrent(unit, unit.prec) do n, r
        n == 0 ? square_root(coeff(unit, 0)) : exact_part(coeff(unit, n) - total(k -> r(k) * r(n - k), unit, 1:n-1), 2r(0))
    end
    return root === nothing || isodd(valuation(a)) ? nothing : shift_left(root, valuation(a) ÷ 2)
end

function Base.show(io::IO, a::Series)
    name = var(a.parent)
    iszero(a) || (show_terms(io, Any[(c, power_text(name, n - 1)) for (n, c) in enumerate(a.known.coeffs) if !iszero(c)]); print(io, " + "))
    print(io, "O(", name, "^", a.prec, ")")
end

Base.show(io::IO, S::SeriesRing) = print(io, "Univariate power series ring", is_terse(io) ? "" : " over " * inner_name(S.base))
Base.show(io::IO, ::MIME"text/plain", S::SeriesRing) =
    print(io, "Univariate power series ring in ", var(S), " with precision ", S.limit, "\n  over ", lowercasefirst(string(S.base)))
