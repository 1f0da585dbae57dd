# Of the original's equations, only the ordinary ones are here.
module DifferentialEquations

using OrdinaryDiffEq

eval(Expr(:export, names(OrdinaryDiffEq)...))

end
