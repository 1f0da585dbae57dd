# Arrays laid out in aligned columns.

@cold function show(io::IO, ::PlainText, a::AbstractArray)
    is_empty = (@lazily isempty(a))::Bool
    is_empty && (a isa Vector || io_flag(io, :compact)) && return put_shown(io, a)
    @lazily summary(io, a)
    is_empty && return
    put(io, ":")
    show_circular(io, a) && return
    if (@lazily size(a, 2))::Int > 1
        io = compact_by_default(io)
    end
    io_flag(io, :limit) && screen_size(io)[1] <= RESERVED_LINES && return put(io, " …")
    put(io, "\n")
    @lazily print_array(inside(io_with(io, :typeinfo, @lazily eltype(a)), a), a)
    return nothing
end

# The prompts and the heading take these lines of the screen.
const RESERVED_LINES = 4
const COLUMN_GAP = "  "
# Dots are drawn on every fifth row or column.
const DOT_SPACING = 5

@cold screen_size(io) = (@lazily displaysize(io))::Tuple{Int,Int}

@cold print_array(io::IO, a::AbstractVecOrMat) = @lazily print_matrix(io, a)
@cold print_array(io::IO, a::AbstractArray{<:Any,0}) = isassigned(a) ? put_shown(io, a[]) : put(io, undef_ref_str)
@cold print_array(io::IO, a::AbstractArray) = isempty(a) ? nothing : print_slices(io, a, ndims(a), ())

@cold function print_slices(io, a, d::Int, outer::Tuple)
    if d == 2
        put(io, "[:, :, ", join(outer, ", "), "] =\n")
        return print_matrix(io, view(a, axes(a, 1), axes(a, 2), outer...))
    end
    is_first = true
    for i in shown_indices(io, axes(a, d), 10, 3)
        is_first || put(io, "\n\n")
        is_first = false
        i === nothing ? put(io, ";"^d, " … ") : print_slices(io, a, d - 1, (i, outer...))
    end
end

# The widths of `x` before and after the point at which a column lines up.
@cold alignment(io::IO, x) = (0, shown_width(io, x))
@cold alignment(io::IO, x::Number) = (shown_width(io, x), 0)
@cold alignment(io::IO, x::Integer) = (shown_width(io, x), 0)

@cold function alignment(io::IO, x::Real)
    text = uncolored_text(io, x)
    for i in 1:ncodeunits(text)
        c = Char(codeunit(text, i))
        (c == '.' || c == 'e' || c == 'E' || c == 'f' || c == 'F') && return widths_around(text, i - 1)
    end
    return (textwidth(text), 0)
end

@cold function alignment(io::IO, x::Complex)
    text = uncolored_text(io, x)
    for i in ncodeunits(text):-1:2
        Char(codeunit(text, i)) in ('+', '-') && !(Char(codeunit(text, i - 1)) in ('e', 'f')) && return widths_around(text, i)
    end
    return (textwidth(text), 0)
end

@cold function alignment(io::IO, x::Rational)
    text = uncolored_text(io, x)
    return widths_around(text, something(findfirst('/', text), ncodeunits(text)))
end

@cold function alignment(io::IO, p::Pair)
    width = shown_width(io, p)
    has_plain_arrow(io, p) || return (0, width)
    left = textwidth(written(show_pair_side, io, p, 1, p.first)) + (io_flag(io, :compact) ? 1 : 2)
    return (left, width - left)
end

@cold uncolored_text(io, x) = shown_text(io_flag(io, :color) ? io_with(io, :color, false) : io, x)
@cold shown_width(io, x) = textwidth(uncolored_text(io, x))
widths_around(text::String, n::Int) = (textwidth(string_sub(text, 1, n)), textwidth(string_sub(text, n + 1, ncodeunits(text))))

# Structured matrices override this to mark their structural zeros.
@cold replace_in_print_matrix(a::AbstractVecOrMat, i::Integer, j::Integer, text::AbstractString) = text

function replace_with_centered_mark(text::AbstractString; c::AbstractChar = '⋅')
    width = textwidth(text)
    return width == 0 ? text : string(blanks(cld(width, 2) - 1), c, blanks(width - cld(width, 2)))
end

mutable struct MatrixColumn
    const index::Int
    const cells::Vector{Tuple{String,Int,Int}}   # the text of each, and its alignment
    left::Int
    right::Int
end

@cold function matrix_cell(io, a, i::Int, j::Int)
    (@lazily isassigned(a, i, j))::Bool || return (undef_ref_str, 3, 3)
    x = @lazily getindex(a, i, j)
    left, right = (@lazily alignment(io, x))::Tuple{Int,Int}
    text = written(show, io, PlainText(), x)
    if '\n' in text
        text = shown_text(io, x)
    end
    return ((@lazily replace_in_print_matrix(a, i, j, text))::String, left, right)
end

# As many of the columns from `from` towards `to` as fit in `width`, and at least one.
@cold function matrix_columns(io, a, rows::Vector{Int}, from::Int, to::Int, width::Int, gap::Int)
    columns = MatrixColumn[]
    used = 0
    for j in from:(from <= to ? 1 : -1):to
        column = MatrixColumn(j, Tuple{String,Int,Int}[], 0, 0)
        for i in rows
            cell = matrix_cell(io, a, i, j)
            push!(column.cells, cell)
            column.left, column.right = max(column.left, cell[2]), max(column.right, cell[3])
        end
        used += column.left + column.right + gap
        used >= width && !isempty(columns) && break
        push!(columns, column)
    end
    return columns
end

function row_text(columns::Vector{MatrixColumn}, row::Int, gap::String, last_column::Int)
    out = empty_buffer()
    for column in columns
        text, left, right = column.cells[row]
        after = column.index == last_column ? "" : blanks(column.right - right)
        write(out, string_concat(column === columns[1] ? "" : gap, blanks(column.left - left), text, after))
    end
    return take_string!(out)
end

function dots_text(columns::Vector{MatrixColumn}, gap::String, dotted::Int, pads_end::Bool)
    texts = map(enumerate(columns)) do (k, column)
        text = k % DOT_SPACING == dotted ? blanks(column.left - 1) * "⋮" : ""
        pads_end || k < length(columns) ? rpad(text, column.left + column.right) : text
    end
    return join(texts, gap)
end

@cold print_matrix(io::IO, a::AbstractVecOrMat) = print_matrix(io, a, " ", COLUMN_GAP, "")
@cold print_matrix(io::IO, a::AbstractVecOrMat, pre::AbstractString) = print_matrix(io, a, pre, COLUMN_GAP, "")
@cold print_matrix(io::IO, a::AbstractVecOrMat, pre::AbstractString, gap::AbstractString) = print_matrix(io, a, pre, gap, "")

@cold function print_matrix(io::IO, a::AbstractVecOrMat, pre::AbstractString, gap::AbstractString, post::AbstractString)
    lay_out_matrix(io, a, String(pre)::String, String(gap)::String, String(post)::String)
end

@cold function lay_out_matrix(io, a, pre::String, gap::String, post::String)
    top, bottom = (@lazily firstindex(a, 1))::Int, (@lazily lastindex(a, 1))::Int
    leftmost, rightmost = (@lazily firstindex(a, 2))::Int, (@lazily lastindex(a, 2))::Int
    leftmost <= rightmost || return
    height, width = io_flag(io, :limit) ? screen_size(io) : (typemax(Int), typemax(Int))
    height, width = height - RESERVED_LINES, width - ncodeunits(pre) - ncodeunits(post)
    is_tall = bottom - top >= height
    rows = Int[]
    for i in top:(is_tall ? top + height ÷ 2 - 1 : bottom)
        push!(rows, i)
    end
    dots_after = is_tall ? length(rows) : -1
    for i in (is_tall ? bottom - (height - 1) ÷ 2 + 1 : bottom + 1):bottom
        push!(rows, i)
    end
    left, right = matrix_columns(io, a, rows, leftmost, rightmost, width, ncodeunits(gap)), MatrixColumn[]
    if length(left) <= rightmost - leftmost
        left, right = (@lazily outer_columns(io, a, rows, width, ncodeunits(gap)))::NTuple{2,Vector{MatrixColumn}}
    end
    indent = blanks(ncodeunits(pre))
    for k in 0:length(rows)
        if k > 0
            put(io, k == 1 ? pre : string_concat("\n", indent), row_text(left, k, gap, rightmost))
            dots = (rows[k] - top) % DOT_SPACING == 0 ? "  …  " : "     "
            isempty(right) || put(io, dots, row_text(right, k, gap, rightmost))
        end
        k == dots_after && @lazily print_dots(io, k == 0 ? pre : "\n" * indent, left, right, gap, rightmost - leftmost + 1)
    end
    put(io, post)
end

# The columns at each side of a matrix that is too wide.
@cold function outer_columns(io, a, rows::Vector{Int}, width::Int, gap::Int)
    leftmost, rightmost = firstindex(a, 2)::Int, lastindex(a, 2)::Int
    width -= length("  …  ")
    right = reverse!(matrix_columns(io, a, rows, rightmost, leftmost, (width + 1) ÷ 2 + 1, gap))
    used = sum(column -> column.left + column.right + gap, right) - gap
    return (matrix_columns(io, a, rows, leftmost, rightmost, width - used, gap), right)
end

@cold function print_dots(io, indent::String, left::Vector{MatrixColumn}, right::Vector{MatrixColumn}, gap::String, count::Int)
    put(io, indent, dots_text(left, gap, 1, !isempty(right)))
    isempty(right) || put(io, "  ⋱  ", dots_text(right, gap, mod(length(right) - count + 1, DOT_SPACING), false))
end
