# Turning the cells of a column into values.

# By the numbers of `Kind` in luart/data. Whole numbers past 64 bits come as text.
const KINDS = Type[Int, Int128, Float64, Date, DateTime, Time, Bool, String]

struct Spelling
    missings::Vector{String}
    trues::Vector{String}
    falses::Vector{String}
    decimal::UInt8
    groupmark::String
end

words(x) = x === nothing ? String[] : x isa AbstractString ? [String(x)] : String[word for word in x]

function Spelling(layout::Layout, missingstring, truestrings, falsestrings, decimal, groupmark)
    may_be_continental = decimal === nothing && groupmark === nothing && layout.delimiter == ";"
    is_continental =
        may_be_continental && native(:csv_has_decimal_commas, Bool, layout.sheet, layout.records, length(layout.names))
    mark = is_continental ? UInt8(';') : ascii_byte("decimal", something(decimal, '.'))
    groups = string(something(groupmark, ""))
    groups == string(Char(mark)) && throw(ArgumentError("decimal and groupmark must differ"))
    # An empty cell is missing whatever else is, unless nothing is.
    missings = missingstring === nothing ? String[] : push!(words(missingstring), "")
    return Spelling(missings, words(truestrings), words(falsestrings), mark, groups)
end

# The values of the cells that are present, and the places of those that are missing.
struct Cells
    values::AbstractVector
    gaps::Vector{Int}
    longest::Int
    kind::Type
end

typed(::Type{T}, values::Handle) where {T} = vector_of(native(:csv_typed, Store{T}, values))

function read_cells(layout::Layout, j::Int, spelling::Spelling, as_text::Bool, stringtype::Type)
    kind, values, gaps, longest =
        native(:csv_column, Tuple{Int,Handle,Store{Int},Int}, layout.sheet, layout.records, j, as_text,
        layout.strips, spelling.decimal, spelling.groupmark, spelling.missings.store, spelling.trues.store, spelling.falses.store)
    T = KINDS[kind]
    held = T === Int128 ? String : T !== String ||
        stringtype !== InlineString ? T : longest < 32 ? InlineStrings.type_for(longest) : String
    return Cells(typed(held, values), vector_of(gaps), longest, T)
end

function with_gaps(values::Vector{T}, gaps::Vector{Int}) where {T}
    column = Vector{Union{Missing,T}}(undef, length(values) + length(gaps))
    passed = 0
    for i in eachindex(column)
        if passed < length(gaps) && gaps[passed+1] == i
            column[i] = missing
            passed += 1
        else
            column[i] = values[i-passed]
        end
    end
    return column
end

filled(values::AbstractVector, gaps::Vector{Int}) = isempty(gaps) ? values : Core.opaque(with_gaps)(values, gaps)

function detected_column(layout::Layout, j::Int, spelling::Spelling, stringtype::Type, dateformat, downcast::Bool)
    if dateformat !== nothing
        dates = Core.opaque(formatted_dates)(read_cells(layout, j, spelling, true, String), dateformat)
        dates === nothing || return dates
    end
    cells = read_cells(layout, j, spelling, false, stringtype)
    isempty(cells.values) && return fill(missing, length(cells.gaps))
    cells.kind === Int128 && return filled(Core.opaque(wide_integers)(cells.values), cells.gaps)
    cells.kind === Int && downcast && return filled(Core.opaque(smallest_integers)(cells.values), cells.gaps)
    cells.kind === String && !(eltype(cells.values) <: stringtype) && stringtype !== InlineString &&
        return filled(Core.opaque(map)(stringtype, cells.values), cells.gaps)
    return filled(cells.values, cells.gaps)
end

function wide_integers(texts::Vector{String})
    wide = map(text -> tryparse(Int128, text), texts)
    return nothing in wide ? map(text -> parse(BigInt, text), texts) : Vector{Int128}(wide)
end

function smallest_integers(values::Vector{Int})
    least, most = extrema(values)
    return Vector{first(T for T in (Int8, Int16, Int32, Int64) if typemin(T) <= least && most <= typemax(T))}(values)
end

as_format(layout) = layout isa DateFormat ? layout : DateFormat(layout)

function formatted_dates(cells::Cells, dateformat)
    layout = as_format(dateformat)
    codes = [token.code for token in layout.tokens]
    T = !any(in("HIMSs"), codes) ? Date : any(in("yYmuUd"), codes) ? DateTime : Time
    dates = T[]
    for text in cells.values::Vector{String}
        # A date may end early, but a bare number is no date.
        date = tryparse(T, strip(text), layout)
        date === nothing || ' ' in codes && all(isdigit, strip(text)) ? (return nothing) : push!(dates, date)
    end
    return isempty(dates) ? nothing : filled(dates, cells.gaps)
end

parse_cell(::Type{T}, text::String, ::Spelling, _) where {T} = tryparse(T, strip(text))
parse_cell(::Type{T}, text::String, ::Spelling, _) where {T<:Union{AbstractString,Symbol}} = T(text)
parse_cell(::Type{Char}, text::String, ::Spelling, _) = length(text) == 1 ? text[1] : nothing
parse_cell(::Type{T}, text::String, ::Spelling, layout) where {T<:TimeType} =
    layout === nothing ? tryparse(T, strip(text)) : tryparse(T, strip(text), layout)

function parse_cell(::Type{T}, text::String, spelling::Spelling, _) where {T<:Number}
    word = strip(text)
    T === Bool && return word in spelling.trues || word in ("T", "1") ? true : word in spelling.falses ||
        word in ("F", "0") ? false : nothing
    spelling.decimal == UInt8(';') && return tryparse(T, replace(word, ',' => '.', ['.', ' ', '\ua0', '\u202f'] => ""))
    return tryparse(T, replace(word, in(spelling.groupmark) => "", Char(spelling.decimal) => '.'))
end

function typed_column(::Type{Wanted}, layout::Layout, j::Int, spelling::Spelling, dateformat, complain) where {Wanted}
    T = nonmissingtype(Wanted)
    T === Union{} && return fill(missing, layout.records[2] - layout.records[1] + 1)
    cells = read_cells(layout, j, spelling, !(T <: Union{Int,Float64,TimeType}) || dateformat !== nothing &&
                       T <: TimeType, String)
    column = if cells.kind === T || cells.kind === Int && T === Float64
        filled(convert(Vector{T}, cells.values), cells.gaps)
    else
        cells.kind === String || (cells = read_cells(layout, j, spelling, true, String))
        parsed(T, filled(cells.values, cells.gaps), spelling, dateformat === nothing ? nothing :
               as_format(dateformat)) do i, text
            complain(record(layout.sheet, layout.records[1] + i - 1).line,
                     "cannot read $(repr(text)) in column $(layout.names[j]) as $T")
        end
    end
    return Missing <: Wanted ? convert(Vector{Wanted}, column) : column
end

function parsed(complain, ::Type{T}, texts::Vector, spelling::Spelling, dateformat) where {T}
    column = Vector{Union{Missing,T}}(missing, length(texts))
    for (i, text) in enumerate(texts)
        text === missing && continue
        value = parse_cell(T, text, spelling, dateformat)
        value === nothing ? complain(i, text) : (column[i] = value)
    end
    return any(ismissing, column) ? column : convert(Vector{T}, column)
end
