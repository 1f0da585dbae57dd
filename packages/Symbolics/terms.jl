# A "term" is a plain number or a BasicSymbolic. Sums and products are kept canonical, so that
# `x + x` and `2x` are the same term.

const VARIABLE, SUM, PRODUCT, CALL = 1, 2, 3, 4

"""
| kind | head | parts | weights |
|---|---|---|---|
| VARIABLE | name | | |
| SUM | constant | summands, sorted | their coefficients |
| PRODUCT | coefficient | bases, sorted | their exponents |
| CALL | function | arguments | |
"""
struct BasicSymbolic
    kind::Int
    head::Any
    parts::Vector{Any}
    weights::Vector{Any}
    key::Int
    default::Any   # a variable's default value, which is no part of its identity
end

const KEY_MODULUS = 2147483647

key(t::BasicSymbolic) = t.key
key(x) = Int(hash(x) % UInt32) % KEY_MODULUS

function node(kind::Int, @nospecialize(head), parts::Vector{Any}, weights::Vector{Any}=Any[])
    k = kind + key(head)::Int
    for list in (parts, weights), item in list
        k = (k * 1000003 + key(item)::Int) % KEY_MODULUS
    end
    return BasicSymbolic(kind, head, parts, weights, k, nothing)
end

same(@nospecialize(a), @nospecialize(b)) = a === b || isequal(a, b)::Bool
same_items(a::Vector{Any}, b::Vector{Any}) = length(a) == length(b) && all(i -> same(a[i], b[i]), 1:length(a))

Base.hash(t::BasicSymbolic, h::UInt) = hash(t.key, h)
function Base.isequal(a::BasicSymbolic, b::BasicSymbolic)
    return a.key == b.key && a.kind == b.kind && same(a.head, b.head) && same_items(a.parts, b.parts) && same_items(a.weights, b.weights)
end

is(@nospecialize(t), kind::Int) = t isa BasicSymbolic && t.kind == kind
is_call(@nospecialize(t), f) = is(t, CALL) && t.head === f
is_zero(@nospecialize(t)) = t isa Number && iszero(t)::Bool
is_one(@nospecialize(t)) = t isa Number && isone(t)::Bool
is_negative(@nospecialize(t)) = t isa Real && (t < 0)::Bool
tidy(@nospecialize(c)) = c isa Rational && isinteger(c) ? numerator(c) : c

height(c::Union{Int,Rational{Int}}) = max(abs(Float64(numerator(c))), Float64(denominator(c)))

function narrowed(c::Number)
    c isa Rational && return tidy(narrowed(numerator(c)) // narrowed(denominator(c)))
    return c isa BigInt && typemin(Int) < c <= typemax(Int) ? Int(c) : c
end

# A sum or product of coefficients, which become big rather than overflow.
function exactly(op, a::Number, b::Number)
    a isa Union{Int,Rational{Int}} && b isa Union{Int,Rational{Int}} && height(a) * height(b) > 4e18 || return op(a, b)
    return Core.opaque(narrowed)(Core.opaque(op)(big(a), big(b)))
end

function raised(base::Number, exponent::Number)
    base isa Union{Integer,Rational} && exponent isa Integer || return base^exponent
    exponent < 0 && return tidy(raised(1 // base, -exponent))
    return base isa Union{Int,Rational{Int}} && height(base)^exponent > 4e18 ? Core.opaque(^)(big(base), exponent) : base^exponent
end

# Arithmetic would turn π into a float, so it is held as a variable whose name is its value.
is_irrational(@nospecialize(t)) = is(t, VARIABLE) && t.head isa AbstractIrrational

function precedes(@nospecialize(a), @nospecialize(b))
    i, j = key(a)::Int, key(b)::Int
    return i == j ? !same(a, b) && text(a) < text(b) : i < j
end

"Adds `weight` to that of `part` in two parallel sorted lists."
function accumulate!(parts::Vector{Any}, weights::Vector{Any}, @nospecialize(part), @nospecialize(weight))
    low, high = 1, length(parts) + 1
    while low < high
        middle = (low + high) >> 1
        precedes(parts[middle], part) ? (low = middle + 1) : (high = middle)
    end
    if low > length(parts) || !same(parts[low], part)
        is_zero(weight) || (insert!(parts, low, part); insert!(weights, low, weight))
    else
        weights[low] = add(weights[low], weight)
        is_zero(weights[low]) && (deleteat!(parts, low); deleteat!(weights, low))
    end
    return nothing
end

function product_node(@nospecialize(coefficient), bases::Vector{Any}, exponents::Vector{Any})
    (isempty(bases) || is_zero(coefficient)) && return coefficient
    if length(bases) == 1 && is_one(exponents[1])
        is_one(coefficient) && return bases[1]
        if same(coefficient, -1) && is(bases[1], SUM)
            return node(SUM, 0 - bases[1].head, bases[1].parts, Any[-w for w in bases[1].weights])
        end
    end
    return node(PRODUCT, is_one(coefficient) ? 1 : tidy(coefficient), bases, exponents)
end

function sum_of(terms::Vector{Any})
    constant, parts, weights = 0, Any[], Any[]
    for t in terms
        if !(t isa BasicSymbolic)
            constant = exactly(+, constant, t)
        elseif t.kind == SUM
            constant = exactly(+, constant, t.head)
            foreach(i -> accumulate!(parts, weights, t.parts[i], t.weights[i]), 1:length(t.parts))
        elseif t.kind == PRODUCT && !is_one(t.head)
            accumulate!(parts, weights, product_node(1, t.parts, t.weights), t.head)
        else
            accumulate!(parts, weights, t, 1)
        end
    end
    isempty(parts) && return constant
    is_zero(constant) && length(parts) == 1 && return mul(weights[1], parts[1])
    # `2(x + y) - (x + y)` written as weights leaves a bare sum, which must be merged.
    if any(i -> is(parts[i], SUM) && (is_one(weights[i]) || same(weights[i], -1)), 1:length(parts))
        return sum_of(push!(Any[mul(weights[i], parts[i]) for i in 1:length(parts)], constant))
    end
    return node(SUM, is_zero(constant) ? 0 : constant, parts, weights)
end

function product_of(terms::Vector{Any})
    coefficient, bases, exponents = 1, Any[], Any[]
    for t in terms
        if !(t isa BasicSymbolic)
            coefficient = exactly(*, coefficient, t)
        elseif t.kind == PRODUCT
            coefficient = exactly(*, coefficient, t.head)
            foreach(i -> accumulate!(bases, exponents, t.parts[i], t.weights[i]), 1:length(t.parts))
        else
            accumulate!(bases, exponents, t, 1)
        end
    end
    # `2^x * 2^(1 - x)` leaves a number among the bases.
    if any(i -> (bases[i] isa Number && exponents[i] isa Number) || (is(bases[i], PRODUCT) && exponents[i] isa Integer) ||
                is_root_power(bases[i], exponents[i]), 1:length(bases))
        return product_of(push!(Any[pow(bases[i], exponents[i]) for i in 1:length(bases)], coefficient))
    end
    return product_node(coefficient, bases, exponents)
end

add(@nospecialize(a), @nospecialize(b)) = a isa Number && b isa Number ? tidy(exactly(+, a, b)) : sum_of(Any[a, b])
mul(@nospecialize(a), @nospecialize(b)) = a isa Number && b isa Number ? exactly(*, a, b) : product_of(Any[a, b])
sub(@nospecialize(a), @nospecialize(b)) = add(a, mul(-1, b))
quotient(@nospecialize(a), @nospecialize(b)) = a isa AbstractFloat && b isa Number ? a / b : tidy(mul(a, pow(b, -1)))

# The exact square root that solutions are written with. It never stays raised to a power.
function ssqrt end
is_root_power(@nospecialize(base), @nospecialize(n)) = is_call(base, ssqrt) && n isa Integer && (n > 1 || n < 0 && base.parts[1] isa Number)

function pow(@nospecialize(base), @nospecialize(exponent))
    exponent = tidy(exponent)
    base isa Number && exponent isa Number && return raised(base, exponent)
    is_root_power(base, exponent) && return mul(pow(base.parts[1], exponent >> 1), pow(base, exponent & 1))
    (is_zero(exponent) || is_one(base)) && return 1
    is_one(exponent) && return base
    if is(base, PRODUCT) && exponent isa Integer
        return product_of(push!(Any[pow(base.parts[i], mul(base.weights[i], exponent)) for i in 1:length(base.parts)], pow(base.head, exponent)))
    end
    return node(PRODUCT, 1, Any[base], Any[exponent])
end

"`f(args...)`, which is evaluated if the arguments are all numbers."
function call(@nospecialize(f), args::Vector{Any})
    f === ifelse && args[1] isa Bool && return args[1] ? args[2] : args[3]
    f isa Function && all(a -> a isa Number || is_irrational(a), args) &&
        return f(Any[a isa Number ? a : a.head for a in args]...)
    return node(CALL, f, args)
end

function summands(@nospecialize(t))
    is(t, SUM) || return Any[t]
    terms = Any[mul(t.weights[i], t.parts[i]) for i in 1:length(t.parts)]
    return is_zero(t.head) ? terms : pushfirst!(terms, t.head)
end

function factors(@nospecialize(t))
    is(t, PRODUCT) || return Any[t]
    terms = Any[pow(t.parts[i], t.weights[i]) for i in 1:length(t.parts)]
    return is_one(t.head) ? terms : pushfirst!(terms, t.head)
end

"`t` with `f` applied to each of its children."
function map_children(@nospecialize(f), @nospecialize(t))
    t isa BasicSymbolic && t.kind != VARIABLE || return t
    t.kind == CALL && return call(t.head, Any[f(a) for a in t.parts])
    indices = 1:length(t.parts)
    t.kind == SUM && return sum_of(push!(Any[mul(t.weights[i], f(t.parts[i])) for i in indices], t.head))
    return product_of(push!(Any[pow(f(t.parts[i]), t.weights[i] isa Number ? t.weights[i] : f(t.weights[i])) for i in indices], t.head))
end

function occurs(x::BasicSymbolic, @nospecialize(t))
    t isa BasicSymbolic || return false
    return isequal(x, t) || any(part -> occurs(x, part), t.parts) || any(weight -> occurs(x, weight), t.weights)
end

"A term as the call it prints as: `(function, arguments)`."
function as_call(t::BasicSymbolic)
    t.kind == VARIABLE && error("$t is not a call")
    t.kind == CALL && return t.head, t.parts
    t.kind == SUM && return +, display_order(summands(t))
    if any(is_negative, t.weights)
        below = Any[pow(t.parts[i], -t.weights[i]) for i in 1:length(t.parts) if is_negative(t.weights[i])]
        above = Any[pow(t.parts[i], t.weights[i]) for i in 1:length(t.parts) if !is_negative(t.weights[i])]
        return /, Any[product_of(push!(above, t.head)), product_of(below)]
    end
    length(t.parts) == 1 && is_one(t.head) && return ^, Any[t.parts[1], t.weights[1]]
    return *, sort!(factors(t); by=factor_rank)
end

iscall(t) = value(t) isa BasicSymbolic && !is(value(t), VARIABLE)
operation(t) = as_call(value(t))[1]
arguments(t) = copy(as_call(value(t))[2])
const sorted_arguments = arguments
