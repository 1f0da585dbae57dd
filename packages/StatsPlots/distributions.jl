# Pictures of how a sample is spread.

finite_values(y) = Float64[v for v in y if !ismissing(v) && isfinite(v)]

# Silverman's rule of thumb.
function default_bandwidth(values::Vector{Float64})
    length(values) > 1 || return 0.9
    deviation, spread = std(values), (quantile(values, 0.75) - quantile(values, 0.25)) / 1.34
    width = spread > 0 ? min(deviation, spread) : deviation > 0 ? deviation : 1.0
    return 0.9width * length(values)^-0.2
end

const DENSITY_POINTS = 256

# A Gaussian kernel estimate. The sample is first shared out among the points, so the time is linear in it.
function kernel_density(values::Vector{Float64}, bandwidth, is_trimmed::Bool)
    isempty(values) && return Float64[], Float64[]
    h = bandwidth === nothing ? default_bandwidth(values) : Float64(bandwidth)
    h > 0 || throw(ArgumentError("a bandwidth must be positive"))
    low, high = extrema(values)
    room = is_trimmed && high > low ? 0.0 : 4h
    xs = range(low - room, high + room, DENSITY_POINTS)
    masses = zeros(DENSITY_POINTS)
    for v in values
        place = 1 + (v - first(xs)) / step(xs)
        i = clamp(floor(Int, place), 1, DENSITY_POINTS - 1)
        masses[i] += i + 1 - place
        masses[i+1] += place - i
    end
    kernel = [exp(-(k * step(xs) / h)^2 / 2) for k in 0:DENSITY_POINTS-1]
    # Scaling by the kernel's own sum keeps the area right when it is narrower than a step.
    scale = length(values) * (h < step(xs) ? (2sum(kernel) - 1) * step(xs) : h * sqrt(2π))
    return collect(xs),
        [sum(masses[j] * kernel[abs(i - j)+1] for j in 1:DENSITY_POINTS) / scale for i in 1:DENSITY_POINTS]
end

@recipe function f(::Type{Val{:density}}, x, y, z; bandwidth = nothing, trim = false)
    seriestype := :path
    kernel_density(finite_values(y), bandwidth, trim)
end

@recipe function f(::Type{Val{:ecdfplot}}, x, y, z)
    sorted = sort!(finite_values(y))
    seriestype := :steppost
    isempty(sorted) ? (sorted, sorted) : ([sorted[1]; sorted], (0:length(sorted)) / length(sorted))
end

# Each distinct x's place on the axis, with its values. With no x, the series has one place.
function samples(attributes, x, y)
    x isa Base.OneTo && return [(Float64(attributes[:series_index]), finite_values(y))]
    labels = x isa AbstractVector && length(x) == length(y) ? x : [Plots.cycled(x, i) for i in eachindex(y)]
    members = Dict(label => Int[] for label in sort!(unique(labels)))
    foreach(i -> push!(members[labels[i]], i), eachindex(y))
    found = [(Plots.coordinate(attributes[:subplot], :x, label), finite_values(y[rows])) for (label, rows) in members]
    return filter(sample -> !isempty(sample[2]), found)
end

add_run!((xs, ys), x, y) = (append!(xs, x, NaN); append!(ys, y, NaN))

@recipe function f(::Type{Val{:boxplot}}, x, y, z; outliers = true, whisker_range = 1.5, whisker_width = :half)
    half = something(get(plotattributes, :bar_width, nothing), 0.8) / 2
    cap = whisker_width === :half ? half / 2 : whisker_width === :match ? half : whisker_width / 2
    boxes, whiskers, far = ((Float64[], Float64[]) for _ in 1:3)
    for (at, values) in samples(plotattributes, x, y)
        isempty(values) && continue
        low, middle, high = quantile(values, [0.25, 0.5, 0.75])
        is_near(v) = whisker_range == 0 || max(low - v, v - high) <= whisker_range * (high - low)
        least, most = extrema([filter(is_near, values); low; high])
        add_run!(boxes, at .+ [-half, half, half, -half], [low, low, high, high])
        add_run!(whiskers, at .+ [-half, half], [middle, middle])
        for (from, to) in ((low, least), (high, most))
            add_run!(whiskers, at .+ [0, 0, -cap, cap], [from, to, to, to])
        end
        foreach(v -> (push!(far[1], at); push!(far[2], v)), filter(!is_near, values))
    end
    @series begin
        seriestype := :shape
        boxes
    end
    @series begin
        seriestype := :path
        linecolor --> Plots.foreground(plotattributes[:subplot].plot)
        markershape := :none
        fillrange := nothing
        whiskers
    end
    seriestype := :scatter
    fillrange := nothing
    outliers && !isempty(far[1]) ? far : nothing
end

function side_signs(side::Symbol)
    Plots.one_of(:side, side, (:both, :left, :right))
    return side === :right ? 0 : -1, side === :left ? 0 : 1
end

@recipe function f(::Type{Val{:violin}}, x, y, z; side = :both, trim = true, bandwidth = nothing)
    half = something(get(plotattributes, :bar_width, nothing), 0.8) / 2
    left, right = side_signs(side)
    outlines = (Float64[], Float64[])
    for (at, values) in samples(plotattributes, x, y)
        heights, widths = kernel_density(values, bandwidth, trim)
        widths *= half / maximum(widths; init = 0.0)
        add_run!(outlines, at .+ [right * widths; left * reverse(widths)], [heights; reverse(heights)])
    end
    seriestype := :shape
    outlines
end

@recipe function f(::Type{Val{:dotplot}}, x, y, z; side = :both)
    half = something(get(plotattributes, :bar_width, nothing), 0.8) / 2
    left, right = side_signs(side)
    xs, ys = Float64[], Float64[]
    for (at, values) in samples(plotattributes, x, y)
        heights, widths = kernel_density(values, nothing, true)
        for (i, v) in enumerate(values)
            # The golden ratio scatters the dots without drawing on the program's random numbers.
            offset = left + (right - left) * mod(0.6180339887i, 1)
            push!(xs, at + offset * half * widths[max(searchsortedlast(heights, v), 1)] / maximum(widths)), push!(ys, v)
        end
    end
    seriestype := :scatter
    xs, ys
end

@shorthands density
@shorthands ecdfplot
@shorthands boxplot
@shorthands violin
@shorthands dotplot
