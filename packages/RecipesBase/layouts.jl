# A place for one subplot.
struct Cell <: AbstractLayout
    is_blank::Bool
end

# Widths and heights are fractions of the whole. Those that are NaN share what the others leave.
struct GridLayout <: AbstractLayout
    cells::Matrix{AbstractLayout}
    widths::Vector{Float64}
    heights::Vector{Float64}
end

function grid(rows::Integer, columns::Integer; widths = fill(NaN, columns), heights = fill(NaN, rows))
    length(widths) == columns && length(heights) == rows ||
        throw(ArgumentError("a $rows×$columns grid needs $columns widths and $rows heights"))
    return GridLayout(AbstractLayout[Cell(false) for _ in 1:rows, _ in 1:columns], vec(collect(widths)),
        vec(collect(heights)))
end

struct Sized
    layout::AbstractLayout
    width::Float64
    height::Float64
end

known(sizes) = maximum(filter(!isnan, sizes); init = -Inf) |> size -> size < 0 ? NaN : size

function arrange(rows::Vector{Vector{Sized}})
    if !allequal(map(length, rows))
        return arrange([[Sized(arrange([row]), NaN, known([part.height for part in row]))] for row in rows])
    end
    columns = eachindex(rows[1])
    return GridLayout(
        AbstractLayout[row[j].layout for row in rows, j in columns],
        [known([row[j].width for row in rows]) for j in columns],
        [known([part.height for part in row]) for row in rows],
    )
end

function layout_part(x)
    width = height = NaN
    if Meta.isexpr(x, :curly)
        for size in x.args[2:end]
            Meta.isexpr(size, :call, 3) && size.args[3] in (:w, :h) ||
                error("a size in @layout looks like 0.3w or 0.5h, not $size")
            size.args[3] === :w ? (width = esc(size.args[2])) : (height = esc(size.args[2]))
        end
        x = x.args[1]
    end
    return :(Sized($(layout_expression(x)), $width, $height))
end

function layout_expression(x)
    x isa Symbol && return Cell(x === :_)
    Meta.isexpr(x, :call) && x.args[1] === :grid && return Expr(:call, grid, map(esc, x.args[2:end])...)
    Meta.isexpr(x, (:vcat, :hcat, :vect)) || return esc(x)
    rows = x.head === :hcat ? Any[x.args] : Any[Meta.isexpr(row, :row) ? row.args : Any[row] for row in x.args]
    return :(arrange(Vector{Sized}[$((:(Sized[$(map(layout_part, row)...)]) for row in rows)...)]))
end

macro layout(x)
    return layout_expression(x)
end
