println(Meta.parse("x = 3, y = 5", 1; greedy = false), Meta.parse("a + b\nc", 1), " ", Meta.parse(""), " ", Meta.parse("a;b").head)
println(Meta.parse("1 +").head, " ", Meta.parse("1 + )"; raise = false).head, " ", Meta.parseall("a\nb").args)
for text in ("1 + )", "a b", "a\nb")
    println(try Meta.parse(text) catch e; typeof(e) end)
end
Meta.show_sexpr(:(f(x, g(y, 1), "a", :b)))
println()
println(Meta.isexpr(:(f(x)), :call), Meta.isexpr(:(f(x)), (:ref, :call), 2), Meta.isexpr(:x, :call), " ", Meta.quot(:x).head)
println(Base.isidentifier("a!"), Base.isidentifier("1a"), Base.isoperator(:+), Meta.isunaryoperator(:*), " ", Base.operator_precedence(:*), " ", Base.operator_associativity(:^))

original = :(f(g(1)))
copied = copy(original)
println(copied == original, " ", hash(copied) == hash(original), " ", Dict(original => 1)[copied])
copied.args[2].args[2] = 2
println(original, " ", copied, " ", Base.remove_linenums!(quote a; b end).args)
println(gensym() != gensym(), " ", startswith(String(gensym(:x)), "##x#"))

macro twice(ex)
    @gensym value
    return esc(:(let $value = $ex; $value + $value end))
end
println(@twice(2 + 1), " ", @static(Sys.WORD_SIZE == 64 ? 1 : @undefined), " ", @__LINE__, " ", @__MODULE__)
println((x -> (y = 2; sort(collect(Base.@locals))))(1))
