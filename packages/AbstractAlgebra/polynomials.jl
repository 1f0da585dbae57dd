abstract type PolyRingElem{T} <: RingElem end

struct PolyRing{T,R<:Ring} <: Ring
    base::R
    name::Symbol
end

"`coeffs` starts at the constant term and never ends in a zero."
struct Poly{T,R} <: PolyRingElem{T}
    parent::PolyRing{T,R}
    coeffs::Vector{T}
end

const VarName = Union{Symbol,AbstractString,Char}

function polynomial_ring(R::Ring, name::VarName=:x)
    S = PolyRing{elem_type(R),typeof(R)}(R, Symbol(name))
    return S, gen(S)
end

Base.getindex(R::Ring, name::VarName) = polynomial_ring(R, name)

function trimmed(S::PolyRing{T}, coeffs::Vector{T}) where {T}
    while !isempty(coeffs) && iszero(coeffs[end])
        pop!(coeffs)
    end
    return Poly(S, coeffs)
end

(S::PolyRing{T})(a::RingElement=0) where {T} = a isa Poly && belongs(a, S) ? a : trimmed(S, T[a isa Rational ? S.base(a) : in_base(S, a)])
(S::PolyRing{T})(coeffs::AbstractVector) where {T} = trimmed(S, T[S.base(c) for c in coeffs])
(f::Poly)(x) = evaluate(f, x)

polynomial(R::Ring, coeffs::AbstractVector, name::VarName=:x) = polynomial_ring(R, name)[1](coeffs)
gen(S::PolyRing) = S([0, 1])
is_gen(f::RingElem) = f in gens(parent(f))
gens(S::PolyRing) = [gen(S)]
var(S::PolyRing) = S.name
symbols(S::PolyRing) = [S.name]
Base.length(f::Poly) = length(f.coeffs)
Base.iszero(f::Poly) = isempty(f.coeffs)
Base.hash(f::Poly, h::UInt) = hash(f.coeffs, h)
degree(f::Poly) = length(f) - 1
coeff(f::Poly, n::Integer) = n < 0 ? throw(DomainError(n, "Index must be non-negative")) : n < length(f) ? f.coeffs[n+1] : zero(base_ring(f))
coefficients(f::Poly) = copy(f.coeffs)
leading_coefficient(f::Poly) = coeff(f, max(degree(f), 0))
constant_coefficient(f::Poly) = coeff(f, 0)
trailing_coefficient(f::Poly) = coeff(f, something(findfirst(!iszero, f.coeffs), 1) - 1)
is_monic(f::Poly) = isone(leading_coefficient(f))
is_constant(f::Poly) = length(f) <= 1
canonical_unit(f::Poly) = canonical_unit(leading_coefficient(f))

function setcoeff!(f::Poly, n::Integer, c)
    append!(f.coeffs, fill(zero(base_ring(f)), max(n - degree(f), 0)))[n+1] = base_ring(f)(c)
    return trimmed(f.parent, f.coeffs)
end

equal(f::Poly, g::Poly) = f.coeffs == g.coeffs
-(f::Poly{T}) where {T} = Poly(f.parent, T[-c for c in f.coeffs])
add(f::Poly{T}, g::Poly{T}) where {T} = trimmed(f.parent, T[coeff(f, i) + coeff(g, i) for i in 0:max(degree(f), degree(g))])

function mul(f::Poly{T}, g::Poly{T}) where {T}
    product = fill(zero(base_ring(f))::T, max(length(f) + length(g) - 1, 0))
    for i in 1:length(f)
        iszero(f.coeffs[i]) && continue
        for j in 1:length(g)
            product[i+j-1] += f.coeffs[i] * g.coeffs[j]
        end
    end
    return trimmed(f.parent, product)
end

shift_left(f::Poly, n::Integer) = trimmed(f.parent, vcat(fill(zero(base_ring(f)), n), f.coeffs))
shift_right(f::Poly, n::Integer) = Poly(f.parent, f.coeffs[n+1:end])
Base.truncate(f::Poly, n::Integer) = trimmed(f.parent, f.coeffs[1:min(n, end)])
Base.reverse(f::Poly) = trimmed(f.parent, reverse(f.coeffs))

"Quotient and remainder, or `nothing` if a leading coefficient does not divide."
function long_division(f::Poly{T}, g::Poly{T}) where {T}
    iszero(g) && throw(DivideError())
    r, n = copy(f.coeffs), length(g)
    q = fill(zero(base_ring(f))::T, max(length(f) - n + 1, 0))
    for k in length(q):-1:1
        exact, q[k] = divides(r[k+n-1], g.coeffs[n])
        exact || return nothing
        for j in 1:n
            r[k+j-1] -= q[k] * g.coeffs[j]
        end
    end
    return trimmed(f.parent, q), trimmed(f.parent, r)
end

quotient(f::Poly, g::Poly) = (result = long_division(f, g); result !== nothing && iszero(result[2]) ? result[1] : nothing)

function Base.divrem(f::Poly, g::Poly)
    result = long_division(unify(f, g)...)
    return result === nothing ? throw(NotInvertibleError(leading_coefficient(g))) : result
end

Base.div(f::Poly, g::Poly) = divrem(f, g)[1]
Base.rem(f::Poly, g::Poly) = divrem(f, g)[2]
Base.mod(f::Poly, g::Poly) = rem(f, g)
Base.powermod(f::Poly, n::Integer, m::Poly) = n < 0 ? powermod(invmod(f, m), -n, m) : repeated((a, b) -> mod(a * b, m), f, n, mod(one(f), m))
Base.invmod(f::Poly, m::Poly) = lift(inv(residue_ring(parent(m), m)[1](f)))
pseudorem(f::Poly, g::Poly) = rem(f * leading_coefficient(g)^max(degree(f) - degree(g) + 1, 0), g)

function content(f::RingElem)
    result = zero(base_ring(f))
    for c in f.coeffs
        result = gcd(result, c)
    end
    return result
end

primpart(f::RingElem) = iszero(f) ? f : divexact(f, content(f))

function common_divisor(f::Poly, g::Poly)
    shared = gcd(content(f), content(g))
    while !iszero(g)
        f, g = g, primpart(pseudorem(f, g))
    end
    return normalised(primpart(f) * shared)
end

function Base.gcdx(f::Poly, g::Poly)
    a, b = [f, one(f), zero(f)], [g, zero(f), one(f)]
    while !iszero(b[1])
        q = div(a[1], b[1])
        a, b = b, [a[i] - q * b[i] for i in 1:3]
    end
    unit = canonical_unit(a[1])
    return divexact(a[1], unit), divexact(a[2], unit), divexact(a[3], unit)
end

function evaluate(f::Poly, x)
    result = zero(x) * zero(base_ring(f))
    for i in length(f):-1:1
        result = result * x + f.coeffs[i]
    end
    return result
end

subst(f::Poly, x) = evaluate(f, x)
compose(f::Poly, g::Poly; inner::Symbol=:second) =
    inner === :second ? f(g) : inner === :first ? g(f) : throw(ArgumentError("inner must be :first or :second"))

# Each coefficient of the root follows from the leading term of what is still missing.
function square_root(f::Poly)
    iszero(f) && return f
    characteristic(f.parent) == 2 && throw(ArgumentError("square roots of polynomials are not supported in characteristic 2"))
    lead, n = square_root(leading_coefficient(f)), degree(f) ÷ 2
    lead === nothing && return nothing
    root = shift_left(f.parent(lead), n)
    for k in n-1:-1:0
        root += shift_left(f.parent(divides(coeff(f - root^2, n + k), 2lead)[2]), k)
    end
    return root^2 == f ? root : nothing
end

derivative(f::Poly{T}) where {T} = trimmed(f.parent, T[i * coeff(f, i) for i in 1:degree(f)])
integral(f::Poly{T}) where {T} = shift_left(Poly(f.parent, T[divexact(f.coeffs[i], i) for i in 1:length(f)]), 1)

function sylvester_matrix(f::Poly, g::Poly)
    m, n = degree(f), degree(g)
    S = zero_matrix(base_ring(f), m + n, m + n)
    for (p, rows, above) in ((f, n, 0), (g, m, n)), i in 1:rows, k in 0:degree(p)
        S[above+i, i+k] = coeff(p, degree(p) - k)
    end
    return S
end

# Euclid's algorithm for as long as it can divide, and then a determinant.
function resultant(f::Poly, g::Poly)
    factor = one(base_ring(f))
    while degree(f) > 0 && degree(g) > 0 && is_unit(leading_coefficient(g))
        r = rem(f, g)
        factor *= (isodd(degree(f) * degree(g)) ? -1 : 1) * leading_coefficient(g)^(degree(f) - max(degree(r), 0))
        f, g = g, r
    end
    return iszero(f) || iszero(g) ? zero(factor) : factor * det(sylvester_matrix(f, g))
end

function discriminant(f::Poly)
    n, slope, lead = degree(f), derivative(f), leading_coefficient(f)
    iszero(slope) && return zero(lead)
    # In positive characteristic the derivative's degree can fall short of n - 1.
    return (-1)^(n * (n - 1) ÷ 2) * divexact(resultant(f, slope) * lead^(n - 1 - degree(slope)), lead)
end

"The polynomial of least degree with the values `ys` at `xs`."
function interpolate(S::PolyRing, xs::AbstractVector, ys::AbstractVector)
    length(xs) == length(ys) || error("Array lengths don't match in interpolate")
    f, vanishing = zero(S), one(S)
    for (x, y) in zip(xs, ys)
        f += vanishing * divexact(y - f(x), vanishing(x))
        vanishing *= gen(S) - x
    end
    return f
end

map_coefficients(g, f::Poly) = polynomial_ring(parent(g(leading_coefficient(f))), var(f.parent))[1](map(g, f.coeffs))
change_base_ring(R::Ring, f::RingElem) = map_coefficients(R, f)

Base.show(io::IO, f::Poly) = show_terms(io, Any[(coeff(f, n), power_text(f.parent.name, n)) for n in degree(f):-1:0 if !iszero(coeff(f, n))])
function Base.show(io::IO, S::PolyRing)
    print(io, "Univariate polynomial ring", is_terse(io) ? "" : " in $(S.name) over $(inner_name(S.base))")
end
