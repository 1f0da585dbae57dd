# Expected values: the published coordinates of sRGB red.
using Colors, Test

parts(c) = [comp1(c), comp2(c), comp3(c)]
@test parts(Luv(RGB(1.0, 0, 0))) ≈ [53.2408, 175.0151, 37.7564] rtol = 1e-5
@test parts(Oklch(RGB(1.0, 0, 0))) ≈ [0.628, 0.2577, 29.23] rtol = 1e-3
for Space in (Luv, LCHuv, Oklab, Oklch)
    @test RGB(Space(RGB(0.2, 0.5, 0.7))) ≈ RGB(0.2, 0.5, 0.7)
end
@test complement(colorant"red") == colorant"cyan"
println("done")
