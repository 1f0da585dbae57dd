const Value = Union{AbstractVector,AbstractDict,DateTime,Time,Date,Bool,Integer,AbstractFloat,AbstractString}

struct Writer
    io::IO
    convert::Union{Nothing,Function}
    sorted::Bool
    by::Function
    inline_tables::Base.IdSet
end

function print(convert::Union{Nothing,Function}, io::IO, table::AbstractDict; sorted::Bool=false, by=identity,
               inline_tables::Base.IdSet=Base.IdSet{AbstractDict}())
    write_table(Writer(io, convert, sorted, by, inline_tables), table, String[], 0, true)
    return nothing
end

print(convert::Union{Nothing,Function}, table::AbstractDict; options...) = print(convert, stdout, table; options...)
print(io::IO, table::AbstractDict; options...) = print(nothing, io, table; options...)
print(table::AbstractDict; options...) = print(nothing, stdout, table; options...)

function as_value(w::Writer, x)
    x isa Value && return x
    w.convert === nothing &&
        error("type `$(typeof(x))` is not a valid TOML type, pass a conversion function to `TOML.print`")
    converted = w.convert(x)
    converted isa Value || error("TOML syntax function for type `$(typeof(x))` did not return a valid TOML type but " *
        "a `$(typeof(converted))`")
    return converted
end

function entries(w::Writer, table::AbstractDict)
    names = w.sorted ? sort!(collect(keys(table)); by=w.by) : collect(keys(table))
    return Pair{String,Any}[String(name) => as_value(w, table[name]) for name in names]
end

function escaped(c::Char)
    isvalid(c) || error("TOML print: invalid character $(repr(c)) encountered when printing string")
    known = findfirst(pair -> pair.second == c, ESCAPES)
    known === nothing || return "\\" * ESCAPES[known].first
    return iscntrl(c) ? "\\u" * string(UInt32(c); base=16, pad=4) : string(c)
end

quoted(text::AbstractString, mark::String="\"") = mark * join(escaped(c) for c in text) * mark
key_text(name::String) = !isempty(name) && all(is_bare, name) ? name : quoted(name)

function value_text(w::Writer, x)
    x isa AbstractString && return quoted(x, '\n' in x ? "\"\"\"" : "\"")
    x isa AbstractVector && return "[" * join((value_text(w, as_value(w, item)) for item in x), ", ") * "]"
    x isa AbstractDict && return "{" * join((entry_text(w, entry) for entry in entries(w, x)), ", ") * "}"
    x isa AbstractFloat && return isfinite(x) ? string(Float64(x)) : isnan(x) ? "nan" : x > 0 ? "+inf" : "-inf"
    x isa Unsigned && return "0x" * string(x; base=16, pad=2cld(ndigits(x; base=16), 2))
    x isa DateTime && return Dates.format(x, "YYYY-mm-dd\\THH:MM:SS.sss\\Z")
    x isa Time && return Dates.format(x, "HH:MM:SS.sss")
    return string(x)
end

entry_text(w::Writer, (name, value)) = key_text(name) * " = " * value_text(w, value)

is_table(w::Writer, x) = x isa AbstractDict && !(x in w.inline_tables)
is_section(w::Writer, x) = is_table(w, x) || x isa AbstractVector && !isempty(x) && all(item -> is_table(w, item), x)

# `is_first` says that nothing needs a blank line after it yet.
function write_table(w::Writer, table::AbstractDict, path::Vector{String}, depth::Int, is_first::Bool)
    pairs = entries(w, table)
    for entry in filter(entry -> !is_section(w, entry.second), pairs)
        println(w.io, "    "^max(0, depth - 1), entry_text(w, entry))
        is_first = false
    end
    for (name, value) in filter(entry -> is_section(w, entry.second), pairs)
        inner = [path; key_text(name)]
        # A table that holds only tables is implied by their headings.
        has_heading = value isa AbstractVector || isempty(value) || !all(x -> is_section(w, x), values(value))
        has_heading && !is_first && println(w.io)
        is_first &= !has_heading
        for item in (value isa AbstractVector ? value : (value,))
            heading = value isa AbstractVector ? "[[$(join(inner, '.'))]]" : "[$(join(inner, '.'))]"
            has_heading && println(w.io, "    "^depth, heading)
            write_table(w, item, inner, depth + has_heading, value isa AbstractVector || is_first)
        end
        is_first = false
    end
end
