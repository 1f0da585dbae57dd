# What lets the bundled numerical packages work together without loading one another.
module JuluInterop

# The numbers of ForwardDiff, Measurements, Symbolics and Unitful.
abstract type AbstractDual <: Real end
abstract type AbstractMeasurement <: AbstractFloat end
abstract type AbstractSymbolic <: Real end
abstract type AbstractQuantity{T,D,U} <: Number end

# Numbers that carry derivatives. `chain(x, y, slope)` is `y` with the derivatives of `x` scaled by `slope`.
const Perturbed = Union{AbstractDual,AbstractMeasurement}

function chain end

value(x) = x

# The number under every level of derivatives.
primal(x) = x
primal(x::Perturbed) = primal(value(x))

# `traced(f, args::Vector{Any})` is the symbolic expression `f(args...)`.
function traced end

# Unitful has the methods of these two.
function unit end
function ustrip end

# `A`, whose axes are those of the models in turn, as the kind of array that they are.
shaped_like(A, models...) = A

include("slopes.jl")

end
