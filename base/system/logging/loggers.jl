# Levels, the interface of a logger, and which logger is in use.

struct LogLevel
    level::Int32
end

LogLevel(level::LogLevel) = level

const BelowMinLevel = LogLevel(-1000001)
const Debug = LogLevel(-1000)
const Info = LogLevel(0)
const Warn = LogLevel(1000)
const Error = LogLevel(2000)
const AboveMaxLevel = LogLevel(1000001)

Base.isless(a::LogLevel, b::LogLevel) = a.level < b.level
Base.:+(level::LogLevel, step::Integer) = LogLevel(level.level + step)
Base.:-(level::LogLevel, step::Integer) = LogLevel(level.level - step)
Base.convert(::Type{LogLevel}, level::Integer) = LogLevel(level)

function Base.show(io::IO, level::LogLevel)
    name = level === Debug ? "Debug" : level === Info ? "Info" : level === Warn ? "Warn" : level === Error ? "Error" :
        level === BelowMinLevel ? "BelowMinLevel" : level === AboveMaxLevel ? "AboveMaxLevel" :
            "LogLevel($(level.level))"
    print(io, name)
end

abstract type AbstractLogger end

function handle_message end
function shouldlog end
function min_enabled_level end
catch_exceptions(logger) = true

struct NullLogger <: AbstractLogger end

min_enabled_level(::NullLogger) = AboveMaxLevel
shouldlog(::NullLogger, args...) = false
handle_message(::NullLogger, args...; values...) = error("Null logger handle_message() should not be called")

const SCOPED_LOGGER = ScopedValue{AbstractLogger}()
const _min_enabled_level = Ref(Debug)

global_logger() = default_logger

function global_logger(logger::AbstractLogger)
    previous = default_logger
    global default_logger = logger
    return previous
end

current_logger() = isassigned(SCOPED_LOGGER) ? SCOPED_LOGGER[] : default_logger
with_logger(@nospecialize(f), logger::AbstractLogger) = with(f, SCOPED_LOGGER => logger)
disable_logging(level::LogLevel) = _min_enabled_level[] = level + 1

# The logger that wants this record, if any.
@noinline function logger_for(@nospecialize(level), @nospecialize(mod), @nospecialize(group), @nospecialize(id))
    severity = level isa LogLevel ? level : convert(LogLevel, level)::LogLevel
    severity < _min_enabled_level[] && return nothing
    logger = current_logger()
    least = logger isa ConsoleLogger ? logger.min_level :
        convert(LogLevel, invokelatest(min_enabled_level, logger))::LogLevel
    if severity < least
        severity >= Debug && haskey(ENV, "JULIA_DEBUG") && (@lazily is_debugged(mod, group))::Bool || return nothing
    end
    return invokelatest(shouldlog, logger, level, mod, group, id) ? logger : nothing
end

# JULIA_DEBUG lists modules and groups, or "all". A name after `!` is left out.
function is_debugged(mod, group)
    entries = split(ENV["JULIA_DEBUG"], ','; keepempty = false)
    names = mod isa Module ? string.((group, nameof(mod), nameof(Base.moduleroot(mod)))) : (string(group),)
    any(name -> "!$name" in entries, names) && return false
    any(in(entries), names) && return true
    return "all" in entries || !isempty(entries) && all(startswith('!'), entries) && !("!all" in entries)
end

function report_failure(logger, mod, id, file, line, e)
    invokelatest(catch_exceptions, logger) || rethrow()
    message = "Exception while generating log record in module $mod at $file:$line"
    invokelatest(handle_message, logger, Error, message, mod, :logevent_error, id, file, line;
        exception = (e, catch_backtrace()))
end
