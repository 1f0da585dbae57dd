# Environment variables.

export ENV, withenv

struct EnvDict <: AbstractDict{String,String} end

const ENV = EnvDict()

@noinline throw_embedded_nul(s::String) = throw(ArgumentError("embedded NULs are not allowed in C strings: $(repr(s))"))

# Text as the operating system can take it.
host_text(s::AbstractString) = (text = String(s); '\0' in text ? throw_embedded_nul(text) : text)

get(::EnvDict, key::AbstractString, default) =
    something(native(:variable, Union{Nothing,String}, String(key)), Some(default))
get(default::Union{Function,Type}, ::EnvDict, key::AbstractString) = haskey(ENV, key) ? ENV[key] : default()
haskey(::EnvDict, key::AbstractString) = get(ENV, key, nothing) !== nothing
getindex(::EnvDict, key::AbstractString) = haskey(ENV, key) ? get(ENV, key, "") : throw(KeyError(key))

function setindex!(::EnvDict, value, key::AbstractString)
    (isempty(key) || '=' in key) && systemerror(:setenv, Libc.EINVAL)
    native(:set_variable, Nothing, host_text(key), host_text(string(value)))
    return ENV
end

delete!(::EnvDict, key::AbstractString) = (native(:unset_variable, Nothing, String(key)); ENV)
pop!(::EnvDict, key::AbstractString) = (value = ENV[key]; delete!(ENV, key); value)
pop!(::EnvDict, key::AbstractString, default) = haskey(ENV, key) ? pop!(ENV, key) : default
empty!(::EnvDict) = (foreach(name -> delete!(ENV, name), variable_names()); ENV)
length(::EnvDict) = length(variable_names())
copy(::EnvDict) = Dict{String,String}(ENV)

# The host ends each name of a list with a NUL.
name_list(text::String) = String[name for name in eachsplit(text, '\0'; keepempty = false)]
variable_names() = name_list(native(:variable_names, String))

function iterate(::EnvDict, names::Vector{String} = variable_names())
    isempty(names) && return nothing
    name = popfirst!(names)
    return (name => get(ENV, name, ""), names)
end

show(io::IO, ::EnvDict) = foreach(pair -> println(io, pair.first, "=", pair.second), ENV)

assign_variable(name, value) = value === nothing ? delete!(ENV, name) : setindex!(ENV, value, name)

function withenv(f, settings::Pair{<:AbstractString}...)
    previous = [name => get(ENV, name, nothing) for (name, _) in settings]
    try
        foreach(setting -> assign_variable(setting...), settings)
        return f()
    finally
        foreach(setting -> assign_variable(setting...), previous)
    end
end

function get_bool_env(name::String, default::Bool; throw::Bool = false)
    text = get(ENV, name, "")
    isempty(text) && return default
    text in ("t", "T", "true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "1") && return true
    text in ("f", "F", "false", "False", "FALSE", "n", "N", "no", "No", "NO", "0") && return false
    throw || return nothing
    Core.throw(ArgumentError("Value for environment variable `$name` could not be parsed as Boolean: $(repr(text))"))
end
