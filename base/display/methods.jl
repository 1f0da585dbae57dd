# Methods, lists of them, and calls written with the types of their arguments.

@cold signature_parts(signature) = listed(Core._parameters(Core._unwrap(signature)))

@cold function within_signature(io, signature)
    for var in type_variables(signature)
        io = io_with(io, :unionall_env, var)
    end
    return io
end

@cold function show_signature_wheres(io, signature)
    variables = type_variables(signature)
    isempty(variables) || show_wheres(io, variables)
    return nothing
end

# How a call starts whose function has the type `F`.
@cold function callee_text(io, F, name::Symbol)
    body = Core._unwrap(F)
    body isa DataType && is_global_function_type(body) && return source_name(Core._function_name(body))
    if isType(body) && !(body.parameters[1] isa TypeVar) && !(F isa UnionAll)
        T = body.parameters[1]
        is_bare = !(T isa Union) && (!(T isa UnionAll) || T === Core._wrapper(first(Core._union_members(Core._unwrap(T)))))
        return is_bare ? shown_text(io, T) : "($(shown_text(io, T)))"
    end
    return "($(is_named_argument(name) ? name : "")::$(shown_text(io, F)))"
end

is_named_argument(name::Symbol) = !isgensym(name) && name !== Symbol("")

@cold function parameter_text(io, name::Symbol, T)
    text = is_named_argument(name) ? String(name) : ""
    if isvarargtype(T)
        nfields(Core._vararg_parameters(T)) == 2 && return "$text::$(shown_text(io, T))"
        return parameter_text(io, name, unwrapva(T)) * "..."
    end
    return T === Any && text != "" ? text : "$text::$(shown_text(io, T))"
end

keyword_list_text(m::Method) = (keywords = kwarg_decl(m); isempty(keywords) ? "" : "; " * join(keywords, ", "))

@cold function show_declaration(io, m::Method)
    inner, types, names = within_signature(io, m.sig), signature_parts(m.sig), method_argnames(m)
    parameters = String[parameter_text(inner, get(names, i, Symbol("")), types[i]) for i in 2:length(types)]
    put(io, callee_text(inner, types[1], get(names, 1, Symbol(""))), "(", join(parameters, ", "), keyword_list_text(m), ")")
    show_signature_wheres(io, m.sig)
end

@cold function show_location(io, m::Union{Nothing,Module}, file::Symbol, line::Int)
    printstyled(io, "@ ", m === nothing ? "" : "$m ", file, ":", line; color = :light_black)
end

@cold show_location(io, m::Method) = show_location(io, m.module, m.file, Int(m.line))

@cold show(io::IO, m::Method) = (show_declaration(io, m); put(io, " "); show_location(io, m))

@cold function show(io::IO, ::PlainText, m::Method)
    io_setting(io, :typeinfo, Any) === Method && return put_shown(io, m)
    show_declaration(io, m)
    put(io, "\n     ")
    show_location(io, m)
end

@cold function show(io::IO, ::PlainText, list::AbstractVector{Method})
    isempty(list) ? put_shown(io, list) : put(io, join(("[$i] $m" for (i, m) in enumerate(list)), "\n"))
end

@cold show(io::IO, ::PlainText, list::MethodList) = put_shown(io, list)

@cold function show(io::IO, list::MethodList)
    T = Core._unwrap(list.tn.wrapper)
    home = Core._type_module(T)
    put(io, "# ", counted_noun(length(list), "method", "methods"), " for ", method_owner_text(T))
    isempty(list) || put(io, ":")
    width = ndigits(length(list)) + 3
    for (i, m) in enumerate(list)
        put(io, "\n", lpad("[$i]", width), " ")
        show_declaration(io, m)
        put(io, "\n", blanks(width + 1))
        show_location(io, m.module === home || T <: Type && is_own_constructor(m) ? nothing : m.module, m.file, Int(m.line))
    end
end

function is_own_constructor(m::Method)
    F = Core._unwrap(signature_parts(m.sig)[1])
    T = isType(F) ? Core._unwrap(F.parameters[1]) : nothing
    return T isa DataType && parentmodule(T) === m.module
end

@cold function method_owner_text(T)
    T <: Type && return "type constructor"
    name = Core._function_name(T)
    is_global_function_type(T) || return startswith(String(name), '#') ? "anonymous function \"$name\"" : "callable object"
    kind = T <: Core.Builtin ? "builtin function" : startswith(String(name), '@') ? "macro" : "generic function"
    return "$kind \"$name\" from $(Core._type_module(T))"
end

# `f(x::Int64; k::String)`. `names` may be shorter than `types`, which starts with the function's.
@cold function show_call_types(io, types::Vector{Any}, names::Vector{Symbol}, keywords::Vector{Any})
    put(io, callee_text(io, types[1], Symbol("")), "(")
    for i in 2:length(types)
        name = get(names, i, Symbol(""))
        put(io, i > 2 ? ", " : "", is_named_argument(name) ? name : "", "::", shown_text(io, types[i]))
    end
    for i in 1:length(keywords)
        put(io, i == 1 ? "; " : ", ", keywords[i][1], "::", keyword_type_text(io, keywords[i][2]))
    end
    put(io, ")")
end

@cold function keyword_type_text(io, T)
    T isa DataType && T <: KeywordPairs || return shown_text(io, T)
    return "@Kwargs" * chopprefix(shown_text(io, T.parameters[4]), "@NamedTuple")
end
