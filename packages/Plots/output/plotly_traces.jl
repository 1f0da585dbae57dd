# Marks as Plotly traces.

# Plotly reads a few HTML tags in any text, so users' text is escaped.
function markup(label::Label)
    result = ""
    for run in label
        text = run.text == "\n" ? "<br>" : escape_markup(run.text)
        result *= run.level == 0 ? text : run.level > 0 ? "<sup>$text</sup>" : "<sub>$text</sub>"
    end
    return result
end

const PLOTLY_SYMBOLS = Dict{Symbol,String}(
    :circle => "circle", :rect => "square", :diamond => "diamond", :hexagon => "hexagon", :cross => "cross",
    :xcross => "x",
    :utriangle => "triangle-up", :dtriangle => "triangle-down", :rtriangle => "triangle-right",
    :ltriangle => "triangle-left",
    :pentagon => "pentagon", :heptagon => "octagon", :octagon => "octagon", :star4 => "star-diamond", :star5 => "star",
    :star6 => "hexagram", :star7 => "hexagram", :star8 => "hexagram", :vline => "line-ns-open",
    :hline => "line-ew-open",
    :+ => "cross-thin-open", :x => "x-thin-open",
)
const SYMBOLS_IN_3D = ("circle", "square", "diamond", "cross", "x")

# Beyond this many markers, a browser draws faster with WebGL.
const MOST_SVG_MARKERS = 20_000

plotly_line(stroke::Stroke) = @object(color = css(stroke.color), width = stroke.width,
    dash = stroke.style === :dashdotdot ? "longdashdot" : stroke.style)
plotly_outline(stroke::Stroke) = @object(color = css(stroke.color), width = stroke.width)

# One value for all points, or one for each.
per_point(f, values::Vector, count::Int) =
    length(values) == 1 ? f(values[1]) : Any[f(values[mod1(i, end)]) for i in 1:count]

function plotly_markers(markers::Markers, count::Int, is_3d::Bool)
    symbol(shape) = (name = get(PLOTLY_SYMBOLS, shape, "circle"); is_3d && !(name in SYMBOLS_IN_3D) ? "circle" : name)
    return @object(symbol = per_point(symbol, markers.shapes, count), color = per_point(css, markers.fills, count),
        size = per_point(radius -> (is_3d ? 1.2 : 2.0) * radius, markers.radii, count),
        line = plotly_outline(markers.stroke), opacity = 1)
end

function traces(line::Line)
    has_line, markers, z = is_visible(line.stroke), line.markers, line.z
    mode = markers === nothing ? "lines" : has_line ? "lines+markers" : "markers"
    type = z !== nothing ? "scatter3d" : markers !== nothing && length(line.x) > MOST_SVG_MARKERS ? "scattergl" :
        "scatter"
    trace = @object(type = type, mode = mode, x = line.x, y = line.y, line = plotly_line(line.stroke))
    z === nothing || (trace[:z] = z; trace[:line][:width] *= 2)
    markers === nothing || (trace[:marker] = Core.opaque(plotly_markers)(markers, length(line.x), z !== nothing))
    return line.arrows === :none ? Object[trace] : Object[Core.opaque(arrowheads)(line), trace]
end

# Each is a marker that points away from an unseen one before it.
function arrowheads(line::Line)
    tips, color = arrow_tips(line), css(line.stroke.color)
    pick(v) = Float64[v[i] for (tip, before) in tips for i in (before, tip)]
    trace = @object(type = "scatter", mode = "markers", x = pick(line.x), y = pick(line.y), hoverinfo = "skip")
    sizes = repeat([0.0, arrow_length(line.stroke)], length(tips))
    trace[:marker] = @object(symbol = "arrow", angleref = "previous", size = sizes, color = color, opacity = 1,
        line = @object(width = 0))
    line.z === nothing && return trace
    return merge(trace, @object(type = "scatter3d", z = pick(line.z),
        marker = @object(size = sizes / 2, color = color, symbol = "diamond")))
end

function traces(area::Area)
    closed(v) = Float64[x for run in unbroken_runs(area.x, area.y) for x in [v[run]; v[run[1]]; NaN]][1:end-1]
    return Object[@object(type = "scatter", mode = "lines", x = closed(area.x), y = closed(area.y), fill = "toself",
        fillcolor = css(area.fill), line = plotly_line(area.stroke))]
end

function traces(bars::Bars)
    marker = @object(color = per_point(css, bars.fills, length(bars.tips)), line = plotly_outline(bars.stroke))
    trace = @object(type = "bar", orientation = bars.is_horizontal ? "h" : "v", width = bars.widths, marker = marker)
    trace[bars.is_horizontal ? :y : :x], trace[bars.is_horizontal ? :x : :y] = bars.centers, bars.tips - bars.bases
    all(iszero, bars.bases) || (trace[:base] = bars.bases)
    return Object[trace]
end

plotly_scale(gradient::ColorGradient) = Any[Any[value, css(c)] for (value, c) in zip(gradient.values, gradient.colors)]

field_trace(type::String, m::Union{Heatmap,Contours}, gradient::ColorGradient) =
    @object(type = type, x = m.x, y = m.y, z = m.z, colorscale = plotly_scale(gradient), showscale = false)

traces(m::Heatmap) =
    Object[merge!(field_trace("heatmap", m, m.scale.gradient), @object(zmin = m.scale.low, zmax = m.scale.high))]

function traces(m::Picture)
    rows = Any[Numbers[[level(c.r), level(c.g), level(c.b), c.alpha] for c in row] for row in eachrow(m.colors)]
    return Object[@object(type = "image", colormodel = "rgba", x0 = 1, y0 = 1, z = rows)]
end

function traces(m::Contours)
    steps = diff(m.levels)
    # Plotly's own levels are evenly spaced.
    if isempty(steps) || !all(≈(steps[1]), steps)
        marks, labels = traced(m)
        notes = @object(type = "scatter", mode = "text", x = [place[1] for (place, _) in labels],
            y = [place[2] for (place, _) in labels], text = [markup(label) for (_, label) in labels])
        return Object[notes; (only(traces(mark)) for mark in marks)...]
    end
    # Plotly spreads a contour's colours evenly over its lines or bands.
    trace = field_trace("contour", m, cgrad(m.is_filled ? band_colors(m) : scaled_paints(m.scale, m.levels)))
    trace[:contours] = @object(start = m.levels[1], size = steps[1], showlabels = m.is_labelled, labelformat = ".3~g",
        coloring = m.is_filled ? "fill" : "lines")
    trace[:contours][:end], trace[:line] = m.levels[end] + steps[1] / 100, plotly_line(m.stroke)
    return Object[trace]
end

function traces(m::Surface)
    trace = @object(type = "surface", x = m.x, y = m.y, z = m.z, cmin = m.scale.low, cmax = m.scale.high,
        showscale = false,
        colorscale = plotly_scale(m.scale.gradient), opacity = m.scale.gradient.colors[1].alpha)
    m.shades === m.z || (trace[:surfacecolor] = m.shades)
    return Object[trace]
end

# An unseen point carries the colour bar, whatever it is the key to.
function colorbar_trace(scene::Scene, panel::Panel)
    box, scale, axis = colorbar_box(panel), panel.colorbar, panel.axes[2]
    ticks = colorbar_ticks(scale)
    title = @object(text = markup(label_of(panel.subplot[:colorbar_title])), side = "right",
        font = plotly_font(guide_style(axis)))
    bar = @object(x = box.left / scene.width, y = 1 - box.top / scene.height, xanchor = "left", yanchor = "top",
        xpad = 0, ypad = 0,
        len = height(box), lenmode = "pixels", thickness = COLORBAR_WIDTH, outlinewidth = 0, tickvals = ticks,
        ticktext = map(markup, number_labels(ticks)), tickfont = plotly_font(tick_style(axis)), title = title)
    marker = @object(color = [scale.low], cmin = scale.low, cmax = scale.high,
        colorscale = plotly_scale(scale.gradient),
        showscale = true, colorbar = bar)
    trace = @object(type = panel.is_3d ? "scatter3d" : "scatter", mode = "markers", x = [NaN], y = [NaN],
        marker = marker,
        hoverinfo = "skip", showlegend = false)
    panel.is_3d && (trace[:z] = [NaN])
    return trace
end

function set_hover!(trace::Object, hover)
    hover isa Bool && return trace[:hoverinfo] = hover ? "all" : "skip"
    text = hover isa AbstractArray ? String[markup(label_of(one)) for one in vec(hover)] : markup(label_of(hover))
    trace[:hoverinfo] = "text"
    # A polygon shows its `text` when the pointer is over its fill.
    trace[haskey(trace, :fill) ? :text : :hovertext] = text
end

# `suffix` tells this panel's axes and legend from the others'.
function panel_traces(scene::Scene, panel::Panel, suffix::String)
    result = Object[]
    has_legend = !is_off(panel.subplot[:legend_position])
    for (i, layer) in enumerate(panel.layers)
        isempty(layer.marks) && continue
        groups = Vector{Object}[Core.opaque(traces)(mark) for mark in layer.marks]
        for group in groups, trace in group
            trace[:name], trace[:legendgroup], trace[:showlegend] = markup(layer.label), "$suffix.$i", false
            push!(result, trace)
        end
        key = groups[layer.key][end]
        key[:showlegend], key[:legend] = has_legend && !isempty(layer.label), "legend" * suffix
        layer.hover === nothing || Core.opaque(set_hover!)(key, layer.hover)
    end
    panel.colorbar === nothing || push!(result, Core.opaque(colorbar_trace)(scene, panel))
    for trace in result
        panel.is_3d ? (trace[:scene] = "scene" * suffix) : (trace[:xaxis] = "x" * suffix; trace[:yaxis] = "y" * suffix)
    end
    return result
end
