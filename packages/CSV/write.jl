mutable struct Style
    delimiter::String
    opening::String
    closing::String
    escape::String
    missingstring::String
    decimal::Char
    dateformat::Any
    quotes_strings::Bool
end

function Style(; delim=',', quotechar='"', openquotechar=quotechar, closequotechar=quotechar, escapechar='"',
               missingstring="",
               decimal='.', dateformat=nothing, quotestrings::Bool=false)
    return Style(string(delim), string(openquotechar), string(closequotechar), string(escapechar), missingstring, decimal,
                 dateformat === nothing ? nothing : as_format(dateformat), quotestrings)
end

function quoted(text::String, style::Style)
    is_plain = !any(mark -> occursin(mark, text), (style.opening, style.closing, style.escape))
    return style.opening * (is_plain ? text : Core.opaque(escaped)(text, style)::String) * style.closing
end

escaped(text::String, style::Style) =
    replace(text, (mark => style.escape * mark for mark in (style.opening, style.closing, style.escape))...)

needs_quotes(text::String, style::Style) =
    occursin(style.delimiter, text) || occursin(style.opening, text) || occursin('\n', text) || occursin('\r', text)

cell_text(x, ::Style) = String(string(x))
cell_text(x::AbstractString, ::Style) = String(x)
cell_text(::Missing, style::Style) = style.missingstring
cell_text(x::AbstractFloat, style::Style) = style.decimal == '.' ? string(x) : replace(string(x), '.' => style.decimal)
cell_text(x::TimeType, style::Style) = style.dateformat === nothing ? string(x) : format(x, style.dateformat)::String
cell_text(::Nothing, ::Style) =
    throw(ArgumentError("`nothing` is not printable; pass `transform=(col, val) -> something(val, missing)` to write it as missing"))

# Most columns need no quotes, which one search of all their text shows.
function column_texts(column::AbstractVector, style::Style)
    texts = String[cell_text(x, style) for x in column]
    style.quotes_strings || needs_quotes(join(texts), style) || return texts
    for (i, x) in enumerate(column)
        (style.quotes_strings && x isa AbstractString || needs_quotes(texts[i], style)) &&
            (texts[i] = quoted(texts[i], style))
    end
    return texts
end

# A row of empty cells starts with an empty pair of quotes, so that it is not read as a blank line.
function row_text(cells::Vector{String}, style::Style)
    text = join(cells, style.delimiter)
    return all(isempty, cells) && !isempty(cells) ? style.opening * style.closing * text : text
end

"The lines that `CSV.write` would write, each with its line end."
function RowWriter(table; header=true, writeheader::Bool=header !== false, newline='\n', bom::Bool=false, transform=nothing,
                   options...)
    style, table_columns, ending = Style(; options...), Tables.columns(table), string(newline)
    vectors = Tables.vectors_of(table_columns)
    names = header isa Bool || isempty(header) ? columnnames(table_columns) : header
    length(names) == length(vectors) ||
        throw(ArgumentError("the header has $(length(names)) names, but there are $(length(vectors)) columns"))
    texts = Vector{String}[column_texts(transform === nothing ? column : map(x -> transform(j, x), column), style)
                           for (j, column) in enumerate(vectors)]
    allequal(length, texts) || throw(DimensionMismatch("the columns have different lengths"))
    lines, cells = String[], column_texts(String[string(name) for name in names], style)
    writeheader && !isempty(cells) && push!(lines, row_text(cells, style) * ending)
    for i in 1:Tables.row_count(table_columns)
        for j in eachindex(cells)
            cells[j] = texts[j][i]
        end
        push!(lines, row_text(cells, style) * ending)
    end
    bom && !isempty(lines) && (lines[1] = '\ufeff' * lines[1])
    return lines
end

"""
    CSV.write(path or io, table; delim, header, append, missingstring, ...)

Writes a table. Nothing is written, and no file is replaced, unless all of it can be.
"""
function write(target::Union{IO,AbstractString}, table; append::Bool=false, header=!append, options...)
    text = join(RowWriter(table; header, writeheader=header isa Bool ? header : !append, options...))
    target isa IO ? Base.write(target, text) : open(io -> Base.write(io, text), target, append ? "a" : "w")
    return target
end

write(target::Union{IO,AbstractString}; options...) = table -> write(target, table; options...)
