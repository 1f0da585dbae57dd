# Where a file's header and data lie. The natives split the text, and count its records from 1.

struct Layout
    sheet::Handle
    names::Vector{Symbol}
    records::Tuple{Int,Int}
    strips::Bool
    delimiter::String
end

vector_of(store::Store) = Base.array_of(store, (Base.store_length(store),))
invalid(line::Int, cause::String) = throw(ArgumentError("invalid CSV at line $line: $cause"))
counted(n::Int, noun::String) = "$n $noun" * (n == 1 ? "" : "s")

records_before(sheet::Handle, row::Int) = native(:csv_records_before, Int, sheet, row)
const LAST_ROW = Int(typemax(Int32))

function record(sheet::Handle, at::Int, strips::Bool=true)
    row, line, fields = native(:csv_record, Tuple{Int,Int,Store{String}}, sheet, at, strips)
    return (; row, line, fields=vector_of(fields))
end

widths(sheet::Handle, records, least::Int, most::Int) = native(:csv_widths, Tuple{Int,Int}, sheet, records, least, most)

function ascii_byte(option::String, mark)
    text = string(mark)
    ncodeunits(text) == 1 || throw(ArgumentError("$option must be one ASCII character, not $(repr(mark))"))
    return codeunit(text, 1)
end

function split_text(text::String, first_row::Int; delim=nothing, quoted::Bool=true, quotechar='"', openquotechar=quotechar,
                    closequotechar=openquotechar, escapechar=closequotechar, comment=nothing, ignorerepeated::Bool=false,
                    ignoreemptyrows::Bool=true, transpose::Bool=false)
    openquotechar == closequotechar ||
        Core.throw_unsupported("an openquotechar that differs from closequotechar", "CSV takes one quote")
    delimiter = delim === nothing ? "" : delim isa UInt8 ? string(Char(delim)) : String(string(delim))
    ignorerepeated && delim === nothing &&
        throw(ArgumentError("auto-delimiter detection not supported when `ignorerepeated=true`; please provide delimiter like `delim=','`"))
    delimiter in ("\r", "\n", "\0") && throw(ArgumentError("invalid delim argument: $(repr(delim))"))
    quoting = quoted ? (ascii_byte("quotechar", openquotechar), ascii_byte("escapechar", escapechar)) : (0x00, 0x00)
    return native(:csv_split, Tuple{Handle,String}, text, transpose ? 1 : first_row, LAST_ROW, delimiter, quoting,
                  String(string(something(comment, ""))), ignorerepeated, !ignoreemptyrows, transpose)
end

# `header` is the rows that hold the names, or the names, or `nothing` for the first row.
header_rows(header) = header === nothing ? [1] : header isa Integer ? (header > 0 ? [Int(header)] : Int[]) :
    eltype(header) <: Integer ? collect(Int, header) : Int[]

function Layout(text::String; header=nothing, skipto::Union{Nothing,Integer}=nothing, footerskip::Integer=0, limit=nothing,
                normalizenames::Bool=false, stripwhitespace=nothing, tolerates_ragged::Bool, dialect...)
    rows = header_rows(header)
    skipto === nothing || skipto > maximum(rows; init=0) ||
        throw(ArgumentError("data row ($skipto) must come after header row ($header)"))
    footerskip >= 0 && something(limit, 0) >= 0 || throw(ArgumentError("footerskip and limit cannot be negative"))
    sheet, delimiter = split_text(text, isempty(rows) ? Int(something(skipto, 1)) : minimum(rows); dialect...)
    total = records_before(sheet, LAST_ROW)
    heads = filter(<=(total), [records_before(sheet, row) + 1 for row in rows])
    from = max(maximum(heads; init=0), skipto === nothing ? 0 : records_before(sheet, Int(skipto))) + 1
    to = max(from - 1, min(total - Int(footerskip), from - 1 + Int(min(total, something(limit, total)))))

    are_given = !(header isa Union{Nothing,Integer}) && isempty(rows)
    labels = are_given ? String[string(name) for name in header] : !isempty(heads) ? joined_labels(sheet, heads) :
        fill("", from <= total ? length(record(sheet, from).fields) : 0)
    named = isempty(heads) ? length(labels) : something(findlast(!isempty, labels), 0)
    widest, ragged = widths(sheet, (from, to), named, length(labels))
    ragged == 0 || tolerates_ragged ||
        refuse_ragged(sheet, ragged, length(labels), delimiter, header === nothing && ragged <= from + 8)
    header === nothing && from <= to && refuse_title(sheet, labels[1:min(end, widest)], heads[1], from)
    labels = String[get(labels, j, "") for j in 1:max(named, widest)]

    # Spaces around the names show that those around the values are padding too.
    is_padded = !isempty(heads) && record(sheet, heads[1], false).fields != record(sheet, heads[1]).fields
    names = Symbol[isempty(label) ? Symbol(:Column, j) : normalizenames ? normalizename(label) : Symbol(label)
                   for (j, label) in enumerate(labels)]
    return Layout(sheet, allunique(names) ? names : Core.opaque(Tables.unique_names)(names), (from, to),
                  something(stripwhitespace, is_padded), delimiter)
end

function joined_labels(sheet::Handle, heads::Vector{Int})
    length(heads) == 1 && return record(sheet, heads[1]).fields
    parts = [record(sheet, head).fields for head in heads]
    label(part, j) = isempty(get(part, j, "")) ? "Column$j" : part[j]
    return String[join((label(part, j) for part in parts), '_') for j in 1:maximum(length, parts)]
end

function refuse_ragged(sheet::Handle, at::Int, expected::Int, delimiter::String, may_be_header::Bool)
    found = record(sheet, at)
    advice = may_be_header && length(found.fields) > expected && !any(is_number, found.fields) ?
        "If this is the header, pass header=$(found.row)" : "Pass silencewarnings=true to fill the gaps with missing"
    invalid(found.line,
        "expected $(counted(expected, "field")) separated by $(repr(delimiter)), but found $(length(found.fields)). $advice")
end

is_number(text::String) = tryparse(Float64, text) !== nothing

# Spreadsheets pad a title with delimiters, so it has as many fields as the names below it.
function refuse_title(sheet::Handle, labels::Vector{String}, head::Int, from::Int)
    any(isempty, labels[2:end]) || return
    for at in from:min(from + 8, records_before(sheet, LAST_ROW))
        below = record(sheet, at)
        any(isempty, below.fields[2:min(end, length(labels))]) && continue
        any(is_number, below.fields) && return
        title = record(sheet, head)
        invalid(title.line, "some columns have no name, so this may be a title. Pass header=$(below.row) " *
                            "if the names are on line $(below.line), or header=$(title.row) if they are here")
    end
end

const RESERVED = split("baremodule begin break catch const continue do else elseif end export false finally for function " *
                       "global if import let local macro module quote return struct true try using while")

"The name as a Julia identifier."
function normalizename(name::AbstractString)
    text = map(c -> Base.is_id_char(c) ? c : '_', strip(name))
    (isempty(text) || !Base.is_id_start_char(text[1]) || text in RESERVED) && (text = "_" * text)
    return Symbol(replace(text, r"_+" => "_"))
end
