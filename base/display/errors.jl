# The messages of exceptions.

struct SystemError <: Exception
    prefix::String
    errnum::Int32
    extrainfo::Any
    SystemError(prefix::AbstractString, errnum::Integer, extrainfo = nothing) = new(prefix, errnum, extrainfo)
end

SystemError(prefix::AbstractString) = SystemError(prefix, 0)

systemerror(name, errnum::Int32; extrainfo = nothing) = throw(SystemError(string(name), errnum, extrainfo))
systemerror(name, failed::Bool; extrainfo = nothing) = failed ? systemerror(name, Int32(0); extrainfo) : nothing

@noinline throw_unopened(path::String, errno::Int) = throw(SystemError("opening file $(repr(path))", errno))

const ERRNO_MESSAGES = (
    "Operation not permitted", "No such file or directory", "No such process", "Interrupted system call",
    "Input/output error", "No such device or address", "Argument list too long", "Exec format error",
    "Bad file descriptor", "No child processes", "Resource temporarily unavailable", "Cannot allocate memory",
    "Permission denied", "Bad address", "Block device required", "Device or resource busy", "File exists",
    "Invalid cross-device link", "No such device", "Not a directory", "Is a directory", "Invalid argument",
    "Too many open files in system", "Too many open files", "Inappropriate ioctl for device", "Text file busy",
    "File too large", "No space left on device", "Illegal seek", "Read-only file system", "Too many links",
    "Broken pipe", "Numerical argument out of domain", "Numerical result out of range", "Resource deadlock avoided",
    "File name too long", "No locks available", "Function not implemented", "Directory not empty",
    "Too many levels of symbolic links",
)

strerror(errno::Integer) = errno == 0 ? "Success" : get(ERRNO_MESSAGES, errno, "Unknown error $errno")

@cold function showerror(io::IO, e::SystemError)
    put(io, "SystemError", e.extrainfo === nothing ? "" : " (with $(e.extrainfo))", ": ", e.prefix, ": ", strerror(e.errnum))
end

@cold showerror(io::IO, e) = put_shown(io, e)
@cold showerror(io::IO, e::ErrorException) = put(io, e.msg)
@cold showerror(io::IO, e::ArgumentError) = put(io, "ArgumentError: ", e.msg)
@cold showerror(io::IO, e::AssertionError) = put(io, "AssertionError: ", e.msg)
@cold showerror(io::IO, e::OverflowError) = put(io, "OverflowError: ", e.msg)
@cold showerror(io::IO, e::DimensionMismatch) = put(io, "DimensionMismatch: ", e.msg)
@cold showerror(io::IO, ::DivideError) = put(io, "DivideError: integer division error")
@cold showerror(io::IO, ::StackOverflowError) = put(io, "StackOverflowError:")
@cold showerror(io::IO, ::InterruptException) = put(io, "InterruptException:")
@cold showerror(io::IO, ::UndefRefError) = put(io, "UndefRefError: access to undefined reference")
@cold showerror(io::IO, e::UndefKeywordError) = put(io, "UndefKeywordError: keyword argument `", e.var, "` not assigned")
@cold showerror(io::IO, e::CanonicalIndexError) = put(io, "CanonicalIndexError: ", e.func, " not defined for ", e.type)
@cold showerror(io::IO, e::PaddingError) = put(io, "Padding of type ", e.S, " is not compatible with type ", e.T, ".")
@cold showerror(io::IO, e::Core.UnsupportedError) = put(io, "UnsupportedError: `", e.feature, "` is not supported: ", e.reason)
@cold showerror(io::IO, e::Core.ParseError) = put(io, startswith(e.msg, "ParseError:") ? e.msg : "ParseError($(repr(e.msg)))")
@cold showerror(io::IO, e::KeyError) = put(io, "KeyError: key ", shown_text(io, e.key), " not found")

@cold function showerror(io::IO, e::DomainError)
    put(io, "DomainError with ", e.val, ":\n", e.msg)
    show_error_hints(io, e)
end

@cold function showerror(io::IO, e::InexactError)
    T = first(e.args)
    arguments = T isa DataType && nameof(T) === e.func ? tail(e.args) : e.args
    put(io, "InexactError: ", e.func, "(")
    show_list(io, listed(arguments))
    put(io, ")")
    show_error_hints(io, e)
end

@cold function showerror(io::IO, e::BoundsError)
    put(io, "BoundsError")
    if isdefined(e, :a)
        put(io, ": attempt to access ")
        summary(io, e.a)
        isdefined(e, :i) && put(io, " at index [", index_list_text(io, e.i), "]")
    end
    show_error_hints(io, e)
end

@cold function index_list_text(io, indices)
    indices isa AbstractRange && return string(indices)
    indices isa Union{Tuple,AbstractArray} || return index_text(io, indices)
    return join(String[index_text(io, i) for i in indices], ", ")
end

@cold function index_text(io, i)
    i isa Slice && return index_text(io, i.indices)
    i isa OneTo && return "1:$(i.stop)"
    i isa Colon && return ":"
    i isa LogicalIndex && return summary(i.mask)
    i isa AbstractArray{Bool} && return summary(i)
    i isa CartesianIndex && return join(Tuple(i), ", ")
    return shown_text(io, i)
end

@cold function showerror(io::IO, e::TypeError)
    put(io, "TypeError: ")
    if e.expected === Bool
        put(io, "non-boolean (", typeof(e.got), ") used in boolean context")
    elseif e.func === Symbol("dict key")
        put(io, shown_text(io, e.got), " is not a valid key for type ", e.expected)
    else
        place = e.func === Symbol("keyword argument") ? "keyword argument $(e.context)" :
            e.context == "" ? string(e.func) : "$(e.func), in $(e.context)"
        got = isvarargtype(e.got) ? string(e.got) : e.got isa Type ? "Type{$(e.got)}" : "a value of type $(typeof(e.got))"
        put(io, "in ", place, ", expected ", e.expected, ", got ", got)
    end
    show_error_hints(io, e)
end

@cold function showerror(io::IO, e::FieldError)
    T = e.type
    name = shown_text(io, T.name.wrapper)
    put(io, "FieldError: type ", name, " has no field `", e.field, "`")
    if T <: AbstractDict
        put(io, "\nDid you mean to access dict values using key: `:", e.field, "` ? ")
        put(io, "Consider using indexing syntax dict[:", e.field, "]\n")
    end
    # The fields of a type are properties here.
    fields = T === DataType ? propertynames(Int) : Core._fieldcount(T) === nothing ? () : fieldnames(T)
    put(io, isempty(fields) ? "; $name has no fields at all." : ", available fields: `$(join(fields, "`, `"))`")
    show_error_hints(io, e)
end

@cold function showerror(io::IO, e::UndefVarError)
    put(io, "UndefVarError: `", e.var, "` not defined")
    scope = isdefined(e, :scope) ? e.scope : nothing
    if scope isa Module
        put(io, " in `", scope, "`\n", undefined_global_hint(scope, e.var, world_number(e.world)))
        isdefinedglobal(scope, e.var) || @lazily hint_at_owners(io, scope, e.var)
    elseif scope === :static_parameter
        put(io, " in static parameter matching\nSuggestion: run Test.detect_unbound_args to detect method arguments ")
        put(io, "that do not fully constrain a type parameter.")
    elseif scope === :local
        put(io, " in local scope\n")
        put(io, "Suggestion: check for an assignment to a local variable that shadows a global of the same name.")
    elseif scope !== nothing
        put(io, " in ", scope, " scope")
    end
    show_error_hints(io, e)
end

function undefined_global_hint(m::Module, name::Symbol, world::Int)
    kind, newest = Core._binding_kind(m, name, world), Core._newest_world()
    if kind === :undeclared && Core._binding_kind(m, name, newest) !== :undeclared
        return "The binding may be too new: running in world age $world, while current world is $newest."
    elseif kind === :ambiguous
        return "Hint: It looks like two or more modules export different bindings with this name, resulting in ambiguity. " *
            "Try explicitly importing it from a particular module, or qualifying the name with the module it should come from."
    elseif kind === :global || kind === :constant
        return "Suggestion: add an appropriate import or assignment. This global was declared but not assigned."
    elseif kind === :imported || kind === :used
        return "Suggestion: this global was defined as `$(binding_module(m, name)).$name` but not assigned a value."
    end
    return "Suggestion: check for spelling errors or missing imports."
end

const ERROR_HINTS = Tuple{Any,Any}[]

@cold register_error_hint(handler, T::Type) = (push!(ERROR_HINTS, (T, handler)); nothing)

@cold function show_error_hints(io, e, args...)
    for (T, handler) in ERROR_HINTS
        e isa T && invokelatest(handler, io, e, args...)
    end
end

function hint_at_owners(io::IO, scope::Module, name::Symbol)
    owners = filter(m -> m ∉ (scope, Core, Main) && ispublic(m, name) && isdefinedglobal(m, name), loaded_modules_array())
    for owner in unique(m -> binding_module(m, name), owners)
        put(io, "\nHint: a global variable of this name also exists in ", owner, ".")
    end
end
