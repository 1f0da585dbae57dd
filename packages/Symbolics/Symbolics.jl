"Computer algebra with expressions that behave as numbers."
module Symbolics

import Base: +, -, *, /, //, \, ^, ==, <, <=, ~
import LinearAlgebra, RecipesBase, SparseArrays
import JuluInterop: traced
using JuluInterop: AbstractSymbolic, slope

export @variables, @register_symbolic, Num, Equation, Differential, expand_derivatives, expand, simplify,
    simplify_fractions, substitute, build_function, symbolic_linear_solve, symbolic_solve, series, taylor, taylor_coeff,
    iscall, operation, arguments, sorted_arguments, polynomial_coeffs, Inequality, ≲, ≳
export @acrule, @rule, @syms, Rewriters

include("terms.jl")
include("num.jl")
include("variables.jl")
include("complex.jl")
include("display.jl")
include("rewriting.jl")
include("rules.jl")
include("fractions.jl")
include("calculus.jl")
include("linear.jl")
include("solve.jl")
include("codegen.jl")

end
