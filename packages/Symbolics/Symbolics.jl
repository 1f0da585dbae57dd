"Computer algebra with expressions that behave as numbers."
module Symbolics

import Base: +, -, *, /, //, \, ^, ==, <, <=, ~
import LinearAlgebra, SparseArrays

export @variables, @register_symbolic, Num, Equation, Differential, expand_derivatives, expand, simplify,
    simplify_fractions, substitute, build_function, symbolic_linear_solve, taylor, iscall, operation, arguments

include("terms.jl")
include("num.jl")
include("display.jl")
include("rewriting.jl")
include("fractions.jl")
include("calculus.jl")
include("linear.jl")
include("codegen.jl")

end
