# Structs, tuples and pairs.

@cold show(io::IO, x) = show_default(io, x)

@cold function show_default(io::IO, x)
    T = typeof(x)
    put_shown(io, T)
    put(io, "(")
    n = nfields(x)
    if n == 0 && isprimitivetype(T)
        @lazily show_bits(io, x)
    elseif !show_circular(io, x)
        inner = io_with(inside(io, x), :typeinfo, Any)
        for i in 1:n
            i > 1 && put(io, ", ")
            isdefined(x, i) ? put_shown(inner, getfield(x, i)) : put(io, undef_ref_str)
        end
    end
    put(io, ")")
end

const undef_ref_str = "#undef"

function show_bits(io, x)
    width = sizeof(typeof(x))
    bytes = width <= 8 ? convert_int(UInt64, x) : relabel(UInt128, x)
    put(io, "0x", string(bytes; base = 16, pad = 2 * width))
end

@cold show(io::IO, ::Nothing) = put(io, "nothing")
@cold show(io::IO, ::Missing) = put(io, "missing")
@cold show(io::IO, ::UndefInitializer) = put(io, "UndefInitializer()")

@cold function show(io::IO, ::PlainText, x::UndefInitializer)
    put_shown(io, x)
    io_flag(io, :compact) || put(io, ": array initializer with undefined values")
end

@cold function show(io::IO, x::Some)
    io_setting(io, :typeinfo, Any) === typeof(x) && return put_shown(io, x.value)
    put(io, "Some(")
    put_shown(io, x.value)
    put(io, ")")
end

# Whether `x` is shown in the same way whatever type the context has promised.
@inline function is_context_free(@nospecialize(x))
    return x isa Int && prints_as_usual(0) || x isa Float64 && prints_as_usual(0.0) || x isa String || x isa Symbol
end

# Narrows the type that the context has promised for `x` to that of its field `i`.
@cold function with_field_typeinfo(io, x, i::Int)
    is_context_free(getfield(x, i)) && return io
    T = io_setting(io, :typeinfo, Any)
    T === Any && return io
    return io_with(io, :typeinfo, T isa DataType && x isa T && Core._fieldcount(T) === nfields(x) ? fieldtype(T, i) : Any)
end

@cold function show(io::IO, t::Tuple)
    t isa Tuple{Int,Int} && prints_as_usual(0) && return put(io, "($(t[1]), $(t[2]))")
    return show_fields(io, "(", t, ())
end
@cold show(io::IO, v::SimpleVector) = (put(io, "svec("); show_list(io, listed(v.items)); put(io, ")"))

@cold function show(io::IO, t::NamedTuple)
    nfields(t) == 0 && return put(io, "NamedTuple()")
    names, T = Core._fieldnames(typeof(t))::Tuple, typeof(t)
    Core._is_concrete(getfield(Core._parameters(T), 2)) && return show_fields(io, "(", t, names)
    put_shown(io, T)
    put(io, "(")
    @lazily show(io, Tuple(t))
    put(io, ")")
end

@cold function show_fields(io, opening::String, x, names::Tuple)
    put(io, opening)
    n = nfields(x)
    outer = names === () ? inside(io, x) : io
    for i in 1:n
        i > 1 && put(io, ", ")
        names === () || put(io, source_name(getfield(names, i)::Symbol), " = ")
        put_shown(with_field_typeinfo(outer, x, i), getfield(x, i))
    end
    put(io, n == 1 ? ",)" : ")")
end

# Whether `x` can stand beside `=>` without parentheses.
@cold isdelimited(io::IO, x) = true
@cold isdelimited(io::IO, f::Function) = !isoperator(nameof(f))
@cold isdelimited(io::IO, p::Pair) = !has_plain_arrow(io, p)

# `a => b` gives a pair of the values' own types; any other pair must name its type.
@cold function has_plain_arrow(io, p)
    T = typeof(p)
    io_setting(io, :typeinfo, Any) === T && return true
    return typeof(getfield(p, 1)) === fieldtype(T, 1) && typeof(getfield(p, 2)) === fieldtype(T, 2)
end

@cold show(io::IO, p::Pair) = has_plain_arrow(io, p) ? show_arrow(io, p) : show_default(io, p)

@cold function show_arrow(io, p)
    show_pair_side(io, p, 1)
    put(io, io_flag(io, :compact) ? "=>" : " => ")
    show_pair_side(io, p, 2)
end

@cold function show_pair_side(io, p, i::Int)
    inner, x = with_field_typeinfo(io, p, i), getfield(p, i)
    is_bare = (@lazily isdelimited(inner, x))::Bool
    is_bare || put(io, "(")
    put_shown(inner, x)
    is_bare || put(io, ")")
end

@cold function show(io::IO, i::CartesianIndex)
    put(io, "CartesianIndex")
    put_shown(io, Tuple(i))
end
