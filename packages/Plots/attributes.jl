const LETTERS = (:x, :y, :z)

const PLOT_DEFAULTS = KW(
    :size => (600, 400), :dpi => 100, :layout => 1, :link => :none, :plot_title => "", :plot_titlefontsize => 16,
    :plot_titlefontcolor => :match, :background_color => :white, :foreground_color => :auto,
    :fontfamily => "sans-serif",
    :show => false, :warn_on_unsupported => true,
)

const AXIS_DEFAULTS = KW(
    :guide => "", :lims => :auto, :ticks => :auto, :scale => :identity, :flip => false, :rotation => 0,
    :formatter => :auto,
    :widen => :auto, :mirror => false, :showaxis => true, :grid => true, :gridalpha => 0.1, :gridstyle => :solid,
    :gridlinewidth => 0.5, :foreground_color_grid => :match, :minorgrid => false, :minorticks => false,
    :tick_direction => :in, :guidefontsize => 11, :guidefontcolor => :match, :tickfontsize => 8,
    :tickfontcolor => :match,
)

const SUBPLOT_DEFAULTS = KW(
    :title => "", :titlelocation => :center, :titlefontsize => 14, :titlefontcolor => :match, :legend_position => :best,
    :legend_title => nothing, :legend_column => 1, :legend_font_pointsize => 8, :legend_font_color => :match,
    :legend_background_color => :match, :legend_foreground_color => :match, :background_color_inside => :match,
    :color_palette => :auto, :colorbar => true, :colorbar_title => "", :clims => :auto, :aspect_ratio => :auto,
    :framestyle => :axes, :projection => :none, :camera => (30, 30), :annotations => (), :annotationfontsize => 14,
    :annotationcolor => :match, :left_margin => 1mm, :right_margin => 1mm, :top_margin => 1mm, :bottom_margin => 1mm,
)

const SERIES_DEFAULTS = KW(
    :seriestype => :path, :label => :auto, :primary => true, :subplot => :auto, :group => nothing, :hover => nothing,
    :x => nothing, :y => nothing, :z => nothing, :seriescolor => :auto, :seriesalpha => nothing,
    :linecolor => :auto, :linealpha => nothing, :linewidth => :auto, :linestyle => :solid, :line_z => nothing,
    :fillrange => nothing, :fillcolor => :match, :fillalpha => nothing, :fill_z => nothing, :ribbon => nothing,
    :markershape => :none, :markersize => 4, :markercolor => :match, :markeralpha => nothing, :marker_z => nothing,
    :markerstrokecolor => :match, :markerstrokewidth => 1, :markerstrokealpha => nothing,
    :xerror => nothing, :yerror => nothing, :zerror => nothing, :quiver => nothing, :arrow => nothing, :smooth => false,
    :bins => :auto, :normalize => false, :weights => nothing, :show_empty_bins => false, :bar_width => nothing,
    :orientation => :vertical, :permute => :none, :levels => 15, :contour_labels => false,
    :series_annotations => nothing,
    :series_index => nothing, :pixels => nothing,
)

# For `:lims`, `(x = :xlims, y = :ylims, z = :zlims)`.
const AXIS_KEYS = Dict{Symbol,NamedTuple{LETTERS,NTuple{3,Symbol}}}()

for (name, value) in AXIS_DEFAULTS
    AXIS_KEYS[name] = (x = Symbol(:x, name), y = Symbol(:y, name), z = Symbol(:z, name))
    foreach(key -> SUBPLOT_DEFAULTS[key] = value, AXIS_KEYS[name])
end

const SERIES_TYPES = Dict{Symbol,Symbol}(
    (type => type for type in (
        :path, :line, :scatter, :path3d, :scatter3d, :steppre, :stepmid, :steppost, :sticks, :shape, :bar, :hline,
        :vline,
        :hspan, :vspan, :straightline, :histogram, :stephist, :scatterhist, :histogram2d, :heatmap, :contour, :contourf,
        :surface, :wireframe, :quiver, :pie, :spy, :image, :none,
    ))...,
    :step => :steppre, :steps => :steppre, :stair => :steppost, :stairs => :steppost, :stem => :sticks,
    :stems => :sticks,
    :stick => :sticks, :dots => :scatter, :points => :scatter, :hist => :histogram, :barhist => :histogram,
    :bars => :bar, :polygon => :shape, :line3d => :path3d, :contours => :contour, :wire => :wireframe,
)

const LINE_STYLES = (:solid, :dash, :dot, :dashdot, :dashdotdot)

const MARKER_SHAPES = (
    :circle, :rect, :star5, :diamond, :hexagon, :cross, :xcross, :utriangle, :dtriangle, :rtriangle, :ltriangle,
    :pentagon, :heptagon, :octagon, :star4, :star6, :star7, :star8, :vline, :hline, :+, :x,
)

const SHAPE_ALIASES = Dict(
    :o => :circle, :c => :circle, :ellipse => :circle, :square => :rect, :sq => :rect, :r => :rect, :d => :diamond,
    :star => :star5, :s => :star5, :hex => :hexagon, :h => :hexagon, :plus => :cross, :X => :xcross, :^ => :utriangle,
    :ut => :utriangle, :triangle => :utriangle, :v => :dtriangle, :dt => :dtriangle, :> => :rtriangle, :< => :ltriangle,
    :pent => :pentagon, :oct => :octagon, :n => :none,
)

supported_markers() = [:none, :auto, MARKER_SHAPES...]
supported_styles() = [:auto, LINE_STYLES...]
supported_seriestypes() = sort!(unique(values(SERIES_TYPES)))

is_attribute(key::Symbol) = haskey(SERIES_DEFAULTS, key) || haskey(SUBPLOT_DEFAULTS, key) || haskey(PLOT_DEFAULTS, key)

function one_of(name::Symbol, value, choices::Tuple)
    value in choices ||
        throw(ArgumentError("$name must be one of $(join(map(repr, choices), ", ")), not $(repr(value))"))
    return value
end

function warn_unsupported(attributes::KW)
    get(attributes, :warn_on_unsupported, default(:warn_on_unsupported)) || return
    for key in keys(attributes)
        is_attribute(key) || key === RecipesBase.RECIPE_KEYWORDS || Core.opaque(warn_unless_consumed)(attributes, key)
    end
end

function warn_unless_consumed(attributes::KW, key::Symbol)
    key in get(attributes, RecipesBase.RECIPE_KEYWORDS, ()) && return
    message = "The attribute `$key` is not supported, and has no effect."
    @warn message _id = key maxlog = 1 _file = nothing _line = nothing
end

const USER_DEFAULTS = KW()

function default(; reset::Bool = false, kw...)
    attributes = normalized(KW(kw))
    (reset || isempty(attributes)) && empty!(USER_DEFAULTS)
    warn_unsupported(attributes)
    merge!(USER_DEFAULTS, attributes)
    return nothing
end

function default(name::Symbol)
    key = haskey(AXIS_KEYS, canonical(name)) ? AXIS_KEYS[canonical(name)].x : canonical(name)
    for table in (USER_DEFAULTS, PLOT_DEFAULTS, SUBPLOT_DEFAULTS, SERIES_DEFAULTS)
        haskey(table, key) && return table[key]
    end
    throw(ArgumentError("there is no attribute `$name`"))
end

default(name::Symbol, value) = (default(; name => value); value)

const THEMES = Dict{Symbol,KW}(
    :default => KW(),
    :dark => KW(:background_color => "#30343b", :foreground_color => "#d5d8dc", :color_palette => :Set2,
    :gridalpha => 0.2),
    :ggplot2 => KW(:background_color_inside => :gray92, :foreground_color_grid => :white, :gridalpha => 1,
        :gridlinewidth => 1, :framestyle => :grid),
    :wong => KW(:color_palette => :okabe_ito),
)

theme(name::Symbol; kw...) = default(; reset = true, THEMES[one_of(:theme, name, Tuple(keys(THEMES)))]..., kw...)
