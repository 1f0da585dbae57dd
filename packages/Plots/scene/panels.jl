# In pixels, from the top left of the figure.
struct Box
    left::Float64
    top::Float64
    right::Float64
    bottom::Float64
end

width(box::Box) = box.right - box.left
height(box::Box) = box.bottom - box.top

# A subplot, ready to draw.
mutable struct Panel
    subplot::Subplot
    layers::Vector{Layer}
    notes::Vector{Note}
    colorbar::Union{Nothing,ColorScale}
    is_3d::Bool
    limits::Vector{Extent}
    axes::Vector{Axis}
    # Its share of the figure, and the part of that inside the axes.
    cell::Box
    box::Box
end

struct Scene
    plot::Figure
    width::Float64
    height::Float64
    panels::Vector{Panel}
end

background(p::Figure) = plot_color(p[:background_color])::Paint

function foreground(p::Figure)::Paint
    p[:foreground_color] === :auto || return plot_color(p[:foreground_color])
    c = background(p)
    shade = c.alpha > 0.5 && 0.3c.r + 0.59c.g + 0.11c.b < 0.5 ? 1.0 : 0.0
    return Paint(shade, shade, shade, 1.0)
end

matching(@nospecialize(color), fallback::Paint)::Paint = is_unset(color) ? fallback : plot_color(color)

function text_style(p::Figure, @nospecialize(points), @nospecialize(color), family = p[:fontfamily])
    fallbacks = "DejaVu Sans, Verdana, sans-serif"
    return TextStyle(Float64(points)::Float64 * 4 / 3, matching(color, foreground(p)),
        family == "sans-serif" ? fallbacks : "$family, $fallbacks")
end

figure_of(sp::Subplot) = sp.plot::Figure
title_style(sp::Subplot) = text_style(figure_of(sp), sp[:titlefontsize], sp[:titlefontcolor])
legend_style(sp::Subplot) = text_style(figure_of(sp), sp[:legend_font_pointsize], sp[:legend_font_color])
guide_style(axis::Axis) = text_style(figure_of(axis.settings.subplot), axis[:guidefontsize], axis[:guidefontcolor])
tick_style(axis::Axis) = text_style(figure_of(axis.settings.subplot), axis[:tickfontsize], axis[:tickfontcolor])

inside_color(sp::Subplot) = matching(sp[:background_color_inside], CLEAR)
legend_fill(sp::Subplot) = matching(sp[:legend_background_color], background(figure_of(sp)))
legend_border(sp::Subplot) = matching(sp[:legend_foreground_color], foreground(figure_of(sp)))

function grid_stroke(axis::Axis, strength::Float64 = 1.0)
    color = matching(axis[:foreground_color_grid], foreground(figure_of(axis.settings.subplot)))
    return Stroke(with_opacity(color, strength * axis[:gridalpha]), max(1.0, Float64(axis[:gridlinewidth])),
        axis[:gridstyle])
end

function frame_style(sp::Subplot)::Symbol
    style = sp[:framestyle]
    style === :axes && return style
    style === true && return :box
    return is_off(style) ? :none : one_of(:framestyle, style, (:box, :semi, :axes, :origin, :zerolines, :grid, :none))
end

is_shown(axis::Axis) = frame_style(axis.settings.subplot) !== :none &&
    (axis[:showaxis] === true || axis[:showaxis] isa Symbol &&
    occursin(string(axis.settings.letter), string(axis[:showaxis])))

function color_limits(sp::Subplot)::Extent
    low, high = NO_EXTENT
    for s in sp.series_list
        values = color_values(s)
        values === nothing || ((low, high) = extent((low, high), values, false)::Extent)
    end
    if sp[:clims] !== :auto
        a, b = sp[:clims]
        low, high = a isa Real && isfinite(a) ? Float64(a) : low, b isa Real && isfinite(b) ? Float64(b) : high
    end
    return spread_out((low, high))
end

function panel_of(sp::Subplot)
    sp[:projection] === :polar && (sp = Core.opaque(unrolled)(sp)::Subplot)
    context = Context(sp, subplot_colors(sp), foreground(figure_of(sp)), color_limits(sp))
    layers, colorbar, is_3d = Layer[], nothing, false
    for s in sp.series_list
        push!(layers, layer_of(context, s))
        is_3d |= s[:z] isa Numbers || s[:seriestype] === :surface || s[:seriestype] === :wireframe
        # A legend that is turned off takes the colour bar with it, unless that is asked for.
        is_wanted = haskey(sp.attributes, :colorbar) ? !is_off(sp[:colorbar]) : !is_off(sp[:legend_position])
        is_wanted && color_values(s) !== nothing && (colorbar = Core.opaque(color_scale)(context, s)::ColorScale)
    end
    limits = Extent[axis_limits(AxisAttributes(sp, letter), layers) for letter in LETTERS]
    nowhere = Box(0.0, 0.0, 0.0, 0.0)
    return Panel(sp, layers, Note[], colorbar, is_3d, limits, Axis[], nowhere, nowhere)
end

limits(sp::Subplot, letter::Symbol) = panel_of(sp).limits[findfirst(==(letter), LETTERS)]

function share_limits!(panels::Vector{Panel}, i::Int)
    free = filter(panel -> !isempty(panel.layers), panels)
    isempty(free) && return
    shared = (minimum(panel -> panel.limits[i][1], free), maximum(panel -> panel.limits[i][2], free))
    for panel in panels
        AxisAttributes(panel.subplot, LETTERS[i])[:lims] === :auto && (panel.limits[i] = shared)
    end
end

# Linked x axes are those in one column, and y axes those in one row.
function link_axes!(panels::Vector{Panel}, link)
    one_of(:link, link, (:none, :x, :y, :both, :all))
    for panel in panels
        link in (:x, :both, :all) &&
            share_limits!(filter(other -> link === :all || other.cell.left == panel.cell.left, panels), 1)
        link in (:y, :both, :all) &&
            share_limits!(filter(other -> link === :all || other.cell.top == panel.cell.top, panels), 2)
    end
end

# Far enough out that panning a little does not show the end.
function beyond(axis::Axis)
    low, high = minmax(warp(axis.is_log, axis.low), warp(axis.is_log, axis.high))
    return unwarp(axis.is_log, low - 5(high - low)), unwarp(axis.is_log, high + 5(high - low))
end

function bound!(values::Numbers, axis::Axis)
    low, high = beyond(axis)
    map!(v -> v == FAR ? high : v == -FAR || axis.is_log && v <= 0 ? low : v, values, values)
end

function bound_marks!(panel::Panel, s::Series, layer::Layer)
    for mark in layer.marks
        if s[:seriestype] === :straightline
            (x1, x2), (y1, y2) = s[:x], s[:y]
            append!(mark.x, x1 == x2 ? (x1, x1) : beyond(panel.axes[1]))
            append!(mark.y, x1 == x2 ? beyond(panel.axes[2]) : y1 .+ (y2 - y1) / (x2 - x1) * (mark.x .- x1))
        elseif mark isa Area || s[:seriestype] in (:hline, :vline, :sticks) && is_visible(mark.stroke)
            bound!(mark.x, panel.axes[1]), bound!(mark.y, panel.axes[2])
        end
    end
end

const NAMED_PLACES = Dict(
    :topleft => (0.1, 0.9), :top => (0.5, 0.9), :topcenter => (0.5, 0.9), :topright => (0.9, 0.9), :left => (0.1, 0.5),
    :center => (0.5, 0.5), :right => (0.9, 0.5), :bottomleft => (0.1, 0.1), :bottom => (0.5, 0.1),
    :bottomcenter => (0.5, 0.1), :bottomright => (0.9, 0.1),
)

function note_of(sp::Subplot, place::Numbers, content)
    plain = Font(pointsize = sp[:annotationfontsize])
    parts = parts_of(content)
    (; str, font) = content isa PlotText ? content : text(parts[1], plain, parts[2:end]...)
    style = text_style(figure_of(sp), font.pointsize, something(font.color, sp[:annotationcolor]),
        something(font.family, sp.plot[:fontfamily]))
    across = font.halign === :left ? 0.0 : font.halign === :right ? 1.0 : 0.5
    return Note(place, label_of(str), style, across, font.valign === :top ? 0.0 : font.valign === :bottom ? 1.0 : 0.5,
        font.rotation)
end

function add_annotation!(panel::Panel, note::Tuple)
    sp = panel.subplot
    if length(note) == 2
        # A name, or fractions of the axes.
        along(axis, t) = unwarp(axis.is_log, (1 - t) * warp(axis.is_log, axis.low) + t * warp(axis.is_log, axis.high))
        shares = note[1] isa Symbol ? NAMED_PLACES[note[1]] : note[1]
        count, place = 1, Float64[along(axis, t) for (axis, t) in zip(panel.axes, shares)]
    else
        count = panel.is_3d ? 3 : 2
        place = Float64[coordinate(sp, LETTERS[i], note[i]) for i in 1:count]
    end
    push!(panel.notes, note_of(sp, place, length(note) == count + 1 ? note[end] : note[count+1:end]))
end

function add_series_annotations!(panel::Panel, s::Series)
    contents, styles... = parts_of(s[:series_annotations])
    letters = s[:z] isa Numbers ? LETTERS : is_horizontal(s) ? (:y, :x) : (:x, :y)
    for (i, content) in zip(eachindex(s[:y]), contents)
        place = Float64[s[letter][i] for letter in letters]
        push!(panel.notes, note_of(panel.subplot, place, isempty(styles) ? content : (content, styles...)))
    end
end

function finish!(panel::Panel)
    sp = panel.subplot
    for i in 1:(panel.is_3d ? 3 : 2)
        room = panel.is_3d ? 0.7height(panel.cell) : i == 1 ? width(panel.cell) : height(panel.cell)
        push!(panel.axes, resolve_axis(AxisAttributes(sp, LETTERS[i]), panel.limits[i], room))
    end
    for (s, layer) in zip(sp.series_list, panel.layers)
        is_simple = s[:seriestype] === :path && length(layer.marks) == 1
        is_simple || Core.opaque(bound_marks!)(panel, s, layer)
        s[:series_annotations] === nothing || Core.opaque(add_series_annotations!)(panel, s)
        panel.is_3d && !all(mark -> mark isa Surface || mark isa Line && mark.z !== nothing, layer.marks) &&
            throw(ArgumentError("a subplot cannot mix 2-D and 3-D series"))
    end
    for note in sp[:annotations]
        Core.opaque(add_annotation!)(panel, note)
    end
end

function Scene(p::Figure)
    size = p[:size]
    length(size) == 2 && size[1] >= 10 && size[2] >= 10 && isfinite(size[1] + size[2]) ||
        throw(ArgumentError("a plot's size is a width and a height of at least 10 pixels, not $(repr(size))"))
    scene = Scene(p, size[1], size[2], Panel[panel_of(sp) for sp in p.subplots])
    divide!(scene, p.layout, Box(0.0, heading_height(p), scene.width, scene.height))
    p[:link] === :none || Core.opaque(link_axes!)(scene.panels, p[:link])
    for panel in scene.panels
        panel.subplot.twin === nothing || Core.opaque(join_twins!)(panel, panel_for(scene, panel.subplot.twin))
    end
    foreach(finish!, scene.panels)
    fit_boxes!(scene)
    return scene
end

panel_for(scene::Scene, sp::Subplot) = scene.panels[findfirst(==(sp), scene.plot.subplots)]

function join_twins!(twin::Panel, original::Panel)
    twin.cell = original.cell
    share_limits!([twin, original], 1)
    twin.limits[1] = original.limits[1]
end
