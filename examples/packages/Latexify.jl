# Formulas, ready to paste into a paper.
using Latexify, Symbolics

println(@latexify x = (-b + sqrt(b^2 - 4a * c)) / 2a)

@variables r θ
print(latexify(Symbolics.jacobian([r * cos(θ), r * sin(θ)], [r, θ])))
