# A `Dict` and a `Set` of each kind of key, as they grow and lose entries. Nothing depends on their order.
include("shared.jl")

const PRELUDE = REPORT * """
int_key(n) = (n, -n, n << 50, typemax(Int) - n)[mod1(n, 4)]
string_key(n) = n == 0 ? "" : string(isodd(n) ? "é" : "k", n)
substring_key(n) = SubString("_" * string_key(n), 2)
symbol_key(n) = Symbol(string_key(n))
char_key(n) = (isodd(n) ? 'a' : '😀') + n
pair_key(n) = (n ÷ 3 - 1, int_key(n % 3))
mixed_pair_key(n) = (string_key(n ÷ 2), n % 2 / 2)
float_key(n) = n < 5 ? (0.0, -0.0, NaN, Inf, 2.0^60)[n + 1] : n / 2
any_key(n) = (n ÷ 8, Float64(n ÷ 8), string_key(n ÷ 8), substring_key(n ÷ 8), symbol_key(n ÷ 8), (n ÷ 8, 1), char_key(n), n < 8 ? nothing : [n])[n % 8 + 1]
listed(items) = join(sort!(String[repr(item) for item in items]), " ")
digest(text) = length(text) < 200 ? text : foldl((h, byte) -> 31h + byte, codeunits(text); init = 0)
"""

# The key's type, what makes one, and what makes an equal key of another type.
const KINDS = (("Int", "int_key", "Int128 ∘ int_key"), ("Int", "identity", "Float64"), ("String", "string_key", "substring_key"),
    ("SubString{String}", "substring_key", "string_key"), ("Symbol", "symbol_key", "symbol_key"), ("Char", "char_key", "char_key"),
    ("Tuple{Int,Int}", "pair_key", "pair_key"), ("Tuple{String,Float64}", "mixed_pair_key", "mixed_pair_key"),
    ("Float64", "float_key", "Float32 ∘ float_key"), ("Any", "any_key", "any_key"))

number() = pick("i", "i", "n", "n + i", "$(rand(rng, 0:12))")
key(n=number()) = "$(pick("key", "key", "key", "equal_key"))($n)"
table() = pick("d", "d", "other")
condition() = pick("haskey($(table()), $(key()))", "$(key()) in s", "length(d) > n", "$(key()) in keys(d)", "($(key()) => 1) in d")

statement() = either(
    () -> "$(table())[$(key())] = $(number())",
    () -> (k = key(); pick("d[$k] = get(d, $k, 0) + 1", "haskey(d, $k) && (d[$k] += 1)", "try d[$k] += 1 catch e; total += e isa KeyError end")),
    () -> "total += " * pick("get!($(table()), $(key()), total)", "get!(() -> length(d), d, $(key()))", "get(() -> -1, d, $(key()))",
        "pop!($(table()), $(key()), 7)", "sum(values(d); init = 0)", "get!(() -> (d[$(key())] = 5), d, $(key()))"),
    () -> pick("delete!($(pick(table(), "s")), $(key()))", "push!(s, $(key()))", "total += in!($(key()), s)", "push!(d, $(key()) => i)"),
    () -> "for k in 0:$(pick(3, 9, 20, 40))\n$(pick("d[$(key("k"))] = k", "push!(s, $(key("k")))", "d[key(k % 7)] = get(d, key(k % 7), 0) + k"))\nend",
    () -> "for k in $(pick("0:2:30", "1:12"))\ndelete!($(pick("d", "s")), $(key("k")))\n$(pick("", "d[key(k + 3)] = k"))\nend",
    () -> pick("for (k, v) in d\ntotal += v * (k in s)\nend", "for k in collect(keys(d))\nd[k] *= 2\nend", "for k in s\nother[k] = 1\nend"),
    () -> pick("filter!(p -> isodd(p.second), d)", "map!(v -> v + i, values(d))", "mergewith!(+, d, copy(other))", "d = merge(other, d)",
        "other = copy(d)", "other = d", "empty!($(pick(table(), "s")))", "sizehint!(d, 50)"),
    () -> pick("union!(s, keys(d))", "setdiff!(s, keys(other))", "filter!(k -> haskey(d, k), s)", "s = copy(s)", "total += d == other",
        "total += length($(pick("intersect", "symdiff", "union"))(s, keys(d)))", "total += issubset(s, keys(d))"),
    () -> "push!(get!(() -> Int[], groups, $(key())), $(number()))",
)

print_programs(PRELUDE) do f
    K, key, equal_key = pick(KINDS...)
    """
    function $f(n)
    i, total, key, equal_key = 1, 0, $key, $equal_key
    d, other, s, groups = Dict{$K,Int}(key(k) => k for k in 1:n), Dict{$K,Int}(), Set{$K}([key(0), key(n)]), Dict{$K,Vector{Int}}()
    $(nested(statement, condition, 1, 3:5))
    (total, length(d), length(s), digest(listed(d)), digest(listed(other)), digest(listed(s)), listed(groups))
    end
    $(calls(() -> pick(0, 1, 2, 3, 5, 9), f))"""
end
