# Functions of integers, floats, structs, unions and small arrays, called on boundary values.
# They aim at range analysis, inlining, scalar replacement, loops and guesses.
include("shared.jl")

const BOUNDARIES = [0, 1, -1, 2, 3, 5, 7, -8, 63, 255, 1000, 2^24, 2^26 + 1, 2^31 - 1, -2^31, 2^32, 2^49, 2^50 - 1, 2^50,
    -2^50, 2^53 + 1, 2^62, typemax(Int), typemin(Int) + 1]
const WIDTHS = ["Int8", "UInt8", "Int16", "UInt16", "Int32", "UInt32", "UInt64"]

constant() = "($(rand(rng, rand(rng) < 0.6 ? BOUNDARIES[1:8] : BOUNDARIES)))"
variable() = pick("a", "b", "c", "i", "j")
index(depth) = rand(rng) < 0.08 ? pick(variable(), "i - 1") : pick("i", "j", "i", "j + 1", "mod1($(int(depth)), 3)")

function int(depth)
    depth == 0 && return either(variable, variable, constant, () -> pick("cell.n", "pair[1]", "length(v)", "cell.point.x"))
    sub() = int(rand(rng, 0:depth-1))
    return either(
        () -> "($(sub()) $(pick("+", "-", "*", "+", "&", "|", "⊻")) $(sub()))",
        () -> "($(sub()) $(pick("+", "-", "*")) $(sub()) $(pick("+", "-")) $(sub()))",
        () -> "$(pick("div", "rem", "mod", "fld"))($(sub()), $(pick(sub(), constant(), "8", "1000003")))",
        () -> "($(sub()) $(pick("<<", ">>", ">>>")) $(pick("1", "3", "20", "40", "($(sub()) & 63)")))",
        () -> "$(pick("abs", "-", "~", "sign", "twice"))($(sub()))",
        () -> "$(pick("min", "max"))($(sub()), $(sub()))",
        () -> (T = rand(rng, WIDTHS); "((($(sub()) % $T) $(pick("+", "-", "*", "⊻")) ($(sub()) % $T) >> 1) % Int)"),
        () -> "($(bool(depth - 1)) ? $(sub()) : $(sub()))",
        () -> "v[$(index(depth - 1))]",
        () -> pick("something(maybe, $(sub()))", "describe(loose)", "trunc(Int, $(float(depth - 1)))", "Int($(bool(depth - 1)))"),
    )
end

function float(depth)
    depth == 0 && return pick("x", "x", rand(rng, FLOATS), "cell.point.y", "pair[2]")
    sub() = float(rand(rng, 0:depth-1))
    return either(
        () -> "($(sub()) $(pick("+", "-", "*", "/")) $(pick(sub(), int(depth - 1))))",
        () -> "($(int(depth - 1)) / $(int(depth - 1)))",
        () -> "$(pick("abs", "-", "floor", "round"))($(sub()))",
        () -> pick("Float64($(int(depth - 1)))", "Float64(Float32($(sub())) * 0.1f0)"),
        () -> "m[$(index(depth - 1)), $(index(depth - 1))]",
    )
end

function bool(depth)
    order = pick("<", "<=", "==", "!=", ">", ">=")
    depth == 0 && return "($(int(0)) $order $(int(0)))"
    return either(
        () -> "($(int(depth)) $order $(int(depth - 1)))",
        () -> "($(float(depth - 1)) $order $(pick(float(depth - 1), int(depth - 1))))",
        () -> "($(bool(depth - 1)) $(pick("&&", "||", "&", "⊻")) $(bool(depth - 1)))",
        () -> pick("!$(bool(depth - 1))", "iseven($(int(depth - 1)))", "(maybe === nothing)", "(loose isa Int)"),
    )
end

function range()
    start = either(variable, constant)
    return pick("1:4", "1:length(v)", "eachindex(v)", "2:min(a, 5)", "4:-1:1", "max(b, 0):3", "0:2:5", "copy(v)", "(a, b, 2)",
        "($start ÷ 2):($start ÷ 2 + 3)", "typemax(Int)-2:typemax(Int)", "2^50-2:2^50+1")
end

block(depth, in_loop) = several(() -> statement(depth, in_loop), 1:3)

function statement(depth, in_loop)
    simple() = either(
        () -> "$(pick("a", "b", "c", "cell.n")) $(pick("=", "+=", "-=", "*=")) $(int(2))",
        () -> "$(pick("a", "b", "c")) $(pick("+=", "-=")) $(pick("1", "i", int(1)))",
        () -> "x $(pick("=", "+=")) $(float(2))",
        () -> "v[$(index(1))] $(pick("=", "+=")) $(int(2))",
        () -> "m[$(index(0)), $(index(0))] = $(float(1))",
        () -> pick("a, b = b, $(int(1))", "pair = ($(int(1)), $(float(1)))", "cell.point = Point($(int(1)), $(float(1)))", "bump!(cell, v)"),
        () -> pick("maybe = $(bool(1)) ? nothing : $(int(1))", "loose = $(pick(int(1), float(1), "loose + 1", "loose * loose"))"),
        () -> pick("length(v) < 9 && push!(v, $(int(1)))", "isempty(v) || $(pick("pop!", "popfirst!"))(v)", "shared += $(pick("1", "0.5", "a"))",
            "c = let k = $(int(1)); sum(y -> y * k, v; init = 0) end", "alias.n = $(int(1))", "v .= v .* 3 .+ $(int(0))"),
        () -> in_loop ? "$(bool(1)) && $(pick("break", "continue"))" : "c = $(int(3))",
    )
    depth == 0 && return simple()
    return either(
        simple,
        () -> "if $(bool(2))\n$(block(depth - 1, in_loop))\nelse\n$(block(depth - 1, in_loop))\nend",
        () -> "for k in $(range())\n$(pick("i = mod1(k, 3)", "c += k", "c = k", "i = k"))\n$(block(depth - 1, true))\nend",
        () -> "for $(pick("i", "j")) in 1:$(pick("4", "length(v)"))\n$(statement(0, true))\nend",
        () -> "while $(bool(1)) && (fuel -= 1) > 0\n$(block(depth - 1, true))\nend",
        () -> "try\n$(block(depth - 1, in_loop))\n$(pick("catch", "catch", "finally"))\n$(statement(0, false))\nend",
    )
end

const PRELUDE = """
struct Point; x::Int; y::Float64; end
mutable struct Cell; n::Int; point::Point; end
twice(n) = n + n
describe(n::Int) = n
describe(::Float64) = 2
@noinline bump!(cell, v) = (cell.n += 1; length(v) > 3 && pop!(v); nothing)
function report(f, args...)
    global shared = 0
    print(f, " ")
    try println(f(args...), " ", shared) catch e; println(typeof(e)) end
end
"""

print_programs(PRELUDE) do f
    """
    function $f(a, b, x)
    global shared
    c, i, j, fuel, pair, maybe = 3, 1, 2, 6, (a, x), nothing
    v, m, cell = [a, b, 3, 4], fill(x, 4, 4), Cell(b, Point(a, x))
    alias, loose = $(pick("cell", "Cell(0, Point(0, 0.0))")), Any[a, x][$(pick(1, 2))]
    $(block(3, false))
    $(block(2, false))
    string(a, " ", b, " ", c, " ", x, " ", pair[1], " ", maybe, " ", loose, " ", cell.n, " ", cell.point.x, " ", v, " ", m[2, 2])
    end
    report($f, 2, 3, 0.5)
    $(several(() -> "report($f, $(constant()), $(constant()), $(rand(rng, FLOATS)))", 4:4))"""
end
