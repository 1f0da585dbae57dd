# Arithmetic on integers of every width at their boundaries, alone, mixed, and to and from floats.
include("shared.jl")

const TYPES = (Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Int128, UInt128)
const POWERS = [sign * big(2)^k + step for k in (7, 8, 15, 16, 24, 31, 32, 49, 50, 53, 63, 64, 100) for sign in (1, -1) for step in -1:1]

function constant(T)
    low, high = big(typemin(T)), big(typemax(T))
    n = rand(rng, filter(in(low:high), pick([-3:7;], [low, low + 1, high ÷ 2 + 1, high - 1, high], POWERS)))
    return T <: Unsigned ? repr(T(n)) : "$T($n)"
end

# An expression of type `T`, where `a` and `c` are of that type and `b` is of another.
function same(T, depth)
    depth == 0 && return either(() -> pick("a", "c"), () -> pick("a", "(b % $T)"), () -> constant(T))
    sub() = same(T, rand(rng, 0:depth-1))
    return either(
        () -> "($(sub()) $(pick("+", "-", "*")) $(sub()))",
        () -> "($(sub()) $(pick("&", "|", "⊻", "+", "-")) $(sub()))",
        () -> "$(pick("div", "rem", "mod", "fld", "cld"))($(sub()), $(pick(sub(), "($(sub()) | $T(1))", "$T(8)", "$T(7)")))",
        () -> "($(sub()) $(pick("<<", ">>", ">>>")) $(pick("1", "7", "31", "50", "64", "127", "-3", "i", "(b % Int8)", "(b % UInt8)")))",
        () -> "$(pick("abs", "-", "~", "sign", "bswap", "abs2"))($(sub()))",
        () -> "$(pick("min", "max", "flipsign", "copysign"))($(sub()), $(sub()))",
        () -> pick("$(sub())^$(pick("2", "3", "i", "70"))", "bitrotate($(sub()), $(pick("i", "-9", "65")))"),
        () -> "($(mixed(T, depth - 1)) % $T)",
        () -> "($(bool(T, depth - 1)) ? $(sub()) : $(sub()))",
    )
end

function mixed(T, depth)
    x, y = same(T, depth), either(() -> "b", () -> pick("b", "i", "true"), () -> constant(pick(TYPES...)))
    x, y = pick((x, y), (y, x))
    return pick("($x $(pick("+", "-", "*", "&", "|")) $y)", "$(pick("div", "rem", "mod", "fld"))($x, $y)",
        "$(pick("leading_zeros", "trailing_zeros", "count_ones", "widen", "signed", "unsigned", "ndigits"))($(same(T, depth)))")
end

function may_throw(T)
    x, y = same(T, 1), same(T, 0)
    return pick("Base.checked_$(pick("add", "sub", "mul"))($x, $y)", "$(pick(TYPES...))($x)", "$(pick("trunc", "round", "floor"))($T, $(float(T)))",
        "$(pick("gcd", "widemul", "Base.mul_with_overflow", "divrem", "min"))($x, $y)", "isqrt($x)", "parse($T, string($(mixed(T, 0))))",
        "string($x; base = $(pick(2, 16, 36)))", "clamp(b, $T)", mixed(T, 1), float(T))
end

float(T) = pick("x", "$(pick("Float64", "Float32", "Float16"))($(same(T, 1)))", "($(same(T, 0)) $(pick("+", "*", "/")) x)", "($(same(T, 0)) / c)")
bool(T, depth) = "($(same(T, depth)) $(pick("<", "<=", "==", "!=", ">")) $(pick(same(T, depth), "b", "x", "0", "Float32(a)")))"

statement(T) = either(
    () -> "$(pick("a", "c", "v[i]")) $(pick("=", "+=", "-=", "*=", "⊻=")) $(same(T, 2))",
    () -> "a, c = $(same(T, 1)), v[i]",
    () -> "push!(seen, try $(may_throw(T)) catch e; typeof(e) end)",
    () -> "push!(seen, $(bool(T, 1)))",
    () -> "for k in $(pick("typemax($T)-$T(2):typemax($T)", "typemin($T):typemin($T)+$T(2)", "(a >> 1):(a >> 1)+$T(2)"))\nc $(pick("+=", "*=")) k\nend",
)

print_programs(REPORT) do f
    T, U = pick(TYPES...), pick(TYPES...)
    """
    function $f(a, b, x)
    i, c, v, seen = 1, $(constant(T)), [a, a, a], []
    $(nested(() -> statement(T), () -> bool(T, 0), 1, 2:4))
    (a, c, v, seen, map(typeof, seen))
    end
    $(calls(() -> "$(constant(T)), $(constant(U)), $(pick(FLOATS..., "2.0^63", "-2.0^127", "255.5"))", f))"""
end
