# A record's message and values are evaluated only if a logger wants it.

function default_group(file::String)
    name = file[something(findlast('/', file), 0) + 1:end]
    return Symbol(name[1:prevind(name, something(findlast('.', name), ncodeunits(name) + 1))])
end

# Tells one logging statement from another.
const STATEMENT_COUNT = Ref(0)

function record_tree(source::LineNumberNode, mod::Module, @nospecialize(level), @nospecialize(args::Tuple))
    isempty(args) && throw(ArgumentError("a log record needs a message"))
    file = source.file === nothing ? "?" : String(source.file::Symbol)
    id = Symbol(nameof(mod), "_", string(STATEMENT_COUNT[] += 1; base = 16, pad = 8))
    origin, group, id, file, line = mod, QuoteNode(default_group(file)), QuoteNode(id), file, source.line
    values = Expr(:parameters)
    for i in 2:nfields(args)
        arg = getfield(args, i)
        if isexpr(arg, :(=)) || isexpr(arg, :kw)
            key, value = arg.args[1], esc(arg.args[2])
            key === :_module ? origin = value : key === :_group ? group = value : key === :_id ? id = value :
                key === :_file ? file = value : key === :_line ? line = value :
                push!(values.args, Expr(:kw, key isa Symbol ? key : Symbol(@lazily string(key)), value))
        elseif isexpr(arg, :...)
            push!(values.args, esc(arg))
        else
            push!(values.args, Expr(:kw, arg isa Symbol ? arg : Symbol(@lazily string(arg)), esc(arg)))
        end
    end
    return quote
        let level = $level, origin = $origin, group = $group, id = $id, logger = logger_for(level, origin, group, id)
            if logger !== nothing
                try
                    local message = $(esc(getfield(args, 1)))
                    invokelatest($values, handle_message, logger, level, message, origin, group, id, $file, $line)
                catch e
                    Core.opaque(report_failure)(logger, origin, id, $file, $line, e)
                end
            end
            nothing
        end
    end
end

Core.@each (name, level) ((var"@debug", Debug), (var"@info", Info), (var"@warn", Warn), (var"@error", Error)) begin
    name(source::LineNumberNode, mod::Module, @nospecialize(args...)) = record_tree(source, mod, level, args)
end

macro logmsg(level, args...)
    return record_tree(__source__, __module__, esc(level), args)
end
