# Chooses where to evaluate a function, with more points where its curve bends.

const FIRST_INTERVALS = 64
const MOST_HALVINGS = 5
# As a fraction of the curve's height.
const STRAIGHT_ENOUGH = 0.0005

function value_at(@nospecialize(f), x::Float64)::Float64
    try
        y = Core.opaque(f)(x)
        return y isa Float64 ? y : y === missing || y === nothing ? NaN : Float64(y)
    catch e
        e isa DomainError ? NaN : rethrow()
    end
end

function default_interval(sp::Subplot, @nospecialize(f))
    if sp[:xlims] isa Tuple || !isempty(sp.series_list)
        return Core.opaque(shown_interval)(sp)::NTuple{2,Float64}
    end
    is_logarithmic(AxisAttributes(sp, :x)) && return (0.1, 10.0)
    return (isnan(value_at(f, -5.0)) ? (isnan(value_at(f, -1.0)) ? 0.0 : -1.0) : -5.0, isnan(value_at(f, 5.0)) ? 1.0 :
        5.0)
end

function shown_interval(sp::Subplot)
    unwidened = Subplot(sp.plot, merge(sp.attributes, KW(:xwiden => false)), sp.series_list, sp.categories,
        sp.time_types, nothing)
    return limits(unwidened, :x)
end

function sample_function(sp::Subplot, @nospecialize(f), interval::Union{Nothing,NTuple{2,Float64}})
    from, to = interval === nothing ? default_interval(sp, f) : interval
    isfinite(from) && isfinite(to) || throw(ArgumentError("a function is plotted between finite limits"))
    is_log = is_logarithmic(AxisAttributes(sp, :x)) && from > 0 && to > 0
    between(a, b, t) = t == 1 ? b : is_log ? a * (b / a)^t : a + t * (b - a)
    # Uneven steps keep a periodic function from looking flat.
    uneven(i) = (i == 0 || i == FIRST_INTERVALS || 2i == FIRST_INTERVALS ? i : i + 0.3sin(i^2)) / FIRST_INTERVALS
    xs = Float64[between(from, to, uneven(i)) for i in 0:FIRST_INTERVALS]
    ys = Float64[value_at(f, x) for x in xs]
    low, high = extent(NO_EXTENT, ys, false)
    tolerance = STRAIGHT_ENOUGH * (high - low)
    is_bent = fill(true, FIRST_INTERVALS)
    for _ in 1:MOST_HALVINGS
        finer_xs, finer_ys, still_bent = Float64[xs[1]], Float64[ys[1]], Bool[]
        for i in eachindex(is_bent)
            bends = false
            if is_bent[i]
                x = between(xs[i], xs[i+1], 0.5)
                y = value_at(f, x)
                bends = abs(y - (ys[i] + ys[i+1]) / 2) > tolerance || isfinite(ys[i]) != isfinite(ys[i+1])
                push!(finer_xs, x), push!(finer_ys, y), push!(still_bent, bends)
            end
            push!(finer_xs, xs[i+1]), push!(finer_ys, ys[i+1]), push!(still_bent, bends)
        end
        xs, ys, is_bent = finer_xs, finer_ys, still_bent
    end
    return Any[xs, ys, nothing]
end
