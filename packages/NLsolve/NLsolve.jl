module NLsolve

using LinearAlgebra
using Printf
import ForwardDiff

export OnceDifferentiable, converged, fixedpoint, nlsolve, only_fj, only_fj!

include("systems.jl")
include("methods.jl")
include("solve.jl")

end
