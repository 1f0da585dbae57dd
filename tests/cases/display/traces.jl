# Only the program's own frames are compared: those of Base differ.
@noinline leaf(x::Int, label; depth = 1) = throw(ArgumentError("leaf"))
@noinline branch(xs::Vector) = leaf(xs[1], "a"; depth = 2) + 1
try
    branch([1])
catch e
    lines = split(sprint(showerror, e, catch_backtrace()), '\n')
    foreach(println, lines[1:2])
    frames = filter(frame -> frame.func === :branch, stacktrace(catch_backtrace()))
    println(frames[1])
end
try
    try
        error("first")
    catch
        error("second")
    end
catch
    text = repr("text/plain", current_exceptions())
    println(filter(line -> occursin(r"^(\d|second|caused)", line), split(text, '\n')))
end
