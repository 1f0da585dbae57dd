# Writes a document as Markdown again.

plain(x) = sprint(plain, x)
plain(io::IO, md::MD) = plain(io, md.content)
plain(io::IO, blocks::Vector) = join(io, map(plain, blocks), '\n')
plain(io::IO, paragraph::Paragraph) = println(io, source(paragraph.content))
plain(io::IO, heading::Header{level}) where {level} = println(io, "#"^level, " ", source(heading.text))
plain(io::IO, ::HorizontalRule) = println(io, "---")
plain(io::IO, latex::LaTeX) = println(io, "\$\$\n", latex.formula, "\n\$\$")
plain(io::IO, value) = (show(io, MIME"text/plain"(), value); println(io))

lines_of(text::AbstractString) = split(rstrip(text), '\n')
prefixed(prefix::String, line) = isempty(line) ? rstrip(prefix) : prefix * line
print_prefixed(io::IO, prefix::String, blocks) = (foreach(line -> println(io, prefixed(prefix, line)), lines_of(plain(blocks))); println(io))

function plain(io::IO, code::Code)
    fence = "`"^max(3, maximum(m -> length(m.match) + 1, eachmatch(r"^`+"m, code.code); init=0))
    println(io, fence, code.language, "\n", code.code, "\n", fence)
end

plain(io::IO, quoted::BlockQuote) = print_prefixed(io, "> ", quoted.content)

function plain(io::IO, note::Admonition)
    println(io, "!!! ", note.category, note.title == uppercasefirst(note.category) ? "" : " \"$(note.title)\"")
    print_prefixed(io, "    ", note.content)
end

function plain(io::IO, note::Footnote)
    length(note.text) == 1 && note.text[1] isa Paragraph && return print(io, "[^", note.id, "]: ", plain(note.text))
    println(io, "[^", note.id, "]:")
    print_prefixed(io, "    ", note.text)
end

function plain(io::IO, list::List)
    for (k, item) in enumerate(list.items), (i, line) in enumerate(lines_of(plain(item)))
        println(io, i > 1 ? prefixed("    ", line) : (isordered(list) ? "$(list.ordered + k - 1). " : "  * ") * line)
    end
end

function padded(text::String, width::Int, align::Symbol)
    room = width - textwidth(text)
    before = align === :l ? 0 : align === :r ? room : room ÷ 2
    return " "^before * text * " "^(room - before)
end

# The cells as text of their column's width, and those widths.
function laid_out(render, table::Table, least::Int)
    rows = [map(render, row) for row in table.rows]
    widths = [maximum(row -> textwidth(row[k]), rows; init=least) for k in eachindex(table.align)]
    return [padded.(row, widths, table.align) for row in rows], widths
end

function plain(io::IO, table::Table)
    rows, widths = laid_out(cell -> replace(source(cell), '|' => "\\|"), table, 3)
    rules = [(align === :r ? " " : ":") * "-"^width * (align === :l ? " " : ":") for (width, align) in zip(widths, table.align)]
    for (i, row) in enumerate(rows)
        println(io, "| ", join(row, " | "), " |")
        i == 1 && println(io, "|", join(rules, "|"), "|")
    end
end

source(parts::Vector) = join(map(source, parts))
source(text::AbstractString) = String(text)
source(bold::Bold) = "**$(source(bold.text))**"
source(italic::Italic) = "*$(source(italic.text))*"
source(code::Code) = '`' in code.code ? "``` $(code.code) ```" : "`$(code.code)`"
source(latex::LaTeX) = "\$$(latex.formula)\$"
source(link::Link) = "[$(source(link.text))]($(link.url))"
source(image::Image) = "![$(image.alt)]($(image.url))"
source(note::Footnote) = "[^$(note.id)]"
source(::LineBreak) = "\n"
source(value) = repr("text/plain", value)
