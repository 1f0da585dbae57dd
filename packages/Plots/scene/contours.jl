# Contours as lines and areas, by marching squares.

# The outline of where the field is at least `level`: as polygons to fill, and as the lines that cross cells.
function trace_level(c::Contours, level::Float64)
    (; x, y, z) = c
    area, line = (Float64[], Float64[]), (Float64[], Float64[])
    add!((xs, ys), a, b) = (push!(xs, a); push!(ys, b))
    for i in 1:length(y)-1
        # Whole cells that follow each other make one rectangle.
        start = 0
        for j in 1:length(x)
            corners = j < length(x) ? (z[i, j], z[i, j+1], z[i+1, j+1], z[i+1, j]) : (NaN, NaN, NaN, NaN)
            is_known = isfinite(corners[1] + corners[2] + corners[3] + corners[4])
            inside = (corners[1] >= level) + (corners[2] >= level) + (corners[3] >= level) + (corners[4] >= level)
            if is_known && inside == 4
                start == 0 && (start = j)
                continue
            elseif start > 0
                append!(area[1], (x[start], x[j], x[j], x[start], NaN))
                append!(area[2], (y[i], y[i], y[i+1], y[i+1], NaN))
                start = 0
            end
            is_known && inside > 0 || continue
            xs, ys = (x[j], x[j+1], x[j+1], x[j]), (y[i], y[i], y[i+1], y[i+1])
            first = findfirst(>=(level), corners)
            for step in 0:3
                k, next = mod1(first + step, 4), mod1(first + step + 1, 4)
                corners[k] >= level && add!(area, xs[k], ys[k])
                (corners[k] >= level) == (corners[next] >= level) && continue
                t = (level - corners[k]) / (corners[next] - corners[k])
                a, b = xs[k] + t * (xs[next] - xs[k]), ys[k] + t * (ys[next] - ys[k])
                add!(area, a, b), add!(line, a, b)
                corners[next] >= level && add!(line, NaN, NaN)
            end
            add!(area, NaN, NaN)
        end
    end
    return area, line
end

# Joins segments that meet, so that dashes run along the whole line.
function chained((x, y)::NTuple{2,Numbers})
    key(i) = (Float32(x[i]) + 0f0, Float32(y[i]) + 0f0)
    starts = Dict(key(i) => i for i in 1:3:length(x))
    ends = Set(key(i + 1) for i in 1:3:length(x))
    is_used = falses(length(x))
    xs, ys = Float64[], Float64[]
    for wants_open in (true, false), i in 1:3:length(x)
        (is_used[i] || wants_open && key(i) in ends) && continue
        push!(xs, x[i]), push!(ys, y[i])
        while i > 0 && !is_used[i]
            is_used[i] = true
            push!(xs, x[i+1]), push!(ys, y[i+1])
            i = get(starts, key(i + 1), 0)
        end
        push!(xs, NaN), push!(ys, NaN)
    end
    return xs, ys
end

band_colors(c::Contours) = scaled_paints(c.scale, midpoints([c.scale.low; c.levels; c.scale.high]))

# Gives the marks, and the places and texts of the labels.
function traced(c::Contours)
    areas, lines, labels = Mark[], Mark[], Tuple{Numbers,Label}[]
    bands = band_colors(c)
    c.is_filled && push!(areas, Area(trace_level(c, -Inf)[1]..., bands[1], NO_STROKE))
    for (k, level) in enumerate(c.levels)
        area, line = trace_level(c, level)
        x, y = chained(line)
        c.is_filled && push!(areas, Area(area..., bands[k+1], NO_STROKE))
        push!(lines,
            Line(x, y, c.is_filled ? c.stroke : Stroke(color_at(c.scale, level), c.stroke.width, c.stroke.style)))
        c.is_labelled && !isempty(x) || continue
        run = argmax(length, unbroken_runs(x, y))
        i = run[clamp(round(Int, (0.2 + 0.6mod(0.618k, 1)) * length(run)), 1, end)]
        push!(labels, ([x[i], y[i]], only(number_labels([round(level, sigdigits = 3)]))))
    end
    return vcat(areas, lines), labels
end
