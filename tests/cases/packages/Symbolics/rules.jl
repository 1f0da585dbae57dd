# Expected values: worked by hand.
using Symbolics, SymbolicUtils, SymbolicUtils.Rewriters, Test

@syms w z α::Real β::Real f(a)
double = @rule sin(2(~x)) => 2sin(~x) * cos(~x)
@test isequal(double(sin(2z)), 2sin(z) * cos(z)) && double(sin(3z)) === nothing
@test isequal(double(sin(2 * (w - z))), 2sin(w - z) * cos(w - z))
@test isequal((@rule sin(~x + ~y) => sin(~x) * cos(~y) + cos(~x) * sin(~y))(sin(α + β)), sin(α) * cos(β) + cos(α) * sin(β))
@test isequal((@rule +(~~xs) => ~~xs)(w + z), [w, z])
@test isequal((@rule ~x * +(~~ys) => sum(map(y -> ~x * y, ~~ys)))(2 * (w + α)), 2w + 2α)
@test (@rule f(~x::(x -> x isa Integer)) => ~x + 1)(Symbolics.value(f(2))) == 3
@test (@rule (~x)^(~n) => ~n where (~n > 2))(z^2) === nothing
@test isequal((@acrule sin(~x)^2 + cos(~x)^2 => 1)(cos(z)^2 + w + sin(z)^2), 1 + w)
logs = @rule log(~x * ~y) => log(~x) + log(~y)
@test isequal(Postwalk(logs)(sin(log(w * z))), sin(log(w) + log(z)))
@test isequal(Fixpoint(Prewalk(Chain([double, logs])))(log(w * z) + sin(2w)), log(w) + log(z) + 2sin(w) * cos(w))

@variables x y
@test isequal(simplify(1 + log(x * y); rewriter=Postwalk(logs)), 1 + log(x) + log(y))
@test isequal(simplify(cos(x)^2 - sin(x)^2), cos(2x)) && isequal(simplify(log(exp(x))), x)
@test isequal(simplify(2(x + y) - 2x), 2y) && isequal(simplify(2(x + y) + 1), 2(x + y) + 1)
@test repr(substitute(sin(x), Dict(x => 1); fold=false)) == "sin(1)"
@test isequal(Symbolics.fixpoint_sub(x, Dict(x => y, y => 3)), 3)
println("done")
