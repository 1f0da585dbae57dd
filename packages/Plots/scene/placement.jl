# Where the axes, titles, legends and colour bars go.

const GAP = 6.0
const COLORBAR_WIDTH = 16.0
const LEGEND_SAMPLE_WIDTH = 42.0

heading_style(p::Figure) = text_style(p, p[:plot_titlefontsize], p[:plot_titlefontcolor])

function heading_height(p::Figure)
    label = label_of(p[:plot_title])::Label
    return isempty(label) ? 0.0 : text_height(label, heading_style(p).size) + GAP
end

divide!(::Scene, ::Cell, ::Box) = nothing
divide!(scene::Scene, sp::Subplot, box::Box) = panel_for(scene, sp).cell = box

function divide!(scene::Scene, layout::GridLayout, box::Box)
    xs = box.left .+ width(box) * boundaries(layout.widths)
    ys = box.top .+ height(box) * boundaries(layout.heights)
    for i in axes(layout.cells, 1), j in axes(layout.cells, 2)
        divide!(scene, layout.cells[i, j], Box(xs[j], ys[i], xs[j+1], ys[i+1]))
    end
end

function boundaries(shares::Numbers)
    left_over = max(1 - sum(filter(!isnan, shares)), 0.05) / count(isnan, shares)
    ends = cumsum([0.0; map(share -> isnan(share) ? left_over : share, shares)])
    return ends / ends[end]
end

function widest(labels::Vector{Label}, size::Float64)
    most = 0.0
    for label in labels
        most = max(most, text_width(label, size))
    end
    return most
end

# How far the labels of the ticks stand out from the axis.
function tick_depth(axis::Axis)
    is_shown(axis) && !isempty(axis.labels) || return 0.0
    size, angle = tick_style(axis).size, deg2rad(Float64(axis[:rotation])::Float64)
    long, tall = widest(axis.labels, size), text_height(axis.labels[1], size)
    along, across = axis.settings.letter === :x ? (tall, long) : (long, tall)
    return GAP + along * abs(cos(angle)) + across * abs(sin(angle))
end

function guide_of(axis::Axis)
    guide, units = axis[:guide], get(axis.settings.subplot.attributes, Symbol(axis.settings.letter, :unit), nothing)
    return (units === nothing ? label_of(guide) : isempty(label_of(guide)) ? label_of(units) : vcat(label_of(guide), label_of(" ($units)")))::Label
end

guide_depth(axis::Axis) = isempty(guide_of(axis)) ? 0.0 : text_height(guide_of(axis), guide_style(axis).size) + GAP / 2
axis_depth(axis::Axis) = tick_depth(axis) + guide_depth(axis)

colorbar_ticks(scale::ColorScale) = round_ticks(scale.low, scale.high, 5)

function colorbar_label_width(panel::Panel)
    return GAP + widest(number_labels(colorbar_ticks(panel.colorbar)), tick_style(panel.axes[2]).size)
end

function colorbar_depth(panel::Panel)::Float64
    title = label_of(panel.subplot[:colorbar_title])
    return 2GAP + COLORBAR_WIDTH + colorbar_label_width(panel) + text_height(title, guide_style(panel.axes[2]).size)
end

function legend_entries(panel::Panel)
    is_off(panel.subplot[:legend_position]) && return Layer[]
    return filter(layer -> !isempty(layer.label), panel.layers)
end

function legend_columns(panel::Panel, count::Int)
    columns = panel.subplot[:legend_column]::Int
    return columns < 1 ? count : min(columns, count)
end

legend_row_height(sp::Subplot) = max(LINE_HEIGHT * legend_style(sp).size, 16.0) + 3

function legend_size(panel::Panel)
    sp, entries = panel.subplot, legend_entries(panel)
    size, columns, title =
        legend_style(sp).size, legend_columns(panel, length(entries)), label_of(sp[:legend_title])::Label
    column_width = LEGEND_SAMPLE_WIDTH + widest(Label[entry.label for entry in entries], size) + GAP
    rows = cld(length(entries), columns) + !isempty(title)
    return max(columns * column_width, text_width(title, size) + 2GAP), rows * legend_row_height(sp) + GAP
end

# From a position's name: across and down as fractions, and the side that it is outside of.
const LEGEND_PLACES = Dict{Symbol,Tuple{Float64,Float64,Symbol}}(:inside => (0.5, 0.5, :none))

for (row, down) in ((:top, 0.0), ("", 0.5), (:bottom, 1.0)),
    (column, across) in ((:left, 0.0), ("", 0.5), (:right, 1.0))
    row == column && continue
    LEGEND_PLACES[Symbol(row, column)] = (across, down, :none)
    LEGEND_PLACES[Symbol(:outer, row, column)] = (across, down, column == "" ? row : column)
end

function legend_side(panel::Panel)
    position = panel.subplot[:legend_position]
    return position isa Symbol && haskey(LEGEND_PLACES, position) &&
        !isempty(legend_entries(panel)) ? LEGEND_PLACES[position][3] : :none
end

# The room that a panel needs on each side of its axes.
function margins(panel::Panel)
    sp = panel.subplot
    left, top, right, bottom = GAP / 2, GAP, 2GAP, GAP / 2
    if !panel.is_3d
        x, y = panel.axes[1], panel.axes[2]
        x[:mirror]::Bool ? (top += axis_depth(x)) : (bottom += axis_depth(x))
        y[:mirror]::Bool ? (right = GAP / 2 + axis_depth(y)) : (left += axis_depth(y))
        if is_shown(x) && !isempty(x.labels)
            overhang = text_width(x.labels[end], tick_style(x).size) / 2 -
                (1 - fraction_along(x)(x.ticks[end])) * 0.7width(panel.cell)
            right = max(right, overhang)
        end
    end
    top += text_height(label_of(sp[:title]), title_style(sp).size)::Float64
    panel.colorbar === nothing || (right += Core.opaque(colorbar_depth)(panel)::Float64 - GAP)
    side = legend_side(panel)
    if side !== :none
        across, down = legend_size(panel)
        side === :left ? (left += across + GAP) : side === :right ? (right += across + GAP) :
            side === :top ? (top += down + GAP) : (bottom += down + GAP)
    end
    extra(key) = pixels(sp[key])::Float64
    return Box(left + extra(:left_margin), top + extra(:top_margin), right + extra(:right_margin),
        bottom + extra(:bottom_margin))
end

# Panels whose cells share an edge line their axes up along it.
function fit_boxes!(scene::Scene)
    needs = Box[margins(panel) for panel in scene.panels]
    for panel in scene.panels
        cell = panel.cell
        left = top = right = bottom = 0.0
        for (other, need) in zip(scene.panels, needs)
            other.is_3d == panel.is_3d || continue
            other.cell.left == cell.left && (left = max(left, need.left))
            other.cell.top == cell.top && (top = max(top, need.top))
            other.cell.right == cell.right && (right = max(right, need.right))
            other.cell.bottom == cell.bottom && (bottom = max(bottom, need.bottom))
        end
        # Labels never take more than three quarters of the cell.
        across, down = min(1.0, 0.75width(cell) / (left + right)), min(1.0, 0.75height(cell) / (top + bottom))
        panel.box = Box(cell.left + across * left, cell.top + down * top, cell.right - across * right,
            cell.bottom - down * bottom)
        panel.subplot[:aspect_ratio] === :auto || Core.opaque(keep_aspect!)(panel)
    end
end

function keep_aspect!(panel::Panel)
    ratio, box = panel.subplot[:aspect_ratio], panel.box
    (is_off(ratio) || panel.is_3d) && return
    span(axis) = abs(warp(axis.is_log, axis.high) - warp(axis.is_log, axis.low))
    ratio isa Real || one_of(:aspect_ratio, ratio, (:auto, :none, :equal))
    shape = (ratio isa Real ? ratio : 1) * span(panel.axes[2]) / span(panel.axes[1])
    across, down = max(width(box) - height(box) / shape, 0) / 2, max(height(box) - width(box) * shape, 0) / 2
    panel.box = Box(box.left + across, box.top + down, box.right - across, box.bottom - down)
end

# The corner or side with the fewest points in it.
function emptiest_place(panel::Panel, across::Float64, down::Float64)
    places = [(1.0, 0.0), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0), (1.0, 0.5), (0.0, 0.5), (0.5, 0.0), (0.5, 1.0)]
    panel.is_3d && return places[1]
    crowds = zeros(Int, length(places))
    # A twin's legend keeps out of the way of the other.
    panel.subplot.twin === nothing || (places = reverse(places[1:4]))
    along_x, along_y = fraction_along(panel.axes[1]), fraction_along(panel.axes[2])
    for layer in panel.layers, mark in layer.marks
        x, y = Core.opaque(occupied_points)(mark)::NTuple{2,Numbers}
        for i in 1:max(1, length(x) ÷ 300):length(x)
            u, v = along_x(x[i]), 1 - along_y(y[i])
            for (k, (a, b)) in enumerate(places)
                crowds[k] += 0 <= u - a * (1 - across) <= across && 0 <= v - b * (1 - down) <= down
            end
        end
    end
    return places[argmin(crowds[1:length(places)])]
end

# Points between the vertices too, when those are few.
function filled_in(v::Numbers)
    length(v) > 100 && return v
    return Float64[v[i] + (v[min(i + 1, end)] - v[i]) * k / 16 for i in eachindex(v) for k in 0:15]
end

occupied_points(::Mark) = Float64[], Float64[]
occupied_points(m::Union{Line,Area}) =
    m isa Line && !is_visible(m.stroke) ? (m.x, m.y) : (filled_in(m.x), filled_in(m.y))

function occupied_points(m::Bars)
    edges = vcat(m.centers - m.widths / 2, m.centers + m.widths / 2)
    at = filled_in(segments(edges, edges))
    along = filled_in(repeat(segments(m.tips, m.bases), 2))
    return m.is_horizontal ? (along, at) : (at, along)
end

# The legend's box, and which point of it stays put if a viewer finds it to be another size.
function legend_box(panel::Panel)
    (; box, cell, subplot) = panel
    w, h = legend_size(panel)
    position, side = subplot[:legend_position], :none
    if position isa Tuple
        x, y = box.left + Float64(position[1])::Float64 * width(box),
            box.bottom - Float64(position[2])::Float64 * height(box)
        return Box(x, y, x + w, y + h), 0.0, 0.0
    elseif position === :best || position === true
        across, down = emptiest_place(panel, (w + 2GAP) / width(box), (h + 2GAP) / height(box))
    else
        haskey(LEGEND_PLACES, position) || throw(ArgumentError("$(repr(position)) is not a position for a legend"))
        across, down, side = LEGEND_PLACES[position]
    end
    inset = side === :none ? 1.5GAP : 0.0
    x, y = box.left + inset + across * (width(box) - w - 2inset), box.top + inset + down * (height(box) - h - 2inset)
    if side !== :none
        need = margins(panel)
        side === :left ? (x = box.left - need.left + GAP) : side === :right ? (x = box.right + need.right - w - 2GAP) :
            side === :top ? (y = box.top - h - GAP) : (y = box.bottom + need.bottom - h - GAP)
    end
    return Box(x, y, x + w, y + h), across, down
end

# The titles of the figure and its panels, placed in pixels.
function titles(scene::Scene)
    notes = Note[Note([scene.width / 2, GAP], label_of(scene.plot[:plot_title]), heading_style(scene.plot), 0.5, 0.0,
        0.0)]
    for panel in scene.panels
        sp, box = panel.subplot, panel.box
        location = sp[:titlelocation]
        across = location === :center ? 0.5 :
            one_of(:titlelocation, location, (:left, :center, :right)) === :left ? 0.0 : 1.0
        above = (!panel.is_3d && panel.axes[1][:mirror]::Bool ? axis_depth(panel.axes[1]) : 0.0) +
            (legend_side(panel) === :top ? legend_size(panel)[2] + GAP : 0.0)
        place = [box.left + across * width(box), box.top - above - GAP / 2]
        push!(notes, Note(place, label_of(sp[:title]), title_style(sp), across, 1.0, 0.0))
    end
    return filter(note -> !isempty(note.label), notes)
end

colorbar_box(panel::Panel) =
    (left = panel.box.right + 2GAP; Box(left, panel.box.top, left + COLORBAR_WIDTH, panel.box.bottom))
