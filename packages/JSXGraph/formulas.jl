# A function that a browser can evaluate too. Its formula is a tree of `Any[operation, operands...]`.
struct JSFunction <: Function
    julia::Function
    formula::Any
end

(f::JSFunction)(args...) = f.julia(args...)

Base.show(io::IO, ::JSFunction) = print(io, "JSFunction(…)")
Base.show(io::IO, ::MIME"text/plain", f::JSFunction) = show(io, f)

const OPERATIONS = (
    :+, :-, :*, :/, :^, :<, :<=, :>, :>=, :(==), :!=, :!, :ifelse, :rem, :mod, :abs, :sign, :sqrt, :cbrt, :exp, :log,
    :log2,
    :log10, :sin, :cos, :tan, :asin, :acos, :atan, :sinh, :cosh, :tanh, :floor, :ceil, :trunc, :min, :max, :hypot, :val,
    :valx, :valy,
)
const SYNONYMS = Dict(:% => :rem, :≤ => :<=, :≥ => :>=, :≠ => :!=, :√ => :sqrt)

# JSON has no infinity or NaN.
constant(x) =
    x isa AbstractFloat && !isfinite(x) ? Any["number", isnan(x) ? "NaN" : x > 0 ? "Infinity" : "-Infinity"] : x

callee(f::JSFunction, name) = f
callee(_, name) = throw(ArgumentError("a function made by @jsf cannot call `$name`"))

# The expression that builds a formula. `names` has those of the arguments and local variables.
function formula(x, names::Dict{Symbol,Any})
    x isa Symbol && haskey(names, x) && return names[x]
    x isa Expr && !(x.head in (:., :ref)) || return :(constant($(esc(x))))
    operation(name, operands) = :(Any[$(string(name)), $((formula(operand, names) for operand in operands)...)])
    if x.head === :block
        statements = filter(line -> !(line isa LineNumberNode), x.args)
        inner = copy(names)
        for statement in statements[1:end-1]
            Meta.isexpr(statement, :(=)) && statement.args[1] isa Symbol || error("@jsf cannot translate `$statement`")
            inner[statement.args[1]] = formula(statement.args[2], inner)
        end
        return formula(statements[end], inner)
    elseif x.head === :call
        name = get(SYNONYMS, x.args[1], x.args[1])
        name in OPERATIONS && return operation(name, x.args[2:end])
        return :(insert!($(operation(:call, x.args[2:end])), 2, callee($(esc(name)), $(string(name)))))
    elseif x.head === :comparison
        return operation(:&&, [Expr(:call, x.args[2], x.args[1], x.args[3]),
            length(x.args) == 5 ? Expr(:call, x.args[4], x.args[3], x.args[5]) : Expr(:comparison, x.args[3:end]...)])
    end
    x.head === :return && return formula(x.args[1], names)
    x.head in (:&&, :||) && return operation(x.head, x.args)
    x.head in (:if, :elseif) && length(x.args) == 3 && return operation(:ifelse, x.args)
    error("@jsf cannot translate `$x`")
end

# Takes `f(x) = ...` or `x -> ...`. Other variables are read once, here.
macro jsf(definition)
    is_named = Meta.isexpr(definition, (:(=), :function)) && Meta.isexpr(definition.args[1], :call)
    is_named || Meta.isexpr(definition, :->) || error("@jsf takes the definition of a function")
    head, body = definition.args
    parameters = is_named ? head.args[2:end] : head isa Symbol ? Any[head] : head.args
    all(parameter -> parameter isa Symbol, parameters) ||
        error("the arguments of a function made by @jsf are plain names")
    names = Dict{Symbol,Any}(name => :(Any["argument", $(i - 1)]) for (i, name) in enumerate(parameters))
    f = :(JSFunction($(esc(Expr(:->, Expr(:tuple, parameters...), body))), $(formula(body, names))))
    return is_named ? :($(esc(head.args[1])) = $f) : f
end
