# What the generators share. Each is run as `generate_SUBJECT.jl SEED COUNT`, and prints a prelude and COUNT programs.
# A program is a function and five calls. Each call prints a line that starts with the function's name, and that is the
# same wherever it runs.
using Random

const rng = Xoshiro(parse(Int, ARGS[1]))
pick(choices...) = choices[rand(rng, 1:length(choices))]
either(makers...) = pick(makers...)()
several(make, counts, separator="\n") = join((make() for _ in 1:rand(rng, counts)), separator)

const FLOATS = ["0.0", "-0.0", "0.5", "-2.5", "3.0", "1.0e15", "1.0e300", "Inf", "NaN"]

# Statements from `simple()`, some of them in branches, loops and handlers. They need an integer `i` in scope.
function nested(simple, condition, depth, counts=1:3)
    depth == 0 && return several(simple, counts)
    inner() = nested(simple, condition, depth - 1, 1:2)
    branch() = "if $(condition())\n$(inner())\nelse\n$(inner())\nend"
    loop() = "for i in $(pick("1:2", "1:3", "3:-1:1"))\n$(inner())\n$(pick("", "$(condition()) && $(pick("break", "continue"))"))\n$(simple())\nend"
    handler() = "try\n$(inner())\n$(pick("catch", "catch", "finally"))\n$(simple())\nend"
    return several(() -> either(simple, simple, simple, branch, loop, handler), counts)
end

const REPORT = """
function report(f, args...)
    print(f, " ")
    try println(repr(f(args...))) catch e; println(typeof(e)) end
end
"""

calls(arguments, name) = several(() -> "report($name, $(arguments()))", 5:5)

# `shrink.jl` splits the text at the comments.
function print_programs(program, prelude)
    print(prelude)
    for n in 1:parse(Int, ARGS[2])
        println("# program $n\n", program("f$n"))
    end
end
