# Exact solutions of equations.

ssqrt(x::Num) = num(ssqrt(x.val))
ssqrt(t::BasicSymbolic) = node(CALL, ssqrt, Any[t])
ssqrt(x::Number) = x isa Real && x >= 0 ? sqrt(x) : sqrt(complex(x))

function ssqrt(r::Union{Integer,Rational})
    r < 0 && return mul(im, ssqrt(-r))
    inside, outside = big(numerator(r)) * denominator(r), big(1)
    isqrt(inside)^2 == inside && return narrowed(isqrt(inside) // denominator(r))
    for k in 2:Int(min(isqrt(inside), 1000))
        while inside % (k * k) == 0
            inside, outside = inside ÷ (k * k), outside * k
        end
    end
    return mul(narrowed(outside // denominator(r)), node(CALL, ssqrt, Any[narrowed(inside)]))
end

unsolved(t, x) = throw(ArgumentError("symbolic_solve cannot solve $t = 0 for $x"))

function divisors(n::Integer)
    abs(n) <= 10^12 || return [1, abs(n)]
    small = [k for k in 1:isqrt(Int(abs(n))) if n % k == 0]
    return unique!([small; Int(abs(n)) .÷ small])
end

# The values at which a polynomial might vanish: the fractions that its end coefficients allow, and the factors of its constant.
function candidate_roots(c::Vector{Any})
    if all(a -> a isa Union{Integer,Rational}, c)
        scale = lcm([big(denominator(a)) for a in c])
        return Any[narrowed(s * p // q) for q in divisors(numerator(c[end] * scale)) for p in divisors(numerator(c[1] * scale)) for s in (1, -1)]
    end
    pieces = Any[piece for s in summands(c[1]) for f in factors(s) for piece in (is(f, PRODUCT) ? f.parts : Any[f])]
    return Any[mul(s, piece) for piece in pushfirst!(pieces, 1) for s in (1, -1)]
end

# Synthetic division by `x - root`: the quotient, or `nothing` if there is a remainder.
function deflated(c::Vector{Any}, @nospecialize(root))
    q = copy(c)
    for i in length(c)-1:-1:1
        q[i] = expanded(add(c[i], mul(root, q[i+1])))
    end
    return is_zero(q[1]) ? q[2:end] : nothing
end

# The roots of the polynomial with these coefficients, with repeats, or `nothing`.
function polynomial_roots(c::Vector{Any})
    length(c) == 1 && return Any[]
    length(c) == 2 && return Any[cancelled(quotient(mul(-1, c[1]), c[2]))]
    for root in (is_zero(c[1]) ? Any[0] : candidate_roots(c))
        rest = deflated(c, root)
        rest === nothing && continue
        others = polynomial_roots(rest)
        return others === nothing ? nothing : pushfirst!(others, root)
    end
    if length(c) == 3
        root = ssqrt(expanded(sub(pow(c[2], 2), product_of(Any[4, c[1], c[3]]))))
        return Any[(c[3] isa Number ? distribute : mul)(sub(mul(s, root), c[2]), quotient(1, mul(2, c[3]))) for s in (1, -1)]
    end
    squares = all(is_zero, c[2:2:end]) ? polynomial_roots(c[1:2:end]) : nothing
    squares === nothing && return nothing
    return Any[mul(s, square isa Complex ? node(CALL, ssqrt, Any[square]) : ssqrt(square)) for square in squares for s in (1, -1)]
end

function inverse_of(@nospecialize(f))
    partners = Any[exp, log, sin, asin, cos, acos, tan, atan, sinh, asinh, tanh, atanh, exp2, log2, exp10, log10]
    i = findfirst(g -> g === f, partners)
    return i === nothing ? nothing : partners[isodd(i) ? i + 1 : i - 1]
end

# A call that is left unevaluated unless its value is a whole number.
function exact_call(f, @nospecialize(t))
    y = t isa Real ? f(t) : nothing
    return y !== nothing && isinteger(y) && abs(y) < 1e6 ? Int(y) : node(CALL, f, Any[t])
end

function is_in_range(@nospecialize(f), @nospecialize(y))
    y isa Real || return !(y isa Number)
    f in (exp, exp2, exp10) && return y > 0
    f in (sin, cos) && return abs(y) <= 1
    f in (asin, atan) && return abs(y) <= π / 2
    return f === sqrt ? y >= 0 : f === tanh ? abs(y) < 1 : f === acos ? 0 <= y <= π : true
end

# The values of `x` at which `kernel` equals `level`. A periodic function's solutions hold an integer variable `n`.
function inverted(kernel::BasicSymbolic, @nospecialize(level), x::BasicSymbolic)
    same(kernel, x) && return Any[level]
    if kernel.kind == PRODUCT && !occurs(x, kernel.parts[1]) && length(kernel.parts) == 1
        is_in_range(exp, level) || return Any[]
        return solutions(sub(kernel.weights[1], quotient(exact_call(log, level), exact_call(log, kernel.parts[1]))), x)
    end
    f = kernel.head
    kernel.kind == CALL && (inverse_of(f) !== nothing || f === sqrt || f === cbrt) || unsolved(sub(kernel, level), x)
    is_in_range(f, level) || return Any[]
    y = f === sqrt ? pow(level, 2) : f === cbrt ? pow(level, 3) : exact_call(inverse_of(f), level)
    turns = f in (sin, cos, tan) ? product_of(Any[f === tan ? 1 : 2, value(π), variable(:n).val]) : 0
    branches = f === sin ? Any[y, sub(value(π), y)] : f === cos ? Any[y, mul(-1, y)] : Any[y]
    return Any[root for branch in branches for root in solutions(sub(kernel.parts[1], add(branch, turns)), x)]
end

# `t` is solved as a polynomial in the one kernel, such as `x` or `exp(x)`, that holds `x`.
function solutions(@nospecialize(t), x::BasicSymbolic)
    above, below = as_fraction(t)
    occurs(x, below) && ((above, below) = as_fraction(cancelled(t)))
    if is(above, PRODUCT) && count(part -> occurs(x, part), above.parts) > 1
        return Any[root for factor in factors(above) if occurs(x, factor) for root in solutions(factor, x)]
    end
    p = expanded(above)
    occurs(x, p) || return is_zero(p) ? throw(ArgumentError("every value of $x solves the equation")) : Any[]
    is_whole_power(f) = is(f, PRODUCT) && f.weights[1] isa Integer
    kernels = unique(Any[is_whole_power(f) ? f.parts[1] : f for s in summands(p) for f in factors(s) if occurs(x, f)])
    length(kernels) == 1 || unsolved(t, x)
    kernel, c = kernels[1], Any[]
    for s in summands(p)
        n = !occurs(x, s) ? 0 : is(kernel, PRODUCT) ? 1 : exponent_of(s, kernel)
        append!(c, fill(0, max(n + 1 - length(c), 0)))
        c[n+1] = add(c[n+1], quotient(s, pow(kernel, n)))
    end
    levels = polynomial_roots(Any[a isa AbstractFloat ? tidy(rationalize(a)) : a for a in c])
    return levels === nothing ? unsolved(t, x) : Any[root for level in levels for root in inverted(kernel, level, x)]
end

# The polynomial in the other unknowns that vanishes where `p` and `q` have a common root in `x`.
function resultant(@nospecialize(p), @nospecialize(q), x::BasicSymbolic)
    m, n = top_power(p, x), top_power(q, x)
    entry(i, j) = i <= n ? coefficient(p, x, m + i - j) : coefficient(q, x, i - j)
    return expanded(LinearAlgebra.det(Num[num(entry(i, j)) for i in 1:m+n, j in 1:m+n]).val)
end

function vanishes(@nospecialize(t))
    t = expanded(as_fraction(t)[1])
    return is_zero(t) || isempty(get_variables(t)) && abs(symbolic_to_float(t)) < 1e-10
end

# Eliminates one unknown by resultants, solves for the others, and then for that one.
function system_solutions(equations::Vector{Any}, unknowns::Vector{Any})
    equations = filter(!vanishes, Any[expanded(as_fraction(e)[1]) for e in equations])
    any(e -> !any(x -> occurs(x, e), unknowns), equations) && return Dict{Any,Any}[]
    isempty(unknowns) && return [Dict{Any,Any}()]
    x = unknowns[1]
    holding = sort!(filter(e -> occurs(x, e), equations); by=e -> top_power(e, x))
    isempty(holding) && throw(ArgumentError("symbolic_solve supports only systems with finitely many solutions"))
    reduced = Any[occurs(x, e) ? resultant(holding[1], e, x) : e for e in equations if e !== holding[1]]
    found = Dict{Any,Any}[]
    for partial in system_solutions(reduced, unknowns[2:end])
        left = filter(!vanishes, Any[replaced(e, partial, true) for e in holding])
        isempty(left) && throw(ArgumentError("symbolic_solve supports only systems with finitely many solutions"))
        for root in unique(solutions(left[1], x))
            all(e -> vanishes(replaced(e, Dict{Any,Any}(x => root), true)), left[2:end]) && push!(found, push!(copy(partial), x => root))
        end
    end
    return found
end

"""
    symbolic_solve(equation, x)
    symbolic_solve(equations, unknowns)

The exact solutions of an equation, or as dictionaries those of a polynomial system. An expression is taken to equal zero.
"""
function symbolic_solve(equation, x=only(get_variables(equation)); dropmultiplicity::Bool=true)
    if equation isa AbstractVector || x isa AbstractVector
        unknowns = Any[value(v) for v in vcat(x)]
        found = system_solutions(Any[residual(e).val for e in vcat(equation)], unknowns)
        return x isa AbstractVector ? [Dict{Num,Any}(Num(v) => point[v] for v in unknowns) for point in found] : Any[point[value(x)] for point in found]
    end
    roots = solutions(residual(equation).val, value(x))
    return dropmultiplicity ? unique(roots) : roots
end
