using LaTeXStrings

n = 3
println(L"\alpha^2")
println(L"area $x^{%$n}$ of %$(n + 1)")
println(repr(L"\frac{1}{2}"), " ", latexstring("x_", n), " ", length(L"ab"), " ", L"a" == "\$a\$")
println(repr("text/latex", L"\pi"), " ", typeof("x " * L"y"))
