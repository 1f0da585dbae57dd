const ENTITIES = ('<' => "&lt;", '>' => "&gt;", '"' => "&quot;", '&' => "&amp;", in("'`!\$%()=+{}[]") => c -> "&#$(Int(c));")

htmlesc(text::AbstractString) = replace(text, ENTITIES...)
htmlesc(io::IO, text::AbstractString) = print(io, htmlesc(text))

attributes_text(attributes) = join(" $name=\"$(htmlesc(value))\"" for (name, value) in attributes)
element(name::String, inner::String; attributes...) = "<$name$(attributes_text(attributes))>$inner</$name>"

html(io::IO, x) = print(io, html(x))
html(md::MD) = html(md.content)
html(blocks::Vector) = join(html(block) * '\n' for block in blocks)
html(paragraph::Paragraph) = element("p", html_text(paragraph.content))
html(heading::Header{level}) where {level} = element("h$level", html_text(heading.text))
html(::HorizontalRule) = "<hr />"
html(quoted::BlockQuote) = element("blockquote", '\n' * html(quoted.content))
html(value) = html_text(value)

function html(code::Code)
    class = isempty(code.language) ? () : (:class => "language-" * code.language,)
    return element("pre", element("code", htmlesc(code.code); class...))
end

function html(list::List)
    items = '\n' * join(element("li", html(item)) * '\n' for item in list.items)
    return element(isordered(list) ? "ol" : "ul", items; (list.ordered > 1 ? (:start => string(list.ordered),) : ())...)
end

function html(table::Table)
    sides = (l="left", c="center", r="right")
    row_html(i, row) = join(element(i == 1 ? "th" : "td", html_text(cell); align=sides[side]) for (cell, side) in zip(row, table.align))
    return element("table", join(element("tr", row_html(i, row)) for (i, row) in enumerate(table.rows)))
end

titled(kind::String, title::String, blocks) = element("p", htmlesc(title); class="$kind-title") * html(blocks)
html(note::Admonition) = element("div", titled("admonition", note.title, note.content); class="admonition " * note.category)
html(note::Footnote) = element("div", titled("footnote", note.id, note.text); class="footnote", id="footnote-" * note.id)

html_text(parts::Vector) = join(map(html_text, parts))
html_text(text::AbstractString) = htmlesc(text)
html_text(bold::Bold) = element("strong", html_text(bold.text))
html_text(italic::Italic) = element("em", html_text(italic.text))
html_text(code::Code) = element("code", htmlesc(code.code))
html_text(latex::LaTeX) = htmlesc(source(latex))
html_text(link::Link) = element("a", html_text(link.text); href=link.url)
html_text(image::Image) = "<img$(attributes_text((:src => image.url, :alt => image.alt))) />"
html_text(note::Footnote) = element("a", "[$(htmlesc(note.id))]"; href="#footnote-" * note.id, class="footnote")
html_text(::LineBreak) = "<br />"
html_text(value) = showable("text/html", value) ? repr("text/html", value) : htmlesc(source(value))
