# A macro that makes any function remember its results.
using MacroTools

macro memoize(definition)
    @capture(definition, f_(args__) = body_) || error("expected a definition such as f(x) = ...")
    known = gensym(:known)
    return esc(:(const $known = Dict(); $f($(args...)) = get!(() -> $body, $known, ($(args...),))))
end

@memoize fib(n) = n < 2 ? big(n) : fib(n - 1) + fib(n - 2)
println(fib(200))
println(MacroTools.postwalk(x -> @capture(x, a_^2) ? :($a * $a) : x, :(sqrt(x^2 + y^2))))
