"Applies a function of terms to whatever holds them."
lift(@nospecialize(f), x::Num) = Num(f(x.val))
lift(@nospecialize(f), x::Union{Number,BasicSymbolic}) = f(x)
lift(@nospecialize(f), z::Complex) = Complex(lift(f, real(z)), lift(f, imag(z)))
lift(@nospecialize(f), e::Equation) = Equation(f(e.lhs), f(e.rhs))
lift(@nospecialize(f), xs::AbstractArray) = map(x -> lift(f, x), xs)

function distribute(@nospecialize(a), @nospecialize(b))
    products, right = Any[], summands(b)
    for x in summands(a), y in right
        push!(products, mul(x, y))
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
            result = distribute(result, pow(base, exponent))
        end
    end
    return result
end

"Multiplies out products and powers of sums."
expand(x) = lift(expanded, x)

function replaced(@nospecialize(t), rules::Dict{Any,Any})
    t isa BasicSymbolic || return t
    haskey(rules, t) && return rules[t]
    return map_children(child -> replaced(child, rules), t)
end

"Replaces variables or subexpressions, given as a dictionary or as pairs."
function substitute(x, rules; fold=true)
    fold in (true, Val(true)) || throw(ArgumentError("substitute does not support fold=false"))
    table = Dict{Any,Any}()
    for (old, new) in (rules isa Pair ? (rules,) : rules)
        old isa AbstractArray ? foreach((o, n) -> table[value(o)] = value(n), old, new) : (table[value(old)] = value(new))
    end
    return lift(t -> replaced(t, table), x)
end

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
    for identity in SQUARE_IDENTITIES
        candidate = sum_of(Any[with_identity(s, identity) for s in summands(t)])
        size_of(candidate) < size_of(t) && (t = candidate)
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
    return is(t, SUM) ? simplified_sum(t) : is(t, PRODUCT) ? simplified_product(t) : t
end

"Applies trigonometric and exponential identities and cancels fractions."
function simplify(x; expand=false, simplify_fractions=true)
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
