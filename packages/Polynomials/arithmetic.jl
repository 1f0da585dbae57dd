# Evaluation, arithmetic and comparison.

(p::AbstractPolynomial)(x) = evalpoly(x, p)

# Adding a coefficient to a matrix adds it to the diagonal.
function Base.evalpoly(x, p::AbstractPolynomial)
    c, unit = stored(p), one(x)
    total = (isempty(c) ? zero(eltype(p)) : c[end]) * unit
    for i in length(c)-1:-1:1
        total = x isa Number ? muladd(total, x, c[i]) : total * x + c[i] * unit
    end
    return total
end

Base.evalpoly(x, p::Scattered) = sum(((i, c),) -> c * (i < 0 ? inv(x)^-i : x^i), terms(p); init=zero(eltype(p)) * one(x))

add(p, q) = like(p, [p[i] + q[i] for i in 0:max(degree(p), degree(q))])
add(p::Scattered, q) = like(p, mergewith(+, p.coeffs, q.coeffs))

function multiply(p, q)
    a, b = stored(p), stored(q)
    product = zeros(Base.promote_op(*, eltype(p), eltype(q)), max(length(a) + length(b) - 1, 0))
    for i in eachindex(a), j in eachindex(b)
        product[i+j-1] += a[i] * b[j]
    end
    return like(p, product)
end

function multiply(p::Scattered, q)
    product = Dict{Int,Base.promote_op(*, eltype(p), eltype(q))}()
    for (i, a) in p.coeffs, (j, b) in q.coeffs
        product[i+j] = get(product, i + j, zero(a * b)) + a * b
    end
    return like(p, product)
end

+(p::AbstractPolynomial) = p
-(p::AbstractPolynomial) = p * -one(eltype(p))
+(p::AbstractPolynomial, q::AbstractPolynomial) = add(unified(p, q)...)
-(p::AbstractPolynomial, q::Union{AbstractPolynomial,Number}) = p + -q
*(p::AbstractPolynomial, q::AbstractPolynomial) = multiply(unified(p, q)...)
+(p::AbstractPolynomial, c::Number) = p + like(p, [c])
+(c::Number, p::AbstractPolynomial) = p + c
-(c::Number, p::AbstractPolynomial) = -p + c
*(p::AbstractPolynomial, c::Number) = map(a -> a * c, p)
*(c::Number, p::AbstractPolynomial) = p * c
/(p::AbstractPolynomial, c::Number) = map(a -> a / c, p)
//(p::AbstractPolynomial, c::Number) = map(a -> a // c, p)
^(p::AbstractPolynomial, n::Integer) = n < 0 && p isa Scattered ? inv(p)^-n : Base.power_by_squaring(p, n)
*(p::AbstractPolynomial, A::AbstractArray) = p .* A
*(A::AbstractArray, p::AbstractPolynomial) = A .* p
Base.:∘(p::AbstractPolynomial, q::AbstractPolynomial) = p(q)
LinearAlgebra.dot(p::AbstractPolynomial, q::AbstractPolynomial) = conj(p) * q

function Base.inv(p::Scattered)
    length(p.coeffs) == 1 || throw(ArgumentError("Only monomials can be inverted"))
    i, c = only(p.coeffs)
    return like(p, Dict(-i => inv(c)))
end

function Base.divrem(p::AbstractPolynomial, q::AbstractPolynomial)
    p, q = unified(p, q)
    iszero(q) && throw(DivideError())
    p isa Polynomial || return map(part -> convert(kind(p), part), divrem(convert(Polynomial, p), convert(Polynomial, q)))
    T, b = typeof(one(eltype(p)) / one(eltype(q))), q.coeffs
    remainder, n = Vector{T}(p.coeffs), length(b)
    quotient = zeros(T, max(length(remainder) - n + 1, 0))
    for k in length(quotient):-1:1
        quotient[k] = pop!(remainder) / b[n]
        for j in 1:n-1
            remainder[k+j-1] -= quotient[k] * b[j]
        end
    end
    return like(p, quotient), like(p, remainder)
end

Base.div(p::AbstractPolynomial, q::AbstractPolynomial) = divrem(p, q)[1]
Base.rem(p::AbstractPolynomial, q::AbstractPolynomial) = divrem(p, q)[2]

default_rtol(p) = Base.rtoldefault(real(eltype(p)))

"Euclid's algorithm, in which a remainder that is negligible beside its dividend counts as zero."
function Base.gcd(p::AbstractPolynomial, q::AbstractPolynomial; atol::Real=0, rtol::Real=default_rtol(p / one(eltype(q))))
    a, b = promote(unified(p / 1, q / 1)...)
    while !iszero(b)
        a, b = b, chop(rem(a, b); rtol=0, atol=atol + (iszero(rtol) ? 0 : rtol * norm(a, Inf)))
    end
    return a
end

threshold(p, rtol, atol) = iszero(rtol) ? atol : max(atol, rtol * norm(p, Inf))

"`p` with its negligible coefficients made zero."
function Base.truncate(p::AbstractPolynomial; rtol::Real=default_rtol(p), atol::Real=0)
    limit = threshold(p, rtol, atol)
    return map(c -> abs(c) <= limit ? zero(c) : c, p)
end

"`p` without its negligible leading coefficients."
function Base.chop(p::AbstractPolynomial; rtol::Real=default_rtol(p), atol::Real=0)
    limit, found = threshold(p, rtol, atol), terms(p)
    last_kept = something(findlast(term -> !(abs(term[2]) <= limit), found), 0)
    return like(p, Dict{Int,eltype(p)}(found[1:last_kept]))
end

overwrite!(p, q) = (copy!(p.coeffs, q.coeffs); p)
truncate!(p::AbstractPolynomial; options...) = overwrite!(p, truncate(p; options...))
chop!(p::AbstractPolynomial; options...) = overwrite!(p, chop(p; options...))

nonzero_terms(p) = filter!(term -> !is_zero(term[2]), terms(p))

function ==(p::AbstractPolynomial, q::AbstractPolynomial)
    indeterminate(p) === indeterminate(q) || isconstant(p) || return false
    return kind(p) === kind(q) ? terms(p) == terms(q) : nonzero_terms(in_powers(p)) == nonzero_terms(in_powers(q))
end
==(p::AbstractPolynomial, c::Number) = isconstant(p) && p[0] == c
==(c::Number, p::AbstractPolynomial) = p == c
Base.hash(p::AbstractPolynomial, h::UInt) = isconstant(p) ? hash(p[0], h) : hash(nonzero_terms(in_powers(p)), h)

function Base.isapprox(p::AbstractPolynomial, q::AbstractPolynomial; atol::Real=0,
                       rtol::Real=atol > 0 ? 0 : max(default_rtol(p), default_rtol(q)))
    return norm(in_powers(p) - in_powers(q)) <= max(atol, rtol * max(norm(p), norm(q)))
end
Base.isapprox(p::AbstractPolynomial, c::Number; options...) = isapprox(p, like(p, [c]); options...)
Base.isapprox(c::Number, p::AbstractPolynomial; options...) = isapprox(p, c; options...)
