# Lays a document out for a terminal, without colour. `layout` gives the lines of a block.

const MARGIN = "  "
const UNDERLINES = "≡=–-⋅"

term(io::IO, md::MD, columns::Int=displaysize(io)[2]) = join(io, layout(md, columns), '\n')

function wrapped(text::String, width::Int)
    lines = String[]
    for paragraph in eachsplit(text, '\n')
        push!(lines, "")
        for word in eachsplit(paragraph)
            isempty(lines[end]) || textwidth(lines[end]) + textwidth(word) < width || push!(lines, "")
            lines[end] *= isempty(lines[end]) ? word : ' ' * word
        end
    end
    return lines
end

separated(parts, separator::Vector{String}) = isempty(parts) ? String[] : foldl((a, b) -> [a; separator; b], parts)

layout(md::MD, columns::Int) = layout(md.content, columns)
layout(blocks::Vector, columns::Int) = separated([layout(block, columns) for block in blocks], [""])
layout(paragraph::Paragraph, columns::Int) = MARGIN .* wrapped(bare(paragraph.content), columns - 4)
layout(code::Code, columns::Int) = MARGIN .* split(code.code, '\n')
layout(latex::LaTeX, columns::Int) = [MARGIN * latex.formula]
layout(::HorizontalRule, columns::Int) = [MARGIN * "─"^(columns - 4)]
layout(value, columns::Int) = [source(value)]

function layout(heading::Header{level}, columns::Int) where {level}
    lines = wrapped(bare(heading.text), columns - 8)
    level <= length(UNDERLINES) && push!(lines, collect(UNDERLINES)[level]^maximum(textwidth, lines))
    return MARGIN .* lines
end

barred(blocks, columns::Int) = (MARGIN * "│") .* layout(blocks, columns - 10)
layout(quoted::BlockQuote, columns::Int) = barred(quoted.content, columns)
layout(note::Admonition, columns::Int) = [MARGIN * "│ " * note.title; MARGIN * "│"; barred(note.content, columns)]
layout(note::Footnote, columns::Int) = layout(Admonition("", source(note), note.text), columns)

function layout(list::List, columns::Int, depth::Int=1)
    items = map(enumerate(list.items)) do (k, blocks)
        marker = (depth == 1 ? MARGIN^2 : "") * (isordered(list) ? "$(list.ordered + k - 1). " : "•  ")
        parts = [block isa List ? layout(block, columns - 10, depth + 1) : chopprefix.(layout(block, columns - 10), MARGIN) for block in blocks]
        return [(i == 1 ? marker : " "^textwidth(marker)) * line for (i, line) in enumerate(separated(parts, [""]))]
    end
    return separated(items, list.loose ? [""] : String[])
end

function layout(table::Table, columns::Int)
    rows, widths = laid_out(bare, table, 0)
    return MARGIN .* join.(insert!(rows, 2, "–" .^ widths), ' ')
end

bare(parts::Vector) = join(map(bare, parts))
bare(span::Union{Bold,Italic,Link}) = bare(span.text)
bare(code::Code) = code.code
bare(latex::LaTeX) = latex.formula
bare(image::Image) = "(Image: $(image.alt))"
bare(value) = source(value)
