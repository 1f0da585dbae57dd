# Drawing in pixels.

struct Canvas
    io::IOBuffer
    # Text becomes outlines of the bundled font, for a renderer that has no fonts.
    outlines_text::Bool
end

# The pieces are strings and numbers.
@noinline function emit!(canvas::Canvas, @nospecialize(pieces...))
    for i in 1:nfields(pieces)
        piece = getfield(pieces, i)
        write(canvas.io, piece isa Float64 ? hundredths(piece) : piece::String)
    end
end

hundredths(x::Float64) = string(round(100clamp(x, -1e6, 1e6)) / 100)

paint_attributes(name::String, c::Paint) = c.alpha == 0 ? " $name=\"none\"" :
    " $name=\"$(css(Paint(c.r, c.g, c.b, 1.0)))\"" * (c.alpha == 1 ? "" : " $name-opacity=\"$(hundredths(c.alpha))\"")

const DASHES = Dict(:dash => [5.0, 3.0], :dot => [1.0, 2.0], :dashdot => [5.0, 2.0, 1.0, 2.0],
    :dashdotdot => [5.0, 2.0, 1.0, 2.0, 1.0, 2.0])

function stroke_attributes(stroke::Stroke)
    is_visible(stroke) || return ""
    dashes = stroke.style === :solid ? "" :
        " stroke-dasharray=\"$(join(DASHES[stroke.style] * max(stroke.width, 1.5), ' '))\""
    return paint_attributes("stroke", stroke.color) * " stroke-width=\"$(hundredths(stroke.width))\"" * dashes
end

draw_path!(canvas::Canvas, data::String, fill::Paint, stroke::Stroke, extra::String = "") = isempty(data) ? nothing :
    emit!(canvas, "<path d=\"", data, "\"", paint_attributes("fill", fill), stroke_attributes(stroke), extra, "/>\n")

polyline(x::Numbers, y::Numbers, is_closed::Bool) =
    native(:graphics_polyline, String, copy(x).store, copy(y).store, is_closed)

const CRISP = " shape-rendering=\"crispEdges\""

function draw_rule!(canvas::Canvas, x1::Float64, y1::Float64, x2::Float64, y2::Float64, stroke::Stroke)
    draw_path!(canvas, "M$(hundredths(x1)) $(hundredths(y1))L$(hundredths(x2)) $(hundredths(y2))", CLEAR, stroke,
        x1 == x2 || y1 == y2 ? CRISP : "")
end

box_path(b::Box) =
    "M$(hundredths(b.left)) $(hundredths(b.top))H$(hundredths(b.right))V$(hundredths(b.bottom))H$(hundredths(b.left))Z"
draw_box!(canvas::Canvas, box::Box, fill::Paint, stroke::Stroke) =
    draw_path!(canvas, box_path(box), fill, stroke, CRISP)

# XML has no way to write most control characters.
xml_text(text::String) = escape_markup(map(c -> isvalid(c) && c >= ' ' && !('\ufffe' <= c <= '\uffff') ? c : ' ', text))

run_size(run::Run, size::Float64) = run.level == 0 ? size : SCRIPT_SCALE * size
run_shift(run::Run, size::Float64) = run.level == 0 ? 0.0 : run.level > 0 ? -0.4size : 0.2size

function draw_outlined!(canvas::Canvas, line::Label, size::Float64, across::Float64, y::Float64)
    outlines = [native(:graphics_text_outline, Tuple{String,Float64}, run.text, run_size(run, size)) for run in line]
    x = -across * sum(last, outlines; init = 0.0)
    for (run, (data, width)) in zip(line, outlines)
        emit!(canvas, "<path transform=\"translate(", x, " ", y + run_shift(run, size), ")\" d=\"", data, "\"/>")
        x += width
    end
end

function draw_text!(canvas::Canvas, line::Label, style::TextStyle, across::Float64, y::Float64)
    emit!(canvas, "<text xml:space=\"preserve\" y=\"", y, "\" font-size=\"", style.size, "\" font-family=\"",
        replace(xml_text(style.family), '"' => "&quot;"), "\" text-anchor=\"", across == 0 ? "start" :
        across == 1 ? "end" : "middle", "\">")
    shift = 0.0
    for run in line
        step = run_shift(run, style.size) - shift
        shift += step
        step == 0 ? emit!(canvas, xml_text(run.text)) :
            emit!(canvas, "<tspan dy=\"", step, "\" font-size=\"", run_size(run, style.size), "\">", xml_text(run.text),
            "</tspan>")
    end
    emit!(canvas, "</text>")
end

function draw_note!(canvas::Canvas, note::Note)
    x, y = note.place[1], note.place[2]
    (isempty(note.label) || !isfinite(x + y)) && return
    style = note.style
    turn = note.rotation == 0 ? "" : " rotate($(hundredths(-note.rotation)))"
    emit!(canvas, "<g transform=\"translate(", x, " ", y, ")", turn, "\"", paint_attributes("fill", style.color), ">")
    for (i, line) in enumerate(label_lines(note.label))
        baseline = ((i - 0.5) * LINE_HEIGHT + 0.35) * style.size - note.down * text_height(note.label, style.size)
        canvas.outlines_text ? draw_outlined!(canvas, line, style.size, note.across, baseline) :
            draw_text!(canvas, line, style, note.across, baseline)
    end
    emit!(canvas, "</g>\n")
end
