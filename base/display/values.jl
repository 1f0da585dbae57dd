# Structs, tuples and pairs.

@tiered function show_default(io::IO, x)
    T = typeof(x)
    put_shown(io, T)
    put(io, "(")
    n = nfields(x)
    if n == 0 && isprimitivetype(T)
        @lazily show_bits(io, x)
    elseif !show_circular(io, x)
        inner = io_with(inside(io, x), :typeinfo, Any)
        @fieldwise for i in 1:n
            i > 1 && put(io, ", ")
            isdefined(x, i) ? put_shown(inner, getfield(x, i)) : put(io, undef_ref_str)
        end
    end
    put(io, ")")
end

@tiered show(io::IO, x) = show_default(io, x)

const undef_ref_str = "#undef"

function show_bits(io, x)
    width = sizeof(typeof(x))
    bytes = width <= 8 ? convert_int(UInt64, x) : relabel(UInt128, x)
    put(io, "0x", string(bytes; base = 16, pad = 2 * width))
end

@tiered show(io::IO, x::Nothing) = put(io, "nothing")
@tiered show(io::IO, x::Missing) = put(io, "missing")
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
@tiered function with_field_typeinfo(io, x, i::Int, field)
    is_context_free(field) && return io
    T = io_setting(io, :typeinfo, Any)
    T === Any && return io
    return io_with(io, :typeinfo, promised_field_type(T, x, i))
end

@inline function promised_field_type(@nospecialize(T), @nospecialize(x), i::Int)
    return T isa DataType && x isa T && Core._fieldcount(T) === nfields(x) ? fieldtype(T, i) : Any
end

@tiered function show_fields(io, x)
    put(io, "(")
    n = nfields(x)
    outer = x isa Tuple ? inside(io, x) : io
    @fieldwise for i in 1:n
        i > 1 && put(io, ", ")
        x isa Tuple || put(io, source_name(getfield(Core._fieldnames(typeof(x)), i)::Symbol), " = ")
        field = getfield(x, i)
        put_shown(with_field_typeinfo(outer, x, i, field), field)
    end
    put(io, n == 1 ? ",)" : ")")
end

@tiered function show(io::IO, t::Tuple)
    t isa Tuple{Int,Int} && prints_as_usual(0) && return put(io, "($(t[1]), $(t[2]))")
    return show_fields(io, t)
end

@cold show(io::IO, v::SimpleVector) = (put(io, "svec("); show_list(io, listed(v.items)); put(io, ")"))

@tiered function show(io::IO, t::NamedTuple)
    nfields(t) == 0 && return put(io, "NamedTuple()")
    T = typeof(t)
    Core._is_concrete(getfield(Core._parameters(T), 2)) && return show_fields(io, t)
    put_shown(io, T)
    put(io, "(")
    put_shown(io, @lazily Tuple(t))
    put(io, ")")
end

# `a => b` gives a pair of the values' own types; any other pair must name its type.
@tiered function has_plain_arrow(io, p)
    T = typeof(p)
    typeof(getfield(p, 1)) === fieldtype(T, 1) && typeof(getfield(p, 2)) === fieldtype(T, 2) && return true
    return io_setting(io, :typeinfo, Any) === T
end

# Whether `x` can stand beside `=>` without parentheses.
@tiered isdelimited(io::IO, x) = true
@cold isdelimited(io::IO, f::Function) = !isoperator(nameof(f))
@tiered isdelimited(io::IO, p::Pair) = !has_plain_arrow(io, p)

@tiered function show_pair_side(io, p, i::Int, x)
    inner = with_field_typeinfo(io, p, i, x)
    is_bare = (@lazily isdelimited(inner, x))::Bool
    is_bare || put(io, "(")
    put_shown(inner, x)
    is_bare || put(io, ")")
end

@tiered function show_arrow(io, p)
    show_pair_side(io, p, 1, getfield(p, 1))
    put(io, io_flag(io, :compact) ? "=>" : " => ")
    show_pair_side(io, p, 2, getfield(p, 2))
end

@tiered show(io::IO, p::Pair) = has_plain_arrow(io, p) ? show_arrow(io, p) : show_default(io, p)

@tiered function show(io::IO, i::CartesianIndex)
    put(io, "CartesianIndex")
    put_shown(io, Tuple(i))
end
