# Marks as SVG.

function pixel_maps(panel::Panel)
    box, along_x, along_y = panel.box, fraction_along(panel.axes[1]), fraction_along(panel.axes[2])
    return v -> box.left + along_x(v) * width(box), v -> box.bottom - along_y(v) * height(box)
end

in_pixels(m::Line, to_x, to_y) = Line(map(to_x, m.x), map(to_y, m.y), nothing, m.stroke, m.markers, m.arrows)
in_pixels(m::Area, to_x, to_y) = Area(map(to_x, m.x), map(to_y, m.y), m.fill, m.stroke)

draw!(canvas::Canvas, panel::Panel, mark::Union{Line,Area}) = draw!(canvas, in_pixels(mark, pixel_maps(panel)...))

draw!(canvas::Canvas, area::Area) = draw_path!(canvas, polyline(area.x, area.y, true), area.fill, area.stroke)

function draw!(canvas::Canvas, line::Line)
    is_visible(line.stroke) && draw_path!(canvas, polyline(line.x, line.y, false), CLEAR, line.stroke)
    line.arrows === :none || Core.opaque(draw_arrowheads!)(canvas, line)
    line.markers === nothing || Core.opaque(draw_markers!)(canvas, line.x, line.y, line.markers)
    return nothing
end

function draw_arrowheads!(canvas::Canvas, line::Line)
    xs, ys = Float64[], Float64[]
    for (tip, before) in arrow_tips(line)
        x, y = line.x[tip], line.y[tip]
        dx, dy = x - line.x[before], y - line.y[before]
        scale = min(arrow_length(line.stroke) / hypot(dx, dy), 0.6)
        append!(xs, (x, x - scale * (dx + 0.35dy), x - scale * (dx - 0.35dy), NaN))
        append!(ys, (y, y - scale * (dy - 0.35dx), y - scale * (dy + 0.35dx), NaN))
    end
    draw!(canvas, Area(xs, ys, line.stroke.color, Stroke(line.stroke.color, line.stroke.width, :solid)))
end

# Vertices around the origin, the first `start` turns from the top.
function ring(radii::Numbers, count::Int, start::Float64 = 0.0)
    angles = [2π * (start + k / count) for k in 0:count-1]
    return Shape([cycled(radii, k) * sin(angles[k]) for k in 1:count],
        [cycled(radii, k) * cos(angles[k]) for k in 1:count])
end

function plus_sign(angle::Float64)
    x, y = [1, 1, 3, 3, 1, 1, -1, -1, -3, -3, -1, -1] / 2.6, [3, 1, 1, -1, -1, -3, -3, -1, -1, 1, 1, 3] / 2.6
    return Shape(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle))
end

const STROKED_SHAPES = (:hline, :vline, :+, :x)

function Shape(name::Symbol)
    position(names) = something(findfirst(==(name), names), 0)
    turn = position((:utriangle, :rtriangle, :dtriangle, :ltriangle))
    sides = 4 + position((:pentagon, :hexagon, :heptagon, :octagon))
    points = 3 + position((:star4, :star5, :star6, :star7, :star8))
    turn > 0 && return ring([1.3], 3, (turn - 1) / 4)
    sides > 4 && return ring([1.1], sides, sides == 8 ? 1 / 16 : 0.0)
    points > 3 && return ring([1.45, 0.6], 2points)
    name in (:rect, :diamond) && return ring([1.3], 4, name === :rect ? 1 / 8 : 0.0)
    name in (:cross, :xcross) && return plus_sign(name === :cross ? 0.0 : π / 4)
    name === :hline && return Shape([-1.0, 1.0], [0.0, 0.0])
    name === :vline && return Shape([0.0, 0.0], [-1.0, 1.0])
    name === :+ && return Shape([-1.3, 1.3, NaN, 0, 0], [0, 0, NaN, -1.3, 1.3])
    name === :x && return Shape([-1, 1, NaN, -1, 1], [-1, 1, NaN, 1, -1])
    one_of(:shape, name, MARKER_SHAPES)
    return ring([1.0], 32)
end

function draw_markers!(canvas::Canvas, xs::Numbers, ys::Numbers, markers::Markers)
    is_uniform, outlines = length(markers.fills) == 1, Dict{Symbol,Shape}()
    emit!(canvas, "<g", is_uniform ? paint_attributes("fill", markers.fills[1]) : "", stroke_attributes(markers.stroke),
        ">\n")
    for i in eachindex(xs)
        x, y, r = xs[i], ys[i], markers.radii[mod1(i, end)]
        abs(x) + abs(y) < 1e5 && 0 < r < 1e5 || continue
        shape, fill = markers.shapes[mod1(i, end)], markers.fills[mod1(i, end)]
        own_fill = is_uniform ? "" : paint_attributes("fill", fill)
        if shape === :circle
            write(canvas.io,
                "<circle cx=\"$(hundredths(x))\" cy=\"$(hundredths(y))\" r=\"$(hundredths(r))\"$own_fill/>\n")
        elseif shape !== :none
            outline = shape isa Shape ? shape : get!(() -> Core.opaque(Shape)(shape), outlines, shape)
            is_stroked = shape in STROKED_SHAPES
            data = polyline(x .+ r .* outline.x, y .- r .* outline.y, !is_stroked)
            is_stroked ? draw_path!(canvas, data, CLEAR, Stroke(fill, max(markers.stroke.width, 1.0), :solid)) :
                emit!(canvas, "<path d=\"", data, "\"", own_fill, "/>\n")
        end
    end
    emit!(canvas, "</g>\n")
end

function draw!(canvas::Canvas, panel::Panel, bars::Bars)
    for (i, center) in enumerate(bars.centers)
        isfinite(center + bars.tips[i]) || continue
        half, base, tip = bars.widths[i] / 2, bars.bases[i], bars.tips[i]
        at, along = [center - half, center + half, center + half, center - half], [base, base, tip, tip]
        x, y = bars.is_horizontal ? (along, at) : (at, along)
        draw!(canvas, panel,
            Area(bound!(x, panel.axes[1]), bound!(y, panel.axes[2]), bars.fills[mod1(i, end)], bars.stroke))
    end
end

# The cells worth drawing, with their edges in pixels. Those thinner than half a pixel are merged.
function visible_cells(edges::Numbers, low::Float64, high::Float64)
    cells, start = Tuple{Int,String,String}[], 1
    for i in 1:length(edges)-1
        a, b = clamp(edges[start], low, high), clamp(edges[i+1], low, high)
        abs(b - a) >= 0.5 && push!(cells, ((start + i) ÷ 2, hundredths(a), hundredths(b)))
        0 < abs(b - a) < 0.5 || (start = i + 1)
    end
    return cells
end

# The cells of one shade make one path. `shade_at` gives a cell's shade as a number, and `color_of` its colour.
function draw_cells!(canvas::Canvas, panel::Panel, m::Union{Heatmap,Picture}, shade_at, color_of)
    (to_x, to_y), box = pixel_maps(panel), panel.box
    paths = Dict{Int,Vector{String}}()
    rows = visible_cells(map(to_y, m.y), box.top, box.bottom)
    for (j, left, right) in visible_cells(map(to_x, m.x), box.left, box.right), (i, top, bottom) in rows
        push!(get!(Vector{String}, paths, shade_at(i, j)), "M$left $(top)H$(right)V$(bottom)H$(left)Z")
    end
    for (shade, cells) in paths
        draw_path!(canvas, join(cells), color_of(shade), NO_STROKE, CRISP)
    end
end

function draw!(canvas::Canvas, panel::Panel, m::Heatmap)
    (; low, high, gradient) = m.scale
    shade_at(i, j) = isnan(m.z[i, j]) ? -1 : level((m.z[i, j] - low) / (high - low))
    draw_cells!(canvas, panel, m, shade_at, shade -> shade < 0 ? CLEAR : get(gradient, shade / 255))
end

function draw!(canvas::Canvas, panel::Panel, m::Picture)
    shade_at(i, j) = (c = m.colors[i, j]; level(c.r) + 256 * (level(c.g) + 256 * (level(c.b) + 256level(c.alpha))))
    draw_cells!(canvas, panel, m, shade_at, shade -> Paint((digits(shade, base = 256, pad = 4) / 255)...))
end

function draw!(canvas::Canvas, panel::Panel, m::Contours)
    marks, labels = traced(m)
    foreach(mark -> draw!(canvas, panel, mark), marks)
    (to_x, to_y), style = pixel_maps(panel), tick_style(panel.axes[1])
    for ((x, y), label) in labels
        across, down = text_width(label, style.size) / 2 + 1, style.size / 2
        patch = Box(to_x(x) - across, to_y(y) - down, to_x(x) + across, to_y(y) + down)
        draw_box!(canvas, patch, with_opacity(background(figure_of(panel.subplot)), 0.85), NO_STROKE)
        draw_note!(canvas, Note([to_x(x), to_y(y)], label, style, 0.5, 0.5, 0.0))
    end
end

# What stands for a mark in the legend, centred on a point.
function draw_sample!(canvas::Canvas, line::Line, x::Float64, y::Float64)
    is_visible(line.stroke) && draw!(canvas, Line([x - 14, x + 14], [y, y], line.stroke))
    m = line.markers
    m === nothing || isempty(line.x) ||
        draw_markers!(canvas, [x], [y], Markers(m.shapes, [min(m.radii[1], 5.0)], m.fills, m.stroke))
    return nothing
end

draw_sample!(canvas::Canvas, mark::Union{Area,Bars}, x::Float64, y::Float64) =
    draw_box!(canvas, Box(x - 12, y - 5, x + 12, y + 5), mark isa Area ? mark.fill : get(mark.fills, 1, CLEAR),
    mark.stroke)
