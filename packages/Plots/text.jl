const Label = Vector{Run}

const SCRIPT_SCALE = 0.7
const LINE_HEIGHT = 1.3

label_of(::Nothing) = Run[]
label_of(text::LaTeXString) = latex_runs(text.s)
label_of(label::Label) = label
label_of(x) = label_of(String(string(x)))

function label_of(text::String)
    runs = Run[]
    isempty(text) && return runs
    # Joining a LaTeXString to other text gives a plain string, which is still meant as LaTeX.
    '$' in text && occursin(r"\$[^$]*[\\^_][^$]*\$|^\$[^$]+\$$", text) && return latex_runs(text)
    for line in split(text, '\n')
        push!(runs, Run(line, 0), Run("\n", 0))
    end
    pop!(runs)
    return runs
end

function label_lines(label::Label)
    lines = Label[Run[]]
    for run in label
        run.text == "\n" ? push!(lines, Run[]) : push!(lines[end], run)
    end
    return lines
end

# In ems. It is an estimate, as a browser may lack our font.
character_width(c::Char) =
    c in " .,:;'|!()[]-/ijlftrI" ? 0.35 : c in "mwMW%" ? 0.95 : isascii(c) ? 0.64 : 0.7textwidth(c)

function text_width(label::Label, size::Float64)
    widest = width = 0.0
    for run in label, c in run.text
        width = c == '\n' ? 0.0 : width + character_width(c) * (run.level == 0 ? 1.0 : SCRIPT_SCALE)
        widest = max(widest, width)
    end
    return widest * size
end

text_height(label::Label, size::Float64) = isempty(label) ? 0.0 : length(label_lines(label)) * LINE_HEIGHT * size

escape_markup(text::String) =
    any(c -> c == '&' || c == '<' || c == '>', text) ? replace(text, '&' => "&amp;", '<' => "&lt;", '>' => "&gt;") :
    text

# What is `nothing` is taken from the subplot.
Base.@kwdef mutable struct Font
    family::Union{Nothing,String} = nothing
    pointsize::Float64 = 14.0
    halign::Symbol = :hcenter
    valign::Symbol = :vcenter
    rotation::Float64 = 0.0
    color::Any = nothing
end

function font(args...; kw...)
    f = Font()
    for arg in args
        if arg isa Font
            foreach(name -> setfield!(f, name, getfield(arg, name)), fieldnames(Font))
        elseif arg === :center
            f.halign, f.valign = :hcenter, :vcenter
        elseif arg in (:left, :hcenter, :right)
            f.halign = arg
        elseif arg in (:top, :vcenter, :bottom)
            f.valign = arg
        elseif arg isa Real
            arg isa Integer ? (f.pointsize = arg) : (f.rotation = arg)
        elseif is_color(arg)
            f.color = arg
        else
            f.family = string(arg)
        end
    end
    foreach(((name, value),) -> setproperty!(f, name, value), kw)
    return f
end

is_color(@nospecialize(x)) =
    x isa Colorant || x isa Union{Symbol,AbstractString} && Colors.find_color(string(x)) !== nothing

struct PlotText
    str::Any
    font::Font
end

text(content, args...; kw...) = PlotText(content, font(args...; kw...))
text(t::PlotText, args...; kw...) = PlotText(t.str, font(t.font, args...; kw...))
label_of(t::PlotText) = label_of(t.str)
Base.broadcastable(x::Union{Font,PlotText}) = Ref(x)
