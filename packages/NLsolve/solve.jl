# The iteration that all methods share, and its results.

struct SolverState
    iteration::Int
    fnorm::Real
    stepnorm::Real
    metadata::Dict{String,Any}
end

struct SolverTrace
    states::Vector{SolverState}
end

Base.getindex(t::SolverTrace, i) = t.states[i]
Base.length(t::SolverTrace) = length(t.states)

const TRACE_HEADER = "Iter     f(x) inf-norm    Step 2-norm \n------   --------------   --------------\n"

function Base.show(io::IO, s::SolverState)
    @printf(io, "%6d   %14e   %14e\n", s.iteration, s.fnorm, s.stepnorm)
    foreach(((key, value),) -> println(io, " * $key: $value"), s.metadata)
end
Base.show(io::IO, t::SolverTrace) = print(io, TRACE_HEADER, t.states...)

struct SolverResults{T,X}
    method::String
    initial_x::X
    zero::X
    residual_norm::T
    iterations::Int
    x_converged::Bool
    xtol::T
    f_converged::Bool
    ftol::T
    trace::SolverTrace
    f_calls::Int
    g_calls::Int
end

converged(r::SolverResults) = r.x_converged || r.f_converged

function Base.show(io::IO, r::SolverResults)
    print(io, "Results of Nonlinear Solver Algorithm\n * Algorithm: $(r.method)\n * Starting Point: $(r.initial_x)\n * Zero: $(r.zero)\n")
    @printf(io, " * Inf-norm of residuals: %f\n * Iterations: %d\n * Convergence: %s\n", r.residual_norm, r.iterations, converged(r))
    @printf(io, "   * |x - x'| < %.1e: %s\n   * |f(x)| < %.1e: %s\n", r.xtol, r.x_converged, r.ftol, r.f_converged)
    print(io, " * Function Calls (f): $(r.f_calls)\n * Jacobian Calls (df/dx): $(r.g_calls)")
end

struct IsFiniteException <: Exception
    indices::Vector{Int}
end
Base.showerror(io::IO, e::IsFiniteException) = print(io, "The following equations gave a non-finite number: ", e.indices)

function choose(method, options)
    method === :trust_region && return trust_region, "Trust-region with dogleg" * (get(options, :autoscale, true) ? " and autoscaling" : "")
    method === :newton && return newton, "Newton with line-search"
    method === :broyden && return broyden, "broyden without line-search"
    method === :anderson && return anderson, "Anderson " *
        join(("$name=$(get(options, name, default))" for (name, default) in pairs((m=10, beta=1, aa_start=1, droptol=1e10))), " ")
    throw(ArgumentError("unsupported method $(repr(method)); use :trust_region, :newton, :broyden or :anderson"))
end

function nlsolve(system::OnceDifferentiable, initial_x::AbstractArray; method=:trust_region, xtol=0, ftol=1e-8, iterations=1000,
    store_trace=false, show_trace=false, extended_trace=false, options...)
    make, name = choose(method, options)
    x = float.(initial_x)
    advance = make(system, x; options...)
    system.f_calls = system.df_calls = 0
    r = residual(system, x)
    all(isfinite, r) || throw(IsFiniteException(findall(!isfinite, r)))
    trace, iteration, stepnorm, x_converged = SolverTrace([]), 0, NaN, false
    (show_trace || extended_trace) && print(TRACE_HEADER)
    while true
        state = SolverState(iteration, maximum(abs, r), stepnorm, extended_trace ? Dict("x" => x, "f(x)" => r) : Dict())
        store_trace && push!(trace.states, state)
        (show_trace || extended_trace) && show(state)
        (x_converged || state.fnorm <= ftol || iteration >= iterations || !isfinite(state.fnorm)) && break
        iteration += 1
        accepted = advance(x, r)
        stepnorm = accepted === nothing ? 0.0 : norm(accepted[1] - x)
        accepted === nothing && continue
        # Standing still away from a root is convergence only if the user set a tolerance for it.
        x_converged = xtol > 0 && maximum(abs, accepted[1] - x) <= xtol
        x, r = accepted
    end
    size = maximum(abs, r)
    return SolverResults{typeof(size),typeof(x)}(name, float.(initial_x), x, size, iteration, x_converged, xtol, size <= ftol, ftol,
        trace, system.f_calls, system.df_calls)
end

nlsolve(f, x::AbstractArray; autodiff=:central, inplace=!applicable(f, x), options...) =
    nlsolve(OnceDifferentiable(f, x, zero(x); autodiff, inplace), x; options...)
nlsolve(f, j, x::AbstractArray; inplace=!applicable(f, x), options...) = nlsolve(OnceDifferentiable(f, j, x, zero(x); inplace), x; options...)
nlsolve(f, j, fj, x::AbstractArray; options...) = nlsolve(f, j, x; options...)

function fixedpoint(f, x::AbstractArray; method=:anderson, inplace=!applicable(f, x), options...)
    f! = in_place(f, inplace)
    return nlsolve((F, x) -> (f!(F, x); F .-= x), x; method, options...)
end
