# Many variations of one problem, and their statistics. There is one thread, so they are always solved in turn.

struct EnsembleSerial end
struct EnsembleThreads end

struct EnsembleProblem
    prob::Problem
    prob_func::Any
    output_func::Any
    reduction::Any
    u_init::Any
    safetycopy::Bool
end

EnsembleProblem(prob::Problem; prob_func=nothing, output_func=(sol, i) -> (sol, false), reduction=nothing, u_init=nothing,
                safetycopy::Bool=prob_func !== nothing) = EnsembleProblem(prob, prob_func, output_func, reduction, u_init, safetycopy)

struct EnsembleSolution{U}
    u::U
    elapsedTime::Float64
    converged::Bool
end

Base.length(sim::EnsembleSolution) = length(sim.u)
Base.iterate(sim::EnsembleSolution, state...) = iterate(sim.u, state...)
Base.getindex(sim::EnsembleSolution, i) = sim.u[i]
Base.getindex(sim::EnsembleSolution, i, more...) = i isa Colon && length(more) == 1 ? sim.u[more[1]] : Array(sim)[i, more...]
Base.lastindex(sim::EnsembleSolution) = length(sim)
Base.Array(sim::EnsembleSolution) = stack(x -> x isa Series ? Array(x) : x, sim.u)
Base.show(io::IO, sim::EnsembleSolution) = print(io, "EnsembleSolution Solution of length ", length(sim), " with uType:\n", eltype(sim.u))

function trajectory(ensemble::EnsembleProblem, alg, i::Int; options...)
    for attempt in Iterators.countfrom(1)
        prob = ensemble.safetycopy ? deepcopy(ensemble.prob) : ensemble.prob
        varied = ensemble.prob_func === nothing ? prob : ensemble.prob_func(prob, i, attempt)
        output, should_repeat = ensemble.output_func(solve(varied, alg; options...), i)
        should_repeat || return output
    end
end

function solve(ensemble::EnsembleProblem, alg=nothing, ::Union{EnsembleSerial,EnsembleThreads}=EnsembleSerial();
               trajectories::Integer, batch_size::Integer=trajectories, options...)
    started, u, converged = time(), something(ensemble.u_init, []), false
    for batch in Iterators.partition(1:trajectories, batch_size)
        data = [trajectory(ensemble, alg isa Union{EnsembleSerial,EnsembleThreads} ? nothing : alg, i; options...) for i in batch]
        u, converged = ensemble.reduction === nothing ? (append!(u, data), false) : ensemble.reduction(u, data, batch)
        converged && break
    end
    return EnsembleSolution(u isa Vector{Any} ? identity.(u) : u, time() - started, converged)
end

module EnsembleAnalysis

using Statistics
using ..OrdinaryDiffEq: DiffEqArray

export get_timestep, get_timepoint, componentwise_vectors_timestep, componentwise_vectors_timepoint

get_timestep(sim, i) = (sol.u[i] for sol in sim)
get_timepoint(sim, t) = (sol(t) for sol in sim)

function componentwise(f, states)
    all_states = collect(states)
    return all_states[1] isa Number ? f(all_states) : [f([u[k] for u in all_states]) for k in CartesianIndices(all_states[1])]
end

componentwise_vectors_timestep(sim, i) = componentwise(identity, get_timestep(sim, i))
componentwise_vectors_timepoint(sim, t) = componentwise(identity, get_timepoint(sim, t))

for f in (:mean, :median, :quantile)
    at_step, at_point = Symbol(:timestep_, f), Symbol(:timepoint_, f)
    over_steps, over_points = Symbol(:timeseries_steps_, f), Symbol(:timeseries_point_, f)
    # `quantile` takes a probability before the time.
    @eval begin
        export $at_step, $at_point, $over_steps, $over_points
        $at_step(sim, args...) = componentwise(x -> $f(x, Base.front(args)...), get_timestep(sim, last(args)))
        $at_point(sim, args...) = componentwise(x -> $f(x, Base.front(args)...), get_timepoint(sim, last(args)))
        $over_steps(sim, args...) = DiffEqArray([$at_step(sim, args..., i) for i in eachindex(sim[1].t)], sim[1].t)
        $over_points(sim, args...) = DiffEqArray([$at_point(sim, Base.front(args)..., t) for t in last(args)], last(args))
    end
end

export timestep_meanvar, timepoint_meanvar, timeseries_steps_meanvar, timeseries_point_meanvar

timestep_meanvar(sim, i) = (timestep_mean(sim, i), componentwise(var, get_timestep(sim, i)))
timepoint_meanvar(sim, t) = (timepoint_mean(sim, t), componentwise(var, get_timepoint(sim, t)))
unzipped(pairs, ts) = (DiffEqArray(first.(pairs), ts), DiffEqArray(last.(pairs), ts))
timeseries_steps_meanvar(sim) = unzipped([timestep_meanvar(sim, i) for i in eachindex(sim[1].t)], sim[1].t)
timeseries_point_meanvar(sim, ts) = unzipped([timepoint_meanvar(sim, t) for t in ts], ts)

end

"The mean `u`, variance `v`, median and two quantiles of an ensemble at the times `t`."
struct EnsembleSummary
    t::AbstractVector
    u::DiffEqArray
    v::DiffEqArray
    med::DiffEqArray
    qlow::DiffEqArray
    qhigh::DiffEqArray
    num_monte::Int
end

function EnsembleSummary(sim::EnsembleSolution, ts=sim[1].t; quantiles=[0.05, 0.95])
    level(q) = EnsembleAnalysis.timeseries_point_quantile(sim, q, ts)
    return EnsembleSummary(ts, EnsembleAnalysis.timeseries_point_meanvar(sim, ts)..., level(0.5), map(level, quantiles)..., length(sim))
end

function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, sim::EnsembleSolution)
    RecipesBase.suggest!(attributes, :legend, false)
    return [series for sol in sim for series in RecipesBase.apply_recipe(attributes, sol)]
end

function RecipesBase.apply_recipe(attributes::AbstractDict{Symbol,Any}, summary::EnsembleSummary)
    idxs = RecipesBase.keyword!(attributes, :idxs, 1:length(summary.u[1]))
    return map(collect(Int, Iterators.flatten(idxs))) do i
        centre, low, high = ([u[i] for u in series.u] for series in (summary.med, summary.qlow, summary.qhigh))
        series = copy(attributes)
        for (name, setting) in (:legend => false, :linewidth => 3, :fillalpha => 0.2, :ribbon => (centre - low, high - centre))
            RecipesBase.suggest!(series, name, setting)
        end
        RecipesBase.RecipeData(series, (summary.t, centre))
    end
end
