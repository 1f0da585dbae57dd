# Reads the text of a paragraph. Each reader gives a node and the index after it, or `nothing`.

const SPANS = (
    r"\G\\\n" => m -> LineBreak(),
    r"\G\\([\\`*_#+\-.!{}\[\]()$])" => m -> String(m[1]),
    r"\G--" => m -> "–",
    r"\G(`+)(?!`)(.+?)(?<!`)\1(?!`)"s => m -> isodd(length(m[1])) ? Code(strip(m[2])) : LaTeX(strip(m[2])),
    r"\G\$(?![\s$])([^$\n]*[^\s$])\$" => m -> LaTeX(m[1]),
    r"\G!\[([^\]]*)\]\(([^)]*)\)" => m -> Image(m[2], m[1]),
    r"\G\[\^(\w+)\]" => m -> Footnote(m[1], nothing),
    r"\G<((?:https?|ftp|mailto):[^\s<>]+)>" => m -> Link(Any[String(m[1])], m[1]),
)

const NESTING_SPANS = (
    r"\G(\*\*|__)(?![\s*_])(?<text>.*?\S)\1"s => (text, m) -> Bold(text),
    r"\G([*_])(?![\s*_])(?<text>(?:\1\1|.)*?[^\s*_])\1(?!\1)"s => (text, m) -> Italic(text),
    r"\G\[(?<text>(?:[^\[\]]|\[[^\]]*\])*)\]\s*\((?<url>(?:[^()]|\([^)]*\))*)\)" => (text, m) -> Link(text, m[:url]),
)

function read_span(text::String, i::Int, is_interpolated::Bool)
    for (pattern, make) in SPANS
        m = match(pattern, text, i)
        m === nothing || return make(m), i + ncodeunits(m.match)
    end
    for (pattern, make) in NESTING_SPANS
        m = match(pattern, text, i)
        m === nothing || return make(parse_inline(m[:text]; is_interpolated), m), i + ncodeunits(m.match)
    end
    return is_interpolated ? read_interpolation(text, i) : nothing
end

function read_interpolation(text::String, i::Int)
    text[i] == '$' && !isspace(get(text, i + 1, ' ')) || return nothing
    tree, next = Meta.parseatom(text, i + 1)
    return Meta.isexpr(tree, (:error, :incomplete)) ? nothing : (tree, next)
end

function parse_inline(source::AbstractString; is_interpolated::Bool)
    text, parts, run, i = String(source), Any[], IOBuffer(), 1
    end_run() = position(run) > 0 && push!(parts, String(take!(run)))
    while i <= ncodeunits(text)
        found = text[i] in "\\-`\$![<*_" ? read_span(text, i, is_interpolated) : nothing
        if found === nothing
            write(run, text[i] == '\n' ? ' ' : text[i])
            i = nextind(text, i)
        else
            end_run()
            part, i = found
            push!(parts, part)
        end
    end
    end_run()
    return parts
end
