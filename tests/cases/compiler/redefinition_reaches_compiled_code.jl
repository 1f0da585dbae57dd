# Base's code is compiled in advance, yet a new method must still change what it does.
println([1.5, 2.5], " ", sum([1, 2]), " ", repr('a'))
Base.show(io::IO, c::Char) = print(io, "<", Int(c), ">")
println(['a'], " ", repr('a'))
fail(x) = error("no")
guarded(x) = x > 0 ? fail(x) : 0
println(try guarded(1) catch e; e.msg end)
fail(x::Int) = 2x
println(guarded(1))
uses_later() = later + 1
println(try uses_later() catch e; typeof(e) end)
later = 1
println(uses_later())
later = 1.5
println(uses_later())
helper() = 1
function redefines()
    before = helper()
    @eval helper() = 2
    (before, helper(), Base.inferencebarrier(helper)(), invokelatest(helper))
end
println(redefines(), redefines())
function handler_sees_latest(n)
    x = 0
    try
        for i in 1:n
            x = i == 2 ? "two" : i
            i == 2 && throw(i)
        end
    catch e
        return x, e
    end
    x
end
println(handler_sees_latest(1), handler_sees_latest(3))
