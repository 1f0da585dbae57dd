# Long float broadcasts run natively; wrapping the arithmetic in a function takes the ordinary loop.
same(a, b) = println(isequal(a, b), " ", size(a), " ", repr(a[end]), " ", repr(a[7]))

x = [i / 7 - 20 for i in 1:600]
x[2:5] = [NaN, Inf, -0.0, 0.0]
y = [1 / (i - 150.5) for i in 1:600]
M = [i / 3 + j / 11 for i in 1:300, j in 1:4]

same(x .+ 2 .* y ./ x .- 0.1, ((a, b) -> a + 2 * b / a - 0.1).(x, y))
same((@. -abs(x) + abs2(y) + x^2 * y^3 * 3), ((a, b) -> -abs(a) + abs2(b) + a^2 * b^3 * 3).(x, y))
same(false .* x, (a -> false * a).(x))
same((@. 9007199254740993 * 3 * y), (b -> 9007199254740993 * 3 * b).(y))
same(M .- y[1:300], ((a, b) -> a - b).(M, y[1:300]))
same(M ./ M[1:1, :], ((a, b) -> a / b).(M, M[1:1, :]))
same(view(x, 600:-1:1) .- y, ((a, b) -> a - b).(reverse(x), y))
same(view(M, 2:2:300, :) .* view(M, 1:150, 2), ((a, b) -> a * b).(M[2:2:300, :], M[1:150, 2]))

shifted = copy(y)
@views shifted[2:end] .= shifted[1:end-1] .* 2
same(shifted, [y[1]; (b -> 2b).(y[1:end-1])])

queue = copy(y)
popfirst!(queue)
queue .+= queue
same(queue, (b -> b + b).(y[2:end]))

wide = zeros(3, 600)
wide[2, :] .= y .- 1
same(wide[2, :], (b -> b - 1).(y))
println(all(iszero, wide[[1, 3], :]))
