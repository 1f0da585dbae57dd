# The exceptions that a task is handling, and where they were thrown.

module StackTraces

export StackFrame, StackTrace, stacktrace

struct StackFrame
    func::Symbol
    file::Symbol
    line::Int
    linfo::Any   # the call's signature as a tuple type, or `nothing` for top-level code
    from_c::Bool
    inlined::Bool
    pointer::UInt64
    mod::Union{Module,Nothing}
end

StackFrame(func, file, line) = StackFrame(Symbol(func), Symbol(file), line, nothing, false, false, 0, nothing)

const StackTrace = Vector{StackFrame}

place(frame::StackFrame) = (frame.func, frame.file, frame.line, frame.inlined)
Base.:(==)(a::StackFrame, b::StackFrame) = place(a) == place(b)
Base.hash(frame::StackFrame, h::UInt) = hash(place(frame), h)
Base.parentmodule(frame::StackFrame) = frame.mod

# A backtrace is already a list of frames.
lookup(frame::StackFrame) = [frame]
stacktrace(trace::AbstractVector, c_funcs::Bool = false) = StackFrame[frame for frame in trace]
@noinline stacktrace(c_funcs::Bool = false) = Base.frames_above(:stacktrace)

end

using .StackTraces

struct ExceptionStack <: AbstractVector{NamedTuple{(:exception, :backtrace)}}
    stack::Vector{NamedTuple{(:exception, :backtrace)}}
end

size(s::ExceptionStack) = size(s.stack)
getindex(s::ExceptionStack, i::Int) = s.stack[i]

function exception_frames(i::Int)
    frames = StackFrame[]
    trace = native(:exception_trace, Any, i)::Tuple
    for k in 1:nfields(trace)
        frame = getfield(trace, k)
        func, file, line, inlined = getfield(frame, 1), getfield(frame, 2), getfield(frame, 3), getfield(frame, 4)
        push!(frames, StackFrame(func, file, line, getfield(frame, 5), false, inlined, 0, getfield(frame, 6)))
    end
    return frames
end

function current_exceptions(task::Task = current_task(); backtrace::Bool = true)
    stack = NamedTuple{(:exception, :backtrace)}[]
    if task === current_task()
        for i in 1:native(:exception_count, Int)
            exception = native(:exception_at, Any, i)
            push!(stack, (; exception, backtrace = backtrace ? exception_frames(i) : nothing))
        end
    elseif istaskfailed(task)
        for (exception, trace) in task.failures
            push!(stack, (exception = exception, backtrace = backtrace ? trace : nothing))
        end
    end
    return ExceptionStack(stack)
end

function catch_backtrace()
    count = native(:exception_count, Int)
    return count == 0 ? StackFrame[] : exception_frames(count)
end

# The frames of the running task, from the caller of the named function outwards.
@noinline function frames_above(name::Symbol)
    frames = try
        throw(name)
    catch
        catch_backtrace()
    end
    first_outside = findfirst(frame -> frame.func !== name && frame.func !== :frames_above, frames)
    return frames[something(first_outside, length(frames) + 1):end]
end

@noinline backtrace() = frames_above(:backtrace)
