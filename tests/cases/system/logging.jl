using Logging
with_logger(ConsoleLogger(stdout)) do
    @info "plain"
    @debug error("never evaluated")
    numbers = [1, 2]
    @info "two\nlines" numbers
    @warn "values" 1 + 1 text = "x" (; a = 1)... _file = "f.jl" _line = 3
    @error "failed" exception = ArgumentError("why") _module = nothing _file = nothing
    for i in 1:3
        @info "limited" i maxlog = 2
    end
    @logmsg LogLevel(500) "custom"
    wait(@async @info "inherited")
end
with_logger(() -> @debug("right", _file = "f.jl", _line = 1), ConsoleLogger(stdout, Debug; right_justify = 40))
with_logger(() -> @info("simple", key = "v", _file = "f.jl", _line = 1), SimpleLogger(stdout))
with_logger(() -> @error("dropped"), NullLogger())

struct Recorder <: AbstractLogger
    seen::Vector{Any}
end
Logging.min_enabled_level(::Recorder) = Debug
Logging.shouldlog(::Recorder, level, mod, group, id) = group !== :skipped
Logging.handle_message(r::Recorder, level, message, mod, group, args...; values...) = push!(r.seen, (level, message, mod, group, NamedTuple(values)))
global_logger(Recorder([]))
@debug "kept" n = 1
@warn "gone" _group = :skipped
disable_logging(Info)
@info "disabled"
println(current_logger().seen, Warn > Info, Info + 1)
