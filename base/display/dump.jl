# `dump`: every field of a value, one to a line.

const DUMP_DEPTH = 8
const LONGEST_LIMITED_DUMP = 10

dump(@nospecialize(x); maxdepth::Int = DUMP_DEPTH) = dump(io_with(stdout, :limit, true), x; maxdepth)

function dump(@nospecialize(io::IO), @nospecialize(x); maxdepth::Int = DUMP_DEPTH)
    @lazily dump(IOContext(io), x, maxdepth, "")
    put(io, "\n")
end

@cold function dump_entry(io, label, x, depth::Int, indent)
    put(io, "\n", indent, "  ", label, ": ")
    @lazily dump(io, x, depth - 1, string(indent, "  "))
end

@cold dump_undefined(io, label, indent) = put(io, "\n", indent, "  ", label, ": ", undef_ref_str)

@cold function dump(io::IOContext, x, depth::Int, indent)
    T = typeof(x)
    x isa Function ? put(io, x, " (function of type ", T, ")") : put(io, T)
    if nfields(x) == 0
        x isa Function || (put(io, " "); put_shown(io, x))
    elseif depth > 0 && !show_circular(io, x)
        inner = inside(io, x)
        for i in 1:nfields(x)
            name = fieldname(T, i)
            isdefined(x, i) ? dump_entry(inner, name, getfield(x, i), depth, indent) : dump_undefined(io, name, indent)
        end
    end
    return nothing
end

@cold dump(io::IOContext, x::Union{Symbol,Module}, depth::Int, indent) = put(io, typeof(x), " ", x)
@cold dump(io::IOContext, x::String, depth::Int, indent) = put(io, "String ", repr(x))

# These have properties in place of fields.
@cold function dump(io::IOContext, x::Union{UnionAll,TypeVar}, depth::Int, indent)
    put(io, typeof(x))
    depth > 0 && foreach(name -> dump_entry(io, name, getproperty(x, name), depth, indent), propertynames(x))
    return nothing
end

@cold dump(io::IOContext, T::Union{Union,typeof(Union{})}, depth::Int, indent) = put_shown(io, T)

@cold function dump(io::IOContext, a::Array, depth::Int, indent)
    put(io, "Array{", eltype(a), "}(", size(a), ")")
    eltype(a) <: Number && return put(io, " ", shown_text(io, a))
    dump_elements(io, a, depth, indent)
end

@cold function dump(io::IOContext, v::SimpleVector, depth::Int, indent)
    put(io, isempty(v) ? "empty SimpleVector" : "SimpleVector")
    dump_elements(io, listed(v.items), depth, indent)
end

@cold function dump_elements(io, a, depth::Int, indent)
    depth > 0 && !isempty(a) && !show_circular(io, a) || return
    inner = inside(io, a)
    for i in shown_indices(io, 1:length(a), LONGEST_LIMITED_DUMP, LONGEST_LIMITED_DUMP ÷ 2)
        if i === nothing
            put(io, "\n", indent, "  ...")
        else
            isassigned(a, i) ? dump_entry(inner, i, a[i], depth, indent) : dump_undefined(io, i, indent)
        end
    end
end

@cold function dump(io::IOContext, T::DataType, depth::Int, indent)
    keyword = isabstracttype(T) ? "abstract type " : isprimitivetype(T) ? "primitive type " :
        ismutabletype(T) ? "mutable struct " : "struct "
    T <: Tuple || put(io, keyword)
    put(io, T)
    T === Any || put(io, " <: ", supertype(T))
    depth > 0 && !(T <: Tuple) && Core._fieldcount(T) !== nothing || return
    for parameter in T.parameters
        parameter isa TypeVar && (io = io_with(io, :unionall_env, parameter))
    end
    for (i, name) in enumerate(fieldnames(T))
        put(io, "\n", indent, "  ", ismutabletype(T) && isconst(T, i) ? "const " : "", name, "::", fieldtype(T, i))
    end
end
