const Simple = Union{Integer,Float16,Float32,Float64,BigFloat}
const INFIX = Any[==, !=, <, <=, >, >=, &, |]

total_degree(@nospecialize(t)) = t isa Number ? 0.0 : is(t, PRODUCT) ? sum(w -> w isa Real ? Float64(w) : 1.0, t.weights) : 1.0

"Numbers come first in a product, then variables by name, then the rest."
function factor_rank(@nospecialize(t))
    t isa Number && return "0"
    base = is(t, PRODUCT) ? t.parts[1] : t
    return (is(base, SUM) ? "1" : is(base, VARIABLE) ? "2" : "3") * text(base)
end

"Lower degrees first, and within a degree, higher powers of earlier names."
function display_order(terms::Vector{Any})
    ranks = map(terms) do t
        names = sort!([(factor_rank(f), -total_degree(f)) for f in factors(t) if !(f isa Number)])
        (total_degree(t), names)
    end
    return terms[sortperm(ranks)]
end

function operand(@nospecialize(t))
    bare = t isa Number ? t isa Simple && t >= 0 : is(t, VARIABLE) || is(t, CALL) && !any(op -> op === t.head, INFIX)
    return bare ? text(t) : "(" * text(t) * ")"
end

function sum_text(terms::Vector{Any})
    io = IOBuffer()
    print(io, terms[1] isa Number ? operand_or_negative(terms[1]) : text(terms[1]))
    for t in terms[2:end]
        negative = is_negative(is(t, PRODUCT) ? t.head : t) && !(is(t, PRODUCT) && any(is_negative, t.weights))
        print(io, negative ? " - " : " + ", text(negative ? mul(-1, t) : t))
    end
    return String(take!(io))
end

operand_or_negative(c::Number) = c isa Simple ? text(c) : operand(c)

function product_text(terms::Vector{Any})
    terms[1] isa Number || return join(map(operand, terms), "*")
    c, rest = terms[1], join(map(operand, terms[2:end]), "*")
    same(c, -1) && return "-" * rest
    return operand_or_negative(c) * (c isa Simple && isfinite(c) && !isdigit(rest[1]) ? "" : "*") * rest
end

function text(@nospecialize(t))::String
    t isa BasicSymbolic || return string(t)
    t.kind == VARIABLE && return string(t.head)
    f, args = as_call(t)
    f === (+) && return sum_text(args)
    f === (*) && return product_text(args)
    f === (^) && return operand(args[1]) * "^" * operand(args[2])
    f === (/) && return (args[1] isa Number ? operand_or_negative(args[1]) : operand(args[1])) * " / " * operand(args[2])
    any(op -> op === f, INFIX) && return join(map(operand, args), " $f ")
    return string(f isa SymbolicFunction ? f.name : f === ssqrt ? "√" : f, "(", join(map(text, args), ", "), ")")
end

Base.show(io::IO, t::BasicSymbolic) = print(io, text(t))
Base.show(io::IO, x::Num) = show(io, x.val)
Base.show(io::IO, e::Equation) = print(io, e.lhs, " ~ ", e.rhs)
Base.show(io::IO, e::Inequality) = print(io, e.lhs, " ", nameof(e.relational_op), " ", e.rhs)

function Base.show(io::IO, z::Complex{Num})
    a, b = real(z).val, imag(z).val
    is_call(a, real) && is_call(b, imag) && same(a.parts[1], b.parts[1]) && return show(io, a.parts[1])
    show(io, add(a, mul(b, variable(:im).val)))
end

Base.alignment(io::IO, x::Num) = (textwidth(sprint(show, x; context=io)), 0)
