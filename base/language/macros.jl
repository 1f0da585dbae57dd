# These macros expand with nothing but Core, so any area may use them.

macro eval(ex)
    return esc(Expr(:call, GlobalRef(Core, :eval), __module__, Expr(:quote, ex)))
end

macro eval(mod, ex)
    return esc(Expr(:call, GlobalRef(Core, :eval), mod, Expr(:quote, ex)))
end

macro assert(condition, messages...)
    message = nfields(messages) === 0 ? condition : getfield(messages, 1)
    is_code = nfields(messages) === 0 || !(message isa Expr || message isa Symbol)
    # Code is turned into text only when the assertion fails, as printing it would slow every load.
    failure = Expr(:call, :assertion_error, is_code ? QuoteNode(message) : esc(message))
    if message isa String
        failure = Expr(:call, :AssertionError, message)
    end
    return Expr(:if, esc(condition), nothing, Expr(:call, :throw, failure))
end

@noinline function assertion_error(@nospecialize(message))
    return AssertionError(message isa AbstractString ? message : string(message))
end

macro static(ex)
    head = ex isa Expr ? ex.head : :none
    if head === :if || head === :elseif
        return esc(static_branch(__module__, ex))
    elseif head === :&& || head === :||
        truth = Core.eval(__module__, Core._arg(ex, 1))
        return truth === (head === :&&) ? esc(Core._arg(ex, 2)) : truth::Bool
    end
    throw(ArgumentError("invalid @static macro"))
end

function static_branch(mod::Module, ex::Expr)
    Core.eval(mod, Core._arg(ex, 1)) && return Core._arg(ex, 2)
    Core._count(ex) === 2 && return nothing
    otherwise = Core._arg(ex, 3)
    return Core._is_expr(otherwise, :elseif) ? static_branch(mod, otherwise) : otherwise
end

macro generated()
    return Expr(:generated)
end

function reads_lowered_code(@nospecialize(tree))
    tree isa QuoteNode && return reads_lowered_code(tree.value)
    tree isa Expr || return tree === :code_lowered || tree === :var"@code_lowered"
    i = 1
    while le_int(i, Core._count(tree))
        reads_lowered_code(Core._arg(tree, i)) && return true
        i = add_int(i, 1)
    end
    return false
end

macro generated(definition)
    if !Core._is_definition(definition) || definition.head === :->
        error("invalid syntax; @generated must be used with a function definition")
    end
    otherwise = Expr(:block, Expr(:meta, :generated_only), Expr(:return, nothing))
    generator = Core._arg(definition, 2)
    # Julia 1.12 forbids reflection here. Older code that uses it expects a `CodeInfo` to become the body.
    if reads_lowered_code(generator)
        generator = Expr(:call, GlobalRef(Core, :_generated_tree), Expr(:call, Expr(:->, Expr(:tuple), generator)))
    end
    body = Expr(:block, __source__, Expr(:if, Expr(:generated), generator, otherwise))
    return esc(Core._with_arg(definition, 2, body))
end

macro isdefined(name::Symbol)
    return esc(Expr(:isdefined, name))
end

macro locals()
    return Expr(:locals)
end

macro goto(label::Symbol)
    return esc(Expr(:symbolicgoto, label))
end

macro label(label::Symbol)
    return esc(Expr(:symboliclabel, label))
end

macro __MODULE__()
    return __module__
end

macro __LINE__()
    return __source__.line
end

macro __FILE__()
    file = __source__.file
    return file === nothing ? nothing : relabel(String, file)
end

macro __doc__(ex)
    return esc(ex)
end

# `julu --build` may expand these once more than the program asks, as expanding them has no effect.
const HARMLESS_MACROS = (
    :var"@__dot__", :var"@assert", :var"@big_str", :var"@elapsed", :var"@inbounds", :var"@int128_str", :var"@printf",
    :var"@r_str", :var"@show", :var"@sprintf", :var"@time", :var"@uint128_str", :var"@view", :var"@views",
)
