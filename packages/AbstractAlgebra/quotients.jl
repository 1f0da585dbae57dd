struct ResidueRing{R<:Ring,T} <: Ring
    base::R
    modulus::T
end

struct ResidueField{R<:Ring,T} <: Field
    base::R
    modulus::T
    is_galois::Bool
end

struct ResidueRingElem{P,T} <: RingElem
    parent::P
    data::T
end

struct ResidueFieldElem{P,T} <: FieldElem
    parent::P
    data::T
end

const Residues = Union{ResidueRing,ResidueField}
const Residue = Union{ResidueRingElem,ResidueFieldElem}

residue(R::ResidueRing, a) = ResidueRingElem(R, mod(a, R.modulus))
residue(R::ResidueField, a) = ResidueFieldElem(R, mod(a, R.modulus))

function to_residue(R::Residues, a)
    a isa Residue && belongs(a, R) && return a
    a isa Rational && R.base === ZZ && return divexact(R(numerator(a)), R(denominator(a)))
    return residue(R, in_base(R, a))
end

(R::ResidueRing)(a::RingElement=0) = to_residue(R, a)
(R::ResidueField)(a::RingElement=0) = to_residue(R, a)

checked_modulus(R::Ring, m) = iszero(m) ? throw(DomainError(m, "Modulus must be nonzero")) : normalised(R(m))
with_projection(S::Ring) = (S, a -> S(a))

"The ring `R/(m)` and the map onto it. `residue_field` takes your word that `m` is irreducible."
residue_ring(R::Ring, m::RingElement) = with_projection(ResidueRing(R, checked_modulus(R, m)))
residue_field(R::Ring, m::RingElement) = with_projection(ResidueField(R, checked_modulus(R, m), false))

# Miller–Rabin with these bases is exact below 3e24, and a strong probable-prime test above.
function is_probable_prime(n::BigInt)
    bases = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]
    n <= 41 && return n in bases
    twos = trailing_zeros(n - 1)
    for base in bases
        x = powermod(big(base), (n - 1) >> twos, n)
        passes = x == 1
        for _ in 1:twos
            passes |= x == n - 1
            x = x * x % n
        end
        passes || return false
    end
    return true
end

"The field with a prime number `p` of elements."
function GF(p::Integer; check::Bool=true)
    check && !is_probable_prime(big(p)) && throw(DomainError(p, "Characteristic is not prime in GF(p)"))
    return ResidueField(ZZ, big(p), true)
end

modulus(R::Residues) = R.modulus
modulus(a::Residue) = modulus(parent(a))
data(a::Residue) = a.data
lift(a::Residue) = a.data
is_domain(::ResidueRing) = false
characteristic(R::Residues) = R.base === ZZ ? R.modulus : characteristic(R.base)
order(R::Residues) = R.base === ZZ ? R.modulus : order(base_ring(R.base))^degree(R.modulus)
gen(R::Residues) = R(R.base === ZZ ? 1 : gen(R.base))
Base.length(R::Residues) = Int(order(R))
Base.eltype(R::Residues) = elem_type(R)
Base.iterate(R::Residues, n=0) = n < order(R) ? (numbered(R, n), n + 1) : nothing

# The elements of a finite ring in turn, from 0. A polynomial's coefficients are the digits of its number.
function numbered(R::Residues, n::Integer)
    R.base === ZZ && return R(n)
    K = base_ring(R.base)
    return R(R.base([numbered(K, digit) for digit in digits(big(n); base=order(K))]))
end

# Cipolla's method.
function square_root(a::ResidueFieldElem)
    F, q = parent(a), order(parent(a))
    (iszero(a) || iseven(q)) && return a^cld(q, 2)
    isone(a^(q ÷ 2)) || return nothing
    t = first(t for t in F if (t^2 - a)^(q ÷ 2) == -1)
    _, x = polynomial_ring(F)
    return coeff(powermod(x + t, cld(q, 2), x^2 - (t^2 - a)), 0)
end

add(a::Residue, b::Residue) = residue(a.parent, a.data + b.data)
mul(a::Residue, b::Residue) = residue(a.parent, a.data * b.data)
equal(a::Residue, b::Residue) = a.data == b.data
-(a::Residue) = residue(a.parent, -a.data)
Base.iszero(a::Residue) = iszero(a.data)
Base.hash(a::Residue, h::UInt) = hash(a.data, h)
Base.show(io::IO, a::Residue) = show(io, a.data)
canonical_unit(a::ResidueRingElem) = is_unit(a) ? a : one(a)
common_divisor(a::ResidueRingElem, b::ResidueRingElem) = a.parent(gcd(gcd(a.data, modulus(a)), b.data))

function residue_quotient(a::Residue, b::Residue)
    g, s, _ = gcdx(b.data, modulus(b))
    exact, q = divides(a.data, g)
    return exact ? residue(a.parent, s * q) : nothing
end

quotient(a::ResidueRingElem, b::ResidueRingElem) = residue_quotient(a, b)
quotient(a::ResidueFieldElem, b::ResidueFieldElem) = residue_quotient(a, b)

function Base.show(io::IO, R::Residues)
    R isa ResidueField && R.is_galois && return print(io, "Finite field F_", R.modulus)
    print(io, R isa Field ? "Residue field" : "Residue ring")
    is_terse(io) || print(io, " of ", inner_name(R.base), " modulo ", R.modulus)
end

struct FracField{R<:Ring} <: Field
    base::R
end

struct FracFieldElem{P,T} <: FieldElem
    parent::P
    num::T
    den::T
end

fraction_field(::Integers) = QQ
fraction_field(R::Ring) = FracField(R)
fraction(a::FieldElem, b::FieldElem) = divexact(a, b)
fraction(a::RingElem, b::RingElem) = fraction_field(parent(a))(a, b)

function (K::FracField)(a::RingElement=0)
    a isa FracFieldElem && belongs(a, K) && return a
    a isa Rational && return K(numerator(a), denominator(a))
    return FracFieldElem(K, in_base(K, a), one(K.base))
end

function (K::FracField)(a::RingElement, b::RingElement)
    n, d = K.base(a), K.base(b)
    iszero(d) && throw(DivideError())
    g = gcd(n, d)
    n, d = divexact(n, g), divexact(d, g)
    unit = canonical_unit(d)
    return FracFieldElem(K, divexact(n, unit), divexact(d, unit))
end

add(a::FracFieldElem, b::FracFieldElem) = a.parent(a.num * b.den + b.num * a.den, a.den * b.den)
mul(a::FracFieldElem, b::FracFieldElem) = a.parent(a.num * b.num, a.den * b.den)
quotient(a::FracFieldElem, b::FracFieldElem) = a.parent(a.num * b.den, a.den * b.num)
equal(a::FracFieldElem, b::FracFieldElem) = a.num == b.num && a.den == b.den
-(a::FracFieldElem) = FracFieldElem(a.parent, -a.num, a.den)
Base.iszero(a::FracFieldElem) = iszero(a.num)
Base.numerator(a::FracFieldElem) = a.num
Base.denominator(a::FracFieldElem) = a.den
Base.hash(a::FracFieldElem, h::UInt) = hash(a.num, hash(a.den, h))
evaluate(a::FracFieldElem, point) = evaluate(a.num, point) // evaluate(a.den, point)
derivative(a::FracFieldElem, x...) = a.parent(derivative(a.num, x...) * a.den - a.num * derivative(a.den, x...), a.den^2)

Base.show(io::IO, K::FracField) = print(io, "Fraction field", is_terse(io) ? "" : " of " * inner_name(K.base))
Base.show(io::IO, ::MIME"text/plain", K::FracField) = print(io, "Fraction field\n  of ", lowercasefirst(string(K.base)))
function Base.show(io::IO, a::FracFieldElem)
    isone(a.den) ? show(io, a.num) : print(io, grouped(text(a.num), "+-/"), "//", grouped(text(a.den), "+-*/"))
end
