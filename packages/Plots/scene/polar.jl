# A polar subplot, as a Cartesian one in which the grid is drawn by series.
function unrolled(sp::Subplot)
    settings = AxisAttributes(sp, :y)
    largest = maximum(s -> extent((0.0, 0.0), abs.(s[:y]), false)[2], sp.series_list; init = 0.0)
    inner, outer = settings[:lims] isa Tuple ? Float64.(settings[:lims]) : (0.0, largest > 0 ? 1.03largest : 1.0)
    radius(r) = settings[:lims] isa Tuple && !(inner <= r <= outer) ? NaN : (r - inner) / (outer - inner)
    ink = foreground(sp.plot)
    guide(x, y, opacity) =
        Series(KW(:x => x, :y => y, :label => "", :linecolor => ink, :linealpha => opacity, :series_index => 1))
    turn = range(0, 2π, 121)
    rings = filter(>(inner), round_ticks(inner, outer, 4))
    series = Series[guide(radius(r) * cos.(turn), radius(r) * sin.(turn), r == outer ? 0.7 :
        0.12) for r in [rings; outer]]
    append!(series, (guide([0, cosd(angle)], [0, sind(angle)], 0.12) for angle in 0:45:315))
    for s in sp.series_list
        s[:seriestype] in (:path, :scatter, :shape) ||
            throw(ArgumentError("$(s[:seriestype]) is not supported in polar plots"))
        r = radius.(s[:y])
        flat = KW(:x => r .* cos.(s[:x]), :y => r .* sin.(s[:x]), :fillrange => nothing)
        s[:fillrange] === nothing || (flat[:seriestype] = :shape; flat[:linecolor] = color_setting(s, :linecolor))
        push!(series, Series(merge(s.attributes, flat)))
    end
    size = round(Int, settings[:tickfontsize])
    notes = Any[(1.13cosd(angle), 1.1sind(angle), text("$(angle)°", size)) for angle in 0:45:315]
    append!(notes, ((radius(r) * cosd(68), radius(r) * sind(68), text(label, size)) for (r, label) in zip(rings,
        number_labels(rings))))
    append!(notes,
        ((radius(r) * cos(angle), radius(r) * sin(angle), rest...) for (angle, r, rest...) in sp[:annotations]))
    attributes = merge(sp.attributes, KW(:framestyle => :none, :aspect_ratio => :equal, :xlims => (-1.25, 1.25),
        :ylims => (-1.2, 1.2), :annotations => notes, :projection => :none))
    sp[:legend_position] === :best && (attributes[:legend_position] = :outertopright)
    return Subplot(sp.plot, attributes, series, sp.categories, sp.time_types, nothing)
end
