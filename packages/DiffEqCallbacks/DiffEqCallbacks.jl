"Ready-made callbacks."
module DiffEqCallbacks

using OrdinaryDiffEq
using OrdinaryDiffEq: do_nothing, is_before, now

export FunctionCallingCallback, IterativeCallback, PeriodicCallback, PresetTimeCallback, SavedValues, SavingCallback,
    TerminateSteadyState

"Calls `affect!` at each time that `time_choice(integrator)` gives, until it gives `nothing`."
function IterativeCallback(time_choice, affect!, ::Type=Float64; initial_affect::Bool=false, initialize=do_nothing, options...)
    next = Ref(NaN)
    function schedule!(it)
        next[] = something(time_choice(it), NaN)
        isnan(next[]) || is_before(it, it.opts.tstops[end], next[]) || add_tstop!(it, next[])
    end
    begin!(callback, u, t, it) = (initialize(callback, u, t, it); initial_affect && affect!(it); schedule!(it))
    return DiscreteCallback((u, t, it) -> now(it) == next[], it -> (affect!(it); schedule!(it)); initialize=begin!, options...)
end

"Calls `affect!` every `Δt`."
function PeriodicCallback(affect!, Δt::Real; phase::Real=0, initial_affect::Bool=false, final_affect::Bool=false, options...)
    function next_time(it)
        origin, finish = it.sol.prob.tspan[1] + phase, it.opts.tstops[end]
        t = origin + max(floor((now(it) - origin) / Δt + 1e-9) + 1, 0) * Δt
        return is_before(it, t + 1e-9Δt, finish) ? t : final_affect && now(it) != finish ? finish : nothing
    end
    return IterativeCallback(next_time, affect!; initial_affect, options...)
end

"Calls `f(u, t, integrator)` after each step, or at the times `funcat`."
function FunctionCallingCallback(f; funcat=Float64[], func_everystep::Bool=isempty(funcat), func_start::Bool=true)
    pending = Float64[]
    function begin!(callback, u, t, it)
        times = funcat isa Number ? (now(it):it.tdir*funcat:it.opts.tstops[end]) : funcat
        copy!(pending, sort!(Float64[s for s in times if is_before(it, t, s)]; rev=it.tdir > 0))
        func_start && f(u, t, it)
    end
    # The work is done in the condition, so that the solver does not take the state to have changed.
    function visit(u, t, it)
        is_due = func_everystep
        while !isempty(pending) && !is_before(it, t, pending[end])
            s = pop!(pending)
            s == t ? (is_due = true) : f(it(s), s, it)
        end
        is_due && f(u, t, it)
        return false
    end
    return DiscreteCallback(visit, identity; initialize=begin!)
end

struct SavedValues{Time,T}
    t::Vector{Time}
    saveval::Vector{T}
end

SavedValues(::Type{Time}, ::Type{T}) where {Time,T} = SavedValues(Time[], T[])

Base.show(io::IO, saved::SavedValues{Time,T}) where {Time,T} =
    print(io, "SavedValues{tType=$Time, savevalType=$T}\nt:\n", saved.t, "\nsaveval:\n", saved.saveval)

"Keeps `f(u, t, integrator)` in `saved`, after each step or at the times `saveat`."
function SavingCallback(f, saved::SavedValues; saveat=Float64[], save_everystep::Bool=isempty(saveat), save_start=nothing)
    function save!(u, t, it)
        is_start = it.iter == 0
        is_start && (empty!(saved.t); empty!(saved.saveval))
        is_start && !something(save_start, save_everystep || saveat isa Number || t in saveat) && return nothing
        push!(saved.t, t)
        push!(saved.saveval, f(u, t, it))
    end
    return FunctionCallingCallback(save!; funcat=saveat, func_everystep=save_everystep)
end

"Stops once every derivative is within the tolerances."
function TerminateSteadyState(abstol=1e-8, reltol=1e-6; min_t=nothing)
    is_steady(u, t, it) = (min_t === nothing || t >= min_t) && all(abs.(get_du(it)) .<= max.(abstol, reltol .* abs.(u)))
    return DiscreteCallback(is_steady, terminate!; save_positions=(true, false))
end

end
