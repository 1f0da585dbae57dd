# Exceptions and channels: every way out of a `try`, and the order in which tasks take their turns.
include("shared.jl")

const PRELUDE = """
struct Fault <: Exception; code::Int; end
@noinline fail_below(depth, n) = depth == 0 ? throw(Fault(n)) : fail_below(depth - 1, n) + 1
check(n) = isodd(n) ? throw(Fault(n)) : n
describe(e) = nameof(typeof(e))
describe(e::Union{Fault,Int,String}) = e
describe(e::ErrorException) = e.msg
describe(e::TaskFailedException) = (:task, describe(e.task.result))
function report(f, n)
    seen = []
    print(f, " ")
    try print(f(n, seen)) catch e; print(describe(e)) end
    println(" ", seen, " ", length(current_exceptions()))
end
"""

number() = pick("i", "n", "a", "a + i", "n * i", "2")
condition() = pick("isodd($(number()))", "$(number()) > $(number())", "n == $(rand(rng, 0:4))")

failure() = pick("$(condition()) && throw($(pick("Fault($(number()))", number(), "\"text\"", "ArgumentError(\"no\")")))",
    "$(condition()) && error(\"at \", a)", "a += check($(number()))", "$(condition()) && fail_below(3, a)", "a += [1, 2][$(number())]",
    "a += 6 ÷ (n - i)", "a += Int(n / 2)", "a += sum(check, (2, n))", "a += Dict(1 => 2)[n]", "@assert $(condition())")

step() = pick("a += $(number())", "a = 2a + 1", "push!(seen, a)", "push!(seen, $(rand(rng, 10:99)))")

function guarded(depth, exits)
    handler = pick("push!(seen, describe(e))", "e isa Fault || rethrow()\na += e.code", "push!(seen, length(current_exceptions()))",
        "$(condition()) && rethrow(Fault(0))", "push!(seen, describe(e))\n$(block(depth, exits))")
    ending = pick("catch e\n$handler", "catch e\n$handler", "catch e\n$handler\nelse\n$(step())", "catch e\n$handler\nfinally\n$(step())",
        "finally\n$(pick(step(), step(), failure()))")
    return "try\n$(block(depth, exits))\n$(failure())\n$ending\nend"
end

# Each task has ended by the end of its statement, or stays blocked for good.
function channel()
    make = "Channel{$(pick("Int", "Any", "Float64"))}($(pick(0, 0, 1, 2, 8)))"
    produce = "for i in 1:$(pick("3", "n"))\nput!(c, $(number()))\n$(pick(step(), step(), "yield()"))\nend"
    consume = "for x in c\npush!(seen, x)\n$(pick(step(), "yield()", ""))\nend"
    return pick(
        "let c = $make do c\n$produce\nend\n$(pick(consume, "push!(seen, collect(c))"))\nend",
        "let c = $make\n@sync begin\n@async begin\n$produce\nclose(c)\nend\n$(several(() -> "@async $consume", 1:2))\nend\nend",
        "let c = $make\ntask = @async $consume\n$produce\nclose(c)\nwait(task)\nend",
        "let c = Channel{Int}(4)\nput!(c, a)\nput!(c, n)\n$(pick("close(c)", "close(c, Fault(n))"))\n" *
        "for i in 1:$(pick("2", "n"))\npush!(seen, (isready(c), $(pick("take!", "take!", "fetch"))(c)))\nend\nend",
        "let task = @async begin\n$(step())\n$(failure())\na\nend\n$(step())\npush!(seen, fetch(task))\nend",
    )
end

# `exits` are the jumps that may be made from here.
function statement(depth, exits)
    jump() = "$(condition()) && $(pick(exits...))"
    depth == 0 && return either(step, step, failure, jump)
    protected() = guarded(depth - 1, exits)
    return either(step, protected, protected, channel,
        () -> "for i in 1:3\n$(guarded(depth - 1, ("break", "continue", "return a")))\n$(step())\nend",
        () -> "a += try\n$(failure())\n1\ncatch\n$(number())\nend")
end

block(depth, exits) = several(() -> statement(depth, exits), 1:2)

print_programs(PRELUDE) do f
    """
    function $f(n, seen)
    i, a = 1, n
    $(block(2, ("return -a",)))
    $(statement(1, ("return -a",)))
    a
    end
    $(join(("report($f, $n)" for n in 0:4), "\n"))"""
end
