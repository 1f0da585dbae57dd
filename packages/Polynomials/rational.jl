# Ratios of polynomials. Only `lowest_terms` cancels common factors.

struct RationalFunction{T,X,P<:AbstractPolynomial{T,X}}
    num::P
    den::P
    function RationalFunction(p::AbstractPolynomial, q::AbstractPolynomial)
        num, den = promote(unified(p, q)...)
        return new{eltype(num),indeterminate(num),typeof(num)}(num, den)
    end
end

RationalFunction(p::AbstractPolynomial) = p // one(p)

const Operand = Union{AbstractPolynomial,Number}

//(p::AbstractPolynomial, q::AbstractPolynomial) = RationalFunction(p, q)
//(c::Number, q::AbstractPolynomial) = (c * one(q)) // q
(r::RationalFunction)(x) = r.num(x) / r.den(x)

Base.numerator(r::RationalFunction) = r.num
Base.denominator(r::RationalFunction) = r.den
Base.iterate(r::RationalFunction, i::Int=1) = i > 2 ? nothing : (getfield(r, i), i + 1)
Base.length(::RationalFunction) = 2
Base.broadcastable(r::RationalFunction) = Ref(r)
Base.zero(r::RationalFunction) = zero(r.num) // one(r.den)
Base.one(r::RationalFunction) = one(r.num) // one(r.den)
Base.iszero(r::RationalFunction) = iszero(r.num)
Base.inv(r::RationalFunction) = r.den // r.num
Base.divrem(r::RationalFunction) = ((whole, rest) = divrem(r.num, r.den); (whole, rest // r.den))

-(r::RationalFunction) = -r.num // r.den
+(r::RationalFunction, s::RationalFunction) = r.den == s.den ? (r.num + s.num) // r.den : (r.num * s.den + s.num * r.den) // (r.den * s.den)
-(r::RationalFunction, s::RationalFunction) = r + -s
*(r::RationalFunction, s::RationalFunction) = (r.num * s.num) // (r.den * s.den)
/(r::RationalFunction, s::RationalFunction) = r * inv(s)
//(r::RationalFunction, s::RationalFunction) = r / s
^(r::RationalFunction, n::Integer) = n < 0 ? inv(r)^-n : r.num^n // r.den^n
==(r::RationalFunction, s::RationalFunction) = r.num * s.den == s.num * r.den
Base.isapprox(r::RationalFunction, s::RationalFunction; options...) = isapprox(r.num * s.den, s.num * r.den; options...)

for op in (:+, :-, :*, :/, ://, :(==))
    @eval $op(r::RationalFunction, x::Operand) = $op(r, RationalFunction(x * one(r.num)))
    @eval $op(x::Operand, r::RationalFunction) = $op(RationalFunction(x * one(r.num)), r)
end

function derivative(r::RationalFunction, order::Integer=1)
    order >= 0 || throw(ArgumentError("Order of derivative must be non-negative"))
    return order == 0 ? r : derivative((derivative(r.num) * r.den - r.num * derivative(r.den)) // r.den^2, order - 1)
end

"`r` without common factors, and with a monic denominator."
function lowest_terms(r::RationalFunction; options...)
    shared = gcd(r.num, r.den; options...)
    num, den = div(r.num, shared), div(r.den, shared)
    return (num / den[end]) // (den / den[end])
end

with_multiplicities(p) = (found = distinct_roots(p); (zs=collect(keys(found)), multiplicities=collect(values(found))))
roots(r::RationalFunction) = with_multiplicities(lowest_terms(r).num)
poles(r::RationalFunction) = with_multiplicities(lowest_terms(r).den)

"The polynomial part, and for each pole `z` the coefficients of `1/(x - z)`, `1/(x - z)^2` and so on."
function residues(r::RationalFunction)
    whole, rest = divrem(lowest_terms(r))
    found = distinct_roots(rest.den)
    return whole, Dict(z => principal_part(rest.num, found, z) for z in keys(found))
end

function principal_part(num, poles, z)
    others = fromroots([w for (w, n) in poles for _ in 1:n if w != z]; var=indeterminate(num))
    return [derivative(num // others, k)(z) / factorial(k) for k in poles[z]-1:-1:0]
end
