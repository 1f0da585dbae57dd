# Dictionaries and sets.

const LONGEST_LIMITED_DICT = 10

@tiered function show_bare_type(io, T)
    text = usual_type_text(io, Core._wrapper(T))
    return text === nothing ? show_type_name(io, T) : put(io, text)
end

@tiered function show(io::IO, d::AbstractDict)
    T = typeof(d)
    is_known = is_eltype_known(io, d)
    is_implicit = !(@lazily isempty(d))::Bool && typeinfo_implicit(@lazily keytype(d)) && typeinfo_implicit(@lazily valtype(d))
    is_known || is_implicit ? show_bare_type(io, T) : put_shown(io, T)
    put(io, "(")
    if !show_circular(io, d)
        inner = io_with(inside(io, d), :typeinfo, @lazily eltype(d))
        most = io_flag(io, :limit) ? LONGEST_LIMITED_DICT : typemax(Int)
        count = 0
        for pair in d
            count > 0 && put(io, ", ")
            pair isa Pair ? show_arrow(inner, pair) : put_shown(inner, pair)
            count += 1
            count == most && (put(io, "…"); break)
        end
    end
    put(io, ")")
end

@tiered function show(io::IO, s::Set)
    if (@lazily isempty(s))::Bool
        return io_setting(io, :typeinfo, Any) === typeof(s) ? put(io, "Set()") : put(io, shown_text(io, typeof(s)), "()")
    end
    put(io, "Set(")
    show_vector(io, s)
    put(io, ")")
end

@cold show(io::IO, s::BitSet) = put(io, "BitSet([", join(s, ", "), "])")
@tiered show(io::IO, view::Union{KeySet,ValueIterator}) = show_vector(io, view)

# With `:limit`, the lines and columns left for entries below a heading.
@cold function entry_room(io)
    io_flag(io, :limit) || return (typemax(Int), typemax(Int))
    lines, columns = screen_size(io)
    return (lines - RESERVED_LINES, columns)
end

# Cuts text at its first line break, or to fit `width`.
function clipped(text::String, width::Int)
    stop = findfirst(c -> c == '\n' || c == '\r', text)
    stop === nothing && textwidth(text) <= width && return text
    return rtruncate(stop === nothing ? text : text[1:prevind(text, stop)] * "…", width)
end

@cold function show(io::IO, ::PlainText, d::AbstractDict)
    isempty(d) && return put_shown(io, d)
    summary(io, d)
    put(io, ":")
    show_circular(io, d) && return
    lines, columns = entry_room(io)
    lines < 1 && return put(io, " …")
    inner = compact_by_default(inside(io, d))
    key_io, value_io = io_with(inner, :typeinfo, keytype(d)), io_with(inner, :typeinfo, valtype(d))
    entries = Tuple{String,String}[]
    for pair in d
        length(entries) == lines && break
        push!(entries, (shown_text(key_io, first(pair)), shown_text(value_io, last(pair))))
    end
    io_flag(io, :limit) && return @lazily show_clipped_entries(io, entries, length(d) > lines, max(columns, 12) - 6)
    for (key, value) in entries
        put(io, "\n  ", key, " => ", value)
    end
end

@cold function show_clipped_entries(io, entries::Vector{Tuple{String,String}}, has_more::Bool, columns::Int)
    key_width = min(maximum(entry -> textwidth(entry[1]), entries), columns)
    value_width = min(maximum(entry -> textwidth(entry[2]), entries), columns)
    if key_width > max(columns ÷ 2, columns - value_width)
        key_width = max(cld(columns, 3), columns - value_width)
    end
    has_more && (entries[end] = ("⋮", "⋮"))
    for (key, value) in entries
        put(io, "\n  ", rpad(clipped(key, key_width), key_width), " => ", clipped(value, columns - key_width))
    end
end

@cold function show(io::IO, ::PlainText, s::AbstractSet)
    isempty(s) && return put_shown(io, s)
    summary(io, s)
    put(io, ":")
    show_circular(io, s) || show_lines(inside(io, s), s)
    return nothing
end

@cold show(io::IO, ::PlainText, view::KeySet) = show_dict_view(io, view, ". Keys:")
@cold show(io::IO, ::PlainText, view::ValueIterator) = show_dict_view(io, view, ". Values:")

@cold function show_dict_view(io, view, heading::String)
    isempty(view) && io_flag(io, :compact) && return put_shown(io, view)
    summary(io, view)
    isempty(view) && return
    put(io, heading)
    show_lines(io, view)
end

@cold function show_lines(io, items)
    lines, columns = entry_room(io)
    lines < 1 && return put(io, " …")
    count = 0
    for item in items
        count += 1
        count == lines < length(items) && return put(io, items isa Set || items isa BitSet ? "\n  ⋮ " : "\n  ⋮")
        text = shown_text(io, item)
        put(io, "\n  ", io_flag(io, :limit) ? (@lazily clipped(text, max(columns, 4) - 2))::String : text)
    end
end
