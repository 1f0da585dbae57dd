# Running source files and text in a module, and a program's entry point.

eval(@nospecialize(ex)) = Core.eval(Base, ex)
eval(m::Module, @nospecialize(ex)) = Core.eval(m, ex)

include(m::Module, path::AbstractString) = Core.include(m, String(path))
(f::Core.IncludeInto)(path::AbstractString) = include(f.m, path)
(f::Core.IncludeInto)(transform::Function, path::AbstractString) = include(transform, f.m, path)

function include(transform::Function, m::Module, path::AbstractString)
    outer = source_path()
    file = abspath(dirname(outer), path)
    code = read(file, String)
    native(:set_source_file, Nothing, file)
    try
        return include_string(transform, m, code, file)
    finally
        native(:set_source_file, Nothing, outer)
    end
end

function source_path(default::Union{AbstractString,Nothing} = "")
    path = native(:source_file, String)
    return isempty(path) ? default : path
end

source_dir() = isempty(source_path()) ? pwd() : dirname(source_path())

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

macro world(name::Symbol, world)
    age = world === :∞ ? :(typemax(UInt)) : :(UInt(first($(esc(world)))))
    return :(global_in_world($__module__, $(QuoteNode(name)), $age))
end

# A redefined type is shown with its worlds, so it is found even in those that are no longer kept.
function global_in_world(m::Module, name::Symbol, world::UInt)
    T = Core._type_in_world(m, name, world_number(world))
    return T === nothing ? invoke_in_world(world, getglobal, m, name) : T
end

macro __DIR__()
    file = __source__.file
    file === nothing && return nothing
    directory = dirname(String(file))
    return isempty(directory) ? pwd() : abspath(directory)
end

# The runtime reads this when the program has run.
global has_main = false

const ENTRY_POINTS = Any[]

macro main(args...)
    push!(ENTRY_POINTS, Core._declare_function(__module__, :main))
    global has_main = true
    return esc(isempty(args) ? :main : Expr(:call, :main, args...))
end

function run_main()
    isdefined(Main, :main) && any(f -> f === Main.main, ENTRY_POINTS) || return
    status = Main.main(ARGS)
    exit(status === nothing ? 0 : Cint(status))
end
