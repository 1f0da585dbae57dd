# The few things that a plot is drawn with. Their coordinates are the data's.

const Numbers = Vector{Float64}

struct Stroke
    color::Paint
    width::Float64
    style::Symbol
end

const NO_STROKE = Stroke(CLEAR, 0.0, :solid)

is_visible(stroke::Stroke) = stroke.width > 0 && stroke.color.alpha > 0

# Each list is cycled over the points.
struct Markers
    shapes::Vector{Any}
    radii::Numbers
    fills::Vector{Paint}
    stroke::Stroke
end

abstract type Mark end

# NaN leaves a gap. `arrows` is :none, or which ends of each unbroken run have a head.
struct Line <: Mark
    x::Numbers
    y::Numbers
    z::Union{Nothing,Numbers}
    stroke::Stroke
    markers::Union{Nothing,Markers}
    arrows::Symbol
end

Line(x::Numbers, y::Numbers, stroke::Stroke) = Line(x, y, nothing, stroke, nothing, :none)

# Polygons, with NaN between them.
struct Area <: Mark
    x::Numbers
    y::Numbers
    fill::Paint
    stroke::Stroke
end

struct Bars <: Mark
    centers::Numbers
    widths::Numbers
    bases::Numbers
    tips::Numbers
    fills::Vector{Paint}
    stroke::Stroke
    is_horizontal::Bool
end

struct ColorScale
    gradient::ColorGradient
    low::Float64
    high::Float64
end

color_at(scale::ColorScale, value::Float64) = get(scale.gradient, (value - scale.low) / (scale.high - scale.low))

# `x` and `y` are the edges of the cells.
struct Heatmap <: Mark
    x::Numbers
    y::Numbers
    z::Matrix{Float64}
    scale::ColorScale
end

struct Picture <: Mark
    x::Numbers
    y::Numbers
    colors::Matrix{Paint}
end

struct Contours <: Mark
    x::Numbers
    y::Numbers
    z::Matrix{Float64}
    scale::ColorScale
    levels::Numbers
    stroke::Stroke
    is_filled::Bool
    is_labelled::Bool
end

struct Surface <: Mark
    x::Matrix{Float64}
    y::Matrix{Float64}
    z::Matrix{Float64}
    shades::Matrix{Float64}
    scale::ColorScale
end

struct TextStyle
    size::Float64
    color::Paint
    family::String
end

# `across` and `down` say which point of the text is at its place, from 0 to 1.
struct Note
    place::Numbers
    label::Label
    style::TextStyle
    across::Float64
    down::Float64
    rotation::Float64
end

# The marks of one series.
struct Layer
    marks::Vector{Mark}
    # The index of the mark that stands for it in the legend.
    key::Int
    label::Label
    hover::Any
end

# Stands for the edge of the axes, until that is known.
const FAR = 1e300

const Extent = NTuple{2,Float64}
const NO_EXTENT = (Inf, -Inf)

function extent((low, high)::Extent, values::Array{Float64}, is_log::Bool)
    least = is_log ? 0.0 : -FAR
    for v in values
        if least < v < FAR
            v < low && (low = v)
            v > high && (high = v)
        end
    end
    return low, high
end

# Ticks could not be told apart in an extent that is little more than a point.
function spread_out((low, high)::Extent)
    low > high && return 0.0, 1.0
    room = high - low > 1e-13abs(low) + 1e-290 ? 0.0 : max(0.5, 0.05abs(low))
    return low - room, high + room
end

# The values that an axis must reach to show a mark.
reach(mark::Union{Line,Surface}, letter::Symbol) = something(getfield(mark, letter), Float64[])
reach(mark::Union{Area,Heatmap,Picture,Contours}, letter::Symbol) = letter === :z ? Float64[] : getfield(mark, letter)

function reach(bars::Bars, letter::Symbol)
    letter === :z && return Float64[]
    (letter === :x) == bars.is_horizontal && return vcat(bars.bases, bars.tips)
    return vcat(bars.centers - bars.widths / 2, bars.centers + bars.widths / 2)
end

# The ranges of indices between gaps.
function unbroken_runs(x::Numbers, y::Numbers)
    runs, start = UnitRange{Int}[], 1
    for i in 1:length(x)+1
        if i > length(x) || !isfinite(x[i]) || !isfinite(y[i])
            i > start && push!(runs, start:i-1)
            start = i + 1
        end
    end
    return runs
end

# Pairs of the index of an arrow's tip and that of the point before it.
function arrow_tips(line::Line)
    tips = NTuple{2,Int}[]
    for run in unbroken_runs(line.x, line.y)
        length(run) > 1 && line.arrows in (:head, :both) && push!(tips, (run[end], run[end-1]))
        length(run) > 1 && line.arrows in (:tail, :both) && push!(tips, (run[1], run[2]))
    end
    return tips
end

arrow_length(stroke::Stroke) = 6 + 2stroke.width
