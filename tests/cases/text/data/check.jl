# Prints the line and the value of each expression in a block, or the first line of its error.
macro check(block)
    statements = []
    line = 0
    for ex in block.args
        ex isa LineNumberNode ? (line = ex.line) : push!(statements, :(report($line, () -> $(esc(ex)))))
    end
    return Expr(:toplevel, statements...)
end

function report(line, @nospecialize(f))
    text = try
        repr(f())
    catch e
        "error " * first(split(sprint(showerror, e), '\n'))
    end
    println(line, ": ", text)
end
