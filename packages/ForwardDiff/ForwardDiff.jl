module ForwardDiff

import DiffResults
using DiffResults: DiffResult
using JuluInterop: AbstractDual, primal, shaped_like
import JuluInterop: chain, value
import Base: +, -, *, /, ^, ==, <, <=

export DiffResults

include("dual.jl")
include("rules.jl")
include("config.jl")
include("derivatives.jl")

end
