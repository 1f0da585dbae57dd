module DelimitedFiles

export readdlm, writedlm

# Reading

# `delim` is `nothing` when runs of blanks separate the cells.
struct Dialect
    delim::Union{Char,Nothing}
    eol::Char
    comment::Union{Char,Nothing}
    quotes::Bool
    skipblanks::Bool
end

const Cell = SubString{String}

is_delimiter(d::Dialect, c::Char) = d.delim === nothing ? c == ' ' || c == '\t' || c == '\r' : c === d.delim

function ends_row(d::Dialect, text::String, i::Int)
    i > ncodeunits(text) && return true
    c = text[i]
    return c == d.eol || c === d.comment || (c == '\r' && d.eol == '\n' && get(text, i + 1, '\n') == '\n')
end

ends_cell(d::Dialect, text::String, i::Int) = ends_row(d, text, i) || is_delimiter(d, text[i])

function next_row_start(d::Dialect, text::String, i::Int)
    at = i > ncodeunits(text) ? nothing : findnext(d.eol, text, i)
    return at === nothing ? ncodeunits(text) + 1 : nextind(text, at)
end

function skip_blanks(d::Dialect, text::String, i::Int)
    while d.delim === nothing && !ends_row(d, text, i) && is_delimiter(d, text[i])
        i += 1
    end
    return i
end

# The cell that starts at `start`, and the index after it.
function read_cell(d::Dialect, text::String, start::Int, row::Int, column::Int)
    d.quotes && get(text, start, '\0') == '"' && return read_quoted(d, text, start, row, column)
    i = start
    while !ends_cell(d, text, i)
        i = nextind(text, i)
    end
    return SubString(text, start, prevind(text, i)), i
end

function read_quoted(d::Dialect, text::String, start::Int, row::Int, column::Int)
    closing = findnext('"', text, start + 1)
    while closing !== nothing && get(text, closing + 1, '\0') == '"'
        closing = findnext('"', text, closing + 2)
    end
    closing === nothing && error("truncated column at row $row column $column")
    if !ends_cell(d, text, closing + 1)
        error("unexpected character '$(escape_string(string(text[closing+1])))' after quoted field at row $row column $column")
    end
    return SubString(replace(text[start+1:prevind(text, closing)], "\"\"" => '"')), closing + 1
end

function read_rows(d::Dialect, text::String, skipped::Int)
    rows, i = Vector{Cell}[], 1
    for _ in 1:min(skipped, ncodeunits(text))
        i = next_row_start(d, text, i)
    end
    while i <= ncodeunits(text)
        row = Cell[]
        i = skip_blanks(d, text, i)
        is_comment = get(text, i, d.eol) === d.comment
        has_cell = !ends_row(d, text, i)
        while has_cell
            cell, i = read_cell(d, text, i, length(rows) + 1, length(row) + 1)
            push!(row, cell)
            i = skip_blanks(d, text, i)
            has_cell = !ends_row(d, text, i)
            has_cell && d.delim !== nothing && (i = nextind(text, i))
        end
        isempty(row) && (d.skipblanks || is_comment) || push!(rows, row)
        i = next_row_start(d, text, i)
    end
    return rows
end

# The value of a cell, or `nothing` if it is no `T`.
cell_value(::Type, cell::Cell) = nothing
cell_value(::Type{T}, cell::Cell) where {T<:Number} = tryparse(T, cell)
cell_value(::Type{T}, cell::Cell) where {T<:AbstractString} = convert(T, cell)
cell_value(::Type{T}, cell::Cell) where {T<:AbstractChar} = length(cell) == 1 ? T(cell[1]) : nothing

function cell_value(::Type{Any}, cell::Cell)
    isempty(cell) && return cell
    return @something(tryparse(Int, cell), tryparse(Bool, cell), tryparse(Float64, cell), cell)
end

fail_at(row::Int, column::Int, cause::Exception) = error("at row $row, column $column : $cause")

# When a cell is no `T`, gives `nothing` if `is_guess`, and else throws.
function cell_matrix(::Type{T}, rows::AbstractVector, width::Int, first_row::Int, is_guess::Bool) where {T}
    cells = Matrix{T}(undef, length(rows), width)
    for (i, row) in enumerate(rows), j in 1:width
        value = cell_value(T, j <= length(row) ? row[j] : SubString(""))
        if value === nothing
            is_guess && return nothing
            at = first_row + i - 1
            j > length(row) && fail_at(at, length(row), ErrorException("missing value at row $at column $j"))
            fail_at(at, j, ErrorException("file entry \"$(row[j])\" cannot be converted to $T"))
        end
        cells[i, j] = value
    end
    return cells
end

source_text(io::IO) = read(io, String)
source_text(bytes::AbstractVector{UInt8}) = String(collect(bytes))

function source_text(path::AbstractString)
    isfile(path) || throw(ArgumentError("Cannot open '$path': not a file"))
    return read(path, String)
end

const OPTION_TYPES = (header=Bool, skipstart=Integer, skipblanks=Bool, use_mmap=Bool, quotes=Bool, comments=Bool,
                      comment_char=AbstractChar, dims=NTuple{2,Integer})

function check_options(options)
    for (name, value) in options
        haskey(OPTION_TYPES, name) || throw(ArgumentError("unknown option $name"))
        value isa OPTION_TYPES[name] || throw(ArgumentError("$name should be of type $(OPTION_TYPES[name]), got $(typeof(value))"))
    end
end

# `T` is `nothing` when the cells decide it.
function read_table(source, delim, T, eol, options)
    check_options(options)
    comment = get(options, :comments, false) ? get(options, :comment_char, '#') : nothing
    dialect = Dialect(delim, eol, comment, get(options, :quotes, true), get(options, :skipblanks, true))
    text = source_text(source)
    if delim === nothing && eol == '\n' && !('\n' in text) && '\r' in chop(text)
        error("the rows end in a carriage return alone; give '\\r' as the `eol` argument")
    end
    rows = read_rows(dialect, text, Int(get(options, :skipstart, 0)))
    isempty(rows) && fail_at(0, 0, ArgumentError("number of rows in dims must be > 0, got 0"))
    height, width = found = (length(rows), max(maximum(length, rows), 1))
    expected = get(options, :dims, found)
    all(found .<= expected) || error("the data have size $found, but dims is $expected")
    first_row = 1 + get(options, :header, false)
    body = view(rows, first_row:height)
    data = cell_matrix(something(T, Float64), body, width, first_row, T === nothing)
    data === nothing && (data = cell_matrix(Any, body, width, first_row, false))
    return first_row == 1 ? data : (data, cell_matrix(AbstractString, view(rows, 1:1), width, 1, false))
end

readdlm(source; options...) = read_table(source, nothing, nothing, '\n', options)
readdlm(source, T::Type; options...) = read_table(source, nothing, T, '\n', options)
readdlm(source, delim::AbstractChar, eol::AbstractChar='\n'; options...) = read_table(source, delim, nothing, eol, options)
readdlm(source, delim::AbstractChar, T::Type, eol::AbstractChar='\n'; options...) = read_table(source, delim, T, eol, options)

# Writing

function write_row(io::IO, cells, delim, quotes::Bool)
    for (i, cell) in enumerate(cells)
        i > 1 && print(io, delim)
        needs_quotes = quotes && cell isa AbstractString && !isempty(cell) &&
            ('"' in cell || '\n' in cell || occursin(string(delim), cell))
        needs_quotes ? print(io, '"', replace(cell, '"' => "\"\""), '"') : print(io, cell)
    end
    print(io, '\n')
end

function writedlm(io::IO, table, delim='\t'; options...)
    check_options(options)
    for row in (table isa AbstractMatrix ? eachrow(table) : table)
        write_row(io, row isa AbstractString ? (row,) : row, delim, get(options, :quotes, true))
    end
    return nothing
end

writedlm(path::AbstractString, table, delim='\t'; options...) = open(io -> writedlm(io, table, delim; options...), path, "w")

Base.guarded_by(::typeof(show)) = DelimitedFiles

Core.@each (Format, delim) ((MIME"text/csv", ','), (MIME"text/tab-separated-values", '\t')) begin
    function Base.show(io::IO, mime::Format, table)
        Base.check_visible(DelimitedFiles, show, io, mime, table)
        return writedlm(io, table, delim)
    end
end

end
