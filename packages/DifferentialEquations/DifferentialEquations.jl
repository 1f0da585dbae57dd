"Ordinary, stochastic and delay differential equations."
module DifferentialEquations

using DelayDiffEq, DiffEqCallbacks, OrdinaryDiffEq, StochasticDiffEq

for part in (DelayDiffEq, DiffEqCallbacks, OrdinaryDiffEq, StochasticDiffEq)
    eval(Expr(:export, names(part)...))
end

end
