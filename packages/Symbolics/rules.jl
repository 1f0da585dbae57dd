# Rewriting by patterns. In a pattern, `~x` stands for one term and `~~xs` for any run of arguments.

struct Slot
    name::Symbol
    predicate::Any
    is_segment::Bool
end

struct Pattern
    f::Any
    args::Vector{Any}
end

"Gives the rewritten term, or `nothing` if the pattern does not match."
struct Rule <: Function
    source::Expr
    pattern::Any
    result::Any
    is_commutative::Bool
end

Base.show(io::IO, rule::Rule) = rule.is_commutative ? print(io, "ACRule(", rule.source, ")") : print(io, rule.source)
Base.show(io::IO, ::MIME"text/plain", rule::Rule) = show(io, rule)

const Bindings = Dict{Symbol,Any}

# Each matcher calls `next` for every way in which it matches, until that gives something.
function matched(next, @nospecialize(pattern), @nospecialize(t), found::Bindings)
    if pattern isa Slot
        haskey(found, pattern.name) && return same(found[pattern.name], t) ? next(found) : nothing
        return pattern.predicate(t) ? next(push!(copy(found), pattern.name => t)) : nothing
    end
    pattern isa Pattern || return same(value(pattern), t) ? next(found) : nothing
    iscall(t) || return nothing
    f, args = as_call(t)
    return matched(more -> matched_list(next, pattern.args, args, more), pattern.f, f, found)
end

function matched_list(@nospecialize(next), patterns::Vector{Any}, args::Vector{Any}, found::Bindings)
    isempty(patterns) && return isempty(args) ? next(found) : nothing
    is_segment = patterns[1] isa Slot && patterns[1].is_segment
    for n in (is_segment ? (length(args):-1:0) : (1:1:min(1, length(args))))
        result = Core.opaque(matched)(patterns[1], is_segment ? args[1:n] : args[1], found) do more
            matched_list(next, patterns[2:end], args[n+1:end], more)
        end
        result === nothing || return result
    end
    return nothing
end

# Matches the patterns with any of the arguments, and passes on the rest.
function matched_set(@nospecialize(next), patterns::Vector{Any}, args::Vector{Any}, found::Bindings)
    isempty(patterns) && return next(found, args)
    patterns[1] isa Slot && patterns[1].is_segment && length(patterns) == 1 && return matched(more -> next(more, Any[]), patterns[1], args, found)
    for i in eachindex(args)
        result = Core.opaque(matched)(more -> matched_set(next, patterns[2:end], deleteat!(copy(args), i), more), patterns[1], args[i], found)
        result === nothing || return result
    end
    return nothing
end

function (rule::Rule)(x)
    t, pattern = value(x), rule.pattern
    rule.is_commutative && pattern isa Pattern && iscall(t) && operation(t) === pattern.f || return value(matched(rule.result, pattern, t, Bindings()))
    return matched_set(pattern.args, arguments(t), Bindings()) do found, rest
        result = value(rule.result(found))
        result === nothing ? nothing : foldl(pattern.f, rest; init=result)
    end
end

is_slot(ex) = Meta.isexpr(ex, :call, 2) && ex.args[1] === :~

function slot_parts(ex::Expr)
    is_segment = is_slot(ex.args[2])
    inner = is_segment ? ex.args[2].args[2] : ex.args[2]
    name, predicate = Meta.isexpr(inner, :(::)) ? inner.args : (inner, Returns(true))
    name isa Symbol || error("a rule does not support the slot `$ex`")
    return name, predicate, is_segment
end

function pattern_code(@nospecialize(ex))
    is_slot(ex) && ((name, predicate, is_segment) = slot_parts(ex); return Expr(:call, Slot, QuoteNode(name), predicate, is_segment))
    Meta.isexpr(ex, :...) && ((name, predicate) = slot_parts(ex.args[1]); return Expr(:call, Slot, QuoteNode(name), predicate, true))
    Meta.isexpr(ex, :$) && return ex.args[1]
    Meta.isexpr(ex, :call) || return ex
    return Expr(:call, Pattern, pattern_code(ex.args[1]), Expr(:ref, Any, Any[pattern_code(a) for a in ex.args[2:end]]...))
end

function result_code(@nospecialize(ex), found::Symbol)
    is_slot(ex) && return Expr(:ref, found, QuoteNode(slot_parts(ex)[1]))
    Meta.isexpr(ex, :where, 2) && return result_code(:($(ex.args[2]) ? $(ex.args[1]) : nothing), found)
    return ex isa Expr ? Expr(ex.head, Any[result_code(a, found) for a in ex.args]...) : ex
end

function rule_code(ex, is_commutative::Bool)
    Meta.isexpr(ex, :call, 3) && ex.args[1] === :(=>) || error("a rule must have the form `pattern => result`")
    found = gensym(:found)
    return esc(Expr(:call, Rule, QuoteNode(ex), pattern_code(ex.args[2]), :($found -> $(result_code(ex.args[3], found))), is_commutative))
end

"`@rule sin(2 * ~x) => 2sin(~x) * cos(~x)` makes a function that rewrites a term of that form."
macro rule(ex)
    return rule_code(ex, false)
end

"As `@rule`, for a sum or product whose arguments may come in any order and among others."
macro acrule(ex)
    return rule_code(ex, true)
end

"Ways to combine rules. A rewriter gives `nothing` when it does not apply."
module Rewriters

using ..Symbolics: BasicSymbolic, iscall, map_children, same, value

export Chain, Empty, Fixpoint, If, IfElse, PassThrough, Postwalk, Prewalk, RestartedChain

Empty() = Returns(nothing)
PassThrough(rewriter) = x -> something(rewriter(x), x)
IfElse(condition, yes, no) = x -> condition(x) ? yes(x) : no(x)
If(condition, yes) = IfElse(condition, yes, Empty())
Chain(rewriters) = x -> foldl((y, rewriter) -> PassThrough(rewriter)(y), rewriters; init=x)
RestartedChain(rewriters) = Fixpoint(Chain(rewriters))

function Fixpoint(rewriter, limit::Integer=typemax(Int))
    return function (x)
        for _ in 1:limit
            y = PassThrough(rewriter)(x)
            same(value(y), value(x)) && break
            x = y
        end
        return x
    end
end

Prewalk(rewriter) = walk(x) = map_children(walk, value(PassThrough(rewriter)(value(x))))
Postwalk(rewriter) = walk(x) = value(PassThrough(rewriter)(map_children(walk, value(x))))

end
