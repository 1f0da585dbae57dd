module ForwardDiff

import DiffResults
using DiffResults: DiffResult
using JuluInterop: BINARY_FUNCTIONS, AbstractDual, base_slope, define_unary_rules, exponent_slope, primal, shaped_like, slopes
import JuluInterop: chain, value
import Base: +, -, *, /, ^, ==, <, <=

export DiffResults

include("dual.jl")
include("rules.jl")
include("config.jl")
include("derivatives.jl")

end
