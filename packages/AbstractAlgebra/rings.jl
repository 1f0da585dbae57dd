abstract type Ring end
abstract type Field <: Ring end
abstract type RingElem end
abstract type FieldElem <: RingElem end

const JuliaElement = Union{Integer,Rational}
const RingElement = Union{RingElem,JuliaElement}

struct Integers <: Ring end
struct Rationals <: Field end
const ZZ = Integers()
const QQ = Rationals()

(::Integers)(n::Real=0) = BigInt(n)
(::Rationals)(n::Real=0) = Rational{BigInt}(n)
(::Rationals)(n::Integer, d::Integer) = BigInt(n) // BigInt(d)
# Base's numbers have a parent only in a program that has asked for this package.
const IS_IN_USE = Ref(false)
check_in_use(x) = IS_IN_USE[] || (IS_IN_USE[] = Base.check_visible(AbstractAlgebra, parent, x))
Base.guarded_by(::typeof(parent)) = AbstractAlgebra

Base.parent(x::Integer) = (check_in_use(x); ZZ)
Base.parent(x::Rational) = (check_in_use(x); QQ)
Base.parent(a::RingElem) = a.parent
Base.show(io::IO, R::Union{Integers,Rationals}) = print(io, R === ZZ ? "Integers" : "Rationals")

elem_type(R::Ring) = typeof(zero(R))
base_ring(R::Ring) = R.base
base_ring(a::RingElem) = base_ring(parent(a))
coefficient_ring(x) = base_ring(x)
characteristic(::Union{Integers,Rationals}) = 0
characteristic(R::Ring) = characteristic(base_ring(R))

"How many constructions deep a ring is. Mixed arithmetic takes place in the higher ring."
height(::Integers) = 0
height(::Rationals) = 1
height(R::Ring) = 2 + height(base_ring(R))

"Whether the ring is known to have no zero divisors."
is_domain(::Union{Integers,Field}) = true
is_domain(R::Ring) = is_domain(base_ring(R))

"A ring's name as it reads inside another's."
inner_name(R::Ring) = lowercasefirst(sprint(show, R; context=:terse => true))
is_terse(io::IO) = get(io, :terse, false)

==(R::T, S::T) where {T<:Ring} = all(i -> getfield(R, i) == getfield(S, i), 1:nfields(R))
Base.hash(R::Ring, h::UInt) = hash(typeof(R), h)
Base.zero(R::Ring) = R(0)
Base.one(R::Ring) = R(1)
Base.zero(a::RingElem) = zero(parent(a))
Base.one(a::RingElem) = one(parent(a))
Base.isone(a::RingElem) = a == one(a)
Base.broadcastable(x::Union{Ring,RingElem}) = Ref(x)
is_zero(a) = iszero(a)
is_one(a) = isone(a)

belongs(a, R::Ring) = parent(a) === R || parent(a) == R

"`a` as an element of the ring that `R` is built on."
function in_base(R::Ring, a::RingElement)
    height(parent(a)) < height(R) || error("Unable to coerce an element of $(parent(a)) into $R")
    return base_ring(R)(a)
end

function unify(a::RingElement, b::RingElement)
    R, S = parent(a), parent(b)
    (R === S || R == S) && return a, b
    height(R) == height(S) && error("parents do not match")
    return height(R) > height(S) ? (a, R(b)) : (S(a), b)
end

# Each ring defines `add`, `mul`, `equal`, `quotient` and `common_divisor` for two of its own elements.
for (X, Y) in ((:RingElem, :RingElement), (:JuliaElement, :RingElem))
    @eval begin
        +(a::$X, b::$Y) = add(unify(a, b)...)
        -(a::$X, b::$Y) = a + (-b)
        *(a::$X, b::$Y) = mul(unify(a, b)...)
        /(a::$X, b::$Y) = divexact(a, b)
        //(a::$X, b::$Y) = fraction(unify(a, b)...)
        ==(a::$X, b::$Y) = equal(unify(a, b)...)
        Base.gcd(a::$X, b::$Y) = common_divisor(unify(a, b)...)
        Base.lcm(a::$X, b::$Y) = iszero(a) || iszero(b) ? a * b : normalised(divexact(a * b, gcd(a, b)))
    end
end

+(a::RingElem) = a
^(a::RingElem, n::Integer) = n < 0 ? inv(a)^-n : repeated(*, a, n, one(a))

function repeated(op, a, n::Integer, result)
    while n > 0
        isodd(n) && (result = op(result, a))
        n >>= 1
        n > 0 && (a = op(a, a))
    end
    return result
end

# `quotient` gives `nothing` if the division is not exact; its divisor is never zero.
quotient(a::Integer, b::Integer) = iszero(rem(a, b)) ? div(a, b) : nothing
quotient(a::JuliaElement, b::JuliaElement) = a // b
quotient(a::FieldElem, b::FieldElem) = a * inv(b)
common_divisor(a::FieldElem, b::FieldElem) = iszero(a) && iszero(b) ? a : one(a)

"Whether `b` divides `a`, and the quotient if so."
function divides(a::RingElement, b::RingElement)
    a, b = unify(a, b)
    q = iszero(a) ? a : iszero(b) ? nothing : quotient(a, b)
    return q === nothing ? (false, zero(a)) : (true, q)
end

is_divisible_by(a, b) = divides(a, b)[1]

function divexact(a::RingElement, b::RingElement)
    iszero(b) && throw(DivideError())
    exact, q = divides(a, b)
    return exact ? q : throw(ArgumentError("Not an exact division"))
end

struct NotInvertibleError <: Exception
    data
end

Base.showerror(io::IO, e::NotInvertibleError) = print(io, "Element ", e.data, " is not invertible")

is_unit(a::RingElement) = is_divisible_by(one(a), a)

function Base.inv(a::RingElem)
    invertible, inverse = divides(one(a), a)
    return invertible ? inverse : throw(NotInvertibleError(a))
end

"The unit to divide by so that associates become equal: a sign, or a leading coefficient."
canonical_unit(a::Integer) = a < 0 ? -one(a) : one(a)
canonical_unit(a::Union{Rational,FieldElem}) = iszero(a) ? one(a) : a
normalised(a) = divexact(a, canonical_unit(a))

"How many times `p` divides `a`, and what is left."
function remove(a::RingElement, p::RingElement)
    (iszero(a) || iszero(p) || is_unit(parent(a)(p))) && throw(ArgumentError("remove needs a nonzero element and a nonzero non-unit"))
    n = 0
    while is_divisible_by(a, p)
        a, n = divexact(a, p), n + 1
    end
    return n, a
end

valuation(a::RingElement, p::RingElement) = remove(a, p)[1]

# `square_root` gives `nothing` if there is none.
square_root(n::Integer) = n >= 0 && isqrt(n)^2 == n ? isqrt(n) : nothing
square_root(r::Rational) = (s = square_root(numerator(r) * denominator(r)); s === nothing ? s : s // denominator(r))
square_root(a) = throw(ArgumentError("square roots are not supported in $(parent(a))"))
is_square(a::RingElement) = square_root(a) !== nothing
Base.sqrt(a::RingElem) = @something square_root(a) throw(ArgumentError("Not a square in sqrt"))

"The solution of `x ≡ r1 (mod m1)` and `x ≡ r2 (mod m2)`."
function crt(r1::RingElement, m1::RingElement, r2::RingElement, m2::RingElement)
    g, s, _ = gcdx(m1, m2)
    return mod(r1 + m1 * mod(s * divexact(r2 - r1, g), divexact(m2, g)), lcm(m1, m2))
end

function crt(residues::AbstractVector, moduli::AbstractVector)
    length(residues) == length(moduli) || throw(DimensionMismatch("there must be one modulus for each residue"))
    return foldl(((r, m), (s, n)) -> (crt(r, m, s, n), lcm(m, n)), zip(residues, moduli))[1]
end

text(a) = a isa Rational && isinteger(a) ? string(numerator(a)) : string(a)

"Whether one of `operators` occurs outside all parentheses, other than as a leading sign."
function has_outer(s::String, operators::String)
    depth = 0
    for (i, c) in enumerate(s)
        depth += (c == '(') - (c == ')')
        depth == 0 && i > 1 && c in operators && return true
    end
    return false
end

grouped(s::String, operators::String="+-") = has_outer(s, operators) ? "(" * s * ")" : s
power_text(name::Symbol, n::Int) = n == 0 ? "" : n == 1 ? String(name) : "$name^$n"

"Prints a sum of `(coefficient, monomial's text)` terms."
function show_terms(io::IO, terms)
    isempty(terms) && return print(io, "0")
    for (i, (c, monomial)) in enumerate(terms)
        s = text(c)
        isempty(monomial) || (s = s == "1" ? monomial : s == "-1" ? "-" * monomial : grouped(s) * "*" * monomial)
        print(io, i == 1 ? s : startswith(s, '-') ? " - " * s[2:end] : " + " * s)
    end
end
