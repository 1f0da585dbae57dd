# From a series to its marks.

# `per_point` is how many vertices each point of the series has become.
function add_line!(marks::Vector{Mark}, context::Context, s::Series, x::Numbers, y::Numbers, z, markers,
    per_point::Int = 1)
    colors = line_paints(context, s)
    if length(colors) > 1 || s[:linewidth] isa AbstractVector
        Core.opaque(add_segments!)(marks, s, x, y, z, colors, per_point)
        markers === nothing || push!(marks, Line(x, y, z, NO_STROKE, markers, :none))
    else
        push!(marks, Line(x, y, z, line_stroke(s, colors[1]), markers, arrows_of(s)))
    end
end

# A line whose colour or width varies is drawn as one mark for each look.
function add_segments!(marks::Vector{Mark}, s::Series, x::Numbers, y::Numbers, z, colors::Vector{Paint}, per_point::Int)
    rounded(part) = round(32part) / 32
    looks = Dict{Stroke,Vector{Int}}()
    for i in 1:length(x)-1
        isnan(x[i] + x[i+1]) && continue
        c = cycled(colors, cld(i, per_point))
        stroke = line_stroke(s, length(colors) > 64 ? mapc(rounded, c) : c, cld(i, per_point))
        indices = get!(Vector{Int}, looks, stroke)
        isempty(indices) ? push!(indices, i, i + 1) : indices[end] == i ? push!(indices, i + 1) :
            push!(indices, 0, i, i + 1)
    end
    for (stroke, indices) in looks
        pick(v) = v === nothing ? nothing : Float64[i == 0 ? NaN : v[i] for i in indices]
        push!(marks, Line(pick(x), pick(y), pick(z), stroke, nothing, per_point == 3 ? arrows_of(s) : :none))
    end
end

function band(x::Numbers, lower::Numbers, upper::Numbers, fill::Paint)
    xs, ys = Float64[], Float64[]
    for run in unbroken_runs(x, lower + upper)
        append!(xs, x[run], x[reverse(run)], NaN)
        append!(ys, upper[run], lower[reverse(run)], NaN)
    end
    return Area(xs, ys, fill, NO_STROKE)
end

# Ribbons and error bars are one size, or a pair for below and above.
function spreads(s::Series, setting, n::Int)
    setting isa AbstractVector{<:Tuple} && (setting = (first.(setting), last.(setting)))
    below, above = setting isa Tuple ? setting : (setting, setting)
    return for_each_point(s, below, n), for_each_point(s, above, n)
end

function add_fills!(marks::Vector{Mark}, context::Context, s::Series, x::Numbers, y::Numbers)
    s[:z] === nothing || throw(ArgumentError("ribbons and fills are not supported in three dimensions"))
    fill = fill_paints(context, s)[1]
    if s[:ribbon] !== nothing
        below, above = spreads(s, s[:ribbon], length(y))
        push!(marks,
            band(x, y - below, y + above, opacity_setting(s, :fillalpha) === nothing ? with_opacity(fill, 0.5) : fill))
    elseif s[:fillrange] isa Tuple
        push!(marks, band(x, spreads(s, s[:fillrange], length(y))..., fill))
    else
        push!(marks, band(x, for_each_point(s, s[:fillrange], length(y)), y, fill))
    end
end

# Separate segments, as one list with gaps.
segments(from::Numbers, to::Numbers) = Float64[v for i in eachindex(from) for v in (from[i], to[i], NaN)]

function add_error_bars!(marks::Vector{Mark}, context::Context, s::Series, letter::Symbol)
    below, above = spreads(s, s[Symbol(letter, :error)], length(s[:y]))
    ends = map(LETTERS) do other
        v = other === :x && s[:seriestype] === :bar ? bar_centers(s) : s[other]
        v === nothing ? nothing : other === letter ? segments(v - below, v + above) : segments(v, v)
    end
    stroke = marker_stroke(context, s)
    stroke = Stroke(stroke.color, max(stroke.width, 1.0), :solid)
    caps = Markers(Any[(letter === :x) != is_horizontal(s) ? :vline : :hline], [4.0], [stroke.color], stroke)
    push!(marks, Line(ends..., stroke, s[:z] === nothing ? caps : nothing, :none))
end

function add_path!(marks::Vector{Mark}, context::Context, s::Series)
    x, y = s[:x]::Numbers, s[:y]::Numbers
    s[:ribbon] === nothing && s[:fillrange] === nothing || Core.opaque(add_fills!)(marks, context, s, x, y)
    if s[:seriestype] in (:scatter, :scatter3d)
        push!(marks, Line(x, y, s[:z], NO_STROKE, markers_of(context, s), :none))
    else
        add_line!(marks, context, s, x, y, s[:z], markers_of(context, s))
    end
end

function add_points!(marks::Vector{Mark}, context::Context, s::Series)
    s[:markershape] === :none || push!(marks, Line(s[:x], s[:y], nothing, NO_STROKE, markers_of(context, s), :none))
end

function add_steps!(marks::Vector{Mark}, context::Context, s::Series)
    x, y, type = s[:x]::Numbers, s[:y]::Numbers, s[:seriestype]
    isempty(x) && return
    turns = type === :steppre ? x[1:end-1] : type === :steppost ? x[2:end] : midpoints(x)
    xs, ys = [x[1]; repeat(turns, inner = 2); x[end]], repeat(y, inner = 2)
    if s[:ribbon] !== nothing || s[:fillrange] !== nothing
        doubled(v) = v isa Tuple ? map(doubled, v) : v isa AbstractVector ? repeat(v, inner = 2) : v
        stepped = Series(merge(s.attributes, KW(:ribbon => doubled(s[:ribbon]), :fillrange => doubled(s[:fillrange]))))
        add_fills!(marks, context, stepped, xs, ys)
    end
    add_line!(marks, context, s, xs, ys, nothing, nothing, 2)
    add_points!(marks, context, s)
end

bases(s::Series) = for_each_point(s, something(s[:fillrange], 0), length(s[:y]))

function add_sticks!(marks::Vector{Mark}, context::Context, s::Series)
    add_line!(marks, context, s, segments(s[:x], s[:x]), segments(bases(s), s[:y]), nothing, nothing, 3)
    add_points!(marks, context, s)
end

function add_quiver!(marks::Vector{Mark}, context::Context, s::Series)
    field = s[:quiver]
    field === nothing && throw(ArgumentError("quiver needs the attribute `quiver = (u, v)`"))
    starts = Numbers[s[letter] for letter in LETTERS if s[letter] !== nothing]
    vectors = field isa Function ? map(field, starts...) : field
    parts = vectors isa Tuple ? vectors : Tuple(map(v -> v[i], vectors) for i in eachindex(starts))
    length(parts) == length(starts) || throw(DimensionMismatch("quiver needs a component for each coordinate"))
    ends = [segments(start, start + for_each_point(s, part, length(start))) for (start, part) in zip(starts, parts)]
    add_line!(marks, context, Series(merge(KW(:arrow => true), s.attributes)), ends[1], ends[2], get(ends, 3, nothing),
        nothing, 3)
end

bar_centers(s::Series) = length(s[:x]) > length(s[:y]) ? midpoints(s[:x]) : s[:x]

function add_bars!(marks::Vector{Mark}, context::Context, s::Series)
    centers = bar_centers(s)::Numbers
    gaps = filter(>(0), diff(sort(centers)))
    widths = s[:bar_width] !== nothing ? s[:bar_width] : centers !== s[:x] ? diff(s[:x]) :
        0.8 * (isempty(gaps) ? 1.0 : minimum(gaps))
    widths = for_each_point(s, widths, length(centers))
    push!(marks, Bars(centers, widths, bases(s), s[:y], fill_paints(context, s), outline_stroke(context, s), false))
end

function add_polygons!(marks::Vector{Mark}, context::Context, s::Series, x::Numbers, y::Numbers, stroke::Stroke)
    fills = fill_paints(context, s)
    for (i, run) in enumerate(unbroken_runs(x, y))
        push!(marks, Area(x[run], y[run], cycled(fills, i), stroke))
    end
end

add_shapes!(marks::Vector{Mark}, context::Context, s::Series) =
    add_polygons!(marks, context, s, s[:x], s[:y], outline_stroke(context, s))

function add_rules!(marks::Vector{Mark}, context::Context, s::Series)
    at = segments(s[:y], s[:y])
    across = repeat([-FAR, FAR, NaN], length(s[:y]))
    add_line!(marks, context, s, (s[:seriestype] === :hline ? (across, at) : (at, across))..., nothing, nothing, 3)
end

function add_spans!(marks::Vector{Mark}, context::Context, s::Series)
    edges = s[:y]::Numbers
    iseven(length(edges)) || throw(ArgumentError("spans need pairs of edges"))
    at = Float64[v for i in 1:2:length(edges) for v in (edges[i], edges[i], edges[i+1], edges[i+1], NaN)]
    across = repeat([-FAR, FAR, FAR, -FAR, NaN], length(edges) ÷ 2)
    stroke = s[:linecolor] === :auto ? NO_STROKE : outline_stroke(context, s)
    add_polygons!(marks, context, s, (s[:seriestype] === :hspan ? (across, at) : (at, across))..., stroke)
end

function add_trend!(marks::Vector{Mark}, context::Context, s::Series)
    kept = isfinite.(s[:x] + s[:y])
    x, y = s[:x][kept], s[:y][kept]
    length(x) > 1 || return
    dx = x .- sum(x) / length(x)
    ends = [extrema(dx)...]
    fitted = sum(y) / length(y) .+ sum(dx .* y) / sum(abs2, dx) * ends
    pushfirst!(marks, Line([extrema(x)...], fitted, line_stroke(s, line_paints(context, s)[1])))
end

function cell_edges(centers::Numbers, count::Int)
    length(centers) == count + 1 && return centers
    count == 1 && return centers[1] .+ [-0.5, 0.5]
    inner = midpoints(centers)
    return [2centers[1] - inner[1]; inner; 2centers[end] - inner[end]]
end

function add_heatmap!(marks::Vector{Mark}, context::Context, s::Series)
    z = s[:z]
    isempty(z) ||
        push!(marks, Heatmap(cell_edges(s[:x], size(z, 2)), cell_edges(s[:y], size(z, 1)), z, color_scale(context, s)))
end

function add_picture!(marks::Vector{Mark}, ::Context, s::Series)
    s[:pixels] === nothing && throw(ArgumentError("an image is a matrix of colors"))
    colors = s[:pixels][]
    isempty(colors) ||
        push!(marks, Picture(cell_edges(s[:x], size(colors, 2)), cell_edges(s[:y], size(colors, 1)), colors))
end

function add_contours!(marks::Vector{Mark}, context::Context, s::Series)
    low, high = context.color_limits
    levels = s[:levels] isa Integer ? collect(range(low, high, s[:levels] + 2))[2:end-1] :
        sort!(vec(collect(Float64, s[:levels])))
    is_filled = s[:fillrange] !== nothing
    stroke = outline_stroke(context, s)
    is_filled && s[:linewidth] === :auto && (stroke = Stroke(stroke.color, 0.5, stroke.style))
    isempty(levels) || push!(marks,
        Contours(s[:x], s[:y], s[:z], color_scale(context, s), levels, stroke, is_filled, s[:contour_labels]))
end

function mesh(s::Series)
    x, y, z = s[:x], s[:y], s[:z]
    return x isa Matrix ? x : repeat(permutedims(x), size(z, 1)), y isa Matrix ? y : repeat(y, 1, size(z, 2)), z
end

function add_surface!(marks::Vector{Mark}, context::Context, s::Series)
    shades = color_values(s)
    size(shades) == size(s[:z]) || throw(DimensionMismatch("fill_z must have the size of z"))
    push!(marks, Surface(mesh(s)..., shades, color_scale(context, s)))
end

function add_wireframe!(marks::Vector{Mark}, context::Context, s::Series)
    with_gaps(m) = vec([m; fill(NaN, 1, size(m, 2))])
    wires = map(m -> [with_gaps(m); with_gaps(permutedims(m))], mesh(s))
    stroke = is_unset(s[:seriescolor]) ? outline_stroke(context, s) : line_stroke(s, line_paints(context, s)[1])
    push!(marks,
        Line(wires..., s[:linewidth] === :auto ? Stroke(stroke.color, 0.6, stroke.style) : stroke, nothing, :none))
end

# It is drawn once the limits are known.
add_straight_line!(marks::Vector{Mark}, context::Context, s::Series) =
    push!(marks, Line(Float64[], Float64[], line_stroke(s, line_paints(context, s)[1])))

const MARK_MAKERS = Dict{Symbol,Any}(
    :path => add_path!, :path3d => add_path!, :scatter => add_path!, :scatter3d => add_path!, :steppre => add_steps!,
    :stepmid => add_steps!, :steppost => add_steps!, :sticks => add_sticks!, :quiver => add_quiver!, :bar => add_bars!,
    :shape => add_shapes!, :hline => add_rules!, :vline => add_rules!, :hspan => add_spans!, :vspan => add_spans!,
    :heatmap => add_heatmap!, :contour => add_contours!, :surface => add_surface!, :wireframe => add_wireframe!,
    :image => add_picture!, :straightline => add_straight_line!, :none => (_, _, _) -> nothing,
)

turned(m::Line) = Line(m.y, m.x, m.z, m.stroke, m.markers, m.arrows)
turned(m::Area) = Area(m.y, m.x, m.fill, m.stroke)
turned(m::Bars) = Bars(m.centers, m.widths, m.bases, m.tips, m.fills, m.stroke, true)
turned(m::Heatmap) = Heatmap(m.y, m.x, permutedims(m.z), m.scale)
turned(m::Mark) = throw(ArgumentError("contours and surfaces cannot be turned"))

function layer_of(context::Context, s::Series)
    marks, type = Mark[], s[:seriestype]::Symbol
    MARK_MAKERS[type](marks, context, s)
    errors = Mark[]
    for (letter, name) in ((:x, :xerror), (:y, :yerror), (:z, :zerror))
        s[name] === nothing || Core.opaque(add_error_bars!)(errors, context, s, letter)
    end
    s[:smooth] === true && Core.opaque(add_trend!)(marks, context, s)
    marks = type === :bar ? vcat(marks, errors) : vcat(errors, marks)
    position = type === :bar ? 1 : length(marks)
    is_horizontal(s) && map!(Core.opaque(turned), marks, marks)
    is_listed = !isempty(marks) && !(type in FIELD_TYPES) && type !== :quiver
    return Layer(marks, position, is_listed ? label_of(s[:label]) : Run[], s[:hover])
end
