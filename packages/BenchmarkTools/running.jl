# Defining, tuning and running benchmarks.

mutable struct Benchmark
    # Given a number of evaluations, returns the last value and what they cost together.
    sample::Any
    params::Parameters
end

function measure(f::F, evals::Int, args::Vararg{Any,N}) where {F,N}
    stats = @timed begin
        start = time_ns()
        value = f(args...)
        for _ in 2:evals
            Base.donotdelete(f(args...))
        end
        elapsed = time_ns() - start
    end
    gc = stats.gcstats
    return (value=value, time=Float64(elapsed), gctime=1e9 * stats.gctime, memory=stats.bytes,
        allocs=gc.malloc + gc.realloc + gc.poolalloc + gc.bigalloc)
end

# A sample this many nanoseconds long is well above the clock's resolution.
const SAMPLE_TIME = 50_000

function tune!(b::Benchmark; verbose=false, options...)
    b.params = adjusted(b.params; options...)
    b.params.evals_set && return b
    b.sample(1)
    evals = 1
    while evals < 1000 && b.sample(evals).time < SAMPLE_TIME
        evals = min(2evals, 1000)
    end
    b.params.evals = evals
    return b
end

function run_result(b::Benchmark; verbose=false, warmup=true, options...)
    p = adjusted(b.params; options...)
    warmup && b.sample(1)
    p.gctrial && GC.gc()
    trial = Trial(p, Float64[], Float64[], typemax(Int), typemax(Int))
    deadline = time() + p.seconds
    while true
        p.gcsample && GC.gc()
        s = b.sample(p.evals)
        # Reading the counters allocates, which is not the benchmark's doing.
        idle = measure(Returns(nothing), 1)
        push!(trial.times, max(s.time / p.evals - p.overhead, 0.001))
        push!(trial.gctimes, s.gctime / p.evals)
        trial.memory = min(trial.memory, s.allocs - idle.allocs < p.evals ? 0 : max(s.memory - idle.memory, 0) ÷ p.evals)
        trial.allocs = min(trial.allocs, max(s.allocs - idle.allocs, 0) ÷ p.evals)
        (length(trial) >= p.samples || time() >= deadline) && return trial, s.value
    end
end

Base.run(b::Benchmark; options...) = run_result(b; options...)[1]
tune!(g::BenchmarkGroup; options...) = (foreach(b -> tune!(b; options...), values(g)); g)
warmup(b; verbose=true) = run(b; samples=1, evals=1, gctrial=false)

function Base.run(g::BenchmarkGroup; verbose=false, options...)
    results = BenchmarkGroup(g.tags)
    for (i, (key, b)) in enumerate(g)
        verbose && println("($i/$(length(g))) benchmarking ", repr(key), "...")
        seconds = @elapsed results[key] = run(b; verbose, options...)
        verbose && println("done (took ", seconds, " seconds)")
    end
    return results
end

# Replaces each `$x` by a new name, recording `name = x` in `bindings`.
function lift_interpolations(ex, bindings)
    ex isa Expr && ex.head !== :quote || return ex
    ex.head === :$ || return Expr(ex.head, (lift_interpolations(a, bindings) for a in ex.args)...)
    name = gensym()
    push!(bindings, Expr(:(=), name, ex.args[1]))
    return name
end

assigned(ex) = Meta.isexpr(ex, :(=)) ? targets(ex.args[1]) : Meta.isexpr(ex, :block) ? Symbol[n for a in ex.args for n in assigned(a)] : Symbol[]
targets(ex) = ex isa Symbol ? [ex] : Meta.isexpr(ex, :tuple) ? Symbol[n for a in ex.args for n in targets(a)] :
    Meta.isexpr(ex, :(::)) ? targets(ex.args[1]) : Symbol[]

function definition(body, settings)
    all(s -> Meta.isexpr(s, :(=)), settings) || throw(ArgumentError("benchmark parameters are written name=value"))
    options = Dict{Symbol,Any}(s.args[1] => s.args[2] for s in settings)
    bindings = Expr[]
    body, setup, teardown = (lift_interpolations(ex, bindings) for ex in (body, pop!(options, :setup, nothing), pop!(options, :teardown, nothing)))
    locals = unique(assigned(setup))
    arguments = Symbol[locals; [b.args[1] for b in bindings]]
    evals, result = gensym(), gensym()
    sample = :($evals -> let $(locals...)
        $setup
        $result = $measure(($(arguments...),) -> $body, $evals, $(arguments...))
        $teardown
        $result
    end)
    keywords = [Expr(:kw, name, lift_interpolations(value, bindings)) for (name, value) in options]
    return esc(:(let $(bindings...)
        $Benchmark($sample, $adjusted($DEFAULT_PARAMETERS; $(keywords...)))
    end))
end

tuned_trial(b) = run(tune!(b))

function timed(b)
    trial, value = run_result(tune!(b))
    return (value=value, time=time(trial) / 1e9, bytes=trial.memory, alloc=trial.allocs, gctime=gctime(trial) / 1e9)
end

function print_time(b)
    t = timed(b)
    println("  ", prettytime(1e9 * t.time), " (", t.alloc, t.alloc == 1 ? " allocation: " : " allocations: ", prettymemory(t.bytes), ")")
    return t.value
end

macro benchmarkable(body, settings...) definition(body, settings) end
macro benchmark(body, settings...) :(tuned_trial($(definition(body, settings)))) end
macro btime(body, settings...) :(print_time($(definition(body, settings)))) end
macro btimed(body, settings...) :(timed($(definition(body, settings)))) end
macro belapsed(body, settings...) :(timed($(definition(body, settings))).time) end
macro ballocated(body, settings...) :(timed($(definition(body, settings))).bytes) end
macro ballocations(body, settings...) :(timed($(definition(body, settings))).alloc) end
