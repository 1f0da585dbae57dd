# A 3-D panel as a flat one, seen from its camera with no perspective. Each series is drawn over those
# before it, and a surface's far cells before its near ones.

function proportions(panel::Panel)
    panel.subplot[:aspect_ratio] in (:equal, 1) || return (1.0, 1.0, 0.8)
    spans = Tuple(abs(axis.high - axis.low) for axis in panel.axes)
    return spans ./ maximum(spans)
end

const Point3 = NTuple{3,Float64}

# From fractions along the axes to pixels across and down, and the distance towards the eye.
function camera_of(panel::Panel)
    azimuth, elevation = Float64.(panel.subplot[:camera])
    (sa, ca), (se, ce), (sx, sy, sz) = sincosd(azimuth), sincosd(elevation), proportions(panel)::Point3
    box = panel.box
    across = sx * abs(ca) + sy * abs(sa)
    down = (sx * abs(sa) + sy * abs(ca)) * abs(se) + sz * abs(ce)
    # The labels need room at the sides and below.
    middle_x, middle_y = (box.left + box.right) / 2 + 12, (box.top + box.bottom) / 2 - 14
    zoom = max(min((width(box) - 110) / across, (height(box) - 40) / down), 10.0)
    return function ((u, v, w)::Point3)
        x, y, z = (u - 0.5) * sx, (v - 0.5) * sy, (w - 0.5) * sz
        away = y * ca - x * sa
        return (middle_x + zoom * (x * ca + y * sa), middle_y - zoom * (away * se + z * ce), z * se - away * ce)
    end
end

function projector(panel::Panel)
    camera = camera_of(panel)
    x, y, z = fraction_along(panel.axes[1]), fraction_along(panel.axes[2]), fraction_along(panel.axes[3])
    clipped(t) = -0.001 <= t <= 1.001 ? t : NaN
    return (a, b, c) -> camera((clipped(x(a)), clipped(y(b)), clipped(z(c))))
end

function projected(line::Line, project)
    points = map(project, line.x, line.y, line.z)
    return Mark[Line(Float64[p[1] for p in points], Float64[p[2] for p in points], nothing, line.stroke, line.markers,
        line.arrows)]
end

function projected(surface::Surface, project)
    points = map(project, surface.x, surface.y, surface.z)
    corners(m, i, j) = (m[i, j], m[i+1, j], m[i+1, j+1], m[i, j+1])
    cells = [(sum(last, corners(points, i, j)), i, j) for i in 1:size(points, 1)-1 for j in 1:size(points, 2)-1]
    filter!(cell -> isfinite(cell[1]), cells)
    return map(sort!(cells, by = first)) do (_, i, j)
        a, b, c, d = corners(points, i, j)
        fill = color_at(surface.scale, sum(corners(surface.shades, i, j)) / 4)
        # The outline covers the hairline between cells.
        Area([a[1], b[1], c[1], d[1]], [a[2], b[2], c[2], d[2]], fill,
            Stroke(fill, fill.alpha == 1 ? 0.7 : 0.0, :solid))
    end
end

# The grid on the three far walls, and each axis along an outer edge.
function draw_walls!(canvas, panel::Panel)
    camera = camera_of(panel)
    moved(point::Point3, i, t) = Base.setindex(point, Float64(t), i)
    center = (0.5, 0.5, 0.5)
    far = ntuple(i -> camera(moved(center, i, 0))[3] <= camera(moved(center, i, 1))[3] ? 0.0 : 1.0, 3)
    rule!(a, b, stroke) = draw_rule!(canvas, camera(a)[1:2]..., camera(b)[1:2]..., stroke)
    for (i, axis) in enumerate(panel.axes)
        is_shown(axis) || continue
        others = filter(!=(i), 1:3)
        edges = [moved(far, j, 1 - far[j]) for j in others]
        edge = i == 3 ? argmin(point -> camera(point)[1], edges) : edges[1]
        rule!(moved(edge, i, 0), moved(edge, i, 1), Stroke(foreground(figure_of(panel.subplot)), 1.0, :solid))
        middle = camera(moved(edge, i, 0.5))
        outward = i == 3 ? (-1.0, 0.0) : middle[1:2] .- camera(moved(far, i, 0.5))[1:2]
        outward = outward ./ max(hypot(outward...), 1e-9)
        beside(point, distance) = [camera(point)[1:2]...] .+ distance .* outward
        across = abs(outward[1]) < 0.3 ? 0.5 : outward[1] < 0 ? 1.0 : 0.0
        for (t, label) in zip(map(fraction_along(axis), axis.ticks), axis.labels)
            axis[:grid] && foreach(point -> rule!(moved(far, i, t), moved(point, i, t), grid_stroke(axis, 1.3)), edges)
            draw_note!(canvas,
                Note(beside(moved(edge, i, t), i == 3 ? GAP : 2GAP), label, tick_style(axis), across, 0.5, 0.0))
        end
        place = beside(moved(edge, i, 0.5), tick_depth(axis) + (i == 1 ? 24 : 14))
        draw_note!(canvas,
            Note(place, guide_of(axis), guide_style(axis), i == 3 ? 0.5 : across, 0.5, i == 3 ? 90.0 : 0.0))
    end
end
