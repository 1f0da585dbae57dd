# Names, qualified as far as the reader needs; modules and functions.

active_module() = Main
isgensym(name::Symbol) = '#' in String(name)

function isvisible(name::Symbol, parent::Module, from::Module)
    isdefinedglobal(from, name) && isdefinedglobal(parent, name) || return false
    return Core._binding_module(from, name) === Core._binding_module(parent, name)
end

function is_valid_name(name::Symbol)
    return isidentifier(name) || isoperator(name) && !is_syntactic_operator(name) && name !== :? && name !== Symbol("'")
end

# A name as it is written in source.
source_name(name::Symbol) = isidentifier(name) ? String(name) : (@lazily odd_source_name(name))::String

function odd_source_name(name::Symbol)
    is_valid_name(name) && return String(name)
    return string("var\"", escape_raw_string(String(name)), "\"")
end

function macro_source_name(name::Symbol)
    text = String(name)
    startswith(text, '@') || return source_name(name)
    return text == "@." ? text : "@" * source_name(Symbol(text[2:end]))
end

function show_sym(io::IO, name::Symbol; allow_macroname::Bool = false)
    put(io, allow_macroname ? macro_source_name(name) : source_name(name))
end

function module_path(m::Module)
    name, parent = String(nameof(m)), parentmodule(m)
    return m === Base || parent === m ? name : string_concat(module_path(parent), ".", name)
end

@cold show(io::IO, m::Module) = put(io, module_path(m))

# What must come before `name` of `home`: nothing, or a module and a dot.
@cold function qualifier(io, home::Module, name::Symbol)
    io_flag(io, :compact) && return ""
    from = io_setting(io, :module, Main)
    return from isa Module && isvisible(name, home, from) ? "" : string_concat(module_path(home), ".")
end

@cold function qualified_name(io, home::Module, name::Symbol)
    prefix = qualifier(io, home, name)
    return string_concat(prefix, prefix !== "" && isoperator(name) ? quoted_operator(name) : source_name(name))
end

function quoted_operator(name::Symbol)
    is_ambiguous = name === :(:) || name === :(::) || name === :(:=) || name === :(=) || name === :(==) ||
        name === :(===) || name === :(=>)
    return is_ambiguous ? string_concat(":(", String(name), ")") : string_concat(":", String(name))
end

# Whether `T` is the type of a function that a global of its own name holds.
@cold function is_global_function_type(T)
    Core._is_singleton(T) || return false
    name, home = Core._function_name(T), Core._type_module(T)
    name === Core._type_name(T) && !(T <: Core.Builtin) && return false
    return isdefinedglobal(home, name) && typeof(getglobal(home, name)) === T
end

# A struct that is a subtype of `Function` is shown as a struct.
@cold is_callable_struct(T) = Core._function_name(T) === Core._type_name(T) && !(T <: Core.Builtin)

@cold function function_text(io, f, compact::Bool)
    T = typeof(f)
    f isa Core.EvalInto && return string_concat(module_path(getfield(f, 1)), ".eval")
    is_callable_struct(T) && return written(show_default, io, f)
    name, home = Core._function_name(T), Core._type_module(T)
    compact && return String(name)
    is_global_function_type(T) || return written(show_default, io, f)
    # Unlike a type's name, it is not read from `Main` unless `io` says so.
    from = io_setting(io, :module, nothing)
    is_bare = isexported(Base, name) && isvisible(name, home, Base) || isexported(Core, name) && home === Core ||
        from isa Module && isvisible(name, home, from)
    return is_bare ? source_name(name) : string_concat(module_path(home), ".", source_name(name))
end

@cold show(io::IO, f::Function) = put(io, function_text(io, f, io_flag(io, :compact)))
@cold print(io::IO, f::Function) = is_callable_struct(typeof(f)) ? put_shown(io, f) : put(io, nameof(f))

@cold function show(io::IO, ::PlainText, f::Function)
    io_flag(io, :compact) && return put_shown(io, f)
    name = String(nameof(f))
    f isa Core.Builtin && return put(io, name, " (built-in function)")
    T = typeof(f)
    is_named = is_global_function_type(T) || startswith(name, '#')
    kind = startswith(name, '@') ? "macro" : "generic function"
    put(io, is_named ? name : "(::$(shown_text(io, T)))", " (", kind, " with ")
    put(io, counted_noun(length(methods(f)), "method", "methods"), ")")
end

@cold show(io::IO, ::PlainText, f::Union{ComposedFunction,Returns,Splat}) = put_shown(io, f)
@cold print(io::IO, f::Union{ComposedFunction,Returns,Splat}) = put_shown(io, f)
@cold show(io::IO, f::Splat) = (put(io, "splat("); put_shown(io, f.f); put(io, ")"))

@cold function show(io::IO, f::ComposedFunction)
    if f.outer === (!)
        put(io, "!")
    else
        f.outer isa ComposedFunction ? put_shown(io, f.outer) : show_composed_part(io, f.outer)
        put(io, " ∘ ")
    end
    show_composed_part(io, f.inner)
end

@cold function show_composed_part(io, f)
    needs_parentheses = f isa ComposedFunction ? f.outer !== (!) : f isa Function && isoperator(nameof(f))
    needs_parentheses ? put(io, "(", shown_text(io, f), ")") : put_shown(io, f)
end
