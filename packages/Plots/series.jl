# Adding series to a plot. Types that are others in disguise are rewritten here.

# Gives the number of series. `before` is how many the same call has added.
function add_request!(p::Figure, request::Request, before::Int)
    attributes = request.attributes
    isempty(request.args) && !haskey(attributes, :y) && (warn_unsupported(attributes); return 0)
    chosen = get(attributes, :subplot, :auto)
    place(i) = subplot_at(p, chosen === :auto ? mod1(i, length(p)) : for_series(chosen, i))
    data = isempty(request.args) ?
        zip_columns(get(attributes, :x, nothing), attributes[:y], get(attributes, :z, nothing)) :
        series_data(place(before + 1), attributes, request.args)
    for (i, (x, y, z)) in enumerate(data)
        own = KW()
        for (key, value) in merge(only_those(USER_DEFAULTS, SERIES_DEFAULTS), attributes)
            is_whole = key === :fill_z && z isa AbstractMatrix || !haskey(SERIES_DEFAULTS, key)
            own[key] = is_whole ? value : for_series(value, before + i)
        end
        own[:x], own[:y], own[:z] = x, y, z
        add_series!(p, place(before + i), own)
    end
    return length(data)
end

function add_series!(p::Figure, sp::Subplot, attributes::KW)
    given = get!(attributes, :seriestype, :path)
    given isa Symbol || throw(ArgumentError("a seriestype is a Symbol, not $(repr(given))"))
    haskey(SERIES_TYPES, given) || return Core.opaque(apply_series_recipe!)(p, sp, attributes)
    warn_unsupported(attributes)
    s = Series(only_those(attributes, SERIES_DEFAULTS))
    type = s[:seriestype] = SERIES_TYPES[given]
    type === :pie && return Core.opaque(add_pie!)(p, sp, s)
    if s[:permute] !== :none || s[:orientation] !== :vertical
        is_permuted = one_of(:permute, s[:permute], (:none, (:x, :y), (:y, :x))) !== :none
        is_turned = one_of(:orientation, s[:orientation], (:h, :horizontal, :v, :vertical)) in (:h, :horizontal)
        s[:orientation] = is_permuted || is_turned ? :horizontal : :vertical
    end
    set_coordinates!(sp, s)
    rewrite = get(REWRITES, type, nothing)
    rewrite === nothing || rewrite(sp, s)
    settle_identity!(p, sp, s)
    settle_style!(s)
    push!(sp.series_list, s)
    push!(p.series_list, s)
    return nothing
end

is_horizontal(s::Series) = s[:orientation] === :horizontal

# A heatmap may be given the edges of its cells, and a surface a place for each of its points.
fits_field(type::Symbol, v::Vector, z::Matrix, dimension::Int) =
    0 <= length(v) - size(z, dimension) <= (type === :heatmap)
fits_field(type::Symbol, v::Matrix, z::Matrix, ::Int) = size(v) == size(z) && type in (:surface, :wireframe)

function set_coordinates!(sp::Subplot, s::Series)
    type = s[:seriestype]::Symbol
    is_turned = is_horizontal(s) || type === :vline || type === :vspan
    y = s[:y] = coordinates(sp, is_turned ? :x : :y, s[:y])
    x = s[:x] = coordinates(sp, is_turned ? :y : :x, s[:x] === nothing ? (1:length(y)) : s[:x])
    z = s[:z] = coordinates(sp, :z, s[:z])
    if type in FIELD_TYPES
        z isa Matrix || throw(ArgumentError("$type needs a matrix, or a function of x and y"))
        fits_field(type, x, z, 2) && fits_field(type, y, z, 1) || throw(DimensionMismatch(
            "z has size $(size(z)), but needs a row for each of $(length(y)) y and a column for each of $(length(x)) x"))
    elseif length(x) != length(y) + (type === :bar && length(x) > length(y)) || z !== nothing && length(z) != length(y)
        throw(DimensionMismatch("x has $(length(x)) values, but y has $(length(y))" *
            (z === nothing ? "" : " and z has $(length(z))")))
    elseif z === nothing && (type === :path3d || type === :scatter3d)
        s[:z] = isempty(y) ? Float64[] : throw(ArgumentError("$type needs x, y and z"))
    elseif z !== nothing
        s[:seriestype] = type === :path ? :path3d : type === :scatter ? :scatter3d :
            type in (:path3d, :scatter3d, :quiver) ? type : throw(ArgumentError("$type takes no z"))
    end
    return nothing
end

function subplot_colors(sp::Subplot)::Vector{Paint}
    scheme = sp[:color_palette]
    return scheme === :auto ? DEFAULT_COLORS : scheme_colors(scheme)
end

# Fixes what depends on the series that came before.
function settle_identity!(p::Figure, sp::Subplot, s::Series)
    is_primary, label = s[:primary]::Bool, s[:label]
    s[:label] = !is_primary || is_off(label) ? "" : label === :auto ? "y$(sum(last_index, p.subplots) + 1)" :
        label isa AbstractString ? label : string(label)
    s[:series_index] === nothing && (s[:series_index] = max(last_index(sp) + is_primary, 1))
    return nothing
end

last_index(sp::Subplot) = isempty(sp.series_list) ? 0 : sp.series_list[end][:series_index]::Int

function settle_style!(s::Series)
    number = s[:series_index]::Int
    s[:linestyle] === :auto && (s[:linestyle] = LINE_STYLES[mod1(number, end)])
    s[:linestyle] === :solid || s[:linestyle] === :none || one_of(:linestyle, s[:linestyle], LINE_STYLES)
    shape = s[:markershape]
    shape === :none && s[:seriestype] in (:scatter, :scatter3d) && (shape = :circle)
    s[:markershape] =
        shape isa AbstractVector ? map(one -> marker_shape(one, number), shape) : marker_shape(shape, number)
    return nothing
end

function marker_shape(@nospecialize(shape), number::Int)
    (shape === :none || shape === :circle || shape isa Shape) && return shape
    shape === :auto && return MARKER_SHAPES[mod1(number, end)]
    return one_of(:markershape, get(SHAPE_ALIASES, shape, shape), (:none, MARKER_SHAPES...))
end

suggest!(sp::Subplot, attributes::KW) = sp.attributes = merge(attributes, sp.attributes)

function add_pie!(p::Figure, sp::Subplot, s::Series)
    values = Float64.(vec(collect(s[:y])))
    all(v -> isfinite(v) && v >= 0, values) ||
        throw(ArgumentError("the slices of a pie must be finite and not negative"))
    names = s[:x] !== nothing ? collect(s[:x]) : s[:label] isa AbstractVector ? s[:label] : eachindex(values)
    length(names) == length(values) || throw(DimensionMismatch("a pie needs a label for each value"))
    turns = 2π * cumsum([0; values]) / sum(values)
    suggest!(sp, KW(:framestyle => :none, :aspect_ratio => :equal, :legend_position => :outertopright))
    for i in eachindex(values)
        angles = range(turns[i], turns[i+1], 2 + ceil(Int, 120values[i] / sum(values)))
        share = round(100values[i] / sum(values), digits = 1)
        add_series!(p, sp,
            merge(KW(:linecolor => p[:background_color], :hover => "$(names[i]): $share%"), s.attributes, KW(
            :seriestype => :shape, :x => [0; sin.(angles)], :y => [0; cos.(angles)], :label => names[i],
            :seriescolor => cycled(s[:seriescolor], i), :fillcolor => cycled(s[:fillcolor], i),
        )))
    end
end

function sort_by_x!(::Subplot, s::Series)
    order = sortperm(s[:x])
    s[:seriestype], s[:x], s[:y] = :path, s[:x][order], s[:y][order]
end

function rewrite_spy!(sp::Subplot, s::Series)
    s[:seriestype], s[:z] = :heatmap, map(v -> v == 0 ? NaN : v, s[:z])
    lay_out_as_matrix!(sp, s)
end

lay_out_as_matrix!(sp::Subplot, ::Series) =
    suggest!(sp, KW(:yflip => true, :aspect_ratio => :equal, :framestyle => :box))

const REWRITES = Dict{Symbol,Any}(
    :line => sort_by_x!, :spy => rewrite_spy!, :image => lay_out_as_matrix!,
    :contourf => (_, s) -> (s[:seriestype] = :contour; s[:fillrange] = true),
)
