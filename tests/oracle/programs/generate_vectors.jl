# Small vectors that are made, sliced, grown at both ends and sorted, while they alias one another or escape.
include("shared.jl")

const PRELUDE = REPORT * """
mutable struct Keeper; items; end
@noinline grow!(v, x) = push!(v, x)
same(v) = v
size_of(x::Real) = abs(x)
size_of(x::String) = length(x)
size_of(x::Tuple) = x[1]
size_of(::Nothing) = 0
"""

# The element type, what makes one from an integer, and whether `isless` orders them.
const KINDS = (("Int", "k", true), ("Int", "k * 2^48", true), ("Float64", "k == 4 ? NaN : k / -2", true), ("UInt8", "k % UInt8", true),
    ("String", "string(k)", true), ("Tuple{Int,Float64}", "(k % 3, k / 2)", true), ("Any", "isodd(k) ? k : k / 2", true),
    ("Union{Nothing,Int}", "k % 3 == 0 ? nothing : k", false))

name() = pick("u", "v", "w")
item() = "item($(pick("i", "n", "n - i", "length($(name()))", rand(rng, -3:9))))"
order(ordered) = pick("by = size_of", "by = size_of, rev = true", "by = x -> -size_of(x), rev = isodd(n)", "lt = (x, y) -> isless(size_of(y), size_of(x))",
    (ordered ? ("", "rev = true") : ())...)

function vector(T, ordered, depth)
    depth == 0 && return pick(name(), name(), "$T[$(several(item, 0:4, ", "))]")
    sub() = vector(T, ordered, rand(rng, 0:depth-1))
    return either(
        () -> "$(pick("copy", "same", "reverse", "collect", "unique"))($(sub()))",
        () -> "$(sub())[$(pick("2:end", "1:end-1", "1:min(i, end)", ":", "end:-1:1", "1:2:end", "2:1", "1:2"))]",
        () -> pick("vcat($(sub()), $(sub()))", "$T[$(sub()); $(item())]", "$T[$(item()), $(sub())...]", "repeat($(sub()), 2)"),
        () -> pick("$T[x for x in $(sub()) if size_of(x) > i]", "filter(x -> size_of(x) != n, $(sub()))", "$T[item(k * k % 11) for k in 1:$(pick("n", "45"))]"),
        () -> "sort($(sub()); $(order(ordered)))",
        () -> "($(condition()) ? $(sub()) : $(sub()))",
    )
end

condition() = pick("length($(name())) > $(pick("i", "n"))", "$(name()) === $(name())", "isequal($(name()), $(name()))", "isodd(n)")

function statement(T, ordered)
    x = name()
    made() = vector(T, ordered, 2)
    return either(
        () -> pick("$x = $(made())", "u, v = v, $(made())", "$x = $(name())"),
        () -> "$(pick("push!", "push!", "pushfirst!", "grow!"))($x, $(item()))",
        () -> "isempty($x) || $(pick("push!", "pushfirst!"))($(pick(name(), "seen")), $(pick("pop!", "popfirst!"))($x))",
        () -> "length($x) >= i && " * pick("($x[i] = $(item()))", "deleteat!($x, i)", "insert!($x, i, $(item()))", "resize!($x, i)",
            "(($x[1], $x[i]) = ($x[i], $x[1]))", "($x[1:i] = $x[end-i+1:end])", "(view($x, i:length($x))[1] = $(item()))"),
        () -> pick("$(pick("append!", "prepend!"))($x, $(pick("copy($x)", "$T[$(item()), $(item())]")))", "append!($x, $x)", "reverse!($x)", "empty!($x)"),
        () -> pick("sort!($x; $(order(ordered)))", "push!(seen, $(pick("sortperm", "issorted"))($x; $(order(ordered))))"),
        () -> pick("push!(seen, $x)", "keeper.items = $(made())", "$x = keeper.items", "later = let held = $x; () -> length(held) end"),
        () -> "let t = $T[$(several(item, 2:3, ", "))]\n$(pick("t[2] = $(item())", "push!(t, t[1])", "popfirst!(t)", "$(condition()) && ($x = t)"))\n" *
              "t[1] = $(item())\npush!(seen, $(pick("t[end]", "t[i]", "length(t)", "t")))\nend",
        () -> "for k in 1:$(pick(5, 40))\npush!($x, item(k))\n$(pick("", "isodd(k) && "))popfirst!($x)\nend",
        () -> "for x in $x\nlength($x) < 6 && push!($(pick(x, "seen")), x)\nend",
    )
end

print_programs(PRELUDE) do f
    T, element, ordered = pick(KINDS...)
    """
    function $f(n)
    item(k) = $element
    i, seen, u, v = 1, [], $T[item(n), item(2), item(-1)], $T[item(k) for k in 1:n]
    w, keeper, later = $(pick("u", "copy(u)", "$T[]")), Keeper($(pick("v", "$T[]"))), () -> 0
    $(nested(() -> statement(T, ordered), condition, 1, 2:4))
    (u, v, w, seen, keeper.items, later())
    end
    $(calls(() -> pick(0, 1, 2, 3, 4, 6), f))"""
end
