# A scene as a Plotly figure. The scene has placed everything, so the figure has no margins of its own.

plotly_font(style::TextStyle) = @object(size = style.size, color = css(style.color), family = style.family)

x_anchor(across::Float64) = across == 0 ? "left" : across == 1 ? "right" : "center"
y_anchor(down::Float64) = down == 0 ? "top" : down == 1 ? "bottom" : "middle"

x_domain(scene::Scene, box::Box) = [box.left / scene.width, box.right / scene.width]
y_domain(scene::Scene, box::Box) = [1 - box.bottom / scene.height, 1 - box.top / scene.height]

function plotly_axis(axis::Axis)
    sp = axis.settings.subplot
    ink, style, grid = css(foreground(figure_of(sp))), frame_style(sp), grid_stroke(axis)
    low, high = warp(axis.is_log, axis.low), warp(axis.is_log, axis.high)
    direction = axis[:tick_direction]
    has_line = is_shown(axis) && (style === :axes || style === :box || style === :semi)
    result = @object(
        type = axis.is_log ? "log" : haskey(sp.time_types, axis.settings.letter) ? "date" : "linear",
        range = axis[:flip]::Bool ? [high, low] : [low, high], tickfont = plotly_font(tick_style(axis)),
        title = @object(text = markup(guide_of(axis)), font = plotly_font(guide_style(axis))),
        showgrid = axis[:grid]::Bool && style !== :none, gridcolor = css(grid.color), gridwidth = grid.width,
        zeroline = style === :origin || style === :zerolines, zerolinecolor = ink, showline = has_line, linecolor = ink,
        mirror = style === :box || style === :semi, showticklabels = is_shown(axis) && !isempty(axis.ticks),
        tickcolor = ink, ticklen = TICK_LENGTH,
        ticks = !has_line || direction === :none ? "" : direction === :out ? "outside" : "inside",
    )
    if axis.is_automatic && length(axis.ticks) > 1
        # This count makes Plotly choose the same ticks, until the user zooms.
        result[:nticks] = floor(abs(high - low) / (axis.ticks[2] - axis.ticks[1]) + 1.001)
        result[:tickmode], result[:exponentformat], result[:minexponent] = "auto", "power", 5
    else
        result[:tickvals], result[:ticktext] = axis.ticks, String[markup(label) for label in axis.labels]
    end
    return result
end

function flat_axis(axis::Axis, domain::Numbers, anchor::String, sides::NTuple{2,String})
    result = plotly_axis(axis)
    result[:domain], result[:anchor], result[:side] = domain, anchor, sides[1+axis[:mirror]::Bool]
    result[:tickangle], result[:ticklabelstandoff] = -Float64(axis[:rotation]), 3
    result[:griddash] = plotly_line(grid_stroke(axis))[:dash]
    (result[:title]::Object)[:standoff] = GAP
    if axis[:minorgrid] !== false || axis[:minorticks] !== false
        result[:minor] =
            @object(tickvals = Core.opaque(minor_ticks)(axis), showgrid = axis[:minorgrid], ticklen = TICK_LENGTH / 2,
            gridcolor = css(grid_stroke(axis, 0.5).color), ticks = axis[:minorticks] === false ? "" : result[:ticks])
    end
    return result
end

function plotly_note(note::Note)
    return @object(text = markup(note.label), font = plotly_font(note.style), showarrow = false, borderpad = 0,
        textangle = -note.rotation, xanchor = x_anchor(note.across), yanchor = y_anchor(note.down))
end

function placed_note(panel::Panel, note::Note)
    result = plotly_note(note)
    for (axis, value) in zip(panel.axes, note.place)
        result[axis.settings.letter] = warp(axis.is_log, value)
    end
    return result
end

function plotly_scene(scene::Scene, panel::Panel)
    azimuth, elevation = panel.subplot[:camera]
    distance = 2.05
    eye = @object(x = distance * sind(azimuth) * cosd(elevation), y = -distance * cosd(azimuth) * cosd(elevation),
        z = distance * sind(elevation))
    result = @object(domain = @object(x = x_domain(scene, panel.box), y = y_domain(scene, panel.box)),
        camera = @object(eye = eye, center = @object(x = 0, y = 0, z = -0.17)), aspectmode = "manual",
        aspectratio = Object(zip(LETTERS, proportions(panel))),
        annotations = Object[placed_note(panel, note) for note in panel.notes])
    for axis in panel.axes
        result[Symbol(axis.settings.letter, :axis)] =
            merge(plotly_axis(axis), @object(ticks = "", gridcolor = "rgb(205,205,205)"))
    end
    return result
end

function plotly_legend(scene::Scene, panel::Panel)
    sp = panel.subplot
    box, across, down = legend_box(panel)
    font = plotly_font(legend_style(sp))
    return @object(x = (box.left + across * width(box)) / scene.width,
        y = 1 - (box.top + down * height(box)) / scene.height,
        xanchor = x_anchor(across), yanchor = y_anchor(down), font = font, bgcolor = css(legend_fill(sp)),
        bordercolor = css(legend_border(sp)), borderwidth = 1, tracegroupgap = 0, traceorder = "normal",
        orientation = sp[:legend_column] == 1 ? "v" : "h",
        title = @object(text = markup(label_of(sp[:legend_title])), font = font))
end

suffix_of(scene::Scene, panel::Panel) = (i = findfirst(==(panel), scene.panels); i == 1 ? "" : string(i))

function add_flat_panel!(layout::Object, scene::Scene, panel::Panel, suffix::String)
    sp, xs, ys = panel.subplot, x_domain(scene, panel.box), y_domain(scene, panel.box)
    x = layout[Symbol("xaxis" * suffix)] = flat_axis(panel.axes[1], xs, "y" * suffix, ("bottom", "top"))
    y = layout[Symbol("yaxis" * suffix)] = flat_axis(panel.axes[2], ys, "x" * suffix, ("left", "right"))
    if sp.twin !== nothing
        under = suffix_of(scene, panel_for(scene, sp.twin))
        x[:overlaying], x[:matches], y[:overlaying] = "x" * under, "x" * under, "y" * under
    end
    inside_color(sp).alpha == 0 ||
        push!(layout[:shapes], @object(type = "rect", xref = "paper", yref = "paper", layer = "below",
        x0 = xs[1], x1 = xs[2], y0 = ys[1], y1 = ys[2], fillcolor = css(inside_color(sp)), line = @object(width = 0)))
    for note in panel.notes
        push!(layout[:annotations],
            merge(Core.opaque(placed_note)(panel, note)::Object, @object(xref = "x" * suffix, yref = "y" * suffix)))
    end
end

function plotly_figure(scene::Scene)
    data, notes = Object[], Object[]
    layout = @object(width = scene.width, height = scene.height,
        margin = @object(l = 0, r = 0, t = 0, b = 0, autoexpand = false),
        paper_bgcolor = css(background(scene.plot)), plot_bgcolor = css(CLEAR), barmode = "overlay",
        hovermode = "closest",
        showlegend = true, separators = ".", annotations = notes, shapes = Object[])
    for note in titles(scene)
        place = @object(xref = "paper", yref = "paper", x = note.place[1] / scene.width,
            y = 1 - note.place[2] / scene.height)
        push!(notes, merge!(plotly_note(note), place))
    end
    for panel in scene.panels
        suffix = suffix_of(scene, panel)
        append!(data, panel_traces(scene, panel, suffix))
        panel.is_3d ? (layout[Symbol("scene" * suffix)] = Core.opaque(plotly_scene)(scene, panel)) :
            add_flat_panel!(layout, scene, panel, suffix)
        isempty(legend_entries(panel)) || (layout[Symbol("legend" * suffix)] = plotly_legend(scene, panel))
        # Plotly draws only the axes that a trace uses.
        all(layer -> isempty(layer.marks), panel.layers) &&
            push!(data, @object(type = "scatter", x = Float64[], y = Float64[], xaxis = "x" * suffix,
            yaxis = "y" * suffix, showlegend = false))
    end
    return @object(data = data, layout = layout)
end
