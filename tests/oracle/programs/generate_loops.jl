# Long loops over arrays that may be one another. They aim at whole-loop kernels, and at loops over globals.
include("shared.jl")

index() = pick("i", "i", "i", "i", "i + 1", "i - 1", "i + d", "2i", "301 - i", "m", "mod1(u[i], 200)", "7")

function int(depth)
    depth == 0 && return either(() -> pick("i", "i", "d", "k", "m", "top", "3", "(-2)", "0"), () -> "$(pick("u", "v"))[$(index())]")
    sub() = int(rand(rng, 0:depth-1))
    return either(
        () -> "($(sub()) $(pick("+", "-", "*")) $(sub()))",
        () -> "$(pick("div", "rem", "mod", "fld"))($(sub()), $(pick("3", "8", "1009", sub())))",
        () -> "$(pick("min", "max"))($(sub()), $(sub()))",
        () -> "(($(sub()) & 255) $(pick("|", "⊻", "&")) (i & 63))",
        () -> "abs($(sub()))",
        () -> "($(bool(depth - 1)) ? $(sub()) : $(sub()))",
    )
end

function float(depth)
    depth == 0 && return either(() -> pick("a", "s", "0.5", "(-0.0)", "(-1.0)", "Float64(i)"), () -> "$(pick("x", "y"))[$(index())]")
    sub() = float(rand(rng, 0:depth-1))
    return either(
        () -> "($(sub()) $(pick("+", "-", "*", "/")) $(sub()))",
        () -> "($(sub()) $(pick("+", "*")) $(int(depth - 1)))",
        () -> "$(pick("abs", "-", "floor", "ceil", "sqrt", "(sqrt ∘ abs)", "(Float64 ∘ Float32)"))($(sub()))",
        () -> "$(pick("min", "max"))($(sub()), $(sub()))",
        () -> "($(bool(depth - 1)) ? $(sub()) : $(sub()))",
    )
end

bool(depth) = either(
    () -> "($(int(depth)) $(pick("<", "<=", "==", "!=")) $(int(depth)))",
    () -> "($(float(depth)) $(pick("<", ">=", "==")) $(float(depth)))",
    () -> pick("flags[$(index())]", "isodd(i)", "ok", "(i > 150)"),
    () -> depth == 0 ? "iseven(u[i])" : "($(bool(depth - 1)) $(pick("&&", "||", "&")) !$(bool(depth - 1)))",
)

statement(depth) = either(
    () -> "$(pick("x", "y"))[$(index())] $(pick("=", "=", "+=")) $(float(2))",
    () -> "$(pick("u", "v"))[$(index())] $(pick("=", "+=")) $(int(2))",
    () -> "flags[$(index())] = $(bool(1))",
    () -> "s $(pick("+=", "+=", "-=", "*=", "=")) $(float(2))",
    () -> "k $(pick("+=", "+=", "=")) $(int(2))",
    () -> pick("top = max(top, $(int(1)))", "top = min($(int(1)), top)", "ok $(pick("=", "&=")) $(bool(1))", "m += 1"),
    () -> depth == 0 ? "k += i" : "if $(bool(1)); $(statement(depth - 1)); $(pick("", "else; $(statement(depth - 1));")) end",
)

function loop()
    body = several(() -> statement(2), [1, 1, 2, 3])
    skip = pick("", "", "$(bool(0)) && continue")
    return pick(
        "for i in $(pick("2:n", "2:n", "n:-1:2", "2:3:n", "eachindex(x)"))\n$skip\n$body\nend",
        "let i = 2\nwhile i <= n\n$body\ni += 1\nend\nend",
        "for (i, item) in enumerate($(pick("u", "x")))\n$skip\ns += item\n$body\nend",
    )
end

const PRELUDE = """
bits(x) = isnan(x) ? UInt64(1) : reinterpret(UInt64, Float64(x))
digest(items) = foldl((h, x) -> 31h + bits(x), items; init=UInt64(0))
function report(f, n, d, a, shares)
    x, u = [(i * i % 97 - (d == 3 ? 40 : 0)) / 8 for i in 1:400], [i * i % 101 - (d == 3 ? 50 : -1) for i in 1:400]
    y, v, flags = shares ? x : reverse(x), shares ? u : reverse(u), [i % 3 == 0 for i in 1:400]
    d == 140 && (u[170] = 2^49; u[190] = 2^60; x[180] = NaN)
    print(f, " ")
    try print(f(n, d, a, x, y, u, v, flags)) catch e; print(typeof(e)) end
    println(" ", map(digest, (x, y, u, v, flags)))
end
"""

print_programs(PRELUDE) do f
    """
    function $f$(pick("(n, d, a, x, y, u, v, flags)", "(given...)\nglobal n, d, a, x, y, u, v, flags = given"))
    $(pick("", "", "global s, k, top"))
    s, k, m, top, ok = 0.25, 1, 1, 0, true
    $(loop())
    (s, k, m, top, ok)
    end
    report($f, 200, 0, 2.0, false)
    report($f, 200, 3, -0.5, true)
    report($f, 130, -1, 0.0, true)
    report($f, 260, 140, 1.0e300, true)
    report($f, 401, 1, 3.0, false)"""
end
