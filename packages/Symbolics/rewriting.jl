"Applies a function of terms to whatever holds them."
lift(@nospecialize(f), x::Num) = num(f(x.val))
lift(@nospecialize(f), x::Union{Number,BasicSymbolic}) = f(x)
lift(@nospecialize(f), z::Complex) = Complex(lift(f, real(z)), lift(f, imag(z)))
lift(@nospecialize(f), e::Inequality) = Inequality(f(e.lhs), f(e.rhs), e.relational_op)
lift(@nospecialize(f), e::Equation) = Equation(f(e.lhs), f(e.rhs))
lift(@nospecialize(f), xs::AbstractArray) = map(x -> lift(f, x), xs)

# A root times itself is the sum under it, which must be multiplied out too.
has_root(@nospecialize(t)) = is_call(t, ssqrt) || is(t, PRODUCT) && any(part -> is_call(part, ssqrt), t.parts)
is_sum_power((base, n)) = is(base, SUM) && n isa Integer && n > 0

function distribute(@nospecialize(a), @nospecialize(b))
    products, right = Any[], summands(b)
    for x in summands(a), y in right
        product = mul(x, y)
        is_opened = has_root(x) && has_root(y) && is(product, PRODUCT) && any(is_sum_power, zip(product.parts, product.weights))
        push!(products, is_opened ? expanded(product) : product)
    end
    return sum_of(products)
end

function expanded(@nospecialize(t))
    is(t, SUM) && return sum_of(Any[expanded(s) for s in summands(t)])
    is(t, PRODUCT) || return map_children(expanded, t)
    result = t.head
    for i in 1:length(t.parts)
        base, exponent = expanded(t.parts[i]), expanded(t.weights[i])
        if is(base, SUM) && exponent isa Integer && exponent > 0
            for _ in 1:exponent
                result = distribute(result, base)
            end
        else
            power = pow(base, exponent)
            result = distribute(result, is_root_power(base, exponent) ? expanded(power) : power)
        end
    end
    return result
end

"Multiplies out products and powers of sums."
expand(x) = lift(expanded, x)

function replaced(@nospecialize(t), rules::Dict{Any,Any}, should_fold::Bool)
    t isa BasicSymbolic || return t
    haskey(rules, t) && return rules[t]
    t.kind == CALL && !should_fold && return node(CALL, t.head, Any[replaced(a, rules, false) for a in t.parts])
    return map_children(child -> replaced(child, rules, should_fold), t)
end

"Replaces variables or subexpressions, given as a dictionary or as pairs. With `fold=false`, calls on numbers are not evaluated."
function substitute(x, rules; fold=true)
    table = Dict{Any,Any}()
    for (old, new) in (rules isa Pair ? (rules,) : rules)
        add_replacement!(table, old, new)
    end
    return lift(t -> replaced(t, table, fold in (true, Val(true))), x)
end

add_replacement!(table, old, new) = table[value(old)] = value(new)
add_replacement!(table, old::AbstractArray, new) = foreach((o, n) -> add_replacement!(table, o, n), old, new)
add_replacement!(table, old::Complex, new) = foreach((o, n) -> add_replacement!(table, o, n), reim(old), reim(new))

"Substitutes until nothing changes."
fixpoint_sub(x, rules; maxiters::Integer=1000) = Rewriters.Fixpoint(y -> substitute(y, rules), maxiters)(x)

function collect_variables!(found::Vector{Any}, @nospecialize(t))
    if is_variable(t)
        any(v -> same(v, t), found) || push!(found, t)
    elseif iscall(t)
        foreach(a -> collect_variables!(found, a), as_call(t)[2])
    end
    return t
end

get_variables(x) = (found = Any[]; lift(t -> collect_variables!(found, t), x); found)

size_of(@nospecialize(t)) = t isa BasicSymbolic ? 1 + sum(size_of, t.parts; init=0) : 1

# Each identity reads `f(x)^2 = constant + sign * g(x)^2`.
const SQUARE_IDENTITIES = Any[(sin, 1, -1, cos), (cos, 1, -1, sin), (cosh, 1, 1, sinh), (sinh, -1, 1, cosh), (tan, -1, 1, sec), (cot, -1, 1, csc)]

function with_identity(@nospecialize(t), @nospecialize(identity))
    f, constant, sign, g = identity
    is(t, PRODUCT) || return t
    i = findfirst(i -> is_call(t.parts[i], f) && t.weights[i] isa Integer && t.weights[i] >= 2, 1:length(t.parts))
    i === nothing && return t
    square = add(constant, mul(sign, pow(call(g, t.parts[i].parts), 2)))
    return sum_of(Any[with_identity(s, identity) for s in summands(distribute(mul(t, pow(t.parts[i], -2)), square))])
end

function simplified_sum(@nospecialize(t))
    t = double_angles(t)
    # Multiples of sums are opened if that lets terms cancel.
    opened = is(t, SUM) ? sum_of(push!(Any[distribute(t.weights[i], t.parts[i]) for i in 1:length(t.parts)], t.head)) : t
    is(t, SUM) && length(summands(opened)) < sum(part -> length(summands(part)), t.parts) + !is_zero(t.head) && (t = opened)
    for identity in SQUARE_IDENTITIES
        candidate = sum_of(Any[with_identity(s, identity) for s in summands(t)])
        size_of(candidate) < size_of(t) && (t = candidate)
    end
    return t
end

# Two terms of a sum that make one: `cos(x)^2 - sin(x)^2` is `cos(2x)`.
function double_angles(@nospecialize(t))
    is(t, SUM) || return t
    for (part, weight) in zip(t.parts, t.weights), (f, sign) in ((cos, -1), (cosh, 1))
        is(part, PRODUCT) && length(part.parts) == 1 && is_call(part.parts[1], f) && same(part.weights[1], 2) || continue
        angle = part.parts[1].parts[1]
        other = mul(sign, pow(call(f === cos ? sin : sinh, Any[angle]), 2))
        candidate = add(t, distribute(weight, sub(call(f, Any[mul(2, angle)]), add(part, other))))
        length(summands(candidate)) < length(summands(t)) && return double_angles(candidate)
    end
    return t
end

"Joins exponentials, and turns `2sin(x)cos(x)` into `sin(2x)`."
function simplified_product(t::BasicSymbolic)
    exponents, others = Any[], Any[t.head]
    for (base, n) in zip(t.parts, t.weights)
        if is_call(base, exp)
            push!(exponents, mul(n, base.parts[1]))
        elseif is_call(base, sqrt) && n isa Integer && iseven(n)
            push!(others, pow(base.parts[1], n ÷ 2))
        else
            push!(others, pow(base, n))
        end
    end
    exponent = sum_of(exponents)
    is_zero(exponent) || push!(others, call(exp, Any[exponent]))
    for sine in others
        is_call(sine, sin) && t.head isa Integer && iseven(t.head) || continue
        cosine = call(cos, sine.parts)
        any(other -> same(other, cosine), others) || continue
        return quotient(mul(product_of(others), call(sin, Any[mul(2, sine.parts[1])])), mul(2, mul(sine, cosine)))
    end
    return product_of(others)
end

function simplified(@nospecialize(t))
    t = map_children(simplified, t)
    is_call(t, log) && is_call(t.parts[1], exp) && return t.parts[1].parts[1]
    return is(t, SUM) ? simplified_sum(t) : is(t, PRODUCT) ? simplified_product(t) : t
end

"Applies trigonometric and exponential identities and cancels fractions."
function simplify(x; expand=false, simplify_fractions=true, rewriter=nothing)
    rewriter === nothing || return lift(Rewriters.PassThrough(rewriter), expand ? Symbolics.expand(x) : x)
    return lift(x) do t
        t = simplified(expand ? expanded(t) : t)
        simplify_fractions ? cancelled(t) : t
    end
end

exponent_of(@nospecialize(t), x::BasicSymbolic) = same(t, x) ? 1 : is(t, PRODUCT) ? sum(t.weights[findall(p -> same(p, x), t.parts)]; init=0) : 0

function degree_of(@nospecialize(t), @nospecialize(x))
    t isa BasicSymbolic || return 0
    same(t, x) && return 1
    t.kind == SUM && return maximum(s -> degree_of(s, x), summands(t))
    t.kind == PRODUCT && return sum(i -> t.weights[i] * degree_of(t.parts[i], x), 1:length(t.parts))
    return x === nothing ? 1 : 0
end

"The degree of `p` in `x`, or its total degree."
degree(p, x=nothing) = degree_of(value(p), value(x))

"The coefficient in `p` of `monomial`, or its constant term."
function coeff(p, monomial=1)
    terms, m = summands(expanded(value(p))), value(monomial)
    is_one(m) && return sum_of(filter(t -> t isa Number, terms))
    bases = is(m, PRODUCT) ? m.parts : Any[m]
    return sum_of(Any[quotient(t, m) for t in terms if all(x -> same(exponent_of(t, x), exponent_of(m, x)), bases)])
end

"The coefficient of each monomial in `variables`, and what is left of `p` that is not polynomial in them."
function polynomial_coeffs(p, variables)
    xs, coefficients, rest = Any[value(x) for x in variables], Dict{Any,Any}(), 0
    for t in summands(expanded(value(p)))
        powers = Any[exponent_of(t, x) for x in xs]
        monomial = product_of(Any[pow(x, n) for (x, n) in zip(xs, powers)])
        c = quotient(t, monomial)
        if all(n -> n isa Integer && n >= 0, powers) && !any(x -> occurs(x, c), xs)
            coefficients[monomial] = add(get(coefficients, monomial, 0), c)
        else
            rest = add(rest, t)
        end
    end
    return coefficients, rest
end
