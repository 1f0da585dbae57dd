module OrdinaryDiffEq

using LinearAlgebra
using ForwardDiff: Dual, Tag, partials
using JuluInterop: AbstractDual, primal, shaped_like
import RecipesBase

export NullParameters, ODEFunction, ODEProblem, ODESolution, ReturnCode, SciMLBase, init, isinplace, remake, solve, solve!
export AutoFiniteDiff, AutoForwardDiff, AutoTsit5, BS3, DP5, DP8, Euler, Heun, ImplicitEuler, KenCarp4, Midpoint, RK4,
    Ralston, Rodas4, Rodas5, Rodas5P, Rosenbrock23, TRBDF2, Trapezoid, Tsit5
export CallbackSet, ContinuousCallback, DiscreteCallback, PresetTimeCallback, VectorContinuousCallback
export add_tstop!, get_du, get_proposed_dt, reinit!, savevalues!, set_proposed_dt!, set_u!, step!, terminate!, u_modified!

const SciMLBase = OrdinaryDiffEq

include("problems.jl")
include("algorithms.jl")
include("tableaus.jl")
include("solutions.jl")
include("integrator.jl")
include("steps.jl")
include("callbacks.jl")

end
