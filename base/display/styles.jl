# Colours and styles, as ANSI escapes.

const BASIC_COLORS = (:black, :red, :green, :yellow, :blue, :magenta, :cyan, :white)
const LIGHT_COLORS = (
    :light_black, :light_red, :light_green, :light_yellow, :light_blue, :light_magenta, :light_cyan, :light_white,
)
# Each style with the codes that start and end it.
const TEXT_STYLES = (
    (:bold, 1, 22), (:italic, 3, 23), (:underline, 4, 24), (:blink, 5, 25), (:reverse, 7, 27), (:hidden, 8, 28),
)

ansi_escape(code) = "\e[$(code)m"

color_escapes(color::Int) = (0 <= color <= 255 ? ansi_escape("38;5;$color") : ansi_escape(39), ansi_escape(39))

function color_escapes(color::Symbol)
    color === :nothing && return ("", "")
    color === :normal && return (ansi_escape(0), "")
    color === :default && return (ansi_escape(39), "")
    for (style, on, off) in TEXT_STYLES
        color === style && return (ansi_escape(on), ansi_escape(off))
    end
    i = findfirst(==(color), BASIC_COLORS)
    j = findfirst(==(color), LIGHT_COLORS)
    return (ansi_escape(i !== nothing ? 29 + i : j !== nothing ? 89 + j : 39), ansi_escape(39))
end

struct TextColors end
getindex(::TextColors, color::Union{Int,Symbol}) = color_escapes(color)[1]
const text_colors = TextColors()

error_color() = :light_red
warn_color() = :yellow
info_color() = :cyan

@cold function put_styled(io, text::String, color, styles::NTuple{6,Bool})
    start, stop = color_escapes(color)
    for (wanted, (style, on, off)) in zip(styles, TEXT_STYLES)
        wanted && color !== style || continue
        start = start * ansi_escape(on)
        # Italics end after bold, but before the colour.
        stop = style === :italic && styles[1] ? replace(stop, "\e[22m" => "\e[22m\e[23m") : ansi_escape(off) * stop
    end
    for (i, line) in enumerate(split(text, '\n'))
        put(io, i > 1 ? "\n" : "", isempty(line) ? "" : start * line * stop)
    end
end

function with_output_color(@nospecialize(f::Function), color::Union{Int,Symbol}, @nospecialize(io::IO),
                           @nospecialize(args...); bold::Bool = false, italic::Bool = false, underline::Bool = false,
                           blink::Bool = false, reverse::Bool = false, hidden::Bool = false)
    io_flag(io, :color) || return (@lazily f(io, args...); nothing)
    @lazily put_styled(io, written(f, io, args...), color, (bold, italic, underline, blink, reverse, hidden))
    return nothing
end

function printstyled(@nospecialize(io::IO), @nospecialize(parts...); bold::Bool = false, italic::Bool = false,
                     underline::Bool = false, blink::Bool = false, reverse::Bool = false, hidden::Bool = false,
                     color::Union{Int,Symbol} = :normal)
    with_output_color(put, color, io, parts...; bold, italic, underline, blink, reverse, hidden)
end

printstyled(@nospecialize(parts...); style...) = printstyled(stdout, parts...; style...)
