# Taking from the ends of a string, and adding to them.

from_index(s::AbstractString, start::Int) = between(s, start, ncodeunits(s) + 1)

function lstrip(strips, s::AbstractString)
    i = 1
    while i <= ncodeunits(s) && strips(s[i])::Bool
        i = nextind(s, i)
    end
    return from_index(s, i)
end

function rstrip(strips, s::AbstractString)
    stop = ncodeunits(s) + 1
    while stop > 1
        i = prevind(s, stop)
        strips(s[i])::Bool || break
        stop = i
    end
    return between(s, 1, stop)
end

function strip(strips, s::AbstractString)
    n = ncodeunits(s)
    is_bare = s isa ByteString && strips === isspace && n > 0 && 0x20 < byte_at(s, 1) < 0x80 && 0x20 < byte_at(s, n) < 0x80
    return is_bare ? between(s, 1, n + 1) : lstrip(strips, rstrip(strips, s))
end

Core.@each f (lstrip, rstrip, strip) begin
    f(s::AbstractString) = f(isspace, s)
    f(s::AbstractString, chars::Chars) = f(in(chars), s)
    function f(::AbstractString, ::AbstractString)
        throw(ArgumentError("Both arguments are strings. The second argument should be a `Char` or collection of `Char`s"))
    end
end

function chop(s::AbstractString; head::Integer=0, tail::Integer=1)
    isempty(s) && return SubString(s)
    return SubString(s, nextind(s, 1, head), prevind(s, lastindex(s), tail))
end

function chopprefix(s::AbstractString, prefix::AbstractString)
    return from_index(s, startswith(s, prefix) ? nextind(s, 0, length(prefix) + 1) : 1)
end

function chopsuffix(s::AbstractString, suffix::AbstractString)
    return between(s, 1, prevind(s, ncodeunits(s) + 1, endswith(s, suffix) ? length(suffix) : 0))
end

function chomp(s::AbstractString)
    endswith(s, '\n') || return SubString(s)
    line = between(s, 1, lastindex(s))
    return endswith(line, '\r') ? between(line, 1, lastindex(line)) : line
end

function pad_to_width(s::TextPiece, width::Integer, pad::TextPiece, on_left::Bool)
    padded = native(:text_pad, Union{Nothing,String}, span(s), Int(width), span(pad), on_left)
    return padded === nothing ? throw(ArgumentError("$(repr(pad)) has zero textwidth")) : padded
end

lpad(s::TextPiece, width::Integer, pad::TextPiece=' ') = pad_to_width(s, width, pad, true)
rpad(s::TextPiece, width::Integer, pad::TextPiece=' ') = pad_to_width(s, width, pad, false)
lpad(x, width::Integer, pad::TextPiece=' ') = lpad(string(x)::AbstractString, width, pad)
rpad(x, width::Integer, pad::TextPiece=' ') = rpad(string(x)::AbstractString, width, pad)

# Keeps characters from the chosen ends, in turn, while they fit beside the replacement.
function truncated(s::AbstractString, width::Integer, replacement::TextPiece, left::Bool, right::Bool, left_first::Bool)
    width >= 0 || throw(ArgumentError("maxwidth $width should be non-negative"))
    textwidth(s) <= width && return s
    room = width - textwidth(replacement)
    head, tail = 1, ncodeunits(s) + 1
    from_left = left_first
    while left || right
        from_left = left && (from_left || !right)
        i = from_left ? head : prevind(s, tail)
        if textwidth(s[i]) <= room
            room -= textwidth(s[i])
            from_left ? (head = nextind(s, head)) : (tail = i)
        else
            from_left ? (left = false) : (right = false)
        end
        from_left = !from_left
    end
    return string(between(s, 1, head), replacement, from_index(s, tail))
end

function rtruncate(s::AbstractString, width::Integer, replacement::TextPiece='…')
    return truncated(s, width, replacement, true, false, true)
end
function ltruncate(s::AbstractString, width::Integer, replacement::TextPiece='…')
    return truncated(s, width, replacement, false, true, false)
end

function ctruncate(s::AbstractString, width::Integer, replacement::TextPiece='…'; prefer_left::Bool=true)
    return truncated(s, width, replacement, true, true, prefer_left)
end
