@noinline inner() = error("deep")
@noinline outer() = (inner(); nothing)
try
    outer()
catch
    frames = stacktrace(catch_backtrace())
    println([(frame.func, frame.line) for frame in frames if frame.func in (:inner, :outer)])
    println(length(current_exceptions()), " ", current_exceptions()[1].exception)
end
@noinline caller_name() = stacktrace()[1].func
println(caller_name(), " ", isempty(current_exceptions()))
println(try try error("a") catch; rethrow(ArgumentError("b")) end catch e; e end)
