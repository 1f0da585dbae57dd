module OrdinaryDiffEq

using ADTypes, LinearAlgebra, Statistics
using ForwardDiff: Dual, Tag, partials
using JuluInterop: AbstractDual, AbstractMeasurement, AbstractQuantity, Perturbed, primal, shaped_like, ustrip
import CommonSolve: init, solve, solve!, step!
import JuluInterop, RecipesBase

export NullParameters, ODEFunction, ODEProblem, ODESolution, ReturnCode, SciMLBase, init, isinplace, remake, solve, solve!
export ArrayPartition, DiscreteProblem, DynamicalODEProblem, SecondOrderODEProblem
export AutoFiniteDiff, AutoForwardDiff, AutoTsit5, AutoVern6, AutoVern7, AutoVern8, AutoVern9, BS3, DP5, DP8, Euler, FBDF,
    FunctionMap, Heun, ImplicitEuler, KenCarp4, Midpoint, QBDF, QNDF, RK4, RadauIIA5, Ralston, Rodas4, Rodas5, Rodas5P,
    Rosenbrock23, SSPRK22, SSPRK33, TRBDF2, Trapezoid, Tsit5, Vern6, Vern7, Vern8, Vern9
export CandyRoz4, KahanLi6, KahanLi8, McAte2, Ruth3, SymplecticEuler, VelocityVerlet, VerletLeapfrog, Yoshida6
export CallbackSet, ContinuousCallback, DiscreteCallback, PresetTimeCallback, VectorContinuousCallback
export EnsembleAnalysis, EnsembleProblem, EnsembleSerial, EnsembleSolution, EnsembleSummary, EnsembleThreads
export TimeChoiceIterator, check_error, intervals, tuples
export add_tstop!, get_du, get_proposed_dt, reinit!, savevalues!, set_proposed_dt!, set_t!, set_u!, step!, terminate!,
    u_modified!

const SciMLBase = OrdinaryDiffEq

include("problems.jl")
include("algorithms.jl")
include("tableaus.jl")
include("verner.jl")
include("solutions.jl")
include("integrator.jl")
include("steps.jl")
include("callbacks.jl")
include("bdf.jl")
include("radau.jl")
include("dynamical.jl")
include("units.jl")
include("ensembles.jl")
include("absent.jl")

end
