# Reflection on modules.

function names(m::Module; all::Bool = false, imported::Bool = false, usings::Bool = false)
    found = Core._names(m, all, imported, usings)
    return Symbol[getfield(found, i) for i in 1:nfields(found)]
end

isexported(m::Module, name::Symbol) = Core._is_exported(m, name)
ispublic(m::Module, name::Symbol) = Core._is_public(m, name)
isdeprecated(::Module, ::Symbol) = false
isbindingresolved(::Module, ::Symbol) = true
binding_module(m::Module, name::Symbol) = something(Core._binding_module(m, name), m)::Module
is_root_module(m::Module) = m === Base || parentmodule(m) === m
moduleroot(m::Module) = is_root_module(m) ? m : moduleroot(parentmodule(m))

# The image holds libraries that the program has not asked for. Julia always has LinearAlgebra and Random loaded.
function is_visible(m::Module)
    root = moduleroot(m)
    name = nameof(root)
    return name in (:Core, :Base, :LinearAlgebra, :Random) || Core._root_module(name) !== root || is_in_use(name)
end

# For a library's method on others' types, which must not exist for a program that has not asked for the library.
check_visible(m::Module, @nospecialize(f), @nospecialize(args...)) = is_visible(m) || throw(MethodError(f, args))

loaded_modules_array() = filter!(is_visible, Module[Core._root_modules()...])
fullname(m::Module) = is_root_module(m) ? (nameof(m),) : (fullname(parentmodule(m))..., nameof(m))

function which(m::Module, name::Symbol)
    return isdefined(m, name) ? binding_module(m, name) : error("\"$name\" is not defined in module $m")
end

# The types directly below `T`, by name. InteractiveUtils exports this.
function subtypes(@nospecialize(T::Type))
    found = Any[]
    isabstracttype(T) || return found
    candidates = Core._subtypes(T)
    for i in 1:nfields(candidates)
        is_visible(parentmodule(getfield(candidates, i))) || continue
        shared = typeintersect(getfield(candidates, i), T)
        shared === Union{} || push!(found, shared)
    end
    return sort!(found; by = string)
end

supertypes(@nospecialize(T::Type)) = T === Any ? (Any,) : (T, supertypes(supertype(T))...)
