module NLsolve

using LinearAlgebra
using Printf
using NLSolversBase
using NLSolversBase: in_place
using LineSearches

export LineSearches, OnceDifferentiable, converged, fixedpoint, nlsolve, only_fj, only_fj!

residual(system, x) = vec(value(system, x))

include("methods.jl")
include("solve.jl")

end
