# The loggers that write text.

# Stands for whatever `stderr` is when a record is written.
struct CurrentStderr <: IO end

struct SimpleLogger <: AbstractLogger
    stream::IO
    min_level::LogLevel
    message_limits::Dict{Any,Int}
end

SimpleLogger(stream::IO, level = Info) = SimpleLogger(stream, level, Dict{Any,Int}())
SimpleLogger(level = Info) = SimpleLogger(CurrentStderr(), level)

struct ConsoleLogger <: AbstractLogger
    stream::IO
    min_level::LogLevel
    meta_formatter::Any
    show_limited::Bool
    right_justify::Int
    message_limits::Dict{Any,Int}
end

function ConsoleLogger(
    stream::IO, level = Info; meta_formatter = default_metafmt, show_limited = true, right_justify = 0,
)
    return ConsoleLogger(stream, level, meta_formatter, show_limited, right_justify, Dict{Any,Int}())
end

ConsoleLogger(level = Info; options...) = ConsoleLogger(CurrentStderr(), level; options...)

const TextLogger = Union{SimpleLogger,ConsoleLogger}

min_enabled_level(logger::TextLogger) = logger.min_level
shouldlog(logger::TextLogger, level, mod, group, id) =
    isempty(logger.message_limits) || get(logger.message_limits, id, 1) > 0
catch_exceptions(::SimpleLogger) = false

# Counts a record against its statement's `maxlog`.
function is_within_limit(limits::Dict{Any,Int}, id, maxlog)
    maxlog isa Integer || return true
    remaining = get(limits, id, Int(maxlog))
    limits[id] = remaining - 1
    return remaining > 0
end

function handle_message(logger::TextLogger, level, message, mod, group, id, file, line; values...)
    return @lazily write_record(logger, level, message, (mod, group, id, file, line), NamedTuple(values))
end

Base.@cold function write_record(logger, level, message, origin, values)
    hasfield(typeof(values), :maxlog) && !(@lazily is_within_limit(logger.message_limits, origin[3], values.maxlog)) &&
        return
    stream = logger.stream isa CurrentStderr || !isopen(logger.stream) ? stderr : logger.stream
    entries = Pair{Symbol,Any}[]
    for i in 1:nfields(values)
        name = getfield(Core._fieldnames(typeof(values)), i)::Symbol
        name === :maxlog || push!(entries, Pair{Symbol,Any}(name, getfield(values, i)))
    end
    Base.put(stream, @lazily record_text(logger, stream, level, (@lazily string(message)), origin, entries))
    return
end

level_label(level) = level == Warn ? "Warning" : string(level)
message_lines(message) = String[line for line in eachsplit(chomp(message), '\n')]

Base.@cold function record_text(::SimpleLogger, stream, level, message, (mod, _, _, file, line), entries)
    lines = append!(message_lines(message), ["  $name = $value" for (name, value) in entries])
    place = string(something(mod, "nothing"), " ", something(file, "nothing"), ":", something(line, "nothing"))
    return "┌ $(level_label(level)): $(join(lines, "\n│ "))\n└ @ $place\n"
end

function default_logcolor(level)
    return level < Info ? :blue : level < Warn ? Base.info_color() : level < Error ? Base.warn_color() :
        Base.error_color()
end

Base.@cold function default_metafmt(level, mod, group, id, file, line)
    severity = convert(LogLevel, level)::LogLevel
    suffix = Info <= severity < Warn ? "" : (@lazily place_text(mod, file, line))::String
    return default_logcolor(severity), level_label(level) * ":", suffix
end

Base.@cold function place_text(mod, file, line)
    parts = String[]
    mod === nothing || push!(parts, string(mod))
    if file !== nothing
        lines = line === nothing ? "" : line isa UnitRange ? ":$(first(line))-$(last(line))" : ":$line"
        push!(parts, contractuser(string(file)) * lines)
    end
    return isempty(parts) ? "" : "@ " * join(parts, " ")
end

showvalue(io, value) = show(io, MIME"text/plain"(), value)
showvalue(io, e::Exception) = showerror(io, e)
showvalue(io, (e, trace)::Tuple{Exception,Any}) = showerror(io, e, trace; backtrace = trace !== nothing)

Base.@cold function push_values!(lines::Vector{String}, entries::Vector{Pair{Symbol,Any}}, stream, is_limited::Bool)
    rows, columns = displaysize(stream)::Tuple{Int,Int}
    context = Base.io_with(stream, :displaysize, (max(1, rows ÷ (length(entries) + 1)), columns - 5))
    context = Base.io_with(context, :limit, is_limited)
    for (name, value) in entries
        shown = split(Base.written(showvalue, context, value), '\n')
        push!(lines, length(shown) == 1 ? "  $name = $(shown[1])" : "  $name =")
        length(shown) == 1 || foreach(line -> push!(lines, "   $line"), shown)
    end
end

Base.@cold function styled(stream, text::String, color, bold::Bool)
    Base.io_flag(stream, :color) || return text
    return Base.written(io -> printstyled(io, text; color, bold), stream)
end

# The width of a line on the screen, where colour codes take none.
visible_width(line::String) = textwidth('\e' in line ? (@lazily replace(line, r"\e\[[0-9;]*m" => ""))::String : line)

Base.@cold function record_text(logger::ConsoleLogger, stream, level, message, origin, entries)
    lines = message_lines(message)
    isempty(entries) || @lazily push_values!(lines, entries, stream, logger.show_limited)
    color, label, place = logger.meta_formatter(level, origin...)
    prefix, suffix = isempty(label) ? "" : string(label, " ")::String, String(place)::String
    gap = isempty(suffix) ? 0 :
        (@lazily make_room!(lines, prefix, suffix, min(logger.right_justify, displaysize(stream)[2])))::Int
    text = ""
    for (i, line) in enumerate(lines)
        corner = length(lines) == 1 ? "[ " : i == 1 ? "┌ " : i < length(lines) ? "│ " : "└ "
        text *= styled(stream, corner, color, true) * (i == 1 ? styled(stream, prefix, color, true) : "") * line
        i == length(lines) && (text *= Base.blanks(gap) * styled(stream, suffix, :light_black, false))
        text *= "\n"
    end
    return text
end

# The gap before a suffix that is to end at `width`. It gets a line of its own if the last has no room.
function make_room!(lines::Vector{String}, prefix::String, suffix::String, width::Int)
    free = width - 2 - textwidth(suffix)
    gap = free - visible_width(lines[end]) - (length(lines) == 1 ? textwidth(prefix) : 0)
    gap >= 2 && return gap
    push!(lines, "")
    return max(0, free)
end
