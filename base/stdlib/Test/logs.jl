# Testing what code logs, and what it writes to standard error.

struct LogRecord
    level::Any
    message::Any
    _module::Any
    group::Any
    id::Any
    file::Any
    line::Any
    kwargs::Any
end

mutable struct TestLogger <: AbstractLogger
    logs::Vector{LogRecord}
    min_level::LogLevel
    catch_exceptions::Bool
    shouldlog_args::Any
    message_limits::Dict{Any,Int}
    respect_maxlog::Bool
end

function TestLogger(; min_level = Info, catch_exceptions = false, respect_maxlog = true)
    return TestLogger(LogRecord[], min_level, catch_exceptions, nothing, Dict{Any,Int}(), respect_maxlog)
end

Base.CoreLogging.min_enabled_level(logger::TestLogger) = logger.min_level
Base.CoreLogging.catch_exceptions(logger::TestLogger) = logger.catch_exceptions

function Base.CoreLogging.shouldlog(logger::TestLogger, level, mod, group, id)
    logger.shouldlog_args = (level, mod, group, id)
    return get(logger.message_limits, id, 1) > 0
end

function Base.CoreLogging.handle_message(logger::TestLogger, level, message, mod, group, id, file, line; values...)
    maxlog = logger.respect_maxlog ? get(values, :maxlog, nothing) : nothing
    Base.CoreLogging.is_within_limit(logger.message_limits, id, maxlog) || return
    push!(logger.logs, LogRecord(level, message, mod, group, id, file, line, values))
    return
end

function collect_test_logs(f; options...)
    logger = TestLogger(; options...)
    return logger.logs, with_logger(f, logger)
end

field_matches(value, pattern) = value == pattern
field_matches(value, pattern::Regex) = occursin(pattern, string(value))
field_matches(level::LogLevel, name::Symbol) = lowercase(string(level)) == String(name)
field_matches(value, ::Nothing) = true

Base.occursin(pattern::Tuple, log::LogRecord) = all(i -> field_matches(getfield(log, i), pattern[i]), 1:length(pattern))

function match_logs(f, patterns...; match_mode::Symbol = :all, options...)
    match_mode in (:all, :any) || throw(ArgumentError("match_mode must be :all or :any"))
    logs, value = collect_test_logs(f; options...)
    match_mode === :any && return all(pattern -> any(log -> occursin(pattern, log), logs), patterns), logs, value
    return length(logs) == length(patterns) && all(i -> occursin(patterns[i], logs[i]), eachindex(logs)), logs, value
end

struct LogTestFailure <: Result
    orig_expr::Any
    source::LineNumberNode
    patterns::Any
    logs::Any
end

@cold function Base.show(io::IO, t::LogTestFailure)
    heading(io, "Log Test Failed", Base.error_color())
    put(io, " at ", place(t.source), "\n  Expression: ", t.orig_expr, "\n  Log Pattern: ", join(t.patterns, " "),
        "\n  Captured Logs: \n")
    foreach(log -> put(io, "    ", log, "\n"), t.logs)
end

function test_logs(@nospecialize(f), @nospecialize(ex), source::LineNumberNode, patterns...; options...)
    value = nothing
    result = try
        matches, logs, value = match_logs(f, patterns...; options...)
        matches ? Pass(:test, ex, nothing, value, source, false) : LogTestFailure(ex, source, patterns, logs)
    catch e
        thrown_outcome(e, ex, source, false)
    end
    report(result)
    return value
end

macro test_logs(args...)
    isempty(args) && throw(ArgumentError("@test_logs needs an expression to run"))
    ex = args[end]
    arguments = (isexpr(arg, :(=)) ? Expr(:kw, arg.args[1], esc(arg.args[2])) : esc(arg) for arg in Base.front(args))
    return Expr(:call, test_logs, esc(Base.thunk_tree(__source__, ex)), QuoteNode(ex), QuoteNode(__source__),
        arguments...)
end

# As in a Julia without `--depwarn`, a deprecation logs nothing.
macro test_deprecated(args...)
    return esc(args[end])
end

function start_capture()
    previous = stderr
    return previous, redirect_stderr()
end

function end_capture((previous, pipe))
    redirect_stderr(previous)
    close(pipe)
    return read(pipe, String)
end

function check_stderr(text::String, @nospecialize(wanted), @nospecialize(ex), source::LineNumberNode)
    wanted === nothing && print(stderr, text)
    shown = wanted === nothing ? Expr(:call, :isempty, text) : Expr(:call, :contains_warn, text, wanted)
    return conclude(Evaluated(wanted === nothing ? isempty(text) : contains_warn(text, wanted), shown), ex, source,
        false)
end

function stderr_tree(source::LineNumberNode, wanted, ex)
    return quote
        local text
        local capture = start_capture()
        local value = $(Base.finally_tree(esc(ex), :(text = end_capture(capture))))
        check_stderr(text, $(esc(wanted)), $(QuoteNode(ex)), $(QuoteNode(source)))
        value
    end
end

macro test_warn(wanted, ex)
    return stderr_tree(__source__, wanted, ex)
end

macro test_nowarn(ex)
    return stderr_tree(__source__, nothing, ex)
end
