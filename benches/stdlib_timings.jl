# Times the standard libraries' heavy work, and compares Julu with Julia on one BLAS thread:
#
#     julia --startup-file=no benches/stdlib_timings.jl > julia.tsv
#     julu benches/stdlib_timings.jl julia.tsv
#
# Given Julia's times, it exits with status 1 if a ratio is over its limit.
using LinearAlgebra, Statistics

BLAS.set_num_threads(1)

const RUNS = 15

# A result that nothing keeps need not be computed.
const LATEST = Ref{Any}()

# The first run is a warm-up.
best_time(f) = (f(); minimum(@elapsed(LATEST[] = f()) for _ in 1:RUNS))

function tasks()
    A, B, b, v = rand(1000, 1000), rand(1000, 1000), rand(1000), rand(10^6)
    M, w, z = rand(500, 500), rand(10^6), rand(10^6)
    S = Symmetric(M)
    return [("product", 2, () -> A * B), ("solve", 2, () -> A \ b), ("eigen", 3, () -> eigen(S)),
            ("svd", 3, () -> svd(M)), ("sum", 5, () -> sum(v)), ("sort", 5, () -> sort(v)),
            ("rand", 5, () -> rand(10^6)), ("mean", 5, () -> mean(v)), ("fused", 5, () -> v .* w .+ z)]
end

function compare(path)
    reference = Dict(name => parse(Float64, seconds) for (name, seconds) in split.(eachline(path)))
    within_limits = map(tasks()) do (name, limit, f)
        seconds = best_time(f)
        ratio = seconds / reference[name]
        println(rpad(name, 8), lpad(round(1000seconds; digits=2), 8), " ms", lpad(round(ratio; digits=1), 7),
                " times Julia's (limit ", limit, ")")
        ratio <= limit
    end
    exit(all(within_limits) ? 0 : 1)
end

isempty(ARGS) ? foreach(((name, _, f),) -> println(name, '\t', best_time(f)), tasks()) : compare(only(ARGS))
