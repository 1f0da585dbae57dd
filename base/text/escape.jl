# Showing text as it is written in source, and reading escapes back.

function escaped(s, extra::String, keep::String, ascii::Bool, fullhex::Bool)
    return native(:text_escape, String, span(s), extra, keep, ascii, fullhex)
end

function escape_string(s::AbstractString, esc=('"',); keep=(), ascii::Bool=false, fullhex::Bool=false)
    return escaped(s, join(esc), join(keep), ascii, fullhex)
end

escape_string(io::IO, s::AbstractString, esc=""; options...) = print(io, escape_string(s, esc; options...))
unescape_string(s::AbstractString, keep=()) = native(:text_unescape, String, span(s), join(keep))
unescape_string(io::IO, s::AbstractString, keep=()) = print(io, unescape_string(s, keep))

# For the inside of a string macro: only backslashes before the delimiter or the end are doubled.
function escape_raw_string(s::AbstractString, delimiter::Char='"')
    out = empty_buffer()
    backslashes = 0
    for c in s
        c == delimiter && write(out, '\\'^(backslashes + 1))
        backslashes = c == '\\' ? backslashes + 1 : 0
        write(out, c)
    end
    write(out, '\\'^backslashes)
    return take_string!(out)
end

escape_raw_string(io::IO, s::AbstractString, delimiter::Char='"') = print(io, escape_raw_string(s, delimiter))

quoted(s::AbstractString) = string_concat("\"", escaped(s, "\"\$", "", false, false), "\"")
print_quoted(io::IO, s::AbstractString) = print(io, quoted(s))
show(io::IO, s::AbstractString) = print(io, quoted(s))
show(io::IO, c::AbstractChar) = print(io, string_concat("'", escaped(c, "'", "", false, false), "'"))

function show(io::IO, name::Symbol)
    if name === :(:) || name === :(::) || name === :(:=) || name === :(=) || name === :(==) || name === :(===) || name === :(=>)
        print(io, ":(", name, ")")
    elseif isidentifier(name) || isoperator(name) && !Core._is_postfix_operator(name)
        print(io, ":", name)
    else
        print(io, "Symbol(", quoted(String(name)), ")")
    end
end
