# Splitting a command into words, and quoting words.

const shell_special = "#{}()[]<>|&*?~;"

# Each word is a list of pieces: text, or the tree of an interpolation.
function shell_words(text::String, interpolates::Bool, special::String)
    words, word, literal = Vector{Any}[], Any[], IOBuffer()
    is_started, quoting, i = false, ' ', 1
    end_literal() = literal.size > 0 && push!(word, take_string!(literal))
    function end_word()
        end_literal()
        push!(words, isempty(word) ? Any[""] : copy(word))
        empty!(word)
    end
    while i <= ncodeunits(text)
        c, i = iterate(text, i)
        following = i <= ncodeunits(text) ? text[i] : nothing
        if c == '\\' && quoting != '\'' && following == '\n'
            i = something(findnext(!in(" \t"), text, i + 1), ncodeunits(text) + 1)
            continue
        elseif quoting == ' ' && isspace(c)
            is_started && end_word()
            is_started = false
            continue
        elseif c in "'\"" && (quoting == ' ' || quoting == c)
            quoting = quoting == c ? ' ' : c
        elseif c == '\\' && (quoting == ' ' || quoting == '"' && following in ('"', '$', '\\'))
            following === nothing && error("dangling backslash")
            write(literal, following)
            i = nextind(text, i)
        elseif c == '$' && interpolates && quoting != '\''
            following === nothing && error("\$ right before end of command")
            isspace(following) && error("space not allowed right after \$")
            end_literal()
            tree, i = Meta.parseatom(text, i)
            push!(word, Expr(:escape, tree))
        elseif quoting == ' ' && c in special
            error("parsing command `$text`: special characters \"$special\" must be quoted in commands")
        else
            write(literal, c)
        end
        is_started = true
    end
    quoting == ' ' || error("unterminated ", quoting == '"' ? "double" : "single", " quote")
    is_started && end_word()
    return words
end

shell_split(text::AbstractString) = String[join(word) for word in shell_words(String(text), false, "")]

function shell_quoted(word::AbstractString, special::AbstractString)
    isempty(word) && return "''"
    any(c -> isspace(c) || c in "\\'\"\$" || c in special, word) || return word
    return '\'' in word ? "\"" * replace(word, "\"" => "\\\"", "\$" => "\\\$", "\\" => "\\\\") * "\"" : "'$word'"
end

shell_escape(words::AbstractString...; special::AbstractString = "") =
    join((shell_quoted(word, special) for word in words), ' ')

function posix_quoted(word::AbstractString, is_first::Bool)
    is_plain(c) = isascii(c) && (isletter(c) || isdigit(c) || c in "/_-.+") || !is_first && c == '='
    !isempty(word) && all(is_plain, word) && return word
    all(c -> is_plain(c) || c == '\'' || c == '"', word) && !isempty(word) &&
        return replace(word, "\"" => "\\\"", "'" => "\\'")
    return "'" * replace(word, "'" => "'\\''") * "'"
end

shell_escape_posixly(words::AbstractString...) = join((posix_quoted(word, i == 1) for (i, word) in enumerate(words)), ' ')

# cmd.exe leaves alone what lies between a pair of double quotes.
function shell_escape_wincmd(io::IO, text::AbstractString)
    any(in("\r\n\0"), text) && throw(ArgumentError("control character unsupported by CMD.EXE"))
    startswith(text, '@') && write(io, '^')
    for piece in eachmatch(r"\"[^\"]*\"|.", String(text))
        length(piece.match) == 1 && piece.match[1] in "\"()!^<>&|" && write(io, '^')
        write(io, piece.match)
    end
end

shell_escape_wincmd(text::AbstractString) = sprint(shell_escape_wincmd, text)
