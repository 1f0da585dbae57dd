# Events: conditions that are tested after each step, or whose zeros are found within it.

@inline do_nothing(callback, u, t, integrator) = nothing

const NoRootFind, LeftRootFind, RightRootFind = :none, :left, :right

struct DiscreteCallback
    condition
    affect!
    initialize
    finalize
    save_positions::Tuple{Bool,Bool}
end

DiscreteCallback(condition, affect!; initialize=do_nothing, finalize=do_nothing, save_positions=(true, true)) =
    DiscreteCallback(condition, affect!, initialize, finalize, Tuple(save_positions))

function PresetTimeCallback(tstops, affect!; save_positions=(true, true))
    function initialize(callback, u, t, it)
        foreach(stop -> is_before(it, t, stop) && is_before(it, stop, it.opts.tstops[end]) && add_tstop!(it, stop), tstops)
        now(it) in tstops && fire!(() -> affect!(it), it, callback)
    end
    return DiscreteCallback((u, t, it) -> now(it) in tstops, affect!; initialize, save_positions)
end

struct ContinuousCallback
    condition
    affect!
    affect_neg!
    len::Int  # the number of conditions; 0 for one that is returned, not written
    initialize
    finalize
    save_positions::Tuple{Bool,Bool}
    rootfind::Symbol
    interp_points::Int
    abstol::Float64
    repeat_nudge::Float64
    idxs
end

function continuous(condition, up, down, len; affect_neg! = down, initialize=do_nothing, finalize=do_nothing, save_positions=(true, true),
                    rootfind=LeftRootFind, interp_points=10, abstol=10eps(), repeat_nudge=1 // 100, idxs=nothing)
    side = rootfind === true ? LeftRootFind : rootfind === false ? NoRootFind : rootfind
    return ContinuousCallback(condition, up, affect_neg!, len, initialize, finalize, Tuple(save_positions), side, interp_points, abstol, repeat_nudge, idxs)
end

ContinuousCallback(condition, up, down=up; options...) = continuous(condition, up, down, 0; options...)
VectorContinuousCallback(condition, up, down, len::Integer; options...) = continuous(condition, up, down, len; options...)
VectorContinuousCallback(condition, affect!, len::Integer; options...) = continuous(condition, affect!, affect!, len; options...)

struct CallbackSet
    continuous_callbacks::Vector{ContinuousCallback}
    discrete_callbacks::Vector{DiscreteCallback}
    CallbackSet(members...) = foldl(include!, members; init=new(ContinuousCallback[], DiscreteCallback[]))
end

include!(set::CallbackSet, ::Nothing) = set
include!(set::CallbackSet, callback::ContinuousCallback) = (push!(set.continuous_callbacks, callback); set)
include!(set::CallbackSet, callback::DiscreteCallback) = (push!(set.discrete_callbacks, callback); set)
function include!(set::CallbackSet, other::CallbackSet)
    append!(set.continuous_callbacks, other.continuous_callbacks)
    append!(set.discrete_callbacks, other.discrete_callbacks)
    return set
end

function conditions(it::ODEIntegrator{T}, callback::ContinuousCallback, t) where {T}
    u = selected(t == it.t ? it.u : it(t), callback.idxs)
    out = zeros(real(T), max(callback.len, 1))
    callback.len == 0 ? (out[1] = callback.condition(u, t, it)) : callback.condition(out, u, t, it)
    return out
end

struct Event{Time}
    callback::ContinuousCallback
    index::Int
    t::Time
    is_rising::Bool
    residual::Float64
end

effect(callback, is_rising::Bool) = is_rising ? callback.affect! : callback.affect_neg!

# The callback's events in the first part of the last step that has any.
function find_events!(events::Vector, it::ODEIntegrator, callback::ContinuousCallback)
    left = it.tprev
    before = conditions(it, callback, left)
    starts = fill(left, length(before))
    # A condition that has just fired is still at its zero, on either side, so its sign is read a little later.
    for event in something(it.last_event, ())
        i = event.index
        event.callback === callback && abs(primal(before[i])) <= max(100event.residual, callback.abstol) || continue
        starts[i] = left + callback.repeat_nudge * it.dt
        before[i] = conditions(it, callback, starts[i])[i]
    end
    parts = max(callback.interp_points - 1, 1)
    for part in 1:parts
        right = part == parts ? it.t : oftype(left, it.tprev + part / parts * it.dt)
        after, found = conditions(it, callback, right), length(events)
        for i in eachindex(after)
            is_before(it, starts[i], right) || continue
            a, b = primal(before[i]), primal(after[i])
            if (a < 0 <= b || a > 0 >= b) && effect(callback, a < 0) !== nothing
                push!(events, locate(it, callback, i, starts[i], right, a < 0))
            end
            before[i], starts[i] = after[i], right
        end
        length(events) > found && break
    end
end

function locate(it::ODEIntegrator, callback, i::Int, left, right, is_rising::Bool)
    callback.rootfind === NoRootFind && return Event(callback, i, it.t, is_rising, 0.0)
    level(t) = conditions(it, callback, oftype(it.t, t))[i]
    low, high = primal(left), primal(right)
    while (middle = (low + high) / 2; middle != low && middle != high)
        y = primal(level(middle))
        (is_rising ? y < 0 : y > 0) ? (low = middle) : (high = middle)
    end
    t = oftype(it.t, callback.rootfind === LeftRootFind && !iszero(primal(level(high))) ? low : high)
    y = level(t)
    if t isa AbstractDual
        # The time of the event depends on the parameters too.
        h = 1e-5 * primal(it.dt)
        t -= (y - primal(y)) * 2h / primal(level(t + h) - level(t - h))
    end
    return Event(callback, i, t, is_rising, Float64(abs(primal(y))))
end

function fire!(action, it::ODEIntegrator, callback)
    callback.save_positions[1] && !it.is_saved && savevalues!(it)
    action()
    it.is_modified = true
    callback.save_positions[2] && savevalues!(it)
    return nothing
end

function run_callbacks!(it::ODEIntegrator{T,Time}) where {T,Time}
    events = Event{Time}[]
    for callback in it.callbacks
        callback isa ContinuousCallback && find_events!(events, it, callback)
    end
    it.last_event = nothing
    if !isempty(events)
        earliest = argmin(event -> it.tdir * primal(event.t), events).t
        it.last_event = filter!(event -> !is_before(it, earliest, event.t), events)
        earliest == it.t || copyto!(it.state, state_at(last_piece(it), earliest))
        it.t = earliest
    end
    save_step!(it)
    for event in events
        affect! = effect(event.callback, event.is_rising)
        fire!(() -> event.callback.len == 0 ? affect!(it) : affect!(it, event.index), it, event.callback)
    end
    for callback in it.callbacks
        callback isa DiscreteCallback && callback.condition(it.u, it.t, it)::Bool && fire!(() -> callback.affect!(it), it, callback)
    end
    return nothing
end
