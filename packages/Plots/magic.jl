# Attributes that stand for several others, told apart by their values, as in `line = (:dash, 2, :red)`.

parts_of(@nospecialize(value)) = value isa Tuple ? value : (value,)

# An array of values stands for whatever its first does.
sample(@nospecialize(part)) = part isa AbstractArray && !isempty(part) ? first(part) : part

is_opacity(@nospecialize(x)) = x isa AbstractFloat && 0 < x < 1
is_paint(@nospecialize(x)) = is_scheme(x) || is_color(x)
is_off(@nospecialize(x)) = x === nothing || x === false || x === :none || x === :off
is_shape(@nospecialize(x)) = x isa Shape || x === :auto || x in MARKER_SHAPES || haskey(SHAPE_ALIASES, x)

unknown_part(name, part) = throw(ArgumentError("cannot use $(repr(part)) in `$name`"))

function line_part!(to::KW, @nospecialize(part))
    x = sample(part)
    is_off(x) && return to[:linewidth] = 0
    x === true && return
    x === :arrow && return to[:arrow] = true
    key = x isa Arrow ? :arrow : x === :auto || x in LINE_STYLES ? :linestyle : haskey(SERIES_TYPES, x) ? :seriestype :
        is_paint(x) ? :linecolor : is_opacity(x) ? :linealpha : x isa Real ? :linewidth : unknown_part(:line, part)
    to[key] = part
end

function marker_part!(to::KW, @nospecialize(part))
    x = sample(part)
    is_off(x) && return to[:markershape] = :none
    get!(to, :markershape, :circle)
    x === true && return
    x isa Outline && return foreach(detail -> outline_part!(to, detail), x.parts)
    key = is_shape(x) ? :markershape : is_paint(x) ? :markercolor : is_opacity(part) ? :markeralpha :
        x isa Real ? :markersize : unknown_part(:marker, part)
    to[key] = part
end

function outline_part!(to::KW, @nospecialize(part))
    x = sample(part)
    key = x in LINE_STYLES ? :markerstrokestyle : is_paint(x) ? :markerstrokecolor :
        is_opacity(x) ? :markerstrokealpha :
        x isa Real ? :markerstrokewidth : unknown_part(:stroke, part)
    to[key] = part
end

function fill_part!(to::KW, @nospecialize(part))
    is_off(part) && return to[:fillrange] = nothing
    key = is_paint(sample(part)) ? :fillcolor : is_opacity(part) ? :fillalpha : :fillrange
    to[key] = part === true ? 0 : part
end

function axis_part!(to::KW, letter::Symbol, @nospecialize(part))
    set(name, value) = to[Symbol(letter, name)] = value
    part isa Font && return font_parts!(to, Symbol(letter, :tickfontsize), Symbol(letter, :tickfontcolor), part)
    part === nothing && return set(:ticks, nothing)
    (is_off(part) || part === true) && return set(:showaxis, part === true)
    part in (:flip, :invert, :inverted) && return set(:flip, true)
    name = part isa Symbol ? :scale : part isa AbstractString ? :guide : part isa Tuple{Real,Real} ? :lims :
        part isa Union{Tuple,AbstractVector} ? :ticks : part isa Real ? :rotation : part isa Function ? :formatter :
        unknown_part(:axis, part)
    set(name, part)
end

function grid_parts!(to::KW, letter::Symbol, parts::Tuple)
    for part in parts
        name, value =
            is_off(part) || part === :hide ? (:grid, false) : part in (true, :on, :all, :show) ? (:grid, true) :
            part in (:x, :y, :z, :xy, :xz, :yz) ? (:grid, occursin(string(letter), string(part))) :
            part in LINE_STYLES ? (:gridstyle, part) : is_color(part) ? (:foreground_color_grid, part) :
            is_opacity(part) ? (:gridalpha, part) : part isa Real ? (:gridlinewidth, part) : unknown_part(:grid, part)
        to[Symbol(letter, name)] = value
    end
end

function font_parts!(to::KW, size_key::Symbol, color_key::Symbol, @nospecialize(value))
    parts = parts_of(value)
    f = font(parts...)
    any(part -> part isa Union{Font,Integer}, parts) && (to[size_key] = f.pointsize)
    f.color === nothing || (to[color_key] = f.color)
    f.family === nothing || (to[:fontfamily] = f.family)
end

# Each takes the attributes and the value.
const EXPANSIONS = Dict{Symbol,Any}(
    :line => (to, value) -> foreach(part -> line_part!(to, part), parts_of(value)),
    :marker => (to, value) -> foreach(part -> marker_part!(to, part), parts_of(value)),
    :fill => (to, value) -> foreach(part -> fill_part!(to, part), parts_of(value)),
    :margin => (to, value) -> foreach(side -> to[Symbol(side, :_margin)] = value, (:left, :right, :top, :bottom)),
    :titlefont => (to, value) -> font_parts!(to, :titlefontsize, :titlefontcolor, value),
    :plot_titlefont => (to, value) -> font_parts!(to, :plot_titlefontsize, :plot_titlefontcolor, value),
    :legend_font => (to, value) -> font_parts!(to, :legend_font_pointsize, :legend_font_color, value),
    :polar => (to, value) -> to[:projection] = value ? :polar : :none,
)

for letter in LETTERS
    EXPANSIONS[Symbol(letter, :axis)] = (to, value) -> foreach(part -> axis_part!(to, letter, part), parts_of(value))
    EXPANSIONS[Symbol(letter, :grid)] = (to, value) -> grid_parts!(to, letter, parts_of(value))
    for name in (:guidefont, :tickfont)
        EXPANSIONS[Symbol(letter, name)] =
            (to, value) -> font_parts!(to, Symbol(letter, name, :size), Symbol(letter, name, :color), value)
    end
end

is_for_every_axis(key::Symbol) = haskey(AXIS_DEFAULTS, key) || key === :axis || key === :guidefont || key === :tickfont

function assign!(to::KW, key::Symbol, @nospecialize(value))
    expansion = get(EXPANSIONS, key, nothing)
    expansion === nothing ? (to[key] = value) : expansion(to, value)
    return nothing
end

# Attributes under their own names. The particular overrides the general, whatever the order.
function normalized(given::KW)
    result = KW()
    for pass in 1:3, (name, value) in given
        key = canonical(name)
        pass == (is_for_every_axis(key) ? 1 : haskey(EXPANSIONS, key) ? 2 : 3) || continue
        if pass == 1
            for letter in LETTERS
                assign!(result, Symbol(letter, key), value)
            end
        else
            assign!(result, key, value)
        end
    end
    return result
end
