# Expected values: worked by hand.
using Symbolics, Test

@variables x y a b c
numbers(roots) = sort(Symbolics.symbolic_to_float.(roots); by=reim)
@test symbolic_solve(x^2 - 4, x) == [2, -2]
@test repr.(symbolic_solve(x^2 ~ 8, x)) == ["2√(2)", "-2√(2)"]
@test sort(symbolic_solve((x - 1)^2 * (2x + 3), x; dropmultiplicity=false)) == [-3 // 2, 1, 1]
@test numbers(symbolic_solve(x^3 - 1, x)) ≈ [cispi(-2 / 3), cispi(2 / 3), 1]
@test numbers(symbolic_solve(x^4 - 10x^2 + 1, x)) ≈ [-√2 - √3, √2 - √3, √3 - √2, √2 + √3]
@test all(root -> iszero(expand(simplify_fractions(substitute(a * x^2 + b * x + c, x => root)))), symbolic_solve(a * x^2 + b * x + c, x))
@test isequal(Set(symbolic_solve(expand((x - a) * (x + b) * (x - 1)), x)), Set(Symbolics.value.([a, -b, Num(1)])))
@test symbolic_solve((x^2 - 1) / (x - 1), x) == [-1]
@test numbers(symbolic_solve(exp(2x + 1) ~ 5, x)) ≈ [(log(5) - 1) / 2]
@test numbers(symbolic_solve(log(x)^2 - 3log(x) + 2, x)) ≈ [ℯ, ℯ^2]
@test numbers(symbolic_solve(2^x ~ 10, x)) ≈ [log2(10)]
@test isempty(symbolic_solve(sqrt(x) + 1, x)) && symbolic_solve(sqrt(x - 1) ~ 3, x) == [10]
@test numbers(substitute(symbolic_solve(2sin(x) ~ 1, x), Symbolics.variable(:n) => 0)) ≈ [π / 6, 5π / 6]
@test_throws ArgumentError symbolic_solve(x^5 - x - 1, x)
@test_throws ArgumentError symbolic_solve(x - cos(x), x)
@test sort([(s[x], s[y]) for s in symbolic_solve([x^2 + y^2 ~ 25, x * y ~ 12], [x, y])]) == [(-4, -3), (-3, -4), (3, 4), (4, 3)]
@test numbers([s[x] for s in symbolic_solve([x^2 + y^2 - 1, x - y], [x, y])]) ≈ [-√0.5, √0.5]
@test isempty(symbolic_solve([x + y ~ 1, x + y ~ 2], [x, y]))
println("done")
