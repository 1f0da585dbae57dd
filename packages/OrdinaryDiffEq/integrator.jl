# The integrator: its options, the control of its steps, and what it saves.

mutable struct Options
    abstol::Vector{Float64}
    reltol::Vector{Float64}
    adaptive::Bool
    dtmin::Float64
    dtmax::Float64
    maxiters::Int
    save_everystep::Bool
    save_start::Bool
    save_end::Bool
    verbose::Bool
    isoutofdomain::Any
    saveat::Vector{Float64}
    tstops::Vector{Float64}
end

Base.setproperty!(opts::Options, name::Symbol, x) =
    name === :abstol || name === :reltol ? (getfield(opts, name) .= x) : setfield!(opts, name, convert(fieldtype(Options, name), x))

mutable struct ODEIntegrator{T,Time,F,P,S<:ODESolution}
    const f::F
    p::P
    const sol::S
    const opts::Options
    const state::Vector{T}
    const previous::Vector{T}
    const slope::Vector{T}       # at `state`, unless `is_modified`
    const trial::Vector{T}
    const trial_slope::Vector{T}
    const scratch::Vector{T}
    const increments::Vector{T}
    const callbacks::Vector{Any}
    const tdir::Float64
    method::Tableau
    other_method::Tableau        # the one that an AutoSwitch would change to
    stepper::Any
    control::NTuple{4,Float64}
    t::Time
    tprev::Time
    dt::Time
    dtpropose::Float64
    last_error::Float64
    stiffness::Float64           # an estimate of `dt` times the largest eigenvalue
    misfits::Int                 # steps in a row that suited the other method
    iter::Int
    is_modified::Bool
    is_saved::Bool
    last_event::Any
    stops::Vector{Float64}       # these two hold the nearest time last
    saves::Vector{Float64}
end

@inline function Base.getproperty(it::ODEIntegrator, name::Symbol)
    name === :u && return shaped(getfield(it, :state), getfield(it, :sol).model)
    name === :uprev && return shaped(getfield(it, :previous), getfield(it, :sol).model)
    return name === :stats ? getfield(it, :sol).stats : getfield(it, name)
end
@inline Base.setproperty!(it::ODEIntegrator, name::Symbol, x) =
    name === :u ? set_u!(it, x) : setfield!(it, name, convert(fieldtype(typeof(it), name), x))

default_algorithm(::DiscreteProblem, reltol) = FunctionMap()
default_algorithm(prob, reltol) = has_mass(prob.f) ? Rodas5P() : AutoTsit5(minimum(reltol) < 1e-6 ? Rodas5P(false) : Rosenbrock23(false))

solves(alg, prob) = prob isa (alg isa FunctionMap ? DiscreteProblem : ODEProblem)

function init(prob::Problem, alg=nothing; options...)
    has_units(prob) && throw(ArgumentError("an integrator does not support units; use `solve`"))
    callback = CallbackSet(get(prob.kwargs, :callback, nothing), get(options, :callback, nothing))
    return start(prob, alg; prob.kwargs..., options..., callback)
end

solve(prob::Problem, alg=nothing; options...) = has_units(prob) ? solve_with_units(prob, alg; options...) : solve!(init(prob, alg; options...))

# The function that the integrator calls, which a delay equation supplies with its history.
right_hand_side(prob::Problem) = prob.f

tolerances(tol, n) = tol isa Number ? fill(Float64(tol), n) : flatten!(zeros(n), tol)
times(ts) = Float64[primal(t) for t in ts]

# As in the original without a progress logger, `progress` shows nothing.
function start(prob, chosen; callback, alg=chosen, u0=prob.u0, p=prob.p, tspan=prob.tspan, abstol=1e-6, reltol=1e-3,
               dt=prob isa DiscreteProblem ? 1.0 : 0.0, adaptive=nothing, dtmin=0.0, dtmax=Inf, maxiters=nothing,
               saveat=(), tstops=(), save_everystep=isempty(saveat),
               save_start=save_everystep || isempty(saveat) || saveat isa Number || tspan[1] in saveat,
               save_end=save_everystep || isempty(saveat) || saveat isa Number || tspan[2] in saveat,
               dense=save_everystep && isempty(saveat), save_idxs=nothing, isoutofdomain=nothing, verbose=true, alg_hints=(),
               progress::Bool=false, progress_steps=0, unknown...)
    isempty(unknown) || throw(ArgumentError("solve does not support the option `$(first(keys(unknown)))`"))
    algorithm::OrdinaryDiffEqAlgorithm = alg !== nothing ? alg : :stiff in alg_hints ? Rodas5P() : default_algorithm(prob, reltol)
    method = tableau(algorithm)::Tableau
    other = algorithm isa AutoSwitch ? tableau(algorithm.stiff)::Tableau : method
    other === method || other.diagonal != 0 || throw(ArgumentError("switching to $(algorithm.stiff) is not supported"))
    solves(algorithm, prob) || throw(ArgumentError("$algorithm cannot solve this $(title(prob.kind))"))
    is_adaptive = adaptive === nothing ? !isempty(method.errors) : adaptive
    is_adaptive && isempty(method.errors) && throw(ArgumentError("$algorithm cannot adapt its step"))
    is_adaptive || dt != 0 || !isempty(tstops) || throw(ArgumentError("Fixed timestep methods require a choice of dt or choosing the tstops"))
    has_mass(prob.f) && isempty(method.drifts) && !(algorithm isa Union{BDF,RadauIIA5}) &&
        throw(ArgumentError("a mass matrix needs a Rosenbrock, Rodas, BDF or Radau method"))

    T = promote_type(float(eltype(u0)), dual_type(p), dual_type(tspan))
    Time = T <: AbstractDual && !isempty(callback.continuous_callbacks) ? T : float(promote_type(map(typeof, tspan)...))
    t0, t1, n = Time(tspan[1]), Float64(primal(tspan[2])), length(u0)
    tdir = t1 < t0 ? -1.0 : 1.0
    saves = saveat isa Number ? times(Float64(primal(t0)):tdir*abs(saveat):t1) : times(saveat)
    opts = Options(tolerances(abstol, n), tolerances(reltol, n), is_adaptive, dtmin, abs(dtmax), something(maxiters, is_adaptive ? 1_000_000 : typemax(Int)),
                   save_everystep, save_start, save_end, verbose, isoutofdomain, saves, push!(times(tstops), t1))
    state = flatten!(zeros(T, n), u0)
    model, f = detached(shaped(copy(state), state_model(u0, isinplace(prob)))), right_hand_side(prob)
    sol = ODESolution(typeof(selected(model, save_idxs))[], Time[], Piece{T,Time}[], model, prob, algorithm, dense, DEStats(0, 0, 0, 0),
                      method.interpolation, save_idxs, ReturnCode.Default)
    it = ODEIntegrator{T,Time,typeof(f),typeof(p),typeof(sol)}(
        f, p, sol, opts, state, zeros(T, n), zeros(T, n), zeros(T, n), zeros(T, n), zeros(T, n),
        zeros(T, n * max(length(method.stages), length(other.stages))), Any[callback.continuous_callbacks..., callback.discrete_callbacks...],
        tdir, method, other, nothing, controller(algorithm, method.order), t0, t0, t0, 0.0, 0.0, 0.0, 0, 0, true, false, nothing, Float64[], Float64[])
    return begin_at!(it, t0, Float64(primal(dt)))
end

now(it) = Float64(primal(it.t))
is_before(it, a, b) = it.tdir * primal(a) < it.tdir * primal(b)

function pending(it, ts::Vector{Float64})
    ahead = Float64[it.tdir * t for t in ts if is_before(it, it.t, t) && !is_before(it, it.opts.tstops[end], t)]
    issorted(ahead) || Core.opaque(sort!)(ahead)
    return it.tdir * reverse!(ahead)
end

function begin_at!(it::ODEIntegrator, t0, dt::Float64)
    it.t = it.tprev = t0
    it.iter, it.last_error, it.last_event, it.is_saved, it.sol.retcode = 0, 1e-4, nothing, false, ReturnCode.Default
    it.stops, it.saves = pending(it, it.opts.tstops), pending(it, it.opts.saveat)
    copyto!(it.previous, it.state)
    it.stepper = Core.opaque(stepper)(it.sol.alg, it)
    it.opts.save_start && savevalues!(it)
    for callback in it.callbacks
        callback.initialize(callback, it.u, it.t, it)
    end
    refresh_slope!(it)
    it.dtpropose = dt != 0 ? abs(dt) : it.opts.adaptive ? first_step(it) : Inf
    it.dt = it.tdir * it.dtpropose
    return it
end

function reinit!(it::ODEIntegrator, u0=it.sol.prob.u0; t0=it.sol.prob.tspan[1], tf=it.opts.tstops[end], erase_sol::Bool=true)
    erase_sol && foreach(empty!, (it.sol.u, it.sol.t, it.sol.pieces))
    set_u!(it, u0)
    it.opts.tstops[end] = tf
    return begin_at!(it, t0, it.opts.adaptive ? 0.0 : it.dtpropose)
end

refresh_slope!(it) = (slope!(it.slope, it, it.state, it.t); it.is_modified = false)

# Hairer, Nørsett and Wanner's estimate.
function first_step(it::ODEIntegrator)
    has_mass(it.f) && return 1e-6
    copyto!(it.trial, it.state)
    d0, d1 = scaled_norm(it, it.state), scaled_norm(it, it.slope)
    dt = min(d0 < 1e-5 || d1 < 1e-5 ? 1e-6 : d0 / d1 / 100, it.opts.dtmax, abs(it.opts.tstops[end] - now(it)))
    dt > 0 || return 1e-6
    add_weighted!(copyto!(it.scratch, it.state), [it.tdir * dt], it.slope, 1.0)
    slope!(it.trial_slope, it, it.scratch, it.t + it.tdir * dt)
    largest = max(d1, scaled_norm(it, add_weighted!(it.trial_slope, [-1.0], it.slope, 1.0)) / dt)
    return min(100dt, largest > 1e-15 ? 10.0^(-(2 + log10(largest)) / it.method.order) : max(1e-6, dt / 1000))
end

is_done(it) = isempty(it.stops) || it.sol.retcode !== ReturnCode.Default

function fail!(it, code::ReturnCode.T, reason::String)
    it.opts.verbose && println(stderr, "Warning: ", reason, " Aborting at t = ", now(it), ".")
    it.sol.retcode = code
    return false
end

# Tries steps until one is accurate enough, and says whether one was.
function advance!(it::ODEIntegrator)
    opts = it.opts
    while true
        (it.iter += 1) > opts.maxiters && return fail!(it, ReturnCode.MaxIters, "Interrupted. Larger maxiters is needed.")
        stop = isempty(it.stops) ? it.tdir * Inf : it.stops[end]
        dt, gap = min(it.dtpropose, opts.dtmax), abs(stop - now(it))
        # Rounding in many fixed steps must not leave a sliver before the stop.
        is_last = gap <= dt * (1 + 1e-7) + 100eps(primal(it.t))
        if !is_last && opts.adaptive && !(dt > max(opts.dtmin, eps(primal(it.t))))
            return fail!(it, dt <= opts.dtmin ? ReturnCode.DtLessThanMin : ReturnCode.Unstable, "The step became too small.")
        end
        it.dt = is_last ? stop - it.t : it.tdir * dt
        is_last && (dt = gap)
        estimate = it.stepper !== nothing ? it.stepper()::Float64 :
                   it.method.diagonal == 0 ? explicit_step!(it) : Core.opaque(stiff_step!)(it)::Float64
        β1, β2, least, most = it.control
        opts.isoutofdomain === nothing || opts.isoutofdomain(shaped(it.trial, it.sol.model), it.p, it.t + it.dt)::Bool && (estimate = Inf)
        if opts.adaptive && !(estimate <= 1)
            it.stats.nreject += 1
            it.dtpropose = dt * (isfinite(estimate) ? max(least, 0.9 / estimate^β1) : least)
            continue
        end
        estimate == Inf && return fail!(it, ReturnCode.ConvergenceFailure, "A fixed step failed.")
        any(isnan, it.trial) && return fail!(it, ReturnCode.Unstable, "Instability detected.")
        if opts.adaptive
            it.dtpropose = dt * clamp(0.9 * it.last_error^β2 / estimate^β1, least, most)
            it.last_error = max(estimate, 1e-4)
        end
        it.stats.naccept += 1
        it.tprev, it.t = it.t, is_last ? stop : it.t + it.dt
        copyto!(it.previous, it.state)
        copyto!(it.state, it.trial)
        copyto!(it.slope, it.trial_slope)
        it.is_saved = false
        return true
    end
end

function take_step!(it::ODEIntegrator)
    it.is_modified && refresh_slope!(it)
    it.method === it.other_method || choose_method!(it)
    advance!(it) || return nothing
    it.sol.dense && push!(it.sol.pieces, Piece(it.tprev, it.dt, copy(it.previous), copy(it.increments), it.method.dense))
    isempty(it.callbacks) ? save_step!(it) : Core.opaque(run_callbacks!)(it)
    while !isempty(it.stops) && !is_before(it, it.t, it.stops[end])
        pop!(it.stops)
    end
    return nothing
end

# 3.5 is how far Tsit5's region of stability reaches, and Verner's methods reach a little further.
function choose_method!(it::ODEIntegrator)
    is_explicit = it.method.diagonal == 0
    it.misfits = (it.stiffness > 0.9 * 3.5) == is_explicit ? it.misfits + 1 : max(it.misfits - 1, 0)
    it.misfits > (is_explicit ? 10 : 3) || return nothing
    it.method, it.other_method, it.misfits = it.other_method, it.method, 0
    it.control = controller(nothing, it.method.order)
    return nothing
end

function finish!(it::ODEIntegrator)
    it.opts.save_end && !it.is_saved && savevalues!(it)
    for callback in it.callbacks
        callback.finalize(callback, it.u, it.t, it)
    end
    it.sol.retcode === ReturnCode.Default && (it.sol.retcode = ReturnCode.Success)
    return it.sol
end

function solve!(it::ODEIntegrator)
    while !is_done(it)
        take_step!(it)
    end
    return finish!(it)
end

step!(it::ODEIntegrator) = take_step!(it)
function step!(it::ODEIntegrator, dt::Real, stop_at_tdt::Bool=false)
    goal = it.t + dt
    stop_at_tdt && add_tstop!(it, goal)
    while is_before(it, it.t, goal) && it.sol.retcode === ReturnCode.Default
        take_step!(it)
    end
end

Base.iterate(it::ODEIntegrator, _=nothing) = is_done(it) ? (finish!(it); nothing) : (take_step!(it); (it, nothing))
Base.IteratorSize(::Type{<:ODEIntegrator}) = Base.SizeUnknown()
Base.show(io::IO, it::ODEIntegrator) = print(io, "t: ", it.t, "\nu: ", it.u)

tuples(it::ODEIntegrator) = ((copy(it.u), it.t) for _ in it)
intervals(it::ODEIntegrator) = ((copy(it.uprev), it.tprev, copy(it.u), it.t) for _ in it)
TimeChoiceIterator(it::ODEIntegrator, ts) = ((step!(it, t - it.t); (it(t), t)) for t in ts)
check_error(it::ODEIntegrator) = it.sol.retcode === ReturnCode.Default ? ReturnCode.Success : it.sol.retcode

last_piece(it) = Piece(it.tprev, it.dt, it.previous, it.increments, it.method.dense)
(it::ODEIntegrator)(t::Real, ::Type{Val{order}}=Val{0}; idxs=nothing) where {order} =
    selected(shaped(state_at(last_piece(it), t, order), it.sol.model), idxs)

record!(sol::ODESolution, t, u::Vector) = (push!(sol.t, t); push!(sol.u, selected(detached(shaped(u, sol.model)), sol.save_idxs)); nothing)
savevalues!(it::ODEIntegrator) = (record!(it.sol, it.t, copy(it.state)); it.is_saved = true; nothing)

function save_step!(it::ODEIntegrator)
    is_wanted = it.opts.save_everystep
    while !isempty(it.saves) && !is_before(it, it.t, it.saves[end])
        t = oftype(it.t, pop!(it.saves))
        is_before(it, t, it.t) ? record!(it.sol, t, state_at(last_piece(it), t)) : (is_wanted = true)
    end
    is_wanted && (it.opts.save_end || now(it) != it.opts.tstops[end]) && savevalues!(it)
    return nothing
end

function add_tstop!(it::ODEIntegrator, t::Real)
    is_before(it, t, it.t) && error("Tried to add a tstop that is behind the current time. This is strictly forbidden")
    is_before(it, it.t, t) && insert!(it.stops, searchsortedfirst(it.stops, primal(t); rev=it.tdir > 0), primal(t))
    return nothing
end

set_u!(it::ODEIntegrator, u) = (flatten!(it.state, u); u_modified!(it, true))
u_modified!(it::ODEIntegrator, is_modified::Bool) = (it.is_modified |= is_modified; nothing)
terminate!(it::ODEIntegrator, code::ReturnCode.T=ReturnCode.Terminated) = (it.sol.retcode = code; nothing)
get_proposed_dt(it::ODEIntegrator) = it.tdir * it.dtpropose
set_proposed_dt!(it::ODEIntegrator, dt::Real) = (it.dtpropose = abs(dt); nothing)
get_du(it::ODEIntegrator) = (refresh_slope!(it); shaped(copy(it.slope), it.sol.model))
set_t!(it::ODEIntegrator, t::Real) = (it.t = t; u_modified!(it, true))

work_vectors(it::ODEIntegrator) = (it.state, it.previous, it.slope, it.trial, it.trial_slope, it.scratch)

function Base.resize!(it::ODEIntegrator{T}, n::Int) where {T}
    it.sol.model isa Vector || throw(ArgumentError("only a state that is a Vector can change its length"))
    grown!(v, size, filler) = append!(resize!(v, min(size, length(v))), fill(filler, max(size - length(v), 0)))
    foreach(v -> grown!(v, n, zero(T)), work_vectors(it))
    foreach(v -> grown!(v, n, v[end]), (it.opts.abstol, it.opts.reltol))
    grown!(it.increments, n * max(length(it.method.stages), length(it.other_method.stages)), zero(T))
    return u_modified!(it, true)
end

function Base.deleteat!(it::ODEIntegrator, positions)
    foreach(v -> deleteat!(v, positions), (work_vectors(it)..., it.opts.abstol, it.opts.reltol))
    return resize!(it, length(it.state))
end
