# Options, traces and results.

struct Options
    x_abstol::Float64
    x_reltol::Float64
    f_abstol::Float64
    f_reltol::Float64
    g_abstol::Float64
    outer_x_abstol::Float64
    outer_f_reltol::Float64
    outer_g_abstol::Float64
    f_calls_limit::Int
    g_calls_limit::Int
    h_calls_limit::Int
    allow_f_increases::Bool
    successive_f_tol::Int
    iterations::Int
    outer_iterations::Int
    store_trace::Bool
    show_trace::Bool
    extended_trace::Bool
    show_warnings::Bool
    show_every::Int
    callback::Any
    time_limit::Float64
end

function Options(; x_tol=0.0, f_tol=0.0, g_tol=1e-8, x_abstol=x_tol, x_reltol=0.0, f_abstol=0.0, f_reltol=f_tol, g_abstol=g_tol,
                 outer_x_tol=0.0, outer_f_tol=0.0, outer_g_tol=1e-8, outer_x_abstol=outer_x_tol, outer_f_reltol=outer_f_tol,
                 outer_g_abstol=outer_g_tol, f_calls_limit=0, g_calls_limit=0, h_calls_limit=0, allow_f_increases=true,
                 successive_f_tol=1, iterations=1000, outer_iterations=1000, store_trace=false, show_trace=false,
                 extended_trace=false, show_warnings=true, show_every=1, callback=nothing, time_limit=NaN)
    return Options(x_abstol, x_reltol, f_abstol, f_reltol, g_abstol, outer_x_abstol, outer_f_reltol, outer_g_abstol, f_calls_limit,
                   g_calls_limit, h_calls_limit, allow_f_increases, successive_f_tol, iterations, outer_iterations, store_trace,
                   show_trace, extended_trace, show_warnings, max(show_every, 1), callback, time_limit)
end

Options(base::Options; changes...) = Options(; (name => getfield(base, name) for name in fieldnames(Options))..., changes...)

struct OptimizationState{T}
    iteration::Int
    value::T
    g_norm::T
    metadata::Dict{String,Any}
end

const OptimizationTrace{T} = Vector{OptimizationState{T}}
const TRACE_HEADER = "Iter     Function value   Gradient norm \n"

function Base.show(io::IO, state::OptimizationState)
    @printf(io, "%6d   %14e   %14e\n", state.iteration, state.value, state.g_norm)
    foreach(((key, value),) -> println(io, " * $key: $value"), state.metadata)
end

function Base.show(io::IO, trace::OptimizationTrace)
    print(io, TRACE_HEADER, "------   --------------   --------------\n")
    foreach(state -> show(io, state), trace)
end

is_traced(options::Options) = options.store_trace || options.show_trace || options.callback !== nothing

# Says whether the callback asks to stop.
function record!(trace::Vector, state::OptimizationState, options::Options)
    options.store_trace && push!(trace, state)
    state.iteration % options.show_every == 0 || return false
    options.show_trace && (state.iteration == 0 && print(TRACE_HEADER); show(state))
    return options.callback !== nothing && options.callback(options.store_trace ? trace : state)::Bool
end

abstract type OptimizationResults end

mutable struct MultivariateOptimizationResults{T,X} <: OptimizationResults
    method::AbstractOptimizer
    initial_x::X
    minimizer::X
    minimum::T
    iterations::Int
    options::Options
    x_abschange::T
    x_relchange::T
    f_abschange::T
    f_relchange::T
    g_residual::T
    x_converged::Bool
    f_converged::Bool
    g_converged::Bool
    failure::String      # why the iteration stopped without converging
    trace::OptimizationTrace{T}
    f_calls::Int
    g_calls::Int
    h_calls::Int
    time_run::Float64
end

struct UnivariateOptimizationResults{T,Y} <: OptimizationResults
    method::UnivariateOptimizer
    initial_lower::T
    initial_upper::T
    minimizer::T
    minimum::Y
    iterations::Int
    converged::Bool
    rel_tol::T
    abs_tol::T
    trace::OptimizationTrace{Y}
    f_calls::Int
end

"The result of `maximize`, which minimised the negative."
struct MaximizationWrapper{R}
    res::R
end

const TOO_MANY_ITERATIONS = "reached maximum number of iterations"

minimizer(r::OptimizationResults) = r.minimizer
minimum(r::OptimizationResults) = r.minimum
maximizer(r::MaximizationWrapper) = r.res.minimizer
maximum(r::MaximizationWrapper) = -r.res.minimum
summary(r::OptimizationResults) = summary(r.method)
summary(io::IO, r::Union{OptimizationResults,AbstractOptimizer}) = print(io, summary(r))
converged(r::UnivariateOptimizationResults) = r.converged
converged(r::MultivariateOptimizationResults) = r.x_converged || r.f_converged || r.g_converged
iteration_limit_reached(r::OptimizationResults) = r isa UnivariateOptimizationResults ? !r.converged : r.failure == TOO_MANY_ITERATIONS
initial_state(r::MultivariateOptimizationResults) = r.initial_x
lower_bound(r::UnivariateOptimizationResults) = r.initial_lower
upper_bound(r::UnivariateOptimizationResults) = r.initial_upper

for name in (:iterations, :f_calls, :g_calls, :h_calls, :x_converged, :f_converged, :g_converged, :x_abschange, :x_relchange,
             :f_abschange, :f_relchange, :g_residual, :time_run, :rel_tol, :abs_tol)
    @eval $name(r::OptimizationResults) = r.$name
end

for f in (:converged, :iterations, :iteration_limit_reached, :f_calls, :g_calls, :h_calls, :summary, :trace, :x_trace)
    @eval $f(r::MaximizationWrapper) = $f(r.res)
end

trace(r::OptimizationResults) =
    isempty(r.trace) ? error("No trace in optimization results. To get a trace, run optimize() with store_trace = true.") : r.trace
f_trace(r::OptimizationResults) = [state.value for state in trace(r)]
g_norm_trace(r::OptimizationResults) = [state.g_norm for state in trace(r)]
x_trace(r::OptimizationResults) = traced(r, r isa UnivariateOptimizationResults ? "minimizer" : "x")
centroid_trace(r::OptimizationResults) = traced(r, "centroid")

function traced(r, key::String)
    haskey(trace(r)[1].metadata, key) || error("Trace does not contain $key. To get a trace of $key, run optimize() with extended_trace = true")
    return [state.metadata[key] for state in r.trace]
end

verdict(size, limit) = @sprintf("%s %.1e", size <= limit ? "≤" : "≰", limit)

function Base.show(io::IO, r::MultivariateOptimizationResults)
    options = r.options
    println(io, " * Status: ", converged(r) ? "success" : "failure", converged(r) || isempty(r.failure) ? "" : " ($(r.failure))")
    @printf(io, "\n * Candidate solution\n    Final objective value:     %e\n", r.minimum)
    println(io, "\n * Found with\n    Algorithm:     ", summary(r), "\n\n * Convergence measures")
    if r.method isa NelderMead
        println(io, "    √(Σ(yᵢ-ȳ)²)/n ", verdict(r.g_residual, options.g_abstol))
    else
        for (label, size, limit) in (("|x - x'|", r.x_abschange, options.x_abstol), ("|x - x'|/|x'|", r.x_relchange, options.x_reltol),
                                     ("|f(x) - f(x')|", r.f_abschange, options.f_abstol),
                                     ("|f(x) - f(x')|/|f(x')|", r.f_relchange, options.f_reltol), ("|g(x)|", r.g_residual, options.g_abstol))
            @printf(io, "    %-22s = %.2e %s\n", label, size, verdict(size, limit))
        end
    end
    @printf(io, "\n * Work counters\n    Seconds run:   %d  (vs limit %s)\n", round(Int, r.time_run),
            isfinite(options.time_limit) ? round(Int, options.time_limit) : "Inf")
    println(io, "    Iterations:    ", r.iterations, "\n    f(x) calls:    ", r.f_calls)
    r.method isa NelderMead || r.method isa SimulatedAnnealing || println(io, "    ∇f(x) calls:   ", r.g_calls)
    r.method isa SecondOrderOptimizer && println(io, "    ∇²f(x) calls:  ", r.h_calls)
    return nothing
end

function show_univariate(io::IO, r::UnivariateOptimizationResults, end_point::String, sign::Int)
    @printf(io, "Results of %s Algorithm\n * Algorithm: %s\n", sign > 0 ? "Optimization" : "Maximization", summary(r))
    @printf(io, " * Search Interval: [%f, %f]\n", r.initial_lower, r.initial_upper)
    @printf(io, " * %sizer: %e\n * %sum: %e\n * Iterations: %d\n", end_point, r.minimizer, end_point, sign * r.minimum, r.iterations)
    @printf(io, " * Convergence: max(|x - x_upper|, |x - x_lower|) <= 2*(%.1e*|x|+%.1e): %s\n", r.rel_tol, r.abs_tol, r.converged)
    print(io, " * Objective Function Calls: ", r.f_calls)
end

Base.show(io::IO, r::UnivariateOptimizationResults) = show_univariate(io, r, "Minim", 1)
function Base.show(io::IO, r::MaximizationWrapper)
    r.res isa UnivariateOptimizationResults && return show_univariate(io, r.res, "Maxim", -1)
    println(io, "Results of Optimization Algorithm\n * Algorithm: ", summary(r), "\n * Maximizer: ", maximizer(r))
    @printf(io, " * Maximum: %e\n * Iterations: %d\n * Convergence: %s", maximum(r), iterations(r), converged(r))
end
