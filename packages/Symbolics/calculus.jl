"Differentiation with respect to `x`. Applying it only records it; `expand_derivatives` carries it out."
struct Differential
    x::BasicSymbolic
    Differential(x) = new(value(x))
end

(D::Differential)(x) = lift(t -> node(CALL, D, Any[t]), x isa Real ? Num(x) : x)
==(a::Differential, b::Differential) = isequal(a.x, b.x)
Base.hash(D::Differential, h::UInt) = hash(D.x, ~h)
Base.show(io::IO, D::Differential) = print(io, "Differential(", D.x, ")")
Base.broadcastable(D::Differential) = Ref(D)
*(a::Differential, b::Union{Differential,Function}) = a ∘ b
*(a::Function, b::Differential) = a ∘ b
^(D::Differential, n::Integer) = n == 0 ? identity : n == 1 ? D : n > 1 ? D ∘ D^(n - 1) : throw(DomainError(n, "a derivative's order cannot be negative"))

unary_derivative(f, x) = nothing
unary_derivative(::typeof(sin), x) = cos(x)
unary_derivative(::typeof(cos), x) = -sin(x)
unary_derivative(::typeof(tan), x) = 1 + tan(x)^2
unary_derivative(::typeof(sec), x) = sec(x) * tan(x)
unary_derivative(::typeof(csc), x) = -csc(x) * cot(x)
unary_derivative(::typeof(cot), x) = -1 - cot(x)^2
unary_derivative(::typeof(asin), x) = 1 / sqrt(1 - x^2)
unary_derivative(::typeof(acos), x) = -1 / sqrt(1 - x^2)
unary_derivative(::typeof(atan), x) = 1 / (1 + x^2)
unary_derivative(::typeof(acot), x) = -1 / (1 + x^2)
unary_derivative(::typeof(asec), x) = 1 / (abs(x) * sqrt(x^2 - 1))
unary_derivative(::typeof(acsc), x) = -1 / (abs(x) * sqrt(x^2 - 1))
unary_derivative(::typeof(sinh), x) = cosh(x)
unary_derivative(::typeof(cosh), x) = sinh(x)
unary_derivative(::typeof(tanh), x) = 1 - tanh(x)^2
unary_derivative(::typeof(sech), x) = -sech(x) * tanh(x)
unary_derivative(::typeof(csch), x) = -csch(x) * coth(x)
unary_derivative(::typeof(coth), x) = -csch(x)^2
unary_derivative(::typeof(asinh), x) = 1 / sqrt(1 + x^2)
unary_derivative(::typeof(acosh), x) = 1 / sqrt(x^2 - 1)
unary_derivative(::typeof(atanh), x) = 1 / (1 - x^2)
unary_derivative(::typeof(exp), x) = exp(x)
unary_derivative(::typeof(expm1), x) = exp(x)
unary_derivative(::typeof(exp2), x) = log(2) * exp2(x)
unary_derivative(::typeof(exp10), x) = log(10) * exp10(x)
unary_derivative(::typeof(log), x) = inv(x)
unary_derivative(::typeof(log2), x) = 1 / (log(2) * x)
unary_derivative(::typeof(log10), x) = 1 / (log(10) * x)
unary_derivative(::typeof(log1p), x) = 1 / (1 + x)
unary_derivative(::typeof(sqrt), x) = 1 / (2sqrt(x))
unary_derivative(::typeof(ssqrt), x) = 1 / (2ssqrt(x))
unary_derivative(::typeof(cbrt), x) = 1 / (3cbrt(x)^2)
unary_derivative(::typeof(abs), x) = ifelse(signbit(x), -1, 1)
unary_derivative(::typeof(sinpi), x) = π * cospi(x)
unary_derivative(::typeof(cospi), x) = -sinpi(x) * π
unary_derivative(::typeof(tanpi), x) = π * (1 + tanpi(x)^2)
unary_derivative(::typeof(sinc), x) = cosc(x)
unary_derivative(::typeof(sind), x) = π / 180 * cosd(x)
unary_derivative(::typeof(cosd), x) = -π / 180 * sind(x)
unary_derivative(::typeof(tand), x) = π / 180 * (1 + tand(x)^2)
unary_derivative(::typeof(deg2rad), x) = π / 180
unary_derivative(::typeof(rad2deg), x) = 180 / π
unary_derivative(::Union{typeof(round),typeof(sign),typeof(floor),typeof(ceil)}, x) = zero(x)

"The derivative of `f(args...)` in argument `i`, or `nothing` if it is unknown. Add methods for your own functions."
function derivative(@nospecialize(f), args::Tuple, ::Val{i}) where {i}
    known = length(args) == 1 ? unary_derivative(f, args[1]) : nothing
    known === nothing && i == length(args) && f isa Function && (known = slope(f, args..., traced(f, Any[args...])))
    known === nothing && length(args) == 2 || return known
    a, b = args
    f === atan && return (i == 1 ? b : -a) / (a^2 + b^2)
    f === hypot && return args[i] / hypot(a, b)
    f === max && return ifelse(b < a, 2 - i, i - 1)
    f === min && return ifelse(b < a, i - 1, 2 - i)
    return nothing
end

is_derivative_of(@nospecialize(t), x) = same(t, x) || is(t, CALL) && t.head isa Differential && is_derivative_of(t.parts[1], x)
is_derivative(x) = is(value(x), CALL) && value(x).head isa Differential

function differentiated(@nospecialize(t), x::BasicSymbolic)
    occurs(x, t) || return 0
    isequal(t, x) && return 1
    t.kind == SUM && return sum_of(Any[mul(t.weights[i], differentiated(t.parts[i], x)) for i in 1:length(t.parts)])
    t.kind == PRODUCT && return differentiated_product(t, x)
    t.head === ifelse && return call(ifelse, Any[t.parts[1], differentiated(t.parts[2], x), differentiated(t.parts[3], x)])
    # A rate of change is a variable of its own beside the quantity that changes, as in Lagrange's equations.
    t.head isa Differential && return is(x, CALL) && !same(x, t.head.x) && is_derivative_of(t, x) ? 0 : node(CALL, Differential(x), Any[t])
    terms = Any[]
    for (i, argument) in enumerate(t.parts)
        inner = differentiated(argument, x)
        is_zero(inner) && continue
        outer = derivative(t.head, (Any[wrap(a) for a in t.parts]...,), Val(i))
        if outer === nothing
            # The derivative in an argument can be named only if no other argument holds it.
            count(part -> occurs(argument, part), t.parts) == 1 || return node(CALL, Differential(x), Any[t])
            outer = node(CALL, Differential(argument), Any[t])
        end
        push!(terms, mul(value(outer), inner))
    end
    return sum_of(terms)
end

function differentiated_product(t::BasicSymbolic, x::BasicSymbolic)
    terms = Any[]
    for (base, exponent) in zip(t.parts, t.weights)
        occurs(x, base) && push!(terms, product_of(Any[t, exponent, pow(base, -1), differentiated(base, x)]))
        occurs(x, exponent) && push!(terms, product_of(Any[t, call(log, Any[base]), differentiated(exponent, x)]))
    end
    return sum_of(terms)
end

function carried_out(@nospecialize(t))
    is(t, CALL) && t.head isa Differential && return differentiated(carried_out(t.parts[1]), t.head.x)
    return map_children(carried_out, t)
end

finish(x, should_simplify::Bool) = should_simplify ? simplify(x) : x

expand_derivatives(x, simplify::Bool=false) = finish(lift(carried_out, x), simplify)
derivative(f, x; simplify=false) = finish(lift(t -> differentiated(carried_out(t), value(x)), f isa Real ? Num(f) : f), simplify)
gradient(f, xs::AbstractVector; simplify=false) = Num[derivative(f, x; simplify) for x in xs]
jacobian(fs::AbstractVector, xs::AbstractVector; simplify=false) = Num[derivative(f, x; simplify) for f in fs, x in xs]
hessian(f, xs::AbstractVector; simplify=false) = jacobian(gradient(f, xs), xs; simplify)

jacobian_sparsity(fs, xs) = SparseArrays.sparse(Bool[occurs(value(x), value(f)) for f in fs, x in xs])
hessian_sparsity(f, xs) = jacobian_sparsity(gradient(f, xs), xs)

function sparsejacobian(fs, xs; simplify=false)
    rows, columns, _ = SparseArrays.findnz(jacobian_sparsity(fs, xs))
    entries = Num[derivative(fs[i], xs[j]; simplify) for (i, j) in zip(rows, columns)]
    return SparseArrays.sparse(rows, columns, entries, length(fs), length(xs))
end

sparsehessian(f, xs; simplify=false) = sparsejacobian(gradient(f, xs), xs; simplify)

function taylor_coefficients(f, x, centre, highest::Integer, rationalize::Bool)
    return map(0:highest) do n
        n > 0 && (f = derivative(f, x))
        c = value(substitute(f, x => centre))
        num(quotient(rationalize && c isa AbstractFloat ? Base.rationalize(c) : c, n <= 20 ? factorial(n) : factorial(big(n))))
    end
end

"The terms of the given orders in the Taylor series of `f` about `x = centre`."
taylor(f, x, orders; options...) = taylor(f, x, 0, orders; options...)
taylor(f, x, centre, orders; rationalize=true) =
    series(taylor_coefficients(f, x, centre, maximum(orders), rationalize)[collect(orders) .+ 1], x, centre, orders)
taylor(e::Equation, x, centre, orders; options...) = lift(side -> value(taylor(Num(side), x, centre, orders; options...)), e)

"The coefficients of the given orders in the Taylor series about zero."
taylor_coeff(f, x, orders=0:degree(f, x); rationalize=true) = taylor_coefficients(f, x, 0, maximum(orders), rationalize)[orders .+ 1]
taylor_coeff(e::Equation, x, orders=0:degree(residual(e), x); options...) =
    taylor_coeff(Num(e.lhs), x, orders; options...) .~ taylor_coeff(Num(e.rhs), x, orders; options...)

"The power series with these coefficients."
series(coefficients::AbstractArray, x, orders=0:length(coefficients)-1) = series(coefficients, x, 0, orders)
series(coefficients::AbstractArray, x, centre, orders) = sum(c * (x - centre)^n for (c, n) in zip(coefficients, orders))
