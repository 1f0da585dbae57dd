const Paint = RGBA{Float64}
const CLEAR = Paint(0.0, 0.0, 0.0, 0.0)

plot_color(c::Colorant) = convert(Paint, c)
plot_color(name::Union{Symbol,AbstractString}) = name === :none ? CLEAR : plot_color(parse(Colorant, name))
plot_color(c::Nothing) = CLEAR
plot_color(c) = c === false ? CLEAR : throw(ArgumentError("$(repr(c)) is not a color"))
plot_color(c, opacity) = opacity === nothing ? plot_color(c) : with_opacity(plot_color(c), opacity)

with_opacity(c::Paint, opacity::Real) = c.alpha == 0 ? c : Paint(c.r, c.g, c.b, clamp(opacity, 0, 1))

level(part::Float64) = round(Int, 255clamp(part, 0.0, 1.0))

function css(c::Paint)
    rgb = string(level(c.r), ',', level(c.g), ',', level(c.b))
    return c.alpha == 1 ? "rgb($rgb)" : "rgba($rgb,$(level(c.alpha) * 1000 ÷ 255 / 1000))"
end

struct ColorPalette <: AbstractVector{Paint}
    colors::Vector{Paint}
end

Base.size(p::ColorPalette) = size(p.colors)
Base.getindex(p::ColorPalette, i::Int) = p.colors[i]

# `values` rise from 0 to 1. One that is repeated makes a sharp edge.
struct ColorGradient
    colors::Vector{Paint}
    values::Vector{Float64}
end

function Base.get(gradient::ColorGradient, x::Real)
    isnan(x) && return CLEAR
    (; colors, values) = gradient
    i = clamp(searchsortedlast(values, x), 1, length(values) - 1)
    t = clamp((x - values[i]) / (values[i+1] - values[i]), 0.0, 1.0)
    a, b = colors[i], colors[i+1]
    mix(from, to) = from + t * (to - from)
    return Paint(mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.alpha, b.alpha))
end

Base.get(gradient::ColorGradient, x::Real, (low, high)::Tuple) = get(gradient, (x - low) / (high - low))
Base.get(gradient::ColorGradient, xs::AbstractArray, limits...) = map(x -> get(gradient, x, limits...), xs)
Base.getindex(gradient::ColorGradient, x::Union{AbstractFloat,AbstractArray{<:AbstractFloat}}) = get(gradient, x)
Base.getindex(gradient::ColorGradient, i::Union{Integer,AbstractArray{<:Integer}}) = gradient.colors[i]
Base.length(gradient::ColorGradient) = length(gradient.colors)
Base.lastindex(gradient::ColorGradient) = length(gradient)
Base.reverse(gradient::ColorGradient) = ColorGradient(reverse(gradient.colors), 1 .- reverse(gradient.values))

const SCHEME_ALIASES =
    Dict(:auto => :default, :greys => :grays, :wong => :okabe_ito, :Set1_9 => :Set1, :Dark2_8 => :Dark2)

is_scheme(@nospecialize(c)) =
    c isa ColorGradient || c isa Symbol && Colors.table_entry(schemes(), String(c)) !== nothing

function scheme_colors(name::Symbol)
    digits = Colors.table_entry(schemes(), String(get(SCHEME_ALIASES, name, name)))
    digits === nothing && throw(ArgumentError("unknown color scheme :$name"))
    return Paint[plot_color("#" * digits[i:i+5]) for i in 1:6:length(digits)]
end

scheme_colors(colors::Union{ColorGradient,ColorPalette}) = colors.colors
scheme_colors(colors::Union{AbstractArray,Tuple}) = Paint[plot_color(colors[i]) for i in eachindex(colors)]

fractions(n::Int) = Float64[(i - 1) / max(n - 1, 1) for i in 1:n]

function cgrad(scheme = :inferno, values = nothing; categorical = false, rev = false, alpha = nothing, scale = nothing)
    colors = Paint[plot_color(c, alpha) for c in scheme_colors(scheme === :default ? :inferno : scheme)]
    isempty(colors) && throw(ArgumentError("a gradient needs a color"))
    length(colors) == 1 && push!(colors, colors[1])
    rev && reverse!(colors)
    smooth = ColorGradient(colors, fractions(length(colors)))
    scheme isa ColorGradient && !rev && (smooth = ColorGradient(colors, scheme.values))
    values === nothing && scale === nothing && categorical !== true && return smooth
    count = values isa Integer ? Int(values) : length(colors)
    stops = values isa AbstractVector ? sort!(unique(Float64[0; values; 1])) : fractions(count + (categorical === true))
    scale === nothing || (stops = map(stop_warp(scale), stops))
    categorical === true || return ColorGradient(get(smooth, fractions(length(stops))), stops)
    return ColorGradient(repeat(get(smooth, fractions(length(stops) - 1)), inner = 2),
        repeat(stops, inner = 2)[2:end-1])
end

function stop_warp(scale::Symbol)
    scale in (:log, :log10) && return x -> log10(1 + 9x)
    scale in (:exp, :exp10) && return x -> (10^x - 1) / 9
    throw(ArgumentError("unknown scale :$scale for a gradient"))
end

palette(scheme; rev = false, alpha = nothing) =
    ColorPalette(Paint[plot_color(c, alpha) for c in (rev ? reverse : identity)(scheme_colors(scheme))])
palette(scheme, n::Integer; kw...) = ColorPalette(get(cgrad(palette(scheme; kw...)), fractions(Int(n))))

const DEFAULT_COLORS = scheme_colors(:default)
