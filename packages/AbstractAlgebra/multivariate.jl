abstract type MPolyRingElem{T} <: RingElem end

struct MPolyRing{T,R<:Ring} <: Ring
    base::R
    names::Vector{Symbol}
    ordering::Symbol
end

const Exponents = Vector{Int}

"The nonzero terms, greatest first in the ring's ordering."
struct MPoly{T,R} <: MPolyRingElem{T}
    parent::MPolyRing{T,R}
    coeffs::Vector{T}
    exponents::Vector{Exponents}
end

function polynomial_ring(R::Ring, names::AbstractVector{<:VarName}; internal_ordering::Symbol=:lex)
    internal_ordering in (:lex, :deglex, :degrevlex) || throw(ArgumentError("unknown monomial ordering :$internal_ordering"))
    S = MPolyRing{elem_type(R),typeof(R)}(R, Symbol[Symbol(name) for name in names], internal_ordering)
    return S, gens(S)
end

polynomial_ring(R::Ring, n::Integer, name::VarName=:x; options...) = polynomial_ring(R, [Symbol(name, i) for i in 1:n]; options...)
Base.getindex(R::Ring, a::VarName, b::VarName, rest::VarName...) = polynomial_ring(R, [a, b, rest...])

function is_greater(a::Exponents, b::Exponents, ordering::Symbol)
    ordering === :lex || sum(a) == sum(b) || return sum(a) > sum(b)
    for i in (ordering === :degrevlex ? (length(a):-1:1) : (1:1:length(a)))
        a[i] == b[i] || return (a[i] > b[i]) != (ordering === :degrevlex)
    end
    return false
end

"Sorts terms and merges like ones."
function collected(S::MPolyRing{T}, coeffs::Vector{T}, exponents::Vector{Exponents}) where {T}
    f = MPoly(S, T[], Exponents[])
    for i in sort!(collect(1:length(coeffs)); lt=(i, j) -> is_greater(exponents[i], exponents[j], S.ordering))
        c = coeffs[i]
        if !iszero(f) && f.exponents[end] == exponents[i]
            c += pop!(f.coeffs)
            pop!(f.exponents)
        end
        iszero(c) || (push!(f.coeffs, c); push!(f.exponents, exponents[i]))
    end
    return f
end

monomial(S::MPolyRing{T}, c, e::Exponents) where {T} = iszero(c) ? MPoly(S, T[], Exponents[]) : MPoly(S, T[c], Exponents[e])

(S::MPolyRing)(a::RingElement=0) = a isa MPoly && belongs(a, S) ? a : monomial(S, in_base(S, a), zeros(Int, nvars(S)))
function (S::MPolyRing{T})(coeffs::AbstractVector, exponents::AbstractVector) where {T}
    length(coeffs) == length(exponents) && all(e -> length(e) == nvars(S), exponents) || error("Exponent vectors do not fit the terms")
    return collected(S, T[S.base(c) for c in coeffs], Exponents[copy(e) for e in exponents])
end
function (f::MPoly)(values...; named...)
    isempty(named) && return evaluate(f, collect(values))
    position(name) = @something findfirst(==(name), f.parent.names) error("Variable $name not in parent ring")
    return evaluate(f, [position(name) for name in keys(named)], [x for (_, x) in named])
end

"Gathers terms, in any order, for `finish`."
struct MPolyBuildCtx
    ring::MPolyRing
    coeffs::Vector{Any}
    exponents::Vector{Exponents}
end

MPolyBuildCtx(S::MPolyRing) = MPolyBuildCtx(S, Any[], Exponents[])
push_term!(ctx::MPolyBuildCtx, c, e::Exponents) = (push!(ctx.coeffs, c); push!(ctx.exponents, copy(e)); ctx)
finish(ctx::MPolyBuildCtx) = (f = ctx.ring(ctx.coeffs, ctx.exponents); empty!(ctx.coeffs); empty!(ctx.exponents); f)

nvars(S::Ring) = length(symbols(S))
const number_of_variables = nvars
symbols(S::MPolyRing) = copy(S.names)
gen(S::MPolyRing, i::Int) = monomial(S, one(S.base), setindex!(zeros(Int, nvars(S)), 1, i))
gens(S::MPolyRing) = [gen(S, i) for i in 1:nvars(S)]

var_index(i::Int) = i
function var_index(x::MPoly)
    length(x) == 1 && isone(x.coeffs[1]) && total_degree(x) == 1 || error("Not a variable: $x")
    return findfirst(isone, x.exponents[1])
end

Base.length(f::MPoly) = length(f.coeffs)
Base.iszero(f::MPoly) = isempty(f.coeffs)
Base.hash(f::MPoly, h::UInt) = hash(f.coeffs, hash(f.exponents, h))
total_degree(f::MPoly) = maximum(sum, f.exponents; init=-1)
degree(f::MPoly, x) = (i = var_index(x); maximum(e -> e[i], f.exponents; init=-1))
degrees(f::MPoly) = [degree(f, i) for i in 1:nvars(f.parent)]
vars(f::MPoly) = gens(f.parent)[degrees(f).>0]
is_constant(f::MPoly) = total_degree(f) <= 0
is_homogeneous(f::MPoly) = allequal(map(sum, f.exponents))
coefficients(f::MPoly) = copy(f.coeffs)
exponent_vectors(f::MPoly) = map(copy, f.exponents)
exponent_vector(f::MPoly, i::Int) = copy(f.exponents[i])
term(f::MPoly, i::Int) = monomial(f.parent, f.coeffs[i], f.exponents[i])
monomial(f::MPoly, i::Int) = monomial(f.parent, one(base_ring(f)), f.exponents[i])
terms(f::MPoly) = [term(f, i) for i in 1:length(f)]
monomials(f::MPoly) = [monomial(f, i) for i in 1:length(f)]
coeff(f::MPoly, i::Int) = f.coeffs[i]
coeff(f::MPoly, e::Exponents) = (i = findfirst(==(e), f.exponents); i === nothing ? zero(base_ring(f)) : f.coeffs[i])
coeff(f::MPoly, m::MPoly) = coeff(f, only(m.exponents))
leading_coefficient(f::MPoly) = iszero(f) ? zero(base_ring(f)) : f.coeffs[1]
leading_term(f::MPoly) = term(f, 1)
leading_monomial(f::MPoly) = monomial(f, 1)
constant_coefficient(f::MPoly) = coeff(f, zeros(Int, nvars(f.parent)))
canonical_unit(f::MPoly) = canonical_unit(leading_coefficient(f))

equal(f::MPoly, g::MPoly) = f.exponents == g.exponents && f.coeffs == g.coeffs
-(f::MPoly{T}) where {T} = MPoly(f.parent, T[-c for c in f.coeffs], f.exponents)
add(f::MPoly, g::MPoly) = collected(f.parent, append!(copy(f.coeffs), g.coeffs), append!(copy(f.exponents), g.exponents))

# Exponents are the digits of one key, so that keys add as monomials multiply.
function mul(f::MPoly, g::MPoly)
    bases = Int[max(degree(f, k), 0) + max(degree(g, k), 0) + 1 for k in 1:nvars(f.parent)]
    return prod(Float64, bases) < 2.0^62 ? keyed_product(Int, f, g, bases) : Core.opaque(keyed_product)(BigInt, f, g, bases)::typeof(f)
end

function keyed_product(::Type{K}, f::MPoly{T}, g::MPoly{T}, bases::Vector{Int}) where {K,T}
    key(e) = foldl((total, k) -> total * bases[k] + e[k], 1:length(e); init=zero(K))
    coeffs, exponents, places, right = T[], Exponents[], Dict{K,Int}(), K[key(e) for e in g.exponents]
    for i in 1:length(f)
        a, c, left = f.exponents[i], f.coeffs[i], key(f.exponents[i])
        for j in 1:length(g)
            place = get!(places, left + right[j], length(coeffs) + 1)
            if place <= length(coeffs)
                coeffs[place] += c * g.coeffs[j]
            else
                push!(coeffs, c * g.coeffs[j])
                push!(exponents, Int[a[k] + g.exponents[j][k] for k in 1:length(a)])
            end
        end
    end
    return collected(f.parent, coeffs, exponents)
end

# Multiplying by the base again and again makes far fewer terms than squaring does.
^(f::MPoly, n::Integer) = n < 0 ? inv(f)^-n : length(f) <= 1 ? repeated(*, f, n, one(f)) : foldl((p, _) -> mul(p, f), 1:n; init=one(f))

"The quotient of the leading terms, or `nothing`."
function leading_quotient(f::MPoly, g::MPoly)
    e = map(-, f.exponents[1], g.exponents[1])
    exact, c = divides(f.coeffs[1], g.coeffs[1])
    return exact && all(>=(0), e) ? monomial(f.parent, c, e) : nothing
end

function Base.divrem(f::MPoly, divisors::AbstractVector{<:MPoly})
    any(iszero, divisors) && throw(DivideError())
    quotients, remainder = [zero(f) for _ in divisors], zero(f)
    while !iszero(f)
        reduced = false
        for (i, g) in enumerate(divisors)
            step = leading_quotient(f, g)
            step === nothing && continue
            quotients[i] += step
            f -= step * g
            reduced = true
            break
        end
        reduced && continue
        lead = monomial(f.parent, f.coeffs[1], f.exponents[1])
        remainder, f = remainder + lead, f - lead
    end
    return quotients, remainder
end

Base.divrem(f::MPoly, g::MPoly) = ((q, r) = divrem(f, [g]); (q[1], r))
Base.div(f::MPoly, g::MPoly) = divrem(f, g)[1]
quotient(f::MPoly, g::MPoly) = ((q, r) = divrem(f, g); iszero(r) ? q : nothing)

"`f` as a polynomial in its `i`th variable, whose coefficients lack that variable."
function in_variable(f::MPoly, i::Int)
    coeffs = [zero(f) for _ in 0:degree(f, i)]
    for (c, e) in zip(f.coeffs, f.exponents)
        coeffs[e[i]+1] += monomial(f.parent, c, setindex!(copy(e), 0, i))
    end
    return polynomial_ring(f.parent, f.parent.names[i])[1](coeffs)
end

function common_divisor(f::MPoly, g::MPoly)
    (iszero(f) || iszero(g)) && return normalised(f + g)
    i = findfirst(i -> degree(f, i) > 0 || degree(g, i) > 0, 1:nvars(f.parent))
    i === nothing && return normalised(f.parent(gcd(f.coeffs[1], g.coeffs[1])))
    return normalised(evaluate(gcd(in_variable(f, i), in_variable(g, i)), gen(f.parent, i)))
end

resultant(f::MPoly, g::MPoly, x) = resultant(in_variable(f, var_index(x)), in_variable(g, var_index(x)))

function evaluate(f::MPoly, values::AbstractVector)
    length(values) == nvars(f.parent) || error("Incorrect number of values in evaluation")
    result = zero(base_ring(f)) * zero(first(values))
    for (c, e) in zip(f.coeffs, f.exponents)
        for (x, n) in zip(values, e)
            c *= (x isa Integer ? big(x) : x)^n
        end
        result += c
    end
    return result
end

function evaluate(f::MPoly, variables::AbstractVector, values::AbstractVector)
    point = gens(f.parent)
    point[map(var_index, variables)] = map(f.parent, values)
    return evaluate(f, point)
end

function derivative(f::MPoly{T}, x) where {T}
    i = var_index(x)
    coeffs = T[c * e[i] for (c, e) in zip(f.coeffs, f.exponents)]
    return collected(f.parent, coeffs, Exponents[setindex!(copy(e), e[i] - 1, i) for e in f.exponents])
end

function map_coefficients(g, f::MPoly)
    S, _ = polynomial_ring(parent(g(leading_coefficient(f))), f.parent.names; internal_ordering=f.parent.ordering)
    return S(map(g, f.coeffs), f.exponents)
end

monomial_text(names::Vector{Symbol}, e::Exponents) = join(String[power_text(names[i], e[i]) for i in 1:length(e) if e[i] > 0], "*")
Base.show(io::IO, f::MPoly) = show_terms(io, Any[(f.coeffs[i], monomial_text(f.parent.names, f.exponents[i])) for i in 1:length(f)])

function Base.show(io::IO, S::MPolyRing)
    print(io, "Multivariate polynomial ring")
    is_terse(io) || print(io, " in ", nvars(S), nvars(S) == 1 ? " variable" : " variables", " over ", inner_name(S.base))
end

function Base.show(io::IO, ::MIME"text/plain", S::MPolyRing)
    names = nvars(S) > 5 ? [S.names[1:4]; "..."; S.names[end]] : S.names
    print(io, "Multivariate polynomial ring in ", nvars(S), nvars(S) == 1 ? " variable " : " variables ", join(names, ", "))
    print(io, "\n  over ", lowercasefirst(string(S.base)))
end
