module Tools
describe(x) = "anything"
macro alone()
    :(describe(x::Int) = "an integer")
end
macro in_block()
    quote
        describe(x::String) = "a string"
    end
end
end
macro options()
    quote
        @kwdef struct Options
            size = 1
        end
    end
end
Tools.@alone
Tools.@in_block
@options
println(Tools.describe(1), ", ", Tools.describe("a"), ", ", @isdefined(describe), ", ", Options())

macro pass(definition)
    definition
end
@pass countdown(n) = n == 0 ? :done : countdown(n - 1)
println(countdown(3))

macro failing()
    error("no")
end
println(try @eval @failing catch e; (typeof(e), e.line, e.error) end)
println(try @macroexpand @failing catch e; e end)
