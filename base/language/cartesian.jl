module Cartesian

using Base: isexpr

export @nall, @nany, @ncall, @ncallkw, @nexprs, @nextract, @nif, @nloops, @nref, @ntuple

# Item `i` of a pattern: `x` gives `x_i`, and `d -> body` gives the body with `d` replaced.
inlineanonymous(name::Symbol, i) = Symbol(name, '_', i)

function inlineanonymous(ex::Expr, i)
    ex.head === :-> || throw(ArgumentError("not an anonymous function"))
    ex.args[1] isa Symbol || throw(ArgumentError("not a single-argument anonymous function"))
    return fold(Meta.unblock(lreplace(ex.args[2], ex.args[1], i)))
end

lreplace(@nospecialize(ex), name::Symbol, i) = ex
lreplace(node::QuoteNode, name::Symbol, i) = node

function lreplace(symbol::Symbol, name::Symbol, i)
    symbol === name && return i
    parts = split(String(symbol), '_')
    return Symbol(join((k > 1 && part == String(name) ? string(i) : part for (k, part) in enumerate(parts)), '_'))
end

function lreplace(ex::Expr, name::Symbol, i)
    args = Any[lreplace(arg, name, i) for arg in ex.args]
    # `x_{d-1}` is `x_` followed by the number.
    if isexpr(ex, :curly, 2) && args[1] isa Symbol && endswith(String(args[1]), '_')
        suffix = fold(args[2])
        suffix isa Number && return Symbol(args[1], suffix)
    end
    return Expr(ex.head, args...)
end

const FOLDED = (:+, :-, :*, :/, :^, :div, :(==), :!=, :<, :>, :<=, :>=)

# Works out arithmetic and conditions on literal numbers.
fold(@nospecialize(ex)) = ex

function fold(ex::Expr)
    args = Any[fold(arg) for arg in ex.args]
    if ex.head === :call && length(args) > 2 && args[1] in FOLDED && all(arg -> arg isa Number, args[2:end])
        return getglobal(Base, args[1])(args[2:end]...)
    elseif ex.head === :call && length(args) == 3 && args[1] in (:+, :-) && args[3] === 0
        return args[2]
    elseif ex.head === :if && args[1] isa Bool
        return args[1] ? args[2] : get(args, 3, nothing)
    end
    return Expr(ex.head, args...)
end

items(count::Int, pattern) = Any[inlineanonymous(pattern, i) for i in 1:count]

macro nloops(count::Int, variable::Symbol, range, rest...)
    1 <= length(rest) <= 3 ||
        throw(ArgumentError("number of arguments must be 1 ≤ length(args) ≤ 3, got $(length(rest))"))
    range = range isa Symbol ? :(d -> $(GlobalRef(Base, :axes))($range, d)) : range
    isexpr(range, :->) ||
        throw(ArgumentError("second argument must be an anonymous function expression to compute the range"))
    body = rest[end]
    for d in 1:count
        before = length(rest) > 1 ? inlineanonymous(rest[1], d) : nothing
        after = length(rest) > 2 ? inlineanonymous(rest[2], d) : nothing
        iteration = Expr(:(=), inlineanonymous(variable, d), inlineanonymous(range, d))
        body = Expr(:for, iteration, Expr(:block, before, body, after))
    end
    return esc(body)
end

macro nref(count::Int, array::Symbol, pattern)
    return esc(Expr(:ref, array, items(count, pattern)...))
end

macro ncall(count::Int, f, args...)
    return esc(Expr(:call, f, args[1:end-1]..., items(count, args[end])...))
end

macro ncallkw(count::Int, f, keywords, args...)
    parameters = Expr(:parameters, Expr(:..., keywords))
    return esc(Expr(:call, f, parameters, args[1:end-1]..., items(count, args[end])...))
end

macro nexprs(count::Int, pattern::Expr)
    return esc(Expr(:block, items(count, pattern)...))
end

macro nextract(count::Int, name::Symbol, source)
    value(i) = source isa Symbol ? Expr(:ref, source, i) : inlineanonymous(source, i)
    return esc(Expr(:block, (Expr(:(=), inlineanonymous(name, i), value(i)) for i in 1:count)...))
end

macro nall(count::Int, pattern::Expr)
    return esc(foldr((a, b) -> Expr(:&&, a, b), items(count, pattern); init = true))
end

macro nany(count::Int, pattern::Expr)
    return esc(foldr((a, b) -> Expr(:||, a, b), items(count, pattern); init = false))
end

macro ntuple(count::Int, pattern)
    return esc(Expr(:tuple, items(count, pattern)...))
end

macro nif(count::Int, condition, branches...)
    ex = inlineanonymous(branches[end], count)
    for i in count-1:-1:1
        ex = Expr(:if, inlineanonymous(condition, i), inlineanonymous(branches[1], i), ex)
    end
    return esc(ex)
end

end

using .Cartesian
