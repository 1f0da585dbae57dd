# The program's arguments, and its end.

export ARGS, PROGRAM_FILE, atexit, exit, isinteractive

const ARGS = String[]
global PROGRAM_FILE = ""
global is_interactive::Bool = false

isinteractive() = is_interactive

const EXIT_HOOKS = Any[]
# The runtime reads this, so that a program without hooks ends without compiling anything.
global has_exit_hooks = false
global is_exiting::Bool = false

function atexit(@nospecialize(f::Function))
    push!(EXIT_HOOKS, f)
    global has_exit_hooks = true
    return nothing
end

function exit(status::Integer = 0)
    is_exiting && @lazily run_exit_hooks(Int(status))
    native(:exit, Union{}, Int(status))
end

function run_exit_hooks(status::Int)
    global is_exiting = true
    SCHEDULER.root = current_task()
    while !isempty(EXIT_HOOKS)
        hook = pop!(EXIT_HOOKS)
        try
            hasmethod(hook, Tuple{Cint}) ? invokelatest(hook, status % Cint) : invokelatest(hook)
        catch e
            @lazily showerror(stderr, e, catch_backtrace())
            @lazily println(stderr)
        end
    end
    return nothing
end
