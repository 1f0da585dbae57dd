# The loop that all multivariate methods share. They see the unknowns as a flat vector of real numbers.

"The latest point. `residual` is what `g_abstol` bounds, and `extra` is what an extended trace shows."
mutable struct Search{T}
    const objective::Objective
    const model::AbstractArray
    x::Vector{T}
    value::T
    gradient::Vector{T}
    residual::T
    const extra::Dict{String,Any}
end

flattened(::Type{T}, x::AbstractArray) where {T} = eltype(x) <: Complex ? T[part for z in x for part in reim(z)] : copyto!(Vector{T}(undef, length(x)), x)

shaped(x::Vector, model::Vector{<:Real}) = x
shaped(x::Vector, model::AbstractArray) = copyto!(similar(model), eltype(model) <: Complex ? complex.(x[1:2:end], x[2:2:end]) : x)

function evaluate(s::Search{T}, x::Vector{T}) where {T}
    y = value!(s.objective, shaped(x, s.model))
    y isa Real || throw(ArgumentError("the objective must return a real number, not a $(typeof(y))"))
    return T(y)::T
end

function evaluate_both(s::Search{T}, x::Vector{T}) where {T}
    y, slopes = value_gradient!(s.objective, shaped(x, s.model))
    return T(y)::T, flattened(T, slopes)::Vector{T}
end

curvature(s::Search{T}) where {T} = Matrix{T}(hessian!(s.objective, shaped(s.x, s.model)))::Matrix{T}

largest(v::Vector) = maximum(abs, v; init=zero(eltype(v)))

# `x + α * direction`.
moved(x::Vector{T}, α, direction::Vector) where {T} = T[x[i] + α * direction[i] for i in eachindex(x)]

function move_to!(s::Search, x::Vector, (value, gradient)=evaluate_both(s, x))
    s.x, s.value, s.gradient, s.residual = x, value, gradient, largest(gradient)
    return true
end

function Search(objective::Objective, model::AbstractArray)
    T = real(eltype(model))
    objective.f_calls = objective.df_calls = objective.h_calls = 0
    return Search{T}(objective, model, flattened(T, model), NaN, T[], NaN, Dict{String,Any}())
end

function snapshot(s::Search{T}, iteration::Int, seconds::Float64, options::Options) where {T}
    metadata = Dict{String,Any}("time" => seconds)
    if options.extended_trace
        metadata["x"] = shaped(copy(s.x), s.model)
        isempty(s.gradient) || (metadata["g(x)"] = shaped(copy(s.gradient), s.model))
        foreach(((key, value),) -> metadata[key] = value isa Array ? copy(value) : value, s.extra)
    end
    return OptimizationState{T}(iteration, s.value, s.residual, metadata)
end

function exceeded(objective::Objective, options::Options, seconds::Float64)
    seconds > options.time_limit && return "exceeded time limit of $(options.time_limit)"
    0 < options.f_calls_limit <= objective.f_calls && return "exceeded objective call limit"
    0 < options.g_calls_limit <= objective.df_calls && return "exceeded gradient call limit"
    0 < options.h_calls_limit <= objective.h_calls && return "exceeded Hessian call limit"
    return ""
end

function assess!(r::MultivariateOptimizationResults, s::Search, x_before::Vector, f_before)
    r.x_abschange, r.f_abschange = largest(moved(s.x, -1, x_before)), abs(s.value - f_before)
    r.x_relchange, r.f_relchange = r.x_abschange / largest(s.x), r.f_abschange / abs(s.value)
    r.x_converged = r.x_abschange <= r.options.x_abstol || r.x_relchange <= r.options.x_reltol
    r.f_converged = r.f_abschange <= r.options.f_abstol || r.f_relchange <= r.options.f_reltol
    return nothing
end

"""
Runs a method. `begin_search!(s, method)` gives a function that takes one step. That returns `true` if it moved to a point
whose nearness to the last shows convergence, `false` if there is nothing to compare, or a text that says why it failed.
"""
function iterate!(s::Search{T}, @nospecialize(method::AbstractOptimizer), options::Options) where {T}
    started, nan = time(), T(NaN)
    r = MultivariateOptimizationResults{T,typeof(s.model)}(method, s.model, s.model, nan, 0, options, nan, nan, nan, nan, nan,
                                                           false, false, false, "", OptimizationState{T}[], 0, 0, 0, 0.0)
    step!, level_steps = Core.opaque(begin_search!)(s, method), 0
    while true
        r.g_converged = s.residual <= options.g_abstol && !isnan(s.value)
        is_stopped = is_traced(options) && record!(r.trace, snapshot(s, r.iterations, time() - started, options), options)
        (is_stopped || converged(r) || !isempty(r.failure)) && break
        r.failure = r.iterations >= options.iterations ? TOO_MANY_ITERATIONS : exceeded(s.objective, options, time() - started)
        if !all(isfinite, s.gradient)
            options.show_warnings && @warn "Terminated early due to NaN in gradient."
            r.failure = "the gradient is not finite"
        end
        isempty(r.failure) || break
        r.iterations += 1
        x_before, f_before, outcome = s.x, s.value, step!()
        outcome isa String && (r.failure = outcome)
        outcome === true || continue
        assess!(r, s, x_before, f_before)
        level_steps = r.f_converged ? level_steps + 1 : 0
        r.f_converged = level_steps > options.successive_f_tol || r.f_converged && r.x_converged
        s.value > f_before && !options.allow_f_increases && (r.failure = "objective increased between iterations")
    end
    Core.opaque(end_search!)(s, method)
    r.minimizer, r.minimum, r.g_residual, r.time_run = shaped(s.x, s.model), s.value, s.residual, time() - started
    r.f_calls, r.g_calls, r.h_calls = s.objective.f_calls, s.objective.df_calls, s.objective.h_calls
    return r
end

end_search!(s::Search, method) = nothing
