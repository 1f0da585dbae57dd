# Paths differ between machines, and the order of equally close candidates is unspecified.
report(e) = println(replace(sprint(showerror, e), @__FILE__() => "FILE"), "\n--")
macro each(cases...)
    return Expr(:block, (:(try $(esc(case)); println("no error") catch e; report(e) end) for case in cases)...)
end
macro briefly(cases...)
    return Expr(:block, (:(try $(esc(case)) catch e; println(first(split(sprint(showerror, e), "\n\n"))) end) for case in cases)...)
end
struct Point; x::Int; y::Float64; end
abstract type Shape end
scale(x::Int, y::String; k = 1) = 1
pair(x::T, y::T, z...) where {T<:AbstractFloat} = 2
keyed(x; a, b = 2) = 1
both(x::Int, y) = 1
both(x, y::Int) = 2
unbound(x::Union{T,Nothing}) where {T} = T
module Inner; struct Item; a; end; length(x::Int) = 1; end
global declared
@each scale(1, 2) scale() scale(1, "a"; z = 2) scale(Int) pair(1, 2) pair() pair(1.0, 1f0, 3) keyed(1; a = 1, c = 3, d = 4) keyed(1, 2; a = 1) keyed(1)
@each Point(1) Shape(1) [1](2) (x = 2; x(3)) Point(1, 2)[1] both(1, 1) invoke(scale, Tuple{Int}, 1) invoke(scale, Tuple{Point}, 1) Inner.length("a")
@each Point(1, 2).z (a = 1,).b nothing.x Inner.Item(1).b [1, 2][3] (1, 2)[3] "abc"[7] [1 2][1:3, :] (1:3)[5] ones(2, 2)[[true, false, true], 1] [1][[1, 2]] [1][2:3] [1 2][CartesianIndex(3, 3)]
@each unknown Inner.unknown declared (let; local q; q; end) unbound(nothing) (1::String) (Int::String) (if 1 end) (1 && true) ("a"::Bool) ((; k::Int = 1) -> 1)(k = 1.0)
@each Int(1.5) UInt8(300) sqrt(-1) Dict()[:a] Dict()["a"] 1 ÷ 0 Vector{Any}(undef, 1)[1] [1] + [1, 2] @assert(1 == 2) throw(1) (missing && true)
@briefly "a" + "b" convert(Int, "a") convert(Point, 1) [1] + 1 1 - [1] min([1]) iterate(nothing) setindex!(1, 2, 3) (Dict[1] = 2) throw(MethodError(scale, (1, "a")))
foreach(report, Any[
    DomainError(1), DomainError("a", "why"), InitError(:M, ErrorException("x")), LoadError("f", 1, LoadError("g", 2, ErrorException("x"))), Meta.ParseError("x"),
    StackOverflowError(), OutOfMemoryError(), InterruptException(), AssertionError(), BoundsError(), BoundsError([1]), BoundsError([1], 2), BoundsError([1], [2, 3]), BoundsError(1, "a"),
    SystemError("a", 2), SystemError("a", 13, "x"), UndefVarError(:a), OverflowError("o"), TypeError(:f, "the context", Int, 1.5), InexactError(:f, Int, 1.5), KeyError((1, "a")),
])
println(KeyError(1), ErrorException("a"), DivideError(), BoundsError([1], 2), InexactError(:f, Int, 1), UndefKeywordError(:k), DomainError(1, "a"))
Base.Experimental.register_error_hint((io, e, types, keywords) -> e.f === scale && print(io, "\nTry ", length(types)), MethodError)
@each scale(1.0)
tidy(x) = println(replace(repr("text/plain", x), @__FILE__() => "FILE"))
tidy(methods(scale)); tidy(methods(Point)); tidy(first(methods(pair))); tidy(methods(keyed, Tuple{})); tidy(collect(methods(keyed)))
(p::Point)(n::Int...) = 1
tidy(methods(Point(1, 2))); tidy(methods(var"@each"))
