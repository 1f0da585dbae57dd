using NLsolve
f!(F, x) = (F[1] = (x[1] + 3) * (x[2]^3 - 7) + 18; F[2] = sin(x[2] * exp(x[1]) - 1))
report(r) = println(converged(r), " ", round.(r.zero; digits=6) .+ 0)
report(nlsolve(f!, [0.1, 1.2]))
report(nlsolve(f!, [0.1, 1.2]; method=:newton, autodiff=:forward))
report(nlsolve(x -> [1 - x[1], 10(x[2] - x[1]^2)], x -> [-1 0; -20x[1] 10], [-1.2, 1.0]))
report(fixedpoint(x -> cos.(x), [1.0]))
println(converged(nlsolve(x -> x .^ 2 .+ 1, [1.0]; iterations=20)))
println(nlsolve(x -> 2x .- 4, x -> [2.0;;], [0.0]; method=:newton))
