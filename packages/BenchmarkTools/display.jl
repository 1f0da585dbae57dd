# Text forms of results.

decimals(x, digits) = Printf.format(Printf.Format("%.$(digits)f"), x)

function scaled(x, base, units, digits)
    power = count(k -> x >= base^k, 1:3)
    return string(decimals(x / base^power, digits), " ", units[power+1])
end

prettytime(t) = scaled(t, 1000, ("ns", "μs", "ms", "s"), 3)
prettymemory(b) = b < 1024 ? "$b bytes" : scaled(b, 1024, ("bytes", "KiB", "MiB", "GiB"), 2)
prettypercent(p) = decimals(100p, 2) * "%"
prettydiff(r) = (r >= 1 ? "+" : "") * prettypercent(r - 1)
gcshare(e) = prettypercent(e.time > 0 ? e.gctime / e.time : 0)

Base.show(io::IO, t::Union{Trial,TrialEstimate}) = print(io, nameof(typeof(t)), "(", prettytime(time(t)), ")")
Base.show(io::IO, r::TrialRatio) = print(io, "TrialRatio(", prettypercent(r.time), ")")
Base.show(io::IO, j::TrialJudgement) = print(io, "TrialJudgement(", prettydiff(j.ratio.time), " => ", j.time, ")")
Base.show(io::IO, b::Benchmark) = print(io, "Benchmark(evals=$(b.params.evals), seconds=$(b.params.seconds), samples=$(b.params.samples))")

Base.show(io::IO, ::MIME"text/plain", e::TrialEstimate) = print(io, "BenchmarkTools.TrialEstimate: \n  time:             ", prettytime(e.time),
    "\n  gctime:           ", prettytime(e.gctime), " (", gcshare(e), ")\n  memory:           ", prettymemory(e.memory), "\n  allocs:           ", e.allocs)
Base.show(io::IO, ::MIME"text/plain", r::TrialRatio) = print(io, "BenchmarkTools.TrialRatio: \n  time:             ", r.time,
    "\n  gctime:           ", r.gctime, "\n  memory:           ", r.memory, "\n  allocs:           ", r.allocs)
Base.show(io::IO, ::MIME"text/plain", j::TrialJudgement) = print(io, "BenchmarkTools.TrialJudgement: \n  time:   ",
    prettydiff(j.ratio.time), " => ", j.time, " (", prettypercent(j.ratio.params.time_tolerance), " tolerance)\n  memory: ",
    prettydiff(j.ratio.memory), " => ", j.memory, " (", prettypercent(j.ratio.params.memory_tolerance), " tolerance)")

function Base.show(io::IO, g::BenchmarkGroup)
    pad = get(io, :pad, "") * "  "
    print(io, length(g), "-element BenchmarkTools.BenchmarkGroup:\n", pad, "tags: [", join(repr.(g.tags), ", "), "]")
    foreach(((key, value),) -> print(IOContext(io, :pad => pad), "\n", pad, repr(key), " => ", value), g)
end

function histogram(io, times, width=60)
    low, high = times[1], times[ceil(Int, 0.99 * length(times))]
    bins = zeros(Int, width)
    for t in times
        t <= high && (bins[high == low ? 1 : 1+floor(Int, (t - low) / (high - low) * (width - 1))] += 1)
    end
    heights, blocks = ceil.(Int, 16 .* bins ./ maximum(bins)), collect(" ▁▂▃▄▅▆▇█")
    println(io, "  ", join(blocks[clamp.(heights .- 8, 0, 8).+1]), "\n  ", join(blocks[clamp.(heights, 1, 8).+1]))
    println(io, "  ", rpad(prettytime(low), 16), rpad("Histogram: frequency by time", 32), lpad(prettytime(high), 12), " <")
end

function Base.show(io::IO, ::MIME"text/plain", t::Trial)
    counted(n, noun) = "$n $noun" * (n == 1 ? "" : "s")
    println(io, "BenchmarkTools.Trial: ", counted(length(t), "sample"), " with ", counted(t.params.evals, "evaluation"), " per sample.")
    if length(t) == 1
        print(io, " Single result which took ", prettytime(time(t)), " (", gcshare(minimum(t)), " GC) to evaluate,\n with a memory estimate of ",
            prettymemory(t.memory), ", over ", t.allocs, " allocations.")
        return
    end
    cell(e) = lpad(prettytime(e.time), 10)
    low, high = minimum(t), maximum(t)
    println(io, " Range (min … max):  ", cell(low), " … ", cell(high), "  ┊ GC (min … max): ", gcshare(low), " … ", gcshare(high))
    println(io, " Time  (median):     ", cell(median(t)), " "^15, "┊ GC (median):    ", gcshare(median(t)))
    println(io, " Time  (mean ± σ):   ", cell(mean(t)), " ± ", cell(std(t)), "  ┊ GC (mean ± σ):  ", gcshare(mean(t)), " ± ", prettypercent(std(t.gctimes ./ t.times)), "\n")
    histogram(io, sort(t.times))
    print(io, "\n Memory estimate: ", prettymemory(t.memory), ", allocs estimate: ", t.allocs, ".")
end
