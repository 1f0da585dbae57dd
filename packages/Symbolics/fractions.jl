# Cancelling treats expanded terms as polynomials whose variables are whatever they multiply.

"A numerator and a denominator with no fractions in them."
function as_fraction(@nospecialize(t))
    above, below = t, 1
    if is(t, SUM)
        above = 0
        for s in summands(t)
            n, d = as_fraction(s)
            above, below = same(d, below) ? (add(above, n), d) : (add(mul(above, d), mul(n, below)), mul(below, d))
        end
    elseif is(t, PRODUCT)
        above = t.head
        for (base, k) in zip(t.parts, t.weights)
            n, d = k isa Integer ? as_fraction(base) : (base, 1)
            is_negative(k) && ((n, d, k) = (d, n, -k))
            above, below = mul(above, pow(n, k)), mul(below, pow(d, k))
        end
    end
    return above, below
end

function is_exact_polynomial(@nospecialize(t))
    is(t, SUM) && return all(is_exact_polynomial, summands(t))
    is(t, PRODUCT) && return is_exact_polynomial(t.head) && !has_root(t) && all(k -> k isa Integer && k > 0, t.weights)
    return t isa Union{Integer,Rational,BasicSymbolic} && !is_call(t, ssqrt)
end

main_variable(t::BasicSymbolic) = t.kind == SUM ? main_variable(t.parts[1]) : t.kind == PRODUCT ? t.parts[1] : t
top_power(@nospecialize(p), x::BasicSymbolic) = maximum(s -> exponent_of(s, x), summands(p))::Integer
coefficient(@nospecialize(p), x::BasicSymbolic, n) = sum_of(Any[mul(s, pow(x, -n)) for s in summands(p) if exponent_of(s, x) == n])
minus_product(@nospecialize(p), @nospecialize(a), @nospecialize(b)) = add(p, distribute(distribute(-1, a), b))

"`p / d`, where `d` is known to divide `p`."
function divided(@nospecialize(p), @nospecialize(d))
    d isa Number && return distribute(p, pow(d, -1))
    x = main_variable(d)
    n, result = top_power(d, x), 0
    while !is_zero(p)
        m = top_power(p, x)
        step = distribute(divided(coefficient(p, x, m), coefficient(d, x, n)), pow(x, m - n))
        result, p = add(result, step), minus_product(p, step, d)
    end
    return result
end

content(@nospecialize(p), x::BasicSymbolic) = foldl(common_divisor, Any[coefficient(p, x, n) for n in 0:top_power(p, x)]; init=0)

function common_divisor(@nospecialize(a), @nospecialize(b))
    is_zero(a) && return b
    is_zero(b) && return a
    a isa Number && b isa Number && return gcd(a, b)
    x = main_variable(a isa Number ? b : a)
    shared = common_divisor(content(a, x), content(b, x))
    while !is_zero(b)
        b = divided(b, content(b, x))
        n = top_power(b, x)
        while !is_zero(a) && (m = top_power(a, x)) >= n
            a = minus_product(distribute(a, coefficient(b, x, n)), distribute(coefficient(a, x, m), pow(x, m - n)), b)
        end
        a, b = b, a
    end
    return distribute(a, shared)
end

function with_coefficients(@nospecialize(f), @nospecialize(p))
    return sum_of(Any[s isa Number ? f(s) : is(s, PRODUCT) ? product_node(f(s.head), s.parts, s.weights) : s for s in summands(p)])
end

function cancelled(@nospecialize(t))
    above, below = as_fraction(t)
    below isa Number && return t
    n, d = expanded(above), expanded(below)
    is_zero(n) && return 0
    is_exact_polynomial(n) && is_exact_polynomial(d) || return quotient(above, below)
    # Remainder sequences soon outgrow an Int.
    n, d = with_coefficients(big, n), with_coefficients(big, d)
    divisor = common_divisor(n, d)
    divisor isa Number && return quotient(with_coefficients(narrowed, n), below)
    n, d = divided(n, divisor), divided(d, divisor)
    lead = display_order(summands(d))[end]
    is_negative(is(lead, PRODUCT) ? lead.head : lead) && ((n, d) = (distribute(-1, n), distribute(-1, d)))
    return quotient(with_coefficients(narrowed, n), with_coefficients(narrowed, d))
end

"Puts an expression over one denominator and cancels common factors."
simplify_fractions(x) = lift(cancelled, x)
