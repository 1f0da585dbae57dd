# Measurements and their comparison. Times are in nanoseconds.

Base.@kwdef mutable struct Parameters
    seconds::Float64 = 5.0
    samples::Int = 10_000
    evals::Int = 1
    evals_set::Bool = false
    overhead::Float64 = 0.0
    gctrial::Bool = true
    gcsample::Bool = false
    time_tolerance::Float64 = 0.05
    memory_tolerance::Float64 = 0.01
end

const DEFAULT_PARAMETERS = Parameters()

function adjusted(base::Parameters; options...)
    result = deepcopy(base)
    for (name, value) in options
        hasfield(Parameters, name) || throw(ArgumentError("unsupported benchmark parameter `$name`"))
        setproperty!(result, name, value)
    end
    result.evals_set |= haskey(options, :evals)
    result.evals > 0 && result.samples > 0 || throw(ArgumentError("evals and samples must be positive"))
    return result
end

mutable struct Trial
    params::Parameters
    times::Vector{Float64}
    gctimes::Vector{Float64}
    memory::Int
    allocs::Int
end

struct TrialEstimate
    params::Parameters
    time::Float64
    gctime::Float64
    memory::Int
    allocs::Int
end

struct TrialRatio
    params::Parameters
    time::Float64
    gctime::Float64
    memory::Float64
    allocs::Float64
end

struct TrialJudgement
    ratio::TrialRatio
    time::Symbol
    memory::Symbol
end

Base.length(t::Trial) = length(t.times)
estimate(f, t::Trial) = TrialEstimate(t.params, f(t.times), f(t.gctimes), t.memory, t.allocs)
Base.minimum(t::Trial) = estimate(v -> v[argmin(t.times)], t)
Base.maximum(t::Trial) = estimate(v -> v[argmax(t.times)], t)
Statistics.mean(t::Trial) = estimate(mean, t)
Statistics.median(t::Trial) = estimate(median, t)
Statistics.std(t::Trial) = estimate(std, t)
Base.isless(a::TrialEstimate, b::TrialEstimate) = isless(a.time, b.time)

Base.time(t::Union{TrialEstimate,TrialRatio,TrialJudgement}) = t.time
Base.time(t::Trial) = minimum(t.times)
gctime(t) = t.gctime
gctime(t::Trial) = minimum(t).gctime
memory(t) = t.memory
allocs(t) = t.allocs
params(t) = t.params

ratio(a::Real, b::Real) = a == b ? 1.0 : a / b
ratio(a::TrialEstimate, b::TrialEstimate) = TrialRatio(a.params, (ratio(f(a), f(b)) for f in (time, gctime, memory, allocs))...)
ratio(j::TrialJudgement) = j.ratio

verdict(r, tolerance) = isnan(r) || r - tolerance > 1 ? :regression : r + tolerance < 1 ? :improvement : :invariant
judge(a::TrialEstimate, b::TrialEstimate; options...) = judge(ratio(a, b); options...)
judge(r::TrialRatio; time_tolerance=r.params.time_tolerance, memory_tolerance=r.params.memory_tolerance) =
    TrialJudgement(TrialRatio(adjusted(r.params; time_tolerance, memory_tolerance), r.time, r.gctime, r.memory, r.allocs),
        verdict(r.time, time_tolerance), verdict(r.memory, memory_tolerance))
isregression(j::TrialJudgement) = :regression in (j.time, j.memory)
isimprovement(j::TrialJudgement) = :improvement in (j.time, j.memory)
isinvariant(j::TrialJudgement) = j.time == j.memory == :invariant

struct BenchmarkGroup
    tags::Vector{Any}
    data::Dict{Any,Any}
end

BenchmarkGroup(tags::Vector, entries::Pair...) = BenchmarkGroup(tags, Dict{Any,Any}(entries...))
BenchmarkGroup(entries::Pair...) = BenchmarkGroup([], entries...)
Base.getindex(g::BenchmarkGroup, key) = get!(BenchmarkGroup, g.data, key)
Base.getindex(g::BenchmarkGroup, key, rest...) = g[(key, rest...)]
Base.setindex!(g::BenchmarkGroup, value, key...) = (g.data[length(key) == 1 ? key[1] : key] = value; g)
Base.keys(g::BenchmarkGroup) = keys(g.data)
Base.values(g::BenchmarkGroup) = values(g.data)
Base.haskey(g::BenchmarkGroup, key) = haskey(g.data, key)
Base.length(g::BenchmarkGroup) = length(g.data)
Base.iterate(g::BenchmarkGroup, state...) = iterate(g.data, state...)

mapvals(f, g::BenchmarkGroup, others...) =
    BenchmarkGroup(g.tags, Dict{Any,Any}(k => f(v, (o[k] for o in others)...) for (k, v) in g if all(o -> haskey(o, k), others)))
Base.minimum(g::BenchmarkGroup) = mapvals(minimum, g)
Base.maximum(g::BenchmarkGroup) = mapvals(maximum, g)
Statistics.mean(g::BenchmarkGroup) = mapvals(mean, g)
Statistics.median(g::BenchmarkGroup) = mapvals(median, g)
ratio(groups::BenchmarkGroup...) = mapvals(ratio, groups...)
judge(groups::BenchmarkGroup...; options...) = mapvals((x...) -> judge(x...; options...), groups...)
leaves(g::BenchmarkGroup, path=[]) =
    Any[leaf for (k, v) in g for leaf in (v isa BenchmarkGroup ? leaves(v, Any[path..., k]) : [(Any[path..., k], v)])]
