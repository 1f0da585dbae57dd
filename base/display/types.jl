# Types.

struct TypeText
    type::Any
    text::String
    TypeText(@nospecialize(type), text::String) = new(type, text)
end

# Each question about a type is a call out of Luau, so its usual text is kept until the world changes.
mutable struct TypeTexts
    world::Int
    is_usable::Bool   # false if a program has its own way to show some types
    const texts::Dict{Int,TypeText}   # by `type_number`, so that no lookup is compiled for each type
end

const TYPE_TEXTS = TypeTexts(0, false, Dict{Int,TypeText}())

function usual_type_texts()
    cache, world = TYPE_TEXTS, Core._world_age()
    if cache.world != world
        empty!(cache.texts)
        cache.world, cache.is_usable = world, nfields(Core._methods(Tuple{typeof(show),IO,Type}, world)) == 1
    end
    return cache.is_usable ? cache.texts : nothing
end

# The text of `T`, or `nothing` if the context or a program's method may change it.
@tiered function usual_type_text(io, T)
    setting = io_settings(io)
    while setting !== nothing && (setting.key === :SHOWN_SET || setting.key === :typeinfo || setting.key === :limit)
        setting = setting.older
    end
    return setting === nothing ? kept_type_text(io, T) : nothing
end

@cold function kept_type_text(io, T)
    texts = usual_type_texts()
    texts === nothing && return nothing
    known = get(texts, type_number(T), nothing)
    if known === nothing || known.type !== T
        known = texts[type_number(T)] = TypeText(T, written(show_type, io, T))
    end
    return known.text
end

@tiered function show(io::IO, T::Type)
    text = usual_type_text(io, T)
    text === nothing ? show_type(io, T) : put(io, text)
    return nothing
end

@cold function show_type(io, T)
    T === Union{} && return put(io, "Union{}")
    body = Core._unwrap(T)
    body isa DataType && Core._wrapper(body) === T && return show_type_name(io, body)
    @lazily show_applied_type(io, T)
    return nothing
end

@cold function show(io::IO, ::PlainText, T::Type)
    body = Core._unwrap(T)
    has_alias = T !== Union{} && !(body isa DataType && Core._wrapper(body) === T) && find_alias(body) !== nothing
    put_shown(has_alias ? compact_by_default(io) : io, T)
    io_flag(io, :compact) && return
    if body isa DataType && is_global_function_type(body)
        put(io, " (singleton type of function ", source_name(Core._function_name(body)), ", subtype of Function)")
    elseif has_alias
        printstyled(io, " (alias for ", shown_text(io_with(io, :compact, false), T), ")"; color = :light_black)
    end
end

@cold show(io::IO, name::TypeName) = put(io, "typename(", written(show_type_name, io, name), ")")
@cold show_type_name(io::IO, name::TypeName) = show_type_name(io, Core._unwrap(name.wrapper))

@cold function show_type_name(io::IO, T::DataType)
    # The runtime needs `ParseError` in Core, but programs know it from Meta.
    home = T === Core.ParseError ? Meta : Core._type_module(T)
    is_global_function_type(T) && return put(io, "typeof(", qualified_name(io, home, Core._function_name(T)), ")")
    name = Core._type_name(T)
    worlds = Core._type_worlds(T)
    worlds === () && return put(io, qualified_name(io, home, name))
    put(io, "@world(", qualified_name(io, home, name), ", ", getfield(worlds, 1), ":", getfield(worlds, 2), ")")
end

@cold function show_applied_type(io, T)
    wheres = Any[]
    outer = io
    while T isa UnionAll
        var = Core._unionall_var(T)
        T = Core._unionall_body(T)
        push!(wheres, var)
        io = io_with(io, :unionall_env, var)
    end
    show_type_body(io, T, wheres)
    isempty(wheres) || @lazily show_wheres(outer, wheres)
end

# Takes from `wheres` the variables that the text leaves implicit.
@cold function show_type_body(io, T, wheres::Vector{Any})
    T isa Union && return @lazily show_union(io, T, wheres)
    T isa DataType || return put_shown(io, T)
    wrapper = Core._wrapper(T)
    wrapper === Tuple && return @lazily show_tuple_type(io, T)
    wrapper === NamedTuple && (@lazily show_named_tuple_type(io, T))::Bool && return
    alias = io_setting(io, :compact, true)::Bool ? find_alias(T) : nothing
    alias !== nothing && are_in_scope(io, alias.parameters) && return show_alias(io, alias, wheres)
    show_type_name(io, T)
    show_type_parameters(io, listed(Core._parameters(T)), wrapper, wheres)
end

@cold function are_in_scope(io, parameters::Vector{Any})
    for parameter in parameters
        parameter isa TypeVar && setting_depth(io, :unionall_env, parameter) < 0 && return false
    end
    return true
end

@cold function show_list(io, items::Vector{Any})
    for i in 1:length(items)
        i > 1 && put(io, ", ")
        put_shown(io, items[i])
    end
end

@cold function show_type_parameters(io, parameters::Vector{Any}, declared, wheres::Vector{Any})
    isempty(wheres) || @lazily hide_variables!(parameters, type_variables(declared), wheres)
    isempty(parameters) && return
    put(io, "{")
    show_list(io, parameters)
    put(io, "}")
end

@cold function type_variables(T)
    variables = Any[]
    while T isa UnionAll
        push!(variables, Core._unionall_var(T))
        T = Core._unionall_body(T)
    end
    return variables
end

# A parameter written `<:T` or `>:T`.
struct BareBound
    var::TypeVar
end

@cold function show(io::IO, bound::BareBound)
    var = bound.var
    put(io, var.lb === Union{} ? "<:" : ">:")
    put_shown(io, var.lb === Union{} ? var.ub : var.lb)
end

@cold function mentions_variable(x, var)
    x isa BareBound && return mentions_variable(x.var, var)
    x isa TypeVar && return x === var || mentions_variable(x.lb, var) || mentions_variable(x.ub, var)
    return (x isa Type || isvarargtype(x)) && Core._mentions(x, var)::Bool
end

@cold function hide_variables!(parameters::Vector{Any}, declared::Vector{Any}, wheres::Vector{Any})
    for i in length(parameters):-1:1
        isempty(wheres) && break
        var = wheres[end]
        parameters[i] === var || continue
        any(j -> j != i && mentions_variable(parameters[j], var), 1:length(parameters)) && break
        if i == length(parameters) && var.lb == declared[i].lb && var.ub == declared[i].ub
            pop!(parameters)
        elseif isgensym(var.name) && (var.lb === Union{} || var.ub === Any)
            parameters[i] = BareBound(var)
        else
            break
        end
        pop!(wheres)
    end
end

@cold function show_wheres(io, wheres::Vector{Any})
    put(io, length(wheres) == 1 ? " where " : " where {")
    for i in 1:length(wheres)
        i > 1 && put(io, ", ")
        show_with_bounds(io, wheres[i])
        io = io_with(io, :unionall_env, wheres[i])
    end
    length(wheres) == 1 || put(io, "}")
end

@cold function show(io::IO, var::TypeVar)
    setting_depth(io, :unionall_env, var) >= 0 ? put(io, source_name(var.name)) : show_with_bounds(io, var)
end

@cold function show_with_bounds(io, var)
    name, lower, upper = source_name(var.name), var.lb, var.ub
    lower === Union{} && upper === Any && return put(io, name)
    upper === Any && return put(io, name, ">:", bound_text(io, lower))
    put(io, lower === Union{} ? "" : bound_text(io, lower) * "<:", name, "<:", bound_text(io, upper))
end

@cold function bound_text(io, bound)
    text = shown_text(io, bound)
    return bound isa UnionAll && bound !== Core._wrapper(first(Core._union_members(Core._unwrap(bound)))) ? "($text)" : text
end

@cold function show(io::IO, v::Core.TypeofVararg)
    put(io, "Vararg")
    show_type_parameters(io, listed(Core._vararg_parameters(v)), nothing, Any[])
end

# More equal elements than this at the end of a tuple type are counted.
const LONGEST_SPELLED_RUN = 3

@cold function show_tuple_type(io, T)
    T === Tuple && return put(io, "Tuple")
    items = listed(Core._parameters(T))
    n = length(items)
    if n == 1 && isvarargtype(items[1]) && nfields(Core._vararg_parameters(items[1])) == 2
        element, count = Core._vararg_parameters(items[1])
        return put(io, "NTuple{", shown_text(io, count), ", ", shown_text(io, element), "}")
    end
    run = 0
    while run < n && items[n - run] === items[n]
        run += 1
    end
    is_counted = run > LONGEST_SPELLED_RUN
    is_counted && run == n && return put(io, "NTuple{", n, ", ", shown_text(io, items[n]), "}")
    put(io, "Tuple{")
    for i in 1:(is_counted ? n - run : n)
        i > 1 && put(io, ", ")
        put_shown(io, items[i])
    end
    is_counted && put(io, ", Vararg{", shown_text(io, items[n]), ", ", run, "}")
    put(io, "}")
end

@cold function show_named_tuple_type(io, T)
    parameters = Core._parameters(T)
    names, types = getfield(parameters, 1), getfield(parameters, 2)
    names isa Tuple && types isa DataType && !isvatuple(types) || return false
    put(io, "@NamedTuple{")
    for i in 1:nfields(names)
        put(io, i > 1 ? ", " : "", source_name(getfield(names, i)::Symbol))
        F = getfield(Core._parameters(types), i)
        F === Any || (put(io, "::"); put_shown(io, F))
    end
    put(io, "}")
    return true
end
