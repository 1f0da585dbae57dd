# Reads blocks. Each reader takes its lines from the front of `lines`, or gives `nothing` and takes none.

const Lines = Vector{SubString{String}}

const HEADING = r"^ {0,3}(#{1,6})(?:\s+(.*?))??(?:\s+#+)?\s*$"
const FENCE = r"^ {0,3}(`{3,}|~{3,})\s*([^`]*?)\s*$"
const MARKER = r"^( {0,3}(?:[-+*]|(\d+)[.)]))(?: |$)"
const QUOTE = r"^ {0,3}> ?"
const ADMONITION = r"^!!! ([a-z]+)(?: \"(.*)\")?\s*$"
const RULE = r"^\s*([-*])(?:\s*\1){2,}\s*$"

is_blank(line) = all(isspace, line)
indentation(line) = something(findfirst(!=(' '), line), ncodeunits(line) + 1) - 1
interrupts(line) = any(pattern -> occursin(pattern, line), (HEADING, FENCE, MARKER, QUOTE, ADMONITION))
take_while!(f, lines::Lines) = splice!(lines, 1:something(findfirst(!f, lines), length(lines) + 1)-1)

# The lines that are blank or indented so far, without that indentation. Blank ones at the end are left.
function take_indented!(lines::Lines, width::Int)
    taken = take_while!(line -> is_blank(line) || indentation(line) >= width, lines)
    prepend!(lines, splice!(taken, something(findlast(!is_blank, taken), 0)+1:length(taken)))
    return [chop(line; head=width, tail=0) for line in taken]
end

function read_heading!(lines::Lines; options...)
    m = match(HEADING, lines[1])
    m === nothing && return nothing
    popfirst!(lines)
    return Header(parse_inline(something(m[2], ""); options...), length(m[1]))
end

function read_underlined!(lines::Lines; options...)
    length(lines) > 1 && occursin(r"^\s*(={3,}|-{3,})\s*$", lines[2]) || return nothing
    title, line = splice!(lines, 1:2)
    return Header(parse_inline(strip(title); options...), '=' in line ? 1 : 2)
end

function read_fenced!(lines::Lines; options...)
    m = match(FENCE, lines[1])
    stop = m === nothing ? nothing : findnext(line -> strip(line) == m[1], lines, 2)
    stop === nothing && return nothing
    code = join(splice!(lines, 1:stop)[2:end-1], '\n')
    return m[2] == "math" ? LaTeX(code) : Code(m[2], code)
end

function read_formula!(lines::Lines; options...)
    startswith(lstrip(lines[1]), '$') || return nothing
    m = match(r"\A\s*(\$\$?)([^$]+)\1[ \t]*$"m, join(lines, '\n'))
    m !== nothing && (m[1] == "\$\$" || m[2] == strip(m[2])) || return nothing
    splice!(lines, 1:count('\n', m.match)+1)
    return LaTeX(strip(m[2]))
end

function read_value!(lines::Lines; is_interpolated::Bool)
    line = String(strip(lines[1]))
    found = is_interpolated ? read_interpolation(line, 1) : nothing
    found !== nothing && found[2] > ncodeunits(line) || return nothing
    popfirst!(lines)
    return found[1]
end

read_code!(lines::Lines; options...) = indentation(lines[1]) >= 4 ? Code(join(take_indented!(lines, 4), '\n')) : nothing
read_rule!(lines::Lines; options...) = occursin(RULE, lines[1]) ? (popfirst!(lines); HorizontalRule()) : nothing

function read_quote!(lines::Lines; options...)
    quoted = take_while!(contains(QUOTE), lines)
    return isempty(quoted) ? nothing : BlockQuote(parse_blocks(chopprefix.(quoted, QUOTE); options...))
end

function read_admonition!(lines::Lines; options...)
    m = match(ADMONITION, lines[1])
    m === nothing && return nothing
    popfirst!(lines)
    return Admonition(m[1], something(m[2], uppercasefirst(m[1])), parse_blocks(take_indented!(lines, 4); options...))
end

function read_footnote!(lines::Lines; options...)
    m = match(r"^\[\^(\w+)\]:\s*(.*)", lines[1])
    m === nothing && return nothing
    popfirst!(lines)
    return Footnote(m[1], parse_blocks(Lines([m[2]; take_indented!(lines, 4)]); options...))
end

function read_list!(lines::Lines; options...)
    leader = match(MARKER, lines[1])
    leader === nothing && return nothing
    list = List([], leader[2] === nothing ? -1 : Base.parse(Int, leader[2]), false)
    while (next = findfirst(!is_blank, lines)) !== nothing
        m = match(MARKER, lines[next])
        m !== nothing && (m[2] !== nothing) == isordered(list) || break
        head = last(splice!(lines, 1:next))
        width = length(m[1]) + 1
        body = [chop(head; head=width, tail=0); take_indented!(lines, width)]
        list.loose |= next > 1 || any(is_blank, body[2:end])
        push!(list.items, parse_blocks(body; options...))
    end
    return list
end

cells(line) = replace.(strip.(split(chopsuffix(chopprefix(strip(line), "|"), r"(?<!\\)\|"), r"(?<!\\)\|")), "\\|" => "|")
alignment(rule) = startswith(rule, ':') ? (endswith(rule, ':') ? :c : :l) : :r

function read_table!(lines::Lines; options...)
    length(lines) > 1 && all(contains('|'), lines[1:2]) && all(contains(r"^(?=.{3}):?-+:?$"), cells(lines[2])) || return nothing
    rows = cells.(take_while!(contains('|'), lines))
    align = alignment.(popat!(rows, 2))
    return Table([Any[parse_inline(get(row, k, ""); options...) for k in eachindex(align)] for row in rows], align)
end

function read_paragraph!(lines::Lines; options...)
    text = [popfirst!(lines); take_while!(line -> !is_blank(line) && !interrupts(line), lines)]
    return Paragraph(parse_inline(join(strip.(text), '\n'); options...))
end

const BLOCK_READERS = Function[
    read_code!, read_fenced!, read_formula!, read_value!, read_heading!, read_rule!, read_list!, read_quote!, read_admonition!,
    read_footnote!, read_table!, read_underlined!, read_paragraph!,
]

function parse_blocks(lines::Lines; options...)
    blocks = Any[]
    while (take_while!(is_blank, lines); !isempty(lines))
        push!(blocks, Base.first_found(read! -> read!(lines; options...), BLOCK_READERS))
    end
    return blocks
end
