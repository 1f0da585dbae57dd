# The Julia half of the interactive prompt.
module REPL

include("latex_symbols.jl")
include("completions.jl")
include("summaries.jl")
include("help.jl")

function start()
    Base.is_interactive = true
    Core.eval(Main, :(using InteractiveUtils))
    return nothing
end

function keep_answer(@nospecialize(value))
    Core._assign_global(Main, :ans, value)
    return nothing
end

function show_answer(@nospecialize(value))
    keep_answer(value)
    return value === nothing ? nothing : print_answer(value)
end

function print_answer(@nospecialize(value))
    if Base.artifact_type(value) !== nothing
        display(value)
    else
        show(IOContext(stdout, :limit => true, :module => Main), MIME"text/plain"(), value)
        println()
    end
    return nothing
end

end
