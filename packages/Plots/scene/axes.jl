# An axis with its limits and ticks decided.
struct Axis
    settings::AxisAttributes
    low::Float64
    high::Float64
    is_log::Bool
    ticks::Numbers
    labels::Vector{Label}
    # The ticks are only round numbers, so a viewer that zooms may choose others.
    is_automatic::Bool
end

Base.getindex(axis::Axis, name::Symbol) = axis.settings[name]

function is_logarithmic(settings::AxisAttributes)
    scale = settings[:scale]
    return scale !== :identity && one_of(:scale, scale, (:identity, :none, :log, :log10, :log2, :ln)) !== :none
end

warp(is_log::Bool, v::Float64) = !is_log ? v : v > 0 ? log10(v) : NaN
unwarp(is_log::Bool, v::Float64) = is_log ? 10.0^v : v

# How far along the axis a value is, from 0 to 1, as a function.
function fraction_along(axis::Axis)
    is_log = axis.is_log
    low, high = warp(is_log, axis.low), warp(is_log, axis.high)
    start, span = axis[:flip]::Bool ? (high, low - high) : (low, high - low)
    return v -> (warp(is_log, v) - start) / span
end

widening(is_wanted::Bool) = is_wanted ? 1.06 : 1.0
widening(factor::Real) = Float64(factor)

function axis_limits(settings::AxisAttributes, layers::Vector{Layer})::Extent
    is_log, bounds, fills_axes = is_logarithmic(settings), NO_EXTENT, false
    for layer in layers, mark in layer.marks
        bounds = extent(bounds, reach(mark, settings.letter), is_log)::Extent
        mark isa Union{Heatmap,Picture,Contours,Surface} && (fills_axes = true)
    end
    !is_log && settings.subplot[:framestyle] in (:origin, :zerolines) && (bounds = extent(bounds, [0.0], false))
    low, high = spread_out(bounds === NO_EXTENT ? bounds : (warp(is_log, bounds[1]), warp(is_log, bounds[2])))
    widen = settings[:widen]
    factor = widening(widen === :auto ? !fills_axes : widen)::Float64
    low, high = widened((low, high), factor)
    settings[:lims] === :auto && return unwarp(is_log, low), unwarp(is_log, high)
    return Core.opaque(chosen_limits)(settings, unwarp(is_log, low), unwarp(is_log, high), widen === :auto ? 1.0 :
        factor)
end

widened((low, high)::Extent, factor::Float64) = (room = (high - low) * (factor - 1) / 2; (low - room, high + room))

function chosen_limits(settings::AxisAttributes, low::Float64, high::Float64, factor::Float64)
    given, is_log = settings[:lims], is_logarithmic(settings)
    given === :symmetric && return -max(-low, high), max(-low, high)
    if given === :round
        step = is_log ? 1.0 : -(round_ticks(low, high, 5)[2:-1:1]...)
        return unwarp(is_log, floor(warp(is_log, low) / step) * step),
            unwarp(is_log, ceil(warp(is_log, high) / step) * step)
    end
    given isa Union{Tuple,AbstractVector} && length(given) == 2 ||
        throw(ArgumentError("$(settings.letter)lims must be a pair of values, not $(repr(given))"))
    a, b = (v === :auto ? NaN : coordinate(settings.subplot, settings.letter, v) for v in given)
    is_usable(v) = isfinite(warp(is_log, v))
    if is_usable(a) && is_usable(b) && a != b
        return factor == 1 ? (a, b) : unwarp.(is_log, widened(warp.(is_log, (a, b)), factor))
    end
    is_usable(a) && return a, high > a ? high : a + max(1, abs(a))
    is_usable(b) && return low < b ? low : is_log ? b / 10 : b - max(1, abs(b)), b
    return low, high
end

function resolve_axis(settings::AxisAttributes, (from, to)::Extent, room::Float64)
    is_log, low, high = is_logarithmic(settings), min(from, to), max(from, to)
    wanted = clamp(round(Int, room / (settings.letter === :x ? 95 : 65)), 3, 8)
    sp, ticks = settings.subplot, settings[:ticks]
    is_plain = isempty(get(sp.categories, settings.letter, ())) && !haskey(sp.time_types, settings.letter)
    if ticks === :auto && settings[:formatter] === :auto && is_plain && !is_log
        values = round_ticks(low, high, wanted)
        return Axis(settings, from, to, false, values, number_labels(values), true)
    end
    values, labels = Core.opaque(chosen_ticks)(settings, low, high, wanted)
    slack = is_log ? 0.0 : 1e-9 * (high - low)
    kept = findall(v -> low - slack - 1e-12abs(low) <= v <= high + slack + 1e-12abs(high), values::Numbers)
    return Axis(settings, from, to, is_log, values[kept], labels[kept], false)
end

function chosen_ticks(settings::AxisAttributes, low::Float64, high::Float64, wanted::Int)
    sp, letter, ticks, formatter = settings.subplot, settings.letter, settings[:ticks], settings[:formatter]
    is_off(ticks) && return Float64[], Label[]
    places = get(sp.categories, letter, Categories())
    if ticks isa Tuple
        length(ticks) == 2 && length(ticks[1]) == length(ticks[2]) ||
            throw(ArgumentError("$(letter)ticks needs a label for each tick"))
        return vec(coordinates(sp, letter, ticks[1])), Label[label_of(label) for label in vec(collect(ticks[2]))]
    elseif ticks isa AbstractArray
        values = vec(coordinates(sp, letter, ticks))
        labels = all(v -> v isa Real, ticks) ? given_labels(settings, values) : Label[label_of(v) for v in ticks]
    else
        ticks isa Integer && ticks !== true ? (wanted = max(Int(ticks), 1)) :
            one_of(:ticks, ticks, (:auto, :all, :native, true))
        values, labels = !isempty(places) ? category_ticks(places, ticks === :all ? length(places) : 5wanted) :
            haskey(sp.time_types, letter) ? time_ticks(low, high, wanted, sp.time_types[letter]) :
            is_logarithmic(settings) ? log_ticks(low, high, wanted, settings[:scale]) :
            (round_ticks(low, high, wanted), number_labels(round_ticks(low, high, wanted)))
    end
    formatter isa Function && return values, Label[label_of(formatter(v)) for v in values]
    one_of(:formatter, formatter, (:auto, :plain, :scientific, :none))
    return values, formatter === :auto ? labels : formatter === :none ? Label[Run[] for _ in values] :
        formatter === :plain ? Label[only(plain_labels([v])) for v in values] : scientific_labels(values)
end

function given_labels(settings::AxisAttributes, values::Numbers)
    is_logarithmic(settings) || return number_labels(values)
    are_powers = all(v -> v > 0 && log10(v) ≈ round(log10(v)), values)
    return Label[are_powers ? power_label("10", round(Int, log10(v))) : only(number_labels([v])) for v in values]
end

function minor_ticks(axis::Axis)
    low, high = minmax(axis.low, axis.high)
    if axis.is_log
        between = Float64[digit *
            10.0^power for power in floor(Int, log10(low)):floor(Int, log10(high)) for digit in 1:9]
    else
        length(axis.ticks) > 1 || return Float64[]
        parts = axis[:minorticks] isa Int ? axis[:minorticks] : 5
        t = [2axis.ticks[1] - axis.ticks[2]; axis.ticks; 2axis.ticks[end] - axis.ticks[end-1]]
        between = Float64[t[i] + (t[i+1] - t[i]) * k / parts for i in 1:length(t)-1 for k in 1:parts-1]
    end
    return filter(v -> low <= v <= high, between)
end
