# Strings, numbers and dates.

const ESCAPES = ('b' => '\b', 't' => '\t', 'n' => '\n', 'f' => '\f', 'r' => '\r', '"' => '"', '\\' => '\\')

function read_quoted!(r::Reader, mark::Char, multiline::Bool)
    text = IOBuffer()
    multiline && accept_newline!(r)
    while true
        write(text, take_while!(c -> c != mark && c != '\\' && (c == '\t' || c >= ' ' && c != '\x7f'), r))
        if peek(r) == mark
            multiline || (advance!(r); break)
            marks = take_while!(==(mark), r)
            length(marks) > 5 && fail(r, "too many quotes at the end of a string")
            length(marks) >= 3 && (write(text, marks[4:end]); break)
            write(text, marks)
        elseif accept!(r, '\\')
            mark == '"' ? read_escape!(r, text, multiline) : write(text, '\\')
        elseif multiline && peek(r) in "\r\n"
            write(text, take_while!(in("\r\n"), r))
        else
            peek(r) == END && fail(r, "string literal ended unexpectedly")
            fail(r, peek(r) in "\r\n" ? "newline character in single quoted string" : "control character in string")
        end
    end
    return String(take!(text))
end

function read_escape!(r::Reader, text::IO, multiline::Bool)
    if multiline && peek(r) in " \t\r\n"
        '\n' in take_while!(in(" \t\r\n"), r) || fail(r, "invalid escape character")
        return
    end
    letter = advance!(r)
    if letter == 'u' || letter == 'U'
        digits = [advance!(r) for _ in 1:(letter == 'u' ? 4 : 8)]
        code = all(isxdigit, digits) ? Base.parse(UInt32, join(digits); base=16) : typemax(UInt32)
        isvalid(Char, code) || fail(r, "invalid unicode scalar")
        return write(text, Char(code))
    end
    known = findfirst(pair -> pair.first == letter, ESCAPES)
    known === nothing && fail(r, "invalid escape character")
    return write(text, ESCAPES[known].second)
end

in_scalar(c::Char) = is_bare(c) || c in "+.:"

function read_scalar!(r::Reader)
    word = take_while!(in_scalar, r)
    (word == "true" || word == "false") && return word == "true"
    occursin(r"^[+-]?(inf|nan)$", word) && return Base.parse(Float64, word)
    occursin(r"^[+-]?[0-9]", word) || fail(r, "unexpected start of value"; ahead=isempty(word))
    digits = replace(word, '_' => "")
    occursin(r"^[+-]?(0|[1-9](_?[0-9])*)$", word) && return narrowest(digits, 10, Int, Int128)
    if occursin(r"^0(x[0-9a-fA-F](_?[0-9a-fA-F])*|o[0-7](_?[0-7])*|b[01](_?[01])*)$", word)
        return narrowest(digits[3:end], word[2] == 'x' ? 16 : word[2] == 'o' ? 8 : 2, UInt64, UInt128)
    elseif occursin(r"^[+-]?(0|[1-9](_?[0-9])*)(\.[0-9](_?[0-9])*)?([eE][+-]?[0-9](_?[0-9])*)?$", word)
        value = Base.tryparse(Float64, digits)
        return value === nothing ? fail(r, "overflowed when parsing a number") : value
    end
    occursin(r"^[0-9]+[-:]|^0[0-9]", word) || fail(r, "failed to parse value")
    # A space may stand between a date and its time.
    if length(word) == 10 && peek(r) == ' ' && isdigit(get(r.text, r.at + 1, ' '))
        word *= advance!(r) * take_while!(in_scalar, r)
    end
    return date_or_time(r, word)
end

narrowest(digits::String, base::Int, Small::Type, Large::Type) =
    @something Base.tryparse(Small, digits; base) Base.tryparse(Large, digits; base) Base.parse(BigInt, digits; base)

function date_or_time(r::Reader, word::String)
    day, clock = raw"(\d{4})-(\d\d)-(\d\d)", raw"(\d\d):(\d\d):(\d\d)(?:\.(\d+))?([Zz]|[+-]\d\d:\d\d)?"
    found = match(Regex("^(?:$day(?:\$|[Tt ](?=\\d)))?(?:$clock)?\$"), word)
    found === nothing && fail(r, "parsing date/time value failed")
    length(something(found[8], "")) > 1 && fail(r, "offset date-time is not supported")
    date = [Base.parse(Int, part) for part in found.captures[1:3] if part !== nothing]
    time = [Base.parse(Int, part) for part in found.captures[4:6] if part !== nothing]
    milliseconds = Base.parse(Int, first(rpad(something(found[7], ""), 3, '0'), 3))
    try
        return isempty(time) ? Date(date...) : (isempty(date) ? Time : DateTime)(date..., time..., milliseconds)
    catch problem
        problem isa ArgumentError ? fail(r, "parsing date/time value failed") : rethrow()
    end
end
