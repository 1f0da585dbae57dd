"Local and global minimisation of functions of one or many variables."
module Optim

using ADTypes, LinearAlgebra, LineSearches, NLSolversBase, Printf, Random
using LineSearches: Probe, first_guess
using NLSolversBase: Combined, Objective
import Base: maximum, minimum, summary
import NLSolversBase: f_calls, g_calls, h_calls

export optimize, maximize, NonDifferentiable, OnceDifferentiable, TwiceDifferentiable, TwiceDifferentiableConstraints,
    OptimizationState, OptimizationTrace
export AcceleratedGradientDescent, AdaMax, Adam, BFGS, Brent, ConjugateGradient, Fminbox, GoldenSection, GradientDescent,
    IPNewton, LBFGS, MomentumGradientDescent, NelderMead, Newton, NewtonTrustRegion, ParticleSwarm, SAMIN, SimulatedAnnealing

abstract type AbstractOptimizer end
abstract type AbstractConstrainedOptimizer <: AbstractOptimizer end
abstract type ZerothOrderOptimizer <: AbstractOptimizer end
abstract type FirstOrderOptimizer <: AbstractOptimizer end
abstract type SecondOrderOptimizer <: AbstractOptimizer end
abstract type UnivariateOptimizer <: AbstractOptimizer end

include("results.jl")
include("iteration.jl")
include("univariate.jl")
include("direct.jl")
include("stochastic.jl")
include("descent.jl")
include("newton.jl")
include("box.jl")
include("interior_point.jl")
include("interface.jl")

end
