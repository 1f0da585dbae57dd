# From a series' attributes to colours, strokes and markers.

# What the series of one subplot share.
struct Context
    subplot::Subplot
    colors::Vector{Paint}
    foreground::Paint
    color_limits::Extent
end

function color_values(s::Series)
    for key in (:marker_z, :line_z, :fill_z)
        s[key] === nothing || return Core.opaque(point_values)(s, s[key])
    end
    return s[:seriestype] in (:heatmap, :contour, :surface) ? s[:z] : nothing
end

# An attribute that has a number for each point, which may be a function of the point.
point_values(::Series, values::AbstractArray) =
    map(v -> ismissing(v) ? NaN : Float64(v), collect(values)) |> Array{Float64}
point_values(::Series, value::Real) = Float64[value]

function point_values(s::Series, f::Function)
    x, y, z = s[:x], s[:y], s[:z]
    z isa Matrix && return Float64[f(a, b) for b in y, a in x]
    return Float64.(z !== nothing ? f.(x, y, z) : applicable(f, 0.0, 0.0) ? f.(x, y) : f.(x))
end

for_each_point(s::Series, values, n::Int) = (given = point_values(s, values); Float64[given[mod1(i, end)] for i in 1:n])

is_unset(@nospecialize(color)) = color === :auto || color === :match
color_setting(s::Series, key::Symbol) = is_unset(s[key]) ? s[:seriescolor] : s[key]
opacity_setting(s::Series, key::Symbol) = s[key] === nothing ? s[:seriesalpha] : s[key]

function color_scale(context::Context, s::Series, color_key::Symbol, alpha_key::Symbol)
    color = color_setting(s, color_key)
    scheme = is_unset(color) ? :inferno : color isa Integer ? [cycled(context.colors, color)] :
        is_scheme(color) || color isa AbstractArray || color isa Symbol && !is_color(color) ? color : [color]
    return ColorScale(cgrad(scheme; alpha = opacity_setting(s, alpha_key)), context.color_limits...)
end

function color_scale(context::Context, s::Series)
    s[:marker_z] === nothing || return color_scale(context, s, :markercolor, :markeralpha)
    is_line = s[:line_z] !== nothing || s[:seriestype] === :contour && s[:fillrange] === nothing
    return is_line ? color_scale(context, s, :linecolor, :linealpha) : color_scale(context, s, :fillcolor, :fillalpha)
end

function paint(context::Context, s::Series, @nospecialize(color), @nospecialize(opacity))::Paint
    is_unset(color) && (color = s[:series_index])
    plain = color isa Integer && !(color isa Bool) ? context.colors[mod1(color, end)] :
        is_scheme(color) ? get(cgrad(color), 0.5) : plot_color(color)
    return opacity === nothing ? plain : with_opacity(plain, opacity)
end

# One colour, or one for each point.
function paints(context::Context, s::Series, color_key::Symbol, alpha_key::Symbol, z_key::Symbol)::Vector{Paint}
    color, opacity = color_setting(s, color_key), opacity_setting(s, alpha_key)
    s[z_key] === nothing ||
        return Core.opaque(scaled_paints)(color_scale(context, s, color_key, alpha_key), point_values(s, s[z_key]))
    count = max(color isa AbstractVector ? length(color) : 1, opacity isa AbstractVector ? length(opacity) : 1)
    return Paint[paint(context, s, cycled(color, i), cycled(opacity, i)) for i in 1:count]
end

scaled_paints(scale::ColorScale, values::Array{Float64}) = Paint[color_at(scale, values[i]) for i in eachindex(values)]

line_paints(context::Context, s::Series) = paints(context, s, :linecolor, :linealpha, :line_z)
fill_paints(context::Context, s::Series) = paints(context, s, :fillcolor, :fillalpha, :fill_z)

function line_stroke(s::Series, color::Paint, i::Int = 1)
    width = s[:linewidth] === :auto ? 1.0 : Float64(cycled(s[:linewidth], i))
    return s[:linestyle] === :none ? NO_STROKE : Stroke(color, width, s[:linestyle])
end

function outline_stroke(context::Context, s::Series)
    color = s[:linecolor] === :auto ? context.foreground : color_setting(s, :linecolor)
    return line_stroke(s, paint(context, s, cycled(color, 1), cycled(opacity_setting(s, :linealpha), 1)))
end

function marker_stroke(context::Context, s::Series)
    color = s[:markerstrokecolor] === :match ? context.foreground : color_setting(s, :markerstrokecolor)
    opacity = s[:markerstrokealpha] === nothing ? opacity_setting(s, :markeralpha) : s[:markerstrokealpha]
    return Stroke(paint(context, s, cycled(color, 1), cycled(opacity, 1)), Float64(cycled(s[:markerstrokewidth], 1)),
        :solid)
end

function markers_of(context::Context, s::Series)
    shape = s[:markershape]
    shape === :none && return nothing
    fills = paints(context, s, :markercolor, :markeralpha, :marker_z)
    return Markers(shape isa AbstractVector ? Any[shape...] : Any[shape], point_values(s, s[:markersize]), fills,
        marker_stroke(context, s))
end

function arrows_of(s::Series)
    setting = s[:arrow]
    return setting isa Arrow ? setting.side : is_off(setting) ? :none : setting in (:tail, :both) ? setting : :head
end
