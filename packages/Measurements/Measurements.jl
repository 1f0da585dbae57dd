"Numbers with uncertainties, which are propagated to first order with their correlations."
module Measurements

using LinearAlgebra
using JuluInterop: BINARY_FUNCTIONS, AbstractMeasurement, AbstractQuantity, base_slope, define_unary_rules, exponent_slope,
    slopes, unit, ustrip
import Base: +, -, *, /, ^, ==, <, <=
import JuluInterop: chain, value
import RecipesBase
import Statistics: cor, cov, mean, std, var

export Measurement, measurement, ±, stdscore, weightedmean, @uncertain

include("measurement.jl")
include("arithmetic.jl")
include("statistics.jl")
include("text.jl")
include("recipes.jl")

end
