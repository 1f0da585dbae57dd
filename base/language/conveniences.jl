# Macros for everyday code.

macro show(expressions...)
    block = Expr(:block)
    for ex in expressions
        label = sprint(show_unquoted, ex) * " = "
        push!(block.args, :(println($label, repr(begin local value = $(esc(ex)) end))))
    end
    isempty(expressions) || push!(block.args, :value)
    return block
end

macro something(args...)
    ex = :(something(nothing))
    for i in length(args):-1:1
        ex = :(let value = $(esc(args[i])); isnothing(value) ? $ex : something(value) end)
    end
    return ex
end

macro kwdef(ex)
    definition = macroexpand(__module__, ex)
    isexpr(definition, :struct) || error("Invalid usage of @kwdef")
    header = definition.args[2]
    header = isexpr(header, :<:) ? header.args[1] : header
    keywords, names = Expr(:parameters), Any[]
    take_defaults!(definition.args[3], keywords.args, names)
    result = Expr(:block, definition)
    isempty(names) && return esc(result)
    # Written as `(::Type{T})(; ...)`, so that an enclosing macro does not take `T` for a function of its own.
    function constructor(T)
        signature = Expr(:call, Expr(:(::), Expr(:curly, GlobalRef(Core, :Type), T)), keywords)
        return signature, Expr(:block, __source__, Expr(:call, T, names...))
    end
    if isexpr(header, :curly)
        parameters = header.args[2:end]
        push!(result.args, Expr(:function, constructor(header.args[1])...))
        call, body = constructor(Expr(:curly, header.args[1], map(type_parameter_name, parameters)...))
        push!(result.args, Expr(:function, Expr(:where, call, parameters...), body))
    else
        push!(result.args, Expr(:function, constructor(header)...))
    end
    return esc(result)
end

function type_parameter_name(@nospecialize(ex))
    return isexpr(ex, (:<:, :>:)) ? ex.args[1] : isexpr(ex, :comparison) ? ex.args[3] : ex
end

# Moves the default values out of a struct's body, and into a list of keyword parameters.
function take_defaults!(body::Expr, keywords::Vector{Any}, names::Vector{Any})
    for i in 1:length(body.args)
        holder, slot = body, i
        while isexpr(holder.args[slot], :const) || isexpr(holder.args[slot], :atomic)
            holder, slot = holder.args[slot]::Expr, 1
        end
        field = holder.args[slot]
        isexpr(field, :block) && take_defaults!(field, keywords, names)
        has_default = isexpr(field, :(=))
        name = field_name(has_default ? field.args[1] : field)
        name === nothing && continue
        push!(names, name)
        push!(keywords, has_default ? Expr(:kw, name, field.args[2]) : name)
        has_default && (holder.args[slot] = field.args[1])
    end
end

function field_name(@nospecialize(field))
    field isa Symbol && return field
    return isexpr(field, :(::)) || isexpr(field, :const) || isexpr(field, :atomic) ? field_name(field.args[1]) : nothing
end

# The function, arguments and keywords of a call, or of the call that `x.f`, `x[i]` or an assignment to one means.
function call_parts(@nospecialize(ex), macro_name::String)
    target, value = isexpr(ex, :(=)) ? (ex.args[1], ex.args[2:2]) : (ex, Any[])
    if isexpr(target, :., 2) && target.args[2] isa QuoteNode
        return GlobalRef(Base, isempty(value) ? :getproperty : :setproperty!), Any[target.args..., value...], Any[]
    elseif isexpr(target, :ref)
        f = GlobalRef(Base, isempty(value) ? :getindex : :setindex!)
        return f, Any[target.args[1], value..., target.args[2:end]...], Any[]
    elseif !isexpr(ex, :call)
        throw(ArgumentError("expected a call `f(args...; kwargs...)`, `x.f` or `x[i]` as the argument of $macro_name"))
    end
    args, keywords = Any[], Any[]
    for arg in ex.args[2:end]
        isexpr(arg, :parameters) ? append!(keywords, arg.args) : push!(isexpr(arg, :kw) ? keywords : args, arg)
    end
    return ex.args[1], args, keywords
end

function call_with_keywords(f::GlobalRef, args::Vector{Any}, keywords::Vector{Any})
    return isempty(keywords) ? Expr(:call, f, args...) : Expr(:call, f, Expr(:parameters, keywords...), args...)
end

macro invoke(ex)
    f, args, keywords = call_parts(ex, "@invoke")
    setup, types = Expr(:block), Expr(:curly, :Tuple)
    for (i, arg) in enumerate(args)
        if isexpr(arg, :(::), 2)
            args[i] = arg.args[1]
            push!(types.args, arg.args[2])
        else
            if arg isa Expr
                args[i] = gensym()
                push!(setup.args, Expr(:(=), args[i], arg))
            end
            push!(types.args, Expr(:call, GlobalRef(Core, :Typeof), args[i]))
        end
    end
    call = call_with_keywords(GlobalRef(Core, :invoke), Any[f, types, args...], keywords)
    return esc(isempty(setup.args) ? call : Expr(:let, setup, call))
end

macro invokelatest(ex)
    f, args, keywords = call_parts(ex, "@invokelatest")
    # The function's name may be as new as its methods, so it too is read in the latest world.
    callee = Expr(:call, GlobalRef(Core, :invokelatest), Expr(:->, Expr(:tuple), f))
    return esc(call_with_keywords(GlobalRef(Core, :invokelatest), Any[callee, args...], keywords))
end

macro deprecate(old, new, export_old = true)
    export_old = isexpr(export_old, :(=)) ? export_old.args[2] : export_old
    call = old
    while isexpr(call, :where)
        call = call.args[1]
    end
    callee = isexpr(call, :call) ? call.args[1] : call
    name = isexpr(callee, :curly) ? callee.args[1] : callee
    definition = if isexpr(call, :call)
        Expr(:function, old, Expr(:block, __source__, new))
    elseif name isa Symbol || isexpr(name, :.)
        :($old(args...; kwargs...) = $new(args...; kwargs...))
    else
        error("invalid usage of @deprecate")
    end
    return esc(Expr(:toplevel, export_old === true && name isa Symbol ? Expr(:export, name) : nothing, definition))
end

macro deprecate_binding(old, new, export_old = true)
    return esc(Expr(:toplevel, export_old === true ? Expr(:export, old) : nothing, Expr(:const, Expr(:(=), old, new))))
end

# As in Julia without `--depwarn`, only a forced warning is shown.
function depwarn(message, ::Symbol; force::Bool = false)
    force && @warn message
    return nothing
end
