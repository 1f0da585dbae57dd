@userplot GroupedBar

# A row of heights for each x, and a column for each group.
function grouped_heights(x, y, group)
    rows, columns = sort!(unique(x)), sort!(unique(group))
    heights = fill(NaN, length(rows), length(columns))
    for (row, column, height) in zip(x, group, y)
        heights[searchsortedfirst(rows, row), searchsortedfirst(columns, column)] = height
    end
    return rows, heights, permutedims(string.(columns))
end

@recipe function f(bars::GroupedBar; bar_position = :dodge)
    Plots.one_of(:bar_position, bar_position, (:dodge, :stack))
    heights = bars.args[end]
    x = length(bars.args) == 1 ? axes(heights, 1) : bars.args[1]
    group = pop!(plotattributes, :group, nothing)
    if group !== nothing
        x, heights, names = grouped_heights(x, heights, group)
        label --> names
    end
    count, is_numeric = size(heights, 2), eltype(x) <: Real
    places = is_numeric ? x : 1:length(x)
    if !is_numeric
        is_turned = get(plotattributes, :orientation, :v) in (:h, :horizontal) || haskey(plotattributes, :permute)
        get!(plotattributes, is_turned ? :yticks : :xticks, (places, string.(x)))
    end
    width = something(get(plotattributes, :bar_width, nothing), 0.8 * (length(x) > 1 ? minimum(diff(sort(places))) : 1))
    seriestype := :bar
    if bar_position === :dodge
        bar_width := width / count
        return places .+ permutedims((1:count) .- (count + 1) / 2) * width / count, heights
    end
    # The bars above zero and those below make a stack each.
    rises, falls = (cumsum(map(h -> isnan(h) ? 0.0 : pick(h, 0.0), hcat(heights)), dims = 2) for pick in (max, min))
    tips = ifelse.(heights .< 0, falls, rises)
    bar_width := width
    fillrange := tips .- heights
    places, ifelse.(isnan.(heights), NaN, tips)
end
