# Strings, ASCII or not, as they are split, joined, interpolated, searched, buffered, parsed and iterated.
include("shared.jl")

const TEXTS = ("", "a", "a,b,,c", " two  words ", "naïve café", "αβγ,δ", "日本 語", "x😀y,😀", "12", "-7, 8,9", "2.5e3", "0x1f", "one\ntwo\r\n",
    "9223372036854775808", "a\0b", "ab\xffc", "The quick brown fox, and the lazy dog, and the quick end")

literal() = repr(pick(TEXTS...))
character() = pick("','", "' '", "'a'", "'é'", "'😀'")
pattern() = pick(character(), character(), "\",\"", "\", \"", "\"an\"", "\"β\"", "isspace", "[',', 'a']")
number() = pick("i", "n", "total", "n / 4", "-n * 2^50", "1.0e10 * n", "n > 1", "0x0a", ":name", "nothing", character())

function text(depth)
    depth == 0 && return pick("s", "s", "t", "t", literal())
    sub() = text(rand(rng, 0:depth-1))
    return either(
        () -> pick("($(sub()) * $(pick(sub(), character())))", "string($(sub()), $(number()), $(sub()))", "string($(number()))"),
        () -> "\"<\$($(pick("s", "t")))é\$($(number()))\$($(number()))\"",
        () -> "join($(parts(depth - 1))$(pick("", ", $(character())", ", \"; \"", ", \", \", \" & \"")))",
        () -> "$(pick("strip", "lstrip", "chomp", "chop", "reverse", "uppercase", "lowercase", "String", "repr"))($(sub()))",
        () -> "$(pick("first", "last", "lpad", "rpad", "repeat"))($(sub()), $(pick("i", "n", "2")))",
        () -> "replace($(sub()), $(pattern()) => $(pick(character(), "\"\"", "\"<>\"")))",
        () -> pick("s[nextind(s, 0, min(2, length(s) + 1)):end]", "SubString(t, 1, prevind(t, ncodeunits(t) + 1))", "filter(!=($(character())), $(sub()))",
            "map(c -> c == 'a' ? 'ä' : c, $(sub()))", "String(take!(io))", "sprint(print, $(sub()), $(number()))"),
    )
end

parts(depth) = either(
    () -> "split($(text(depth))$(pick("", ", $(pattern())", ", $(pattern()); keepempty = false", ", $(pattern()); limit = 2", ", \"\"")))",
    () -> pick("collect($(text(depth)))", "sort(split($(text(depth)), $(character())); $(pick("rev = true", "by = length")))",
        "readlines(IOBuffer($(text(depth))))", "rsplit($(text(depth)), $(character()); limit = 2)", "(1:n)", "[s, t]"),
)

condition() = pick("$(text(0)) $(pick("==", "<")) $(text(1))", "$(pick("startswith", "endswith", "contains"))($(text(0)), $(pick(character(), text(0))))",
    "isascii(s)", "length(t) > n")

query() = pick("$(pick("length", "ncodeunits", "lastindex"))($(text(1)))", "$(pick("findfirst", "findlast"))($(pick(character(), "\"a\"", "isspace")), $(text(1)))",
    "$(pick("parse", "tryparse"))($(pick("Int", "Float64", "UInt8")), $(pick(text(0), "string($(number()))")))", "$(text(0))[$(pick("i", "n", "i:n", "end"))]",
    "tryparse.(Int, split($(text(0)), ','))", "count(==($(character())), $(text(1)))", "cmp($(text(1)), $(text(1)))", parts(1))

statement() = either(
    () -> "$(pick("s", "t")) $(pick("=", "=", "*=")) $(text(2))",
    () -> "push!(seen, try $(query()) catch e; typeof(e) end)",
    () -> pick("print(io, $(text(1)), $(number()))", "total += write(io, $(pick(text(1), character(), "0x41")))", "println(io, $(number()))"),
    () -> "for c in $(text(1))\n$(pick("total += ncodeunits(c)", "isspace(c) || print(io, c)", "total = 3total + (c < 'é')", "isdigit(c) && (t *= c)"))\nend",
    () -> "for (k, c) in $(pick("pairs", "enumerate"))($(text(0)))\nc == $(character()) && (total += k)\nend",
    () -> "for part in $(pick(parts(0), "eachsplit(s, $(character()))"))\nprint(io, part, '|')\nend",
)

print_programs(REPORT) do f
    """
    function $f(s, t, n)
    i, total, seen, io = 1, 0, [], IOBuffer()
    $(nested(statement, condition, 1, 2:4))
    (s, t, total, seen, String(take!(io)))
    end
    $(calls(() -> "$(literal()), $(literal()), $(rand(rng, 0:5))", f))"""
end
