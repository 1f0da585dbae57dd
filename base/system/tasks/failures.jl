# The exceptions that carry one task's failure to another.

struct TaskFailedException <: Exception
    task::Task
end

function task_failures()
    failures = current_exceptions()
    foreach(failure -> filter!(frame -> frame.func !== :run_current_task, failure.backtrace), failures)
    return failures
end

@cold function showerror(io::IO, e::TaskFailedException, trace; backtrace = true)
    put(io, "TaskFailedException")
    backtrace && show_backtrace(io, trace)
    put(io, "\n\n", indented("nested task error: " * written(show_exception_stack, io, e.task.failures), "    "))
end

@cold showerror(io::IO, e::TaskFailedException) = showerror(io, e, nothing)

indented(text::String, margin::String) = margin * replace(text, "\n" => "\n" * margin)

@cold function show(io::IO, ::MIME"text/plain", task::Task)
    show(io, task)
    istaskfailed(task) && put(io, "\n", written(show_exception_stack, io, task.failures))
    return nothing
end

struct CompositeException <: Exception
    exceptions::Vector{Any}
    CompositeException(exceptions = Any[]) = new(exceptions)
end

Core.@each f (length, isempty) begin
    f(e::CompositeException) = f(e.exceptions)
end

push!(e::CompositeException, other) = push!(e.exceptions, other)
pushfirst!(e::CompositeException, other) = pushfirst!(e.exceptions, other)
iterate(e::CompositeException, state...) = iterate(e.exceptions, state...)
eltype(::Type{CompositeException}) = Any

@cold function showerror(io::IO, e::CompositeException)
    isempty(e) && return put(io, "CompositeException()\n")
    showerror(io, e.exceptions[1])
    length(e) > 1 && put(io, "\n\n...and ", counted_noun(length(e) - 1, "more exception", "more exceptions"), ".\n")
    return nothing
end

struct CapturedException <: Exception
    ex::Any
    processed_bt::Vector{Any}
end

capture_exception(e, trace) = CapturedException(e, trace)

@cold showerror(io::IO, e::CapturedException) = showerror(io, e.ex, e.processed_bt)

function errormonitor(task::Task)
    after_task(task) do
        istaskfailed(task) || return
        printstyled(stderr, "UNHANDLED TASK "; bold = true, color = error_color())
        @lazily display_error(stderr, task.failures)
    end
    return task
end
