# Expected values: written by hand.
using Latexify, Symbolics, Test

@test latexify(:(x / (y + x)^2)) == L"\frac{x}{\left( y + x \right)^{2}}"
@test latexify("α_1 * sin(2θ) - (a - b)") == L"\alpha_{1} \cdot \sin\left( 2 \cdot \theta \right) - \left( a - b \right)"
@test (@latexify f(x) = sqrt(x) * exp(-x)) == L"f\left( x \right) = \sqrt{x} \cdot e^{-x}"
@test latexify(1.5e-7) == L"1.5 \cdot 10^{-7}" && latexify(π / 2; fmt="%.2f") == L"1.57" && latexify(1 // 2) == L"\frac{1}{2}"
@test_throws ArgumentError latexify("1 +")

@variables t x y(t)
@test latexraw(Differential(t)(y) ~ -2x^2) == raw"\frac{\mathrm{d}}{\mathrm{d}t} y\left( t \right) = -2 x^{2}"
@test latexify([x 1; 0 x / t]) == "\\begin{equation}\n\\left[\n\\begin{array}{cc}\nx & 1 \\\\\n0 & \\frac{x}{t} \\\\\n\\end{array}\n\\right]\n\\end{equation}\n"
println("done")
