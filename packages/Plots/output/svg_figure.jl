# A scene as SVG.

const TICK_LENGTH = 4.0

# Draws a rule at a place along an axis, between two places across it.
function cross_rule!(canvas::Canvas, axis::Axis, at::Float64, from::Float64, to::Float64, stroke::Stroke)
    axis.settings.letter === :x ? draw_rule!(canvas, at, from, at, to, stroke) :
        draw_rule!(canvas, from, at, to, at, stroke)
end

function tick_pixels(panel::Panel, axis::Axis, values::Numbers)
    to_x, to_y = pixel_maps(panel)
    return Float64[axis.settings.letter === :x ? to_x(v) : to_y(v) for v in values]
end

# Where the axis usually lies, and the side opposite.
sides(box::Box, axis::Axis) = axis.settings.letter === :x ? (box.bottom, box.top) : (box.left, box.right)

function draw_grid!(canvas::Canvas, panel::Panel, axis::Axis)
    near, far = sides(panel.box, axis)
    rules!(values, stroke) =
        foreach(at -> cross_rule!(canvas, axis, at, near, far, stroke), tick_pixels(panel, axis, values))
    axis[:minorgrid] && rules!(minor_ticks(axis), grid_stroke(axis, 0.5))
    axis[:grid] && rules!(axis.ticks, grid_stroke(axis))
end

function draw_axis!(canvas::Canvas, panel::Panel, axis::Axis, other::Axis)
    box, style, is_x = panel.box, frame_style(panel.subplot), axis.settings.letter === :x
    near, far = axis[:mirror]::Bool ? reverse(sides(box, axis)) : sides(box, axis)
    outward = sign(near - far)
    point(along, across) = is_x ? [along, across] : [across, along]
    middle = is_x ? (box.left + box.right) / 2 : (box.top + box.bottom) / 2
    place = point(middle, near + outward * (tick_depth(axis) + GAP / 2))
    draw_note!(canvas, Note(place, guide_of(axis), guide_style(axis), 0.5, outward > 0 ? 0.0 : 1.0, is_x ? 0.0 : 90.0))
    is_shown(axis) || return
    ink = Stroke(foreground(figure_of(panel.subplot)), 1.0, :solid)
    spine!(at) = cross_rule!(canvas, other, at, sides(box, other)..., ink)
    zero = tick_pixels(panel, other, [0.0])[1]
    if style in (:origin, :zerolines) && min(near, far) <= zero <= max(near, far)
        spine!(zero)
        style === :origin && (near = zero)
    end
    style in (:axes, :box, :semi) && spine!(near)
    style in (:box, :semi) && spine!(far)
    if !(style in (:grid, :zerolines)) && axis[:tick_direction] !== :none
        reach = (axis[:tick_direction] === :out ? 1 : -1) * outward * TICK_LENGTH
        tick!(values, length) =
            foreach(at -> cross_rule!(canvas, axis, at, near, near + length, ink), tick_pixels(panel, axis, values))
        tick!(axis.ticks, reach)
        axis[:minorticks] === false || tick!(minor_ticks(axis), reach / 2)
    end
    rotation = Float64(axis[:rotation])::Float64
    across = is_x ? (rotation == 0 ? 0.5 : rotation * outward > 0 ? 1.0 : 0.0) : outward > 0 ? 0.0 : 1.0
    down = is_x && rotation == 0 ? (outward > 0 ? 0.0 : 1.0) : 0.5
    for (at, label) in zip(tick_pixels(panel, axis, axis.ticks), axis.labels)
        draw_note!(canvas, Note(point(at, near + outward * (down == 0.5 ? GAP : GAP - 2)), label, tick_style(axis),
            across, down, rotation))
    end
end

function draw_flat_panel!(canvas::Canvas, panel::Panel)
    x, y = panel.axes[1], panel.axes[2]
    outline = box_path(panel.box)
    draw_path!(canvas, outline, inside_color(panel.subplot), NO_STROKE)
    frame_style(panel.subplot) === :none || (draw_grid!(canvas, panel, x); draw_grid!(canvas, panel, y))
    # Pictures that share a web page may share a name only if they mean the same by it.
    name = "clip" * replace(outline, ' ' => '_')
    emit!(canvas, "<clipPath id=\"", name, "\"><path d=\"", outline, "\"/></clipPath>\n<g clip-path=\"url(#", name,
        ")\">\n")
    for layer in panel.layers, mark in layer.marks
        Core.opaque(draw!)(canvas, panel, mark)
    end
    emit!(canvas, "</g>\n")
    draw_axis!(canvas, panel, x, y), draw_axis!(canvas, panel, y, x)
    to_x, to_y = pixel_maps(panel)
    for note in panel.notes
        draw_note!(canvas, moved(note, to_x(note.place[1]), to_y(note.place[2])))
    end
end

moved(note::Note, x::Float64, y::Float64) = Note([x, y], note.label, note.style, note.across, note.down, note.rotation)

function draw_3d_panel!(canvas::Canvas, panel::Panel)
    project = projector(panel)
    draw_walls!(canvas, panel)
    for layer in panel.layers, mark in layer.marks, flat in projected(mark, project)
        draw!(canvas, flat)
    end
    foreach(note -> draw_note!(canvas, moved(note, project(note.place...)[1:2]...)), panel.notes)
end

function draw_colorbar!(canvas::Canvas, panel::Panel)
    box, scale, axis = colorbar_box(panel), panel.colorbar::ColorScale, panel.axes[2]
    for k in 1:128
        strip = Box(box.left, box.bottom - k / 128 * height(box), box.right, box.bottom - (k - 1) / 128 * height(box))
        draw_box!(canvas, strip, get(scale.gradient, (k - 0.5) / 128), NO_STROKE)
    end
    ticks = colorbar_ticks(scale)
    for (value, label) in zip(ticks, number_labels(ticks))
        y = box.bottom - (value - scale.low) / (scale.high - scale.low) * height(box)
        draw_note!(canvas, Note([box.right + GAP - 2, y], label, tick_style(axis), 0.0, 0.5, 0.0))
    end
    place = [box.right + colorbar_label_width(panel), (box.top + box.bottom) / 2]
    draw_note!(canvas, Note(place, label_of(panel.subplot[:colorbar_title]), guide_style(axis), 0.5, 0.0, 90.0))
end

function draw_legend!(canvas::Canvas, panel::Panel)
    sp, entries, box = panel.subplot, legend_entries(panel), legend_box(panel)[1]
    style, step, title = legend_style(sp), legend_row_height(sp), label_of(sp[:legend_title])::Label
    draw_box!(canvas, box, legend_fill(sp), Stroke(legend_border(sp), 1.0, :solid))
    row_middle(row) = box.top + GAP / 2 + (row + 0.5) * step
    draw_note!(canvas, Note([(box.left + box.right) / 2, row_middle(0)], title, style, 0.5, 0.5, 0.0))
    columns = legend_columns(panel, length(entries))
    for (i, entry) in enumerate(entries)
        x, y = box.left + (i - 1) % columns * width(box) / columns, row_middle((i - 1) ÷ columns + !isempty(title))
        Core.opaque(draw_sample!)(canvas, entry.marks[entry.key], x + LEGEND_SAMPLE_WIDTH / 2, y)
        draw_note!(canvas, Note([x + LEGEND_SAMPLE_WIDTH, y], entry.label, style, 0.0, 0.5, 0.0))
    end
end

function svg(scene::Scene; outlines_text::Bool = false)
    canvas = Canvas(IOBuffer(), outlines_text)
    emit!(canvas, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", scene.width, "\" height=\"", scene.height,
        "\" viewBox=\"0 0 ", scene.width, " ", scene.height, "\" stroke-linejoin=\"round\">\n")
    draw_box!(canvas, Box(0.0, 0.0, scene.width, scene.height), background(scene.plot), NO_STROKE)
    for panel in scene.panels
        panel.is_3d ? Core.opaque(draw_3d_panel!)(canvas, panel) : draw_flat_panel!(canvas, panel)
        panel.colorbar === nothing || Core.opaque(draw_colorbar!)(canvas, panel)
    end
    foreach(panel -> isempty(legend_entries(panel)) || draw_legend!(canvas, panel), scene.panels)
    foreach(note -> draw_note!(canvas, note), titles(scene))
    emit!(canvas, "</svg>\n")
    return String(take!(canvas.io))
end
