# How must a robot arm of two links bend to reach a point?
using NLsolve

hand(θ) = [2cos(θ[1]) + cos(θ[1] + θ[2]), 2sin(θ[1]) + sin(θ[1] + θ[2])]
result = nlsolve(θ -> hand(θ) - [1.0, 2.0], [0.5, 1.0]; autodiff=:forward)
println(result)
println("Shoulder and elbow: ", round.(rad2deg.(result.zero); digits=2), " degrees")
