using MacroTools, Test
using MacroTools: @q, splitstructdef, combinestructdef, flatten, gensym_ids

@test @capture(:[1, 2, 3, 4], [1, a_, rest__, z_]) && (a, rest, z) == (2, [3], 4)
@test @capture(:(p + p), x_ + x_) && !@capture(:(p + q), x_ + x_)
@test @capture(:(a.b), x_.y_) && (x, y) == (:a, :b)
@test @capture(:(f(k=1)), f(key_ = v_)) && (key, v) == (:k, 1)
@test @capture(:(@time g(1)), @time body_) && body == :(g(1))
@test @capture(:(for i in 1:3; f(i); end), for v_ in r_; body__; end) && body == [:(f(i))]
@test @capture(:(f("a $b")), f(s_String_string)) && !@capture(:(f(1)), f(s_String_string))
wanted = :g
@test @capture(:(g(1)), $wanted(_))
@test_throws ArgumentError @capture(:(f(1)), f(a__, b__))
describe(ex) = @match ex begin
    a_ + b_ => "sum of $a and $b"
    f_(xs__) => "$f of $(length(xs))"
    _ => "other"
end
foreach(ex -> println(describe(ex)), (:(1 + x), :(g(1, 2)), :x))

scaled = eval(combinedef(splitdef(:((x; k=2) -> k * x))))
@test scaled(4; k=3) == 12
@test splitdef(:(P{T}(x) where {T} = 1))[:params] == [:T]
@test combinearg(splitarg(Expr(:kw, :(n::Int), 1))...) == Expr(:kw, :(n::Int), 1)
eval(combinestructdef(splitstructdef(:(mutable struct Cell{T} <: Number; value::T; end))))
@test Cell(1).value == 1 && ismutable(Cell(1))
@test flatten(@q begin a; begin b; c end end) == Expr(:block, :a, :b, :c)
@test gensym_ids(Expr(:call, :f, gensym("t"))) == :(f(t_1))
@test prettify(quote $sin(x) end) == :(sin(x))
