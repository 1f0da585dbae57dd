# Expected values: the harmonic oscillator, and each method's published order.
using OrdinaryDiffEq, StaticArrays, Test

scalar = SecondOrderODEProblem((du, u, p, t) -> -u, 0.0, 1.0, (0.0, 4.0))
for (alg, order) in ((SymplecticEuler(), 1), (VelocityVerlet(), 2), (McAte2(), 2), (Ruth3(), 3), (CandyRoz4(), 4), (Yoshida6(), 6), (KahanLi6(), 6), (KahanLi8(), 8))
    error_with(dt) = hypot((solve(scalar, alg; dt).u[end] - [-sin(4), cos(4)])...)
    dt = order > 4 ? 0.5 : 0.02
    @test log2(error_with(dt) / error_with(dt / 2)) ≈ order atol = 0.3
end
spring!(ddu, du, u, ω, t) = ddu .= -ω^2 * u
prob = SecondOrderODEProblem(spring!, [0.0, 2.0], [1.0, 0.0], (0.0, 1.0), 2.0)
for sol in (solve(prob, Vern7(); reltol=1e-10), solve(prob, KahanLi6(); dt=0.05), solve(prob, Rodas5P(); reltol=1e-8, abstol=1e-8))
    @test sol.u[end].x[2] ≈ [cos(2), sin(2)] rtol = 1e-6
    @test sol(0.33)[3] ≈ cos(0.66) rtol = 1e-6
    @test sol[4, end] ≈ sin(2) rtol = 1e-6
end
@test repr(prob.u0) == "([0.0, 2.0], [1.0, 0.0])"
fall = DynamicalODEProblem((v, u, p, t) -> SA[0.0, -10.0], (v, u, p, t) -> v, SA[1.0, 0.0], SA[0.0, 5.0], (0.0, 9.0))
landed = solve(fall, VelocityVerlet(); dt=0.3, callback=ContinuousCallback((u, t, it) -> u.x[2][2], terminate!))
@test landed.t[end] ≈ 1 && landed.u[end].x[1] isa SVector
@test_throws ArgumentError solve(ODEProblem((u, p, t) -> u, 1.0, 1.0), VelocityVerlet(); dt=0.1)
println("done")
