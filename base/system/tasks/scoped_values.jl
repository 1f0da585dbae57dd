# Values that hold for the length of a call, and in the tasks that it starts.

module ScopedValues

export ScopedValue, with, @with
public get

mutable struct ScopedValue{T}
    const has_default::Bool
    const default::T
    ScopedValue{T}() where {T} = new{T}(false)
    ScopedValue{T}(default) where {T} = new{T}(true, default)
end

ScopedValue(default::T) where {T} = ScopedValue{T}(default)

# A task's `scope` is a chain of these, newest first, which ends in `nothing`.
mutable struct Scope
    const key::Any
    const value::Any
    const parent::Any
end

extended(@nospecialize(scope)) = scope
extended(@nospecialize(scope), (key, value)::Pair{ScopedValue{T}}, others...) where {T} =
    extended(Scope(key, convert(T, value), scope), others...)

function get(key::ScopedValue{T}) where {T}
    scope = current_task().scope
    while scope isa Scope
        scope.key === key && return Some{T}(scope.value::T)
        scope = scope.parent
    end
    return key.has_default ? Some{T}(key.default) : nothing
end

Base.eltype(::Type{ScopedValue{T}}) where {T} = T
Base.isassigned(key::ScopedValue) = get(key) !== nothing
Base.getindex(key::ScopedValue) = (found = get(key); found === nothing ? throw(KeyError(key)) : something(found))

function Base.show(io::IO, key::ScopedValue{T}) where {T}
    print(io, "ScopedValue{", T, "}(")
    isassigned(key) ? show(IOContext(io, :typeinfo => T), key[]) : print(io, "undefined")
    print(io, ")")
end

macro with(args...)
    isempty(args) && error("@with expects at least one argument")
    return quote
        local task = current_task()
        local outer = task.scope
        task.scope = extended(outer, $(map(esc, Base.front(args))...))
        $(Base.finally_tree(esc(args[end]), :(task.scope = outer)))
    end
end

function with(f, settings::Pair{<:ScopedValue}...)
    task = current_task()
    outer = task.scope
    task.scope = extended(outer, settings...)
    try
        return f()
    finally
        task.scope = outer
    end
end

end
