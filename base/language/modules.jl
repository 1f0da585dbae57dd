# Reflection on modules, and loading code into them.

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
loaded_modules_array() = Module[Core._root_modules()...]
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
        shared = typeintersect(getfield(candidates, i), T)
        shared === Union{} || push!(found, shared)
    end
    return sort!(found; by = string)
end

supertypes(@nospecialize(T::Type)) = T === Any ? (Any,) : (T, supertypes(supertype(T))...)

sizeof(x) = sizeof(typeof(x))

function sizeof(T::Type)
    size = Core._size_of(T)
    return size === nothing ? throw_indefinite_size(T) : size::Int
end

@noinline function throw_indefinite_size(@nospecialize(T))
    T === Union{} && error("The empty type does not have a definite size since it does not have instances.")
    isbitsunion(T) && return maximum(sizeof, uniontypes(T))::Int
    T isa Union && error("Argument is an abstract type and does not have a definite size.")
    isabstracttype(T) && error("Abstract type $(nameof(T)) does not have a definite size.")
    isconcretetype(T) && error("Type $(nameof(T)) does not have a definite size.")
    error("Argument is an incomplete $(nameof(T)) type and does not have a definite size.")
end

eval(@nospecialize(ex)) = Core.eval(Base, ex)
eval(m::Module, @nospecialize(ex)) = Core.eval(m, ex)

include(m::Module, path::AbstractString) = Core.include(m, String(path))
(f::Core.IncludeInto)(path::AbstractString) = include(f.m, path)
(f::Core.IncludeInto)(transform::Function, path::AbstractString) = include(transform, f.m, path)

function include(transform::Function, m::Module, path::AbstractString)
    file = normpath(joinpath(dirname(something(source_path(nothing), "")), path))
    return include_string(transform, m, read(file, String), abspath(file))
end

function include_string(m::Module, code::AbstractString, file::AbstractString = "string")
    return native_reentrant(:include_text, Any, m, String(code), String(file))
end

function include_string(transform::Function, m::Module, code::AbstractString, file::AbstractString = "string")
    source, result = LineNumberNode(1, Symbol(file)), nothing
    for statement in Meta.parseall(code; filename = file).args
        if statement isa LineNumberNode
            source = statement
            continue
        end
        try
            result = Core.eval(m, Expr(:toplevel, source, invokelatest(transform, statement)))
        catch e
            rethrow(LoadError(file, source.line, e))
        end
    end
    return result
end

function evalfile(path::AbstractString, args::Vector{String} = String[])
    m = Module(:__anon__)
    Core._init_module(m)
    Core._declare_const(m, :ARGS, args)
    return include(m, path)
end

evalfile(path::AbstractString, args::Vector) = evalfile(path, String[args...])

__precompile__(::Bool = true) = nothing

macro __DIR__()
    file = __source__.file
    file === nothing && return nothing
    directory = dirname(String(file))
    return isempty(directory) ? pwd() : abspath(directory)
end
