# Halving the step must divide the error by two to the order. The solution is 1 / (1 + t²).
using OrdinaryDiffEq

prob = ODEProblem((u, p, t) -> -2t * u^2, 0.8, (0.5, 2.5))
worst(sol, ts) = maximum(t -> abs(sol(t) - 1 / (1 + t^2)), ts)
function check(alg, order, dense_order)
    dt = alg isa Union{Vern8,Vern9} ? 0.5 : order > 5 ? 0.25 : 1 / 32
    coarse, fine = solve(prob, alg; dt, adaptive=false), solve(prob, alg; dt=dt / 2, adaptive=false)
    found = log2(worst(coarse, coarse.t) / worst(fine, coarse.t)), log2(worst(coarse, 0.5:0.013:2.5) / worst(fine, 0.5:0.013:2.5))
    adapts = alg isa Euler || worst(solve(prob, alg; reltol=1e-5, abstol=1e-7), 0.5:0.1:2.5) < (order == 1 ? 1e-2 : 1e-4)
    println(found[1] > order - 0.4 && found[2] > dense_order - 0.5 && adapts ? "ok" : (alg, found, adapts))
end
for case in Any[(Euler(), 1, 1), (Heun(), 2, 2), (Midpoint(), 2, 2), (Ralston(), 2, 2), (BS3(), 3, 3), (RK4(), 4, 4), (DP5(), 5, 5),
                (Tsit5(), 5, 5), (DP8(), 8, 7), (ImplicitEuler(), 1, 1), (Trapezoid(), 2, 2), (TRBDF2(), 2, 2), (KenCarp4(), 4, 4),
                (Rosenbrock23(), 2, 2), (Rodas4(), 4, 4), (Rodas5(), 5, 5), (Rodas5P(), 5, 5),
                (Vern6(), 6, 6), (Vern7(), 7, 7), (Vern8(), 8, 8), (Vern9(), 9, 9)]
    check(case...)
end
