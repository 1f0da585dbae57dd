# Dynamic calls on one to three arguments, with methods added and redefined between the runs, and during them.
include("shared.jl")

const PRELUDE = REPORT * """
abstract type Shape end
abstract type Round <: Shape end
struct Dot <: Round end
struct Circle <: Round; size::Float64; end
struct Square <: Shape; size::Int; end
mutable struct Bag <: Shape; size; end
struct Tagged{T} <: Shape; size::T; end
mutable struct Slot; item; shape::Shape; either::Union{Nothing,Int,String}; f::Function; end
struct Action; f; end
(action::Action)(args...) = action.f(args...)
weight(x::Real) = x
weight(x::Shape) = weight(x.size)
weight(::Dot) = 0
weight(x::Union{AbstractString,Tuple,Vector}) = length(x)
weight(x) = -1
"""

const SHAPES = ("Dot()", "Circle(1.5)", "Square(2)", "Bag(3)", "Bag(\"ab\")", "Tagged(4)", "Tagged(0.5)")
const NUMBERS = ("1", "2^60", "2.5", "true", "0x03", "Int32(4)", "1.5f0", "1//2")
const VALUES = (SHAPES..., NUMBERS..., "\"é\"", ":s", "'c'", "nothing", "missing", "(1, 2.0)", "[1, 2]", "Int", "Float64", "abs")
const TYPES = ("Any", "Any", "Any", "Int", "Float64", "Integer", "Real", "Real", "Bool", "String", "Nothing", "Shape", "Shape", "Round",
    "Dot", "Square", "Bag", "Tagged", "Tagged{Int}", "Tagged{<:AbstractFloat}", "Union{Int,Nothing}", "Union{Circle,Symbol,Char}",
    "Tuple", "Vector{Int}", "Type", "Type{Int}", "Function")

function result(arity)
    x, tag = "x$(rand(rng, 1:arity))", rand(rng, 1:99)
    return pick("$tag", "$tag", "$tag.5", "weight($x) + $tag", x, "($tag, $x)", "\"s$tag\"", "nothing", "Square($tag)")
end

function method(g, arity, type=() -> pick(TYPES...))
    parameters(type) = join(("x$k::$(type())" for k in 1:arity), ", ")
    head = rand(rng) < 0.1 ? "$g($(parameters(() -> "T"))) where {T}" : "$g($(parameters(type)))"
    return "$(pick("", "", "@noinline "))$head = $(result(arity))"
end

argument() = pick("x", "x", "items[i]", "items[end]", "shapes[i]", "numbers[i]", "slot.item", "slot.shape", "slot.either", "loose", "i",
    "$(pick("(isodd(i) ? 1 : 2.5)", "(1, :s, Dot())[i]"))", pick(VALUES...))

function call(g, arity)
    arguments = several(argument, arity:arity, ", ")
    return pick("$g($arguments)", "$g($arguments)", "$g($arguments)", "slot.f($arguments)", "action($arguments)", "action.f($arguments)",
        "($g, tuple, slot.f)[i]($arguments)", "$g(Any[$arguments]...)", "invokelatest($g, $arguments)")
end

condition() = "$(argument()) $(pick("isa $(pick(TYPES...))", "=== $(pick("nothing", "1", "Dot()", "x"))"))"

statement(g, arity) = either(
    () -> "push!(seen, $(call(g, arity)))",
    () -> "for x in $(pick("items", "shapes", "numbers"))\npush!(seen, try $(call(g, arity)) catch e; typeof(e) end)\nend",
    () -> "for x in $(pick("items", "shapes", "numbers"))\ntotal += weight($(pick("x", call(g, arity))))\nend",
    () -> "$(pick("x", "slot.item", "items[i]", "global loose")) = $(pick(argument(), call(g, arity)))",
    () -> pick("slot.shape = shapes[i]", "slot.either = $(pick("i", "nothing", "\"t\""))", "slot.f = $(pick(g, "tuple", "(xs...) -> xs[end]"))"),
    () -> pick("total += numbers[i] $(pick("+", "*", "<", "==")) numbers[end]", "push!(seen, isequal($(argument()), $(argument())))"),
    () -> rand(rng) < 0.3 ? "@eval $(method(g, arity))" : "push!(seen, applicable($g, $(several(argument, arity:arity, ", "))))",
)

print_programs(PRELUDE) do f
    g, arity = "$(f)_callee", rand(rng, 1:3)
    list(values) = several(() -> pick(values...), 3:5, ", ")
    fallback() = method(g, arity, () -> "Any")
    run() = "$(pick("", "", method(g, arity), fallback()))\nreport($f, $(pick("1", "1", "Square(1)")), Any[$(list(VALUES))])"
    """
    $(fallback())
    $(several(() -> method(g, arity), 0:6))
    function $f(x, items)
    global loose = items[2]
    i, total, seen, shapes, numbers = 1, 0, [], Shape[$(list(SHAPES))], Real[$(list(NUMBERS))]
    slot, action = Slot(items[1], shapes[2], nothing, $g), Action($g)
    $(nested(() -> statement(g, arity), condition, 1, 2:3))
    (x, total, seen, slot.item)
    end
    $(several(run, 5:5))"""
end
