# The structure of a document: keys, tables and arrays.

struct ParserError <: Exception
    message::String
    filepath::String
    line::Int
    column::Int
    source_line::String
end

function Base.showerror(io::IO, e::ParserError)
    Base.print(io, "TOML Parser error:\n", e.filepath, ":", e.line, ":", e.column, " error: ", e.message, "\n  ")
    Base.print(io, e.source_line, "\n  ", rpad(" "^(e.column - 1) * "^", length(e.source_line) + 1))
end

# How a table or array came to be, which decides what may be added to it.
@enum Origin implied headed dotted literal

mutable struct Reader
    const text::String
    const path::String
    const origins::IdDict{Any,Origin}
    at::Int
end

Reader(text::String, path::String) = Reader(String(chopprefix(text, "\ufeff")), path, IdDict{Any,Origin}(), 1)

const END = typemax(Char)

peek(r::Reader) = r.at > ncodeunits(r.text) ? END : r.text[r.at]
advance!(r::Reader) = (c = peek(r); c == END || (r.at += ncodeunits(c)); c)
accept!(r::Reader, c::Char) = peek(r) == c && (r.at += 1; true)
accept!(r::Reader, word::String) = startswith(SubString(r.text, r.at), word) && (r.at += ncodeunits(word); true)
accept_newline!(r::Reader) = accept!(r, '\n') || accept!(r, '\r') && (accept!(r, '\n'); true)

function take_while!(test, r::Reader)
    start = r.at
    while peek(r) != END && test(peek(r))
        advance!(r)
    end
    return r.text[start:prevind(r.text, r.at)]
end

# Blames the character before the reader's position, or the one at it.
function fail(r::Reader, message::String; ahead::Bool=false)
    before = split(SubString(r.text, 1, prevind(r.text, r.at)), '\n')
    line = last(before) * first(eachsplit(SubString(r.text, r.at), '\n'))
    throw(ParserError(message, r.path, length(before), max(1, length(last(before)) + ahead), rstrip(line, '\r')))
end

function skip_spaces!(r::Reader)
    while accept!(r, ' ') || accept!(r, '\t')
    end
end

function skip_comment!(r::Reader)
    skip_spaces!(r)
    peek(r) == '#' && take_while!(c -> c != '\n' && c != '\r', r)
end

function skip_blank_lines!(r::Reader)
    skip_comment!(r)
    while accept_newline!(r)
        skip_comment!(r)
    end
end

function read_document(r::Reader)
    isvalid(r.text) || fail(r, "the text is not valid UTF-8")
    table = root = Table()
    while (skip_blank_lines!(r); peek(r) != END)
        accept!(r, '[') ? (table = read_header!(r, root)) : read_entry!(r, table)
        skip_comment!(r)
        peek(r) == END || accept_newline!(r) || fail(r, "expected newline after key value pair"; ahead=true)
    end
    return root
end

is_bare(c::Char) = 'a' <= c <= 'z' || 'A' <= c <= 'Z' || '0' <= c <= '9' || c == '_' || c == '-'

function read_key!(r::Reader)
    parts = String[]
    while true
        skip_spaces!(r)
        if peek(r) in ('"', '\'')
            push!(parts, read_quoted!(r, advance!(r), false))
        else
            push!(parts, take_while!(is_bare, r))
            peek(r) in " \t.=]" || fail(r, "invalid bare key character: $(repr(peek(r)))"; ahead=true)
            isempty(last(parts)) && fail(r, "bare key cannot be empty"; ahead=true)
        end
        skip_spaces!(r)
        accept!(r, '.') || return parts
    end
end

marked(r::Reader, container, origin::Origin) = (r.origins[container] = origin; container)

# The table that `keys` lead to, made where it is missing.
function descend!(r::Reader, table::Table, keys, origin::Origin)
    for key in keys
        next = get!(() -> marked(r, Table(), origin), table, key)
        next isa Union{Table,Vector} || fail(r, "key already has a value")
        found = get(r.origins, next, literal)
        found == literal && fail(r, "tried to add to $(next isa Table ? "an inline table" : "a static array")")
        origin == dotted && found == headed && fail(r, "key already defined")
        table = next isa Table ? next : last(next)::Table
    end
    return table
end

function read_header!(r::Reader, root::Table)
    is_array = accept!(r, '[')
    keys = read_key!(r)
    accept!(r, is_array ? "]]" : "]") || fail(r, is_array ? "expected array of table to end with ']]'" :
                                                 "expected end of table ']'"; ahead=true)
    parent = descend!(r, root, keys[1:end-1], implied)
    found = get!(() -> is_array ? marked(r, Any[], headed) : marked(r, Table(), implied), parent, last(keys))
    origin = get(r.origins, found, literal)
    if is_array
        found isa Vector && origin == headed || fail(r, "key already defined")
        return last(push!(found, Table()))
    end
    origin == implied || fail(r, "key already defined")
    return marked(r, found, headed)
end

function read_entry!(r::Reader, table::Table)
    keys = read_key!(r)
    accept!(r, '=') || fail(r, "expected equal sign after key"; ahead=true)
    parent = descend!(r, table, keys[1:end-1], dotted)
    haskey(parent, last(keys)) && fail(r, "key already has a value")
    skip_spaces!(r)
    parent[last(keys)] = read_value!(r)
end

function read_value!(r::Reader)
    c = peek(r)
    c == END && fail(r, "unexpected end of file, expected a value")
    c == '"' && return accept!(r, "\"\"\"") ? read_quoted!(r, c, true) : read_quoted!(r, advance!(r), false)
    c == '\'' && return accept!(r, "'''") ? read_quoted!(r, c, true) : read_quoted!(r, advance!(r), false)
    return accept!(r, '[') ? read_array!(r) : accept!(r, '{') ? read_inline_table!(r) : read_scalar!(r)
end

function read_array!(r::Reader)
    items = Any[]
    while (skip_blank_lines!(r); !accept!(r, ']'))
        push!(items, read_value!(r))
        skip_blank_lines!(r)
        accept!(r, ',') || peek(r) == ']' || fail(r, "expected comma between items in array")
    end
    T = isempty(items) ? Any : typeof(first(items))
    return T <: Union{String,Int,UInt64,Float64,Bool} && all(item -> item isa T, items) ? Vector{T}(items) : items
end

function read_inline_table!(r::Reader)
    table = Table()
    skip_spaces!(r)
    accept!(r, '}') && return table
    while true
        read_entry!(r, table)
        skip_spaces!(r)
        accept!(r, '}') && return table
        accept!(r, ',') || fail(r, "expected comma between items in inline table")
        skip_spaces!(r)
        peek(r) == '}' && fail(r, "trailing comma not allowed in inline table"; ahead=true)
    end
end
