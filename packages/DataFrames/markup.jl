# Tables as HTML, for notebooks and pages, and as LaTeX.

const HTML_ROWS = 25
const HTML_COLUMNS = 100

html_text(text::AbstractString) =
    replace(text, '&' => "&amp;", '<' => "&lt;", '>' => "&gt;", '"' => "&quot;", '\'' => "&#39;")

function show_html(io::IO, df::AbstractDataFrame, title::String, first_label::Int=1; allrows::Bool=!get(io, :limit, false),
                   allcols::Bool=!get(io, :limit, false), summary::Bool=true, eltypes::Bool=true)
    rows = shown_rows(nrow(check_consistent(df)), allrows ? nrow(df) : HTML_ROWS)
    js = 1:min(ncol(df), allcols ? ncol(df) : HTML_COLUMNS)
    cell(tag, text, side) = print(io, "<$tag style=\"text-align: $side\">", html_text(text), "</$tag>")
    print(io, "<table class=\"data-frame\">")
    omitted = [counted(n, noun) * " omitted"
               for (n, noun) in ((ncol(df) - length(js), "column"), (nrow(df) - count(>(0), rows), "row")) if n > 0]
    summary && print(io, "<caption style=\"text-align: left\">", html_text(join([title; omitted], ", ")), "</caption>")
    print(io, "<thead><tr><th>Row</th>")
    foreach(j -> cell("th", String(column_names(df)[j]), "left"), js)
    if eltypes
        print(io, "</tr><tr><th></th>")
        foreach(j -> cell("th", type_label(df, j), "left"), js)
    end
    print(io, "</tr></thead><tbody>")
    for i in rows
        print(io, "<tr>")
        cell("th", i == 0 ? "⋮" : string(first_label - 1 + i), "right")
        foreach(j -> cell("td", i == 0 ? "⋮" : cell_text(io, column(df, j), i, 0), is_numeric(column(df, j)) ? "right" :
                          "left"), js)
        print(io, "</tr>")
    end
    print(io, "</tbody></table>")
end

Base.show(io::IO, ::MIME"text/html", df::AbstractDataFrame; options...) = show_html(io, df, summary(df); options...)
Base.show(io::IO, ::MIME"text/html", row::DataFrameRow; options...) =
    show_html(io, DataFrame(row), "DataFrameRow", parent_rows(row); options...)

function Base.show(io::IO, ::MIME"text/html", gd::GroupedDataFrame)
    print(io, "<p><b>", html_text(summary(gd)), "</b></p>")
    foreach(((heading, group),) -> show_html(io, group, heading), shown_groups(gd, false))
end

latex_text(text::AbstractString) =
    replace(text, '\\' => "\\textbackslash{}", '~' => "\\textasciitilde{}", '^' => "\\textasciicircum{}",
            in("#\$%&_{}") => c -> "\\$c")

function Base.show(io::IO, ::MIME"text/latex", df::AbstractDataFrame; eltypes::Bool=true)
    line(label, cells) = println(io, "\t", label, "& ", join(map(latex_text, cells), " & "), "\\\\")
    println(io, "\\begin{tabular}{r|", "c"^ncol(df), "}")
    line("", names(df))
    eltypes && (println(io, "\t\\hline"); line("", [type_label(df, j) for j in 1:ncol(df)]))
    println(io, "\t\\hline")
    for i in shown_rows(nrow(df), get(io, :limit, false) ? HTML_ROWS : nrow(df))
        line(i == 0 ? "\$\\dots\$ " : "$i ", [i == 0 ? "" : cell_text(io, values, i, 0) for values in columns(df)])
    end
    println(io, "\\end{tabular}")
end
