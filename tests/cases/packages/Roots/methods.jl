# Expected values: closed forms.
using Roots, Test, ForwardDiff, Measurements, Unitful

function counted(f, start, method)
    calls = Ref(0)
    return find_zero(x -> (calls[] += 1; f(x)), start, method), calls[]
end
for method in (A42(), AlefeldPotraShi(), FalsePosition(), Roots.Brent(), Roots.Chandrapatla(), Roots.ITP(), Roots.Ridders())
    x, calls = counted(x -> exp(x) - 3, (0.5, 4), method)
    @test x ≈ log(3) rtol = 1e-15
    @test calls < 25
    @test find_zero(x -> (x - 1)^3, (-3, 7.5), method) ≈ 1
    @test find_zero(x -> sign(x - 0.3), (-1, 2), method) ≈ 0.3
end
for method in (Order0(), Order1(), Order2(), Order5(), Order8(), Order16(), Roots.Steffensen())
    @test find_zero(x -> cos(x) - 0.5, 1.2, method) ≈ π / 3 rtol = 1e-14
end
for method in (Roots.Halley(), Roots.SuperHalley(), Roots.ChebyshevLike(), Roots.QuadraticInverse(), Roots.Schroder())
    @test find_zero((x -> x^3 - 2, x -> 3x^2, x -> 6x), 1.5, method) ≈ cbrt(2)
end
@test find_zero(sin, 3, Order1(), Bisection()) ≈ π
@test ForwardDiff.derivative(p -> find_zero(x -> x^2 - p, 1.0), 4.0) ≈ 0.25
@test ForwardDiff.derivative(p -> find_zero((x, p) -> x^2 - p, (0, 5), Bisection(), p), 4.0) ≈ 0.25
area = 4 ± 0.2
@test find_zero(x -> x^2 - area, (0, 5)) ≈ 2 ± 0.05
@test find_zero(t -> 20u"m" - 5u"m/s^2" * t^2, (0u"s", 1u"minute")) ≈ 2u"s"
tracks = Roots.Tracks()
find_zero((x -> x^2 - 2, x -> 2x), 1.0, Roots.Newton(); tracks)
@test first.(tracks.xfₛ[1:3]) ≈ [1, 3 / 2, 17 / 12]
println("done")
