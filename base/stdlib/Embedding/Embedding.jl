# The Julia half of a session that another program embeds.
module Embedding

using Core: native, native_reentrant, tagged
using REPL: REPL

# The value as one of the types that a host can hold.
exchangeable(x::Union{Nothing,Bool}) = x
exchangeable(x::Integer) = Int(x)
exchangeable(x::Real) = Float64(x)
exchangeable(x::Union{AbstractString,AbstractChar,Symbol}) = string(x)::AbstractString |> String
exchangeable(x) = throw(ArgumentError("a $(typeof(x)) cannot be given to the host"))

function exchangeable(items::AbstractVector)
    fits(T) = eltype(items) <: T || !isempty(items) && all(item -> item isa T, items)
    fits(Integer) && return Int[item for item in items]
    fits(Real) && return Float64[item for item in items]
    fits(AbstractString) && return String[item for item in items]
    throw(ArgumentError("a $(typeof(items)) cannot be given to the host"))
end

function call(path::String, args...)
    f = foldl(getglobal, Iterators.map(Symbol, eachsplit(path, '.')); init = Main)
    return exchangeable(f(args...))
end

struct HostFunction <: Function
    name::Symbol
    number::Int
end

function (f::HostFunction)(args...)
    return native(:call_host, Any, f.number, tagged(map(exchangeable, args)))
end

Base.nameof(f::HostFunction) = f.name
Base.show(io::IO, f::HostFunction) = print(io, f.name)
Base.show(io::IO, ::MIME"text/plain", f::HostFunction) = print(io, f.name, " (a function of the host)")

register(name::String, number::Int) = Core._declare_const(Main, Symbol(name), HostFunction(Symbol(name), number))

seed(n::Int) = (Base.RandomCore.seed!(Base.RandomCore.default_rng(), n); nothing)

# The session outlives the script. One that was cancelled has no status, and its hooks are dropped.
function end_script(status::Union{Int,Nothing})
    Base.has_main = false
    status === nothing || !Base.has_exit_hooks || invokelatest(Base.run_exit_hooks, status)
    empty!(Base.EXIT_HOOKS)
    Base.is_exiting = false
    return nothing
end

# Code that was cancelled has run no `finally`, so it may have left them redirected.
function restore_streams()
    Base.stdout = Base.StandardOutput(1)
    Base.stderr = Base.StandardOutput(2)
    return nothing
end

# What the prompt would show. A value that the host takes as an artifact goes there instead.
function answer_text(@nospecialize(value))
    REPL.keep_answer(value)
    value === nothing && return ""
    Base.artifact_type(value) === nothing || return (display(value); "")
    return sprint(show, MIME"text/plain"(), value; context = (:limit => true, :module => Main))
end

end
