# Mathematics in the labels of a plot.
using LaTeXStrings, Plots

plot(; xlabel=L"\theta", title=L"e^{-\alpha\theta} \cos 3\theta")
for α in (0.1, 0.5)
    plot!(θ -> exp(-α * θ) * cos(3θ), 0, 2π; label=L"\alpha = %$α")
end
display(current())
