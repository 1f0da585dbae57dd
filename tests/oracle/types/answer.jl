# Copies the questions on stdin to stdout, each with Julia's answer as a last field.

include(joinpath(@__DIR__, "../../../translate/types/tests/data/declarations.jl"))

# Builds the type without lowering, which would take most of the run.
function build(x, scope::Dict{Symbol,Any})
    @nospecialize
    x isa Symbol && return get(() -> getglobal(Main, x), scope, x)
    x isa QuoteNode && return x.value
    x isa Expr || return x
    vars = TypeVar[]
    if x.head === :where
        scope = copy(scope)
        for v in x.args[2:end]
            push!(vars, v isa Symbol ? TypeVar(v) : bounded(v.args[1], v, scope))
            scope[vars[end].name] = vars[end]
        end
        body = build(x.args[1], scope)
    else
        parts = Any[]
        for p in x.args
            hidden = Meta.isexpr(p, (:<:, :>:))
            push!(parts, hidden ? push!(vars, bounded(:S, p, scope))[end] : build(p, scope))
        end
        body = Core.apply_type(parts...)
    end
    for var in reverse(vars)
        body = UnionAll(var, body)
    end
    return body
end

function bounded(name::Symbol, x::Expr, scope::Dict{Symbol,Any})
    bound = build(x.args[end], scope)
    return x.head === :<: ? TypeVar(name, Union{}, bound) : TypeVar(name, bound, Any)
end

build(text::AbstractString) = build(Meta.parse(text), Dict{Symbol,Any}())

# The type written out in full, with no aliases.
function spell(t)
    @nospecialize
    t isa TypeVar && return string(t.name)
    t isa Core.TypeofVararg && return isdefined(t, :N) ? spell("Vararg", Any[t.T, t.N]) : spell("Vararg", Any[t.T])
    t isa Union && return spell("Union", Base.uniontypes(t))
    t isa UnionAll && return "($(spell(t.body)) where $(spell(t.var.lb))<:$(t.var.name)<:$(spell(t.var.ub)))"
    t isa DataType || return repr(t)
    name = string(nameof(t))
    return isempty(t.parameters) && t !== Tuple{} ? name : spell(name, Any[t.parameters...])
end

spell(head::String, params::Vector{Any}) = "$head{$(join(String[spell(p) for p in params], ','))}"

# A new function, whose type stands in for `F`.
mutable struct Group
    callee::DataType
    count::Int
end

new_group(id::Int) = Group(typeof(Core.eval(Main, Expr(:function, Symbol(:f, id)))), 0)

function define(group::Group, text::AbstractString)
    build(text)
    x = Meta.parse(text)
    body, vars = x.head === :where ? (x.args[1], x.args[2:end]) : (x, [])
    call = Expr(:call, :(::$(group.callee)), (:(::$p) for p in body.args[3:end])...)
    # A method's line is its number.
    Core.eval(Main, Expr(:(=), Expr(:where, call, vars...), Expr(:block, LineNumberNode(group.count += 1), 0)))
    return group.count
end

function select(group::Group, call)
    @nospecialize
    args = Tuple{group.callee,call.parameters[2:end]...}
    match = Base._which(args; raise=false)
    match === nothing && return any(m -> args <: m.sig, methods(group.callee.instance)) ? "ambiguous" : "missing"
    values = String[p isa TypeVar ? "?" : spell(p) for p in match.sparams]
    return join(String[string(match.method.line); values], ';')
end

function answer(group::Group, question::AbstractString, texts::Vector{<:AbstractString})
    question == "method" && return define(group, texts[1])
    a, b = build(texts[1]), build(texts[end])
    question == "subtype" && return a <: b
    question == "specific" && return Base.morespecific(a, b)
    question == "call" && return select(group, a)
    question == "intersect" && return typeintersect(a, b) !== Union{}
    question == "join" && return spell(typejoin(a, b))
    return spell(a)
end

function main()
    group = new_group(0)
    for (number, line) in enumerate(eachline())
        fields = split(line, '\t')
        if line == "function"
            group = new_group(number)
            println(line)
            continue
        end
        result = try
            Base.invokelatest(answer, group, fields[1], fields[2:end])
        catch err
            err isa TypeError || rethrow()
            "invalid"
        end
        println(line, '\t', result)
    end
end

main()
