# A call to `plot` records series and attributes. Showing a plot resolves them into a `Scene` of simple
# marks, which is then written as a Plotly figure or as SVG.
# Every program pays at start-up for the constants of a package in the image, so large tables are text.
module Plots

using Core: native
using Colors, Dates, JuluArtifacts, LaTeXStrings, Printf, RecipesBase
using JuluInterop: AbstractQuantity, unit, ustrip
import RecipesBase: Cell, GridLayout, apply_recipe, grid, plot, plot!

export plot, plot!, current, default, theme, savefig, png, gui, closeall, backend, gr, plotly, plotlyjs, pythonplot,
    grid, twinx, cgrad, palette, plot_color, font, text, stroke, arrow, Shape, Animation, frame, gif, animate, @animate,
    @gif,
    title!, annotate!, xlims, ylims, zlims, lims!, plot3d, plot3d!

for package in (Colors, RecipesBase), name in names(package)
    @eval export $name
end

const KW = Dict{Symbol,Any}

include("measures.jl")
include("schemes.jl")
include("colors.jl")
include("latex.jl")
include("text.jl")
include("components.jl")
include("attributes.jl")
include("magic.jl")
include("aliases.jl")
include("plot.jl")
include("recipes.jl")
include("arguments.jl")
include("sampling.jl")
include("series.jl")
include("histograms.jl")
include("shorthands.jl")

include("scene/marks.jl")
include("scene/styles.jl")
include("scene/layers.jl")
include("scene/ticks.jl")
include("scene/axes.jl")
include("scene/polar.jl")
include("scene/panels.jl")
include("scene/placement.jl")
include("scene/contours.jl")

include("output/plotly_traces.jl")
include("output/plotly_layout.jl")
include("output/projection.jl")
include("output/svg_canvas.jl")
include("output/svg_marks.jl")
include("output/svg_figure.jl")
include("output/files.jl")
include("output/animation.jl")

end
