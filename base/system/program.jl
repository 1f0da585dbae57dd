# The program's arguments, and its end.

export ARGS, PROGRAM_FILE, atexit, atreplinit, disable_sigint, exit, isinteractive, reenable_sigint

const ARGS = String[]
global PROGRAM_FILE = ""
global is_interactive::Bool = false

isinteractive() = is_interactive

const repl_hooks = Any[]

atreplinit(f::Function) = (pushfirst!(repl_hooks, f); nothing)

# A signal never becomes an exception in Julu, so there is nothing to hold back.
disable_sigint(f::Function) = f()
reenable_sigint(f::Function) = f()
exit_on_sigint(on::Bool) =
    on ? nothing : Core.throw_unsupported("exit_on_sigint(false)", "a signal never becomes an exception in Julu")

const EXIT_HOOKS = Any[]
# The runtime reads this, so that a program without hooks ends without compiling anything.
global has_exit_hooks = false
global is_exiting::Bool = false

note_exit_work() = (global has_exit_hooks = !isempty(EXIT_HOOKS) || !isempty(UNFLUSHED_FILES); nothing)
atexit(@nospecialize(f::Function)) = (push!(EXIT_HOOKS, f); note_exit_work())

function exit(status::Integer = 0)
    is_exiting && @lazily run_exit_hooks(Int(status))
    native(:exit, Union{}, Int(status))
end

function run_exit_hooks(status::Int)
    global is_exiting = true
    SCHEDULER.root = current_task()
    while !isempty(EXIT_HOOKS) || !isempty(UNFLUSHED_FILES)
        hook = isempty(EXIT_HOOKS) ? flush_last_file : pop!(EXIT_HOOKS)
        try
            hasmethod(hook, Tuple{Cint}) ? invokelatest(hook, status % Cint) : invokelatest(hook)
        catch e
            @lazily showerror(stderr, e, catch_backtrace())
            @lazily println(stderr)
        end
    end
    return nothing
end
