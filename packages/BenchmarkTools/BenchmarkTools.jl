module BenchmarkTools

using Printf
using Statistics: Statistics, mean, median, std

export @ballocated, @ballocations, @belapsed, @benchmark, @benchmarkable, @btime, @btimed, BenchmarkGroup, allocs, gctime,
    isimprovement, isinvariant, isregression, judge, leaves, mean, median, memory, params, ratio, tune!, warmup

include("trials.jl")
include("running.jl")
include("display.jl")

end
