with_type(attributes::KW, type::Symbol) = (attributes[:seriestype] = type; attributes)

for type in (
    :scatter, :bar, :histogram, :barhist, :stephist, :scatterhist, :histogram2d, :heatmap, :contour, :contourf,
    :surface,
    :wireframe, :quiver, :pie, :spy, :sticks, :hline, :vline, :hspan, :vspan, :path3d, :scatter3d,
), (name, action) in ((type, start_plot), (Symbol(type, "!"), continue_plot))
    @eval begin
        export $name
        $name(@nospecialize(args...); kw...) =
            $action(Any[args...], with_type(keywords(values(kw)), $(QuoteNode(type))))
    end
end

const plot3d = path3d
const plot3d! = path3d!

const Target = Union{Plot,Subplot}

for (name, key) in [:title! => :title; :lims! => :lims; [
    Symbol(letter, short, "!") => Symbol(letter, long) for letter in LETTERS
    for (short, long) in (:label => :guide, :lims => :lims, :ticks => :ticks, :flip => :flip, :axis => :axis,
        :grid => :grid)
]]
    @eval export $name
    @eval $name(@nospecialize(args...); kw...) = set_attribute($(QuoteNode(key)), Any[args...], keywords(values(kw)))
end

# As in `xlims!(0, 1)`, `xlims!(p, (0, 1))` and `xflip!()`.
function set_attribute(key::Symbol, args::Vector{Any}, attributes::KW)
    target = !isempty(args) && args[1] isa Target ? Any[popfirst!(args)] : Any[]
    attributes[key] = isempty(args) ? true : length(args) == 1 ? args[1] : Tuple(args)
    return continue_plot(target, attributes)
end

annotate!(target::Target, parts...; kw...) =
    plot!(target; annotations = length(parts) == 1 ? parts[1] : parts, kw...)
annotate!(parts...; kw...) = annotate!(current(), parts...; kw...)

for letter in LETTERS
    name = Symbol(letter, :lims)
    @eval $name(sp::Subplot) = limits(sp, $(QuoteNode(letter)))
    @eval $name(p::Plot = current(), i::Integer = 1) = $name(p[i])
end

abline!(target::Target, slope, intercept; kw...) =
    plot!(target, [0, 1], [intercept, intercept + slope]; seriestype = :straightline, kw...)
abline!(slope, intercept; kw...) = abline!(current(), slope, intercept; kw...)

@userplot AreaPlot

@recipe function stack_areas(area::AreaPlot)
    heights = cumsum(hcat(area.args[end]), dims = 2)
    x = length(area.args) == 1 ? axes(heights, 1) : area.args[1]
    for j in axes(heights, 2)
        @series begin
            fillrange := j == 1 ? 0 : heights[:, j-1]
            x, heights[:, j]
        end
    end
end
