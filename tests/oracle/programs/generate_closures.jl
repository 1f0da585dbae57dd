# Closures whose captures are rebound before and after they are made, in loops, and to other types.
include("shared.jl")

const PRELUDE = REPORT * """
struct Holder{F}; f::F; end
@noinline call(f) = f()
twice(f, x) = f(f(x))
counter(n) = (() -> n += 1, () -> n)
"""

variable() = pick("a", "b", "c")

function value(depth)
    depth == 0 && return pick(variable(), variable(), "i", "2", "0.5", "peek()", "typed")
    sub() = value(rand(rng, 0:depth-1))
    return either(
        () -> "($(sub()) $(pick("+", "-", "*")) $(sub()))",
        () -> "($(variable()) + $(pick("poke($(sub()))", "tick()", "call(later)")) + $(variable()))",
        () -> pick("call($(thunk(depth - 1)))", "$(thunk(depth - 1))()", "Holder($(thunk(depth - 1))).f()"),
        () -> "twice(y -> y + $(sub()), $(sub()))",
        () -> "$(pick("sum", "maximum"))($(sub()) * i for i in 1:2)",
        () -> "(y -> z -> y - z + $(variable()))($(sub()))($(sub()))",
        () -> "((y, z = $(sub()); w = $(variable())) -> y + z * w)($(sub())$(pick("", ", 3", "; w = 2")))",
        () -> "something(maybe, $(sub()))",
    )
end

# Stored thunks call no stored thunk, so nothing recurses.
thunk(depth) = "(() -> $(pick("", "", "$(variable()) += "))$(value(depth)))"
condition() = pick("$(value(0)) < $(value(0))", "$(variable()) isa Int", "maybe === nothing", "isodd(i)")

statement() = either(
    () -> "$(variable()) $(pick("=", "+=")) $(value(2))",
    () -> pick("a, b = b, $(value(1))", "typed += $(pick("1", "i", "2.0"))", "maybe = $(condition()) ? nothing : $(value(1))"),
    () -> pick("later = $(thunk(0))", "push!(kept, $(thunk(0)))"),
    () -> (x = variable(); "let $x = $(value(1))\npush!(kept, $(thunk(0)))\n$x += 1\nend"),
    () -> "for k in 1:2\nown = k + $(value(0))\npush!(kept, () -> own += k)\n$(pick("k += 1", "own *= 2", ""))\nend",
    () -> "let k = 0\nwhile (k += 1) < 3\nown = k\npush!(kept, () -> 10own + k)\nend\nend",
    () -> "foreach(1:3) do i\n$(condition()) && return\n$(variable()) += $(value(1))\nend",
    () -> "let lazy = ($(variable()) + k for k in 1:3 if k != $(variable()))\n$(variable()) = $(value(0))\nc = sum(lazy)\nend",
    () -> "let\ndown(n) = n == 0 ? $(value(0)) : ($(variable()) += n; down(n - 1) + 1)\nb = down(i)\nend",
    () -> "let\nlocal unset\nlook = () -> unset\nif $(condition())\nunset = $(value(1))\nend\nc = try look() catch e; Int(e isa UndefVarError) end\nend",
    () -> "try\ncall(() -> ($(variable()) = $(value(1)); $(condition()) && error(\"stop\"); $(variable()) += 1))\ncatch\nend",
)

print_programs(PRELUDE) do f
    """
    function $f(a, b)
    i, c, maybe, kept = 1, 3, nothing, []
    typed::Int = 4
    peek() = $(variable())
    poke(y) = $(variable()) $(pick("=", "+=")) y
    tick, ticks = counter(b)
    later = () -> $(variable())
    $(nested(statement, condition, 1, 2:4))
    (a, b, c, typed, maybe, ticks(), later(), Any[g() for g in kept])
    end
    $(calls(() -> "$(pick("1", "-7", "2^50", "typemax(Int)")), $(pick("0", "5", "5", "1.5"))", f))"""
end
