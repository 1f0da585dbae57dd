# Stack traces, and the report of an uncaught exception.

function showerror(@nospecialize(io::IO), @nospecialize(e), @nospecialize(trace); backtrace = true)
    try
        @lazily showerror(io, e)
    finally
        backtrace && @lazily show_backtrace(io, trace)
    end
    return nothing
end

function showerror(@nospecialize(io::IO), e::LoadError, @nospecialize(trace); backtrace = true)
    e.error isa LoadError || put(io, "LoadError: ")
    showerror(io, e.error, trace; backtrace)
    put(io, "\nin expression starting at ", e.file, ":", e.line)
end

function showerror(@nospecialize(io::IO), e::InitError, @nospecialize(trace); backtrace = true)
    put(io, "InitError: ")
    showerror(io, e.error, trace; backtrace)
    put(io, "\nduring initialization of module ", e.mod)
end

@cold showerror(io::IO, e::Union{LoadError,InitError}) = showerror(io, e, nothing; backtrace = false)

# A longer trace has its repeated cycles folded.
const LONGEST_FULL_TRACE = 50
const LONGEST_CYCLE = 16

@cold function show_backtrace(io::IO, trace)
    frames = trace === nothing ? Any[] : visible_frames(trace)
    isempty(frames) && return
    put(io, "\nStacktrace:")
    runs = frame_runs(frames)
    width = ndigits(length(runs)) + 3
    i = 1
    while i <= length(runs)
        period, repeats = length(runs) > LONGEST_FULL_TRACE ? cycle_at(runs, i) : (1, 0)
        for k in i:i + period - 1
            put(io, "\n", lpad("[$k]", width), " ")
            show_frame(io, runs[k][1], runs[k][2], width - 1)
        end
        times = counted_noun(repeats, "more time", "more times")
        repeats > 0 && put(io, "\n--- the above ", period, " lines are repeated ", times, " ---")
        i += period * (repeats + 1)
    end
end

# Leaves out what stands for Julia's own runtime, and the wrappers that sort keywords.
@cold function visible_frames(trace)
    frames = Any[]
    for frame in trace
        name = String(frame.func)
        frame.mod === Core && (startswith(name, "throw_") || startswith(name, '_')) && continue
        frame.linfo isa DataType && frame.linfo.parameters[1] === typeof(Core.kwcall) && continue
        push!(frames, frame)
    end
    return frames
end

# Each frame with the number of times that it follows itself.
function frame_runs(frames::Vector{Any})
    runs = Tuple{Any,Int}[]
    for frame in frames
        if !isempty(runs) && runs[end][1] === frame
            runs[end] = (frame, runs[end][2] + 1)
        else
            push!(runs, (frame, 1))
        end
    end
    return runs
end

# The length of the cycle that starts at `i`, and how many more times it comes.
function cycle_at(runs::Vector{Tuple{Any,Int}}, i::Int)
    for period in 2:LONGEST_CYCLE
        j = i + period
        while j <= length(runs) && runs[j] === runs[j - period]
            j += 1
        end
        j - i >= 2 * period && return (period, (j - i) ÷ period - 1)
    end
    return (1, 0)
end

@cold function show_frame(io, frame, count::Int, indent::Int)
    show_frame_call(io, frame)
    count > 1 && put(io, " (repeats ", count, " times)")
    put(io, "\n", blanks(indent))
    show_location(io, frame.inlined || frame.linfo === nothing ? nothing : frame.mod, frame.file, frame.line)
    frame.inlined && printstyled(io, " [inlined]"; color = :light_black)
end

@cold function show_frame_call(io, frame)
    signature = frame.linfo
    (frame.inlined || signature === nothing) && return put(io, frame.func)
    m = method_for(signature, Core._newest_world())
    names = m === nothing ? Symbol[] : method_argnames(m)
    types, keywords = signature_parts(signature), Any[]
    if length(names) != length(types)
        empty!(names)
    elseif types[1] isa DataType && startswith(String(Core._type_name(types[1])), "##")
        # The body of a method with keywords takes them first, and then the function itself.
        own = findnext(name -> !is_named_argument(name), names, 2)
        if own !== nothing
            keywords = Any[(names[i], types[i]) for i in 2:own - 1]
            types, names = types[own:end], names[own:end]
        end
    end
    show_call_types(io, types, names, keywords)
end

@cold function show_exception_stack(io::IO, stack)
    for i in length(stack):-1:1
        i == length(stack) || put(io, "\n\ncaused by: ")
        e, trace = stack[i]
        showerror(io, e, trace)
    end
end

@cold function display_error(io::IO, e, trace)
    printstyled(io, "ERROR: "; bold = true, color = error_color())
    showerror(io_with(io, :limit, true), e, trace)
    put(io, "\n")
end

@cold display_error(e, trace) = display_error(stderr, e, trace)

const MOST_CAUSES = 20

# What follows "ERROR: " when a program ends with the exceptions that the task is handling. Runaway
# recursion can leave one for each call, so of very many only the first cause and the latest are shown.
function error_report()
    count = native(:exception_count, Int)
    stack = Any[]
    for i in 1:count
        (i == 1 || count - i < MOST_CAUSES - 1) && push!(stack, (native(:exception_at, Any, i), exception_frames(i)))
    end
    return invokelatest(written, show_exception_stack, io_with(devnull, :limit, true), stack)::String
end
