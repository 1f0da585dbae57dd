"Functions together with their derivatives, however the user supplied them. Optim and NLsolve share these."
module NLSolversBase

using ADTypes
import ForwardDiff

export AbstractObjective, NonDifferentiable, OnceDifferentiable, TwiceDifferentiable, TwiceDifferentiableConstraints,
    gradient, gradient!, hessian, hessian!, jacobian, jacobian!, only_fg, only_fg!, only_fgh!, only_fj, only_fj!,
    value, value!, value_gradient!, f_calls, g_calls, h_calls

include("differences.jl")
include("objectives.jl")

end
