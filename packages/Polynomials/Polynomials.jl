"Polynomials in one variable, and their ratios."
module Polynomials

using LinearAlgebra
import Base: +, -, *, /, //, ^, ==
import RecipesBase

export AbstractPolynomial, ChebyshevT, FactoredPolynomial, ImmutablePolynomial, LaurentPolynomial, Polynomial,
    RationalFunction, SparsePolynomial
export chop!, coeffs, companion, degree, derivative, fit, fromroots, hasnan, integrate, isintegral, ismonic,
    lowest_terms, mapdomain, poles, printpoly, residues, roots, truncate!, vander, variable

include("types.jl")
include("arithmetic.jl")
include("analysis.jl")
include("chebyshev.jl")
include("factored.jl")
include("rational.jl")
include("display.jl")

end
