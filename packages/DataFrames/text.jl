# Tables as text.

function type_label(T::Type, width::Int)
    (T === Any || T === Missing) && return string(T)
    suffix = Missing <: T ? "?" : ""
    S = nonmissingtype(T)
    bare = Base.unwrap_unionall(S)
    full = bare isa DataType && isempty(bare.parameters) ? String(nameof(bare)) : string(S)
    textwidth(full) <= width && return full * suffix
    return first(bare isa Union ? "Union" : String(nameof(bare)), width - 1 - length(suffix)) * "…" * suffix
end

type_label(df::AbstractDataFrame, j::Int) =
    type_label(eltype(column(df, j)), max(9, textwidth(String(column_names(df)[j]))))

function cell_text(io::IO, values::AbstractVector, i::Int, limit::Int)
    isassigned(values, i) || return "#undef"
    x = values[i]
    text = x === nothing ? "" : x isa AbstractString ? String(x) :
        x isa Union{AbstractDataFrame,GroupedDataFrame} ? summary(x) :
        x isa Unsigned ? string(x) : sprint(print, x;
            context=IOContext(io, :compact => get(io, :compact, true), :typeinfo => typeof(x), :color => false))
    all(c -> ' ' <= c <= '~' && c != '\\', text) || (text = escape_string(text, ""))
    return limit > 0 && textwidth(text) > limit ? cut(text, limit) * "…" : text
end

function cut(text::String, width::Int)
    used = 0
    for (i, c) in pairs(text)
        (used += textwidth(c)) > width && return text[1:prevind(text, i)]
    end
    return text
end

is_numeric(values::AbstractVector) = nonmissingtype(eltype(values)) <: Number

# Pads the cells so that their points line up, or the signs of their imaginary parts.
function aligned(cells::Vector{String}, is_complex::Bool)
    before = map(cells) do cell
        at = is_complex ? findlast(in("+-"), cell) : findfirst('.', cell)
        textwidth(at === nothing ? cell : cell[1:prevind(cell, at)])
    end
    lead = maximum(before; init=0)
    shifted = String[" "^(lead - width) * cell for (cell, width) in zip(cells, before)]
    width = maximum(textwidth, shifted; init=0)
    return String[rpad(cell, width) for cell in shifted]
end

# The lines of one column, all of one width. Row 0 stands for those left out.
function column_lines(heads::Vector{String}, cells::Vector{String}, rows::Vector{Int}, to_right::Bool)
    width = max(maximum(textwidth, heads), maximum(textwidth, cells; init=0))
    lines = String[rpad(head, width) for head in heads]
    append!(lines, String[to_right ? lpad(cell, width) : rpad(cell, width) for cell in cells])
    gap = findfirst(==(0), rows)
    return gap === nothing ? lines : insert!(lines, length(heads) + gap, rpad(" "^((width - 1) ÷ 2) * "⋮", width))
end

function shown_rows(n::Int, room::Int)
    n <= room + 2 && return collect(1:n)
    return [1:cld(room, 2); 0; n-fld(room, 2)+1:n]
end

function show_table(io::IO, df::AbstractDataFrame, title::String, first_label::Int=1; allrows::Bool=!get(io, :limit, false),
                    allcols::Bool=!get(io, :limit, false), rowlabel::Name=:Row, summary::Bool=true, eltypes::Bool=true,
                    truncate::Integer=32, show_row_number::Bool=true, height::Int=displaysize(io)[1])
    summary && printstyled(io, title; bold=true)
    ncol(check_consistent(df)) == 0 && return
    summary && println(io)
    rows = shown_rows(nrow(df), allrows ? nrow(df) : max(2, height - 9 + !eltypes))
    present, width = filter(>(0), rows), allcols ? typemax(Int) : displaysize(io)[2]::Int
    heads(name, type) = eltypes ? [name, type] : [name]
    labels = column_lines(heads(String(rowlabel), ""), String[string(first_label - 1 + i) for i in present], rows, true)
    lines = String[show_row_number ? " $label │" : "" for label in labels]
    rule = show_row_number ? "─"^(textwidth(labels[1]) + 2) * (isempty(rows) ? "┴" : "┼") : ""
    whole = 0
    for (j, values) in enumerate(columns(df))
        cells = String[cell_text(io, values, i, Int(truncate))::String for i in present]
        is_numeric(values) && (cells = aligned(cells, nonmissingtype(eltype(values)) <: Complex))
        part = column_lines(heads(escape_string(String(column_names(df)[j]), ""), type_label(df, j)), cells, rows,
                            is_numeric(values))
        map!((line, cell) -> "$line $cell ", lines, lines, part)
        textwidth(lines[1]) - 1 <= width - 2 * (j < ncol(df)) ? (whole = j) : break
    end
    total, head_count = min(width, textwidth(lines[1])), 1 + eltypes
    for (k, line) in enumerate(lines)
        k > 1 && println(io)
        i = k - head_count
        mark = i > 0 && rows[i] == 0 ? " ⋱" : i <= 0 || i % 4 == 1 ? " ⋯" : ""
        text = rstrip(whole < ncol(df) ? rpad(cut(line, width - 2), width - 2) * mark : line)
        k == 1 ? printstyled(io, text; bold=true) : print(io, text)
        k == head_count && print(io, "\n", rule, "─"^max(0, (whole < ncol(df) ? width : total) - textwidth(rule)))
    end
    omitted = [counted(n, noun)
               for (n, noun) in ((ncol(df) - whole, "column"), (nrow(df) - length(present), "row")) if n > 0]
    isempty(omitted) || printstyled(io, "\n", lpad(join(omitted, " and ") * " omitted", total); color=:cyan)
    return
end

Base.summary(io::IO, df::AbstractDataFrame) = print(io, nrow(df), "×", ncol(df), " ", nameof(typeof(df)))
Base.summary(io::IO, row::DataFrameRow) = print(io, length(row), "-element DataFrameRow")
Base.summary(io::IO, gd::GroupedDataFrame) = print(io, "GroupedDataFrame with ", counted(length(gd), "group"), " based on ",
                                                   length(gd.cols) == 1 ? "key: " : "keys: ", join(gd.cols, ", "))

Base.show(io::IO, df::AbstractDataFrame; options...) = show_table(io, df, summary(df); options...)
Base.show(io::IO, row::DataFrameRow; options...) =
    show_table(io, DataFrame(row), "DataFrameRow", parent_rows(row); options...)
Base.show(io::IO, slices::Slices; options...) =
    show_table(io, parent(slices), "$(nrow(parent(slices)))×$(ncol(parent(slices))) $(nameof(typeof(slices)))"; options...)

# The groups to show, with their headings.
function shown_groups(gd::GroupedDataFrame, shows_all::Bool)
    return map(shows_all || length(gd) < 2 ? (1:length(gd)) : [1, length(gd)]) do k
        label = shows_all ? "Group $k" : k == 1 ? "First Group" : "Last Group"
        key = join(("$name = $(repr(value))" for (name, value) in pairs(keys(gd)[k])), ", ")
        "$label ($(counted(nrow(gd[k]), "row"))): $key" => gd[k]
    end
end

function Base.show(io::IO, gd::GroupedDataFrame; allgroups::Bool=!get(io, :limit, false), summary::Bool=true, options...)
    summary && Base.summary(io, gd)
    for (k, (heading, group)) in enumerate(shown_groups(gd, allgroups))
        print(io, k > 1 && !allgroups ? "\n⋮\n" : "\n", heading, "\n")
        show(io, group; summary=false, height=displaysize(io)[1] ÷ (allgroups ? 1 : min(2, length(gd))) + 1, options...)
    end
end

const Shown = Union{AbstractDataFrame,DataFrameRow,DataFrameColumns,GroupedDataFrame}

Base.show(io::IO, ::MIME"text/plain", table::Shown; options...) = show(io, table; options...)
Base.show(io::IO, ::MIME"text/plain", rows::DataFrameRows; options...) = show(io, rows; options...)
Base.show(table::Union{Shown,DataFrameRows}; allrows::Bool=!get(stdout, :limit, true),
          allcols::Bool=!get(stdout, :limit, true), options...) =
    show(stdout, table; allrows, allcols, options...)
