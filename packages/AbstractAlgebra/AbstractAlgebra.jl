"Rings, fields, matrices and permutations that can be stacked on one another."
module AbstractAlgebra

import Base: +, -, *, /, //, ^, ==
import LinearAlgebra: det, lu, tr, rank, nullspace
using Random: AbstractRNG, default_rng

export Ring, Field, RingElem, FieldElem, RingElement, PolyRingElem, MPolyRingElem, MatElem, ZZ, QQ, GF,
    base_ring, coefficient_ring, elem_type, characteristic, order, is_unit, is_zero, is_one, canonical_unit,
    divexact, divides, is_divisible_by, crt, residue_ring, residue_field, modulus, lift, data, fraction_field,
    polynomial_ring, gen, gens, var, symbols, nvars, number_of_variables, degree, degrees, total_degree, coeff,
    coefficients, leading_coefficient, constant_coefficient, trailing_coefficient, leading_monomial, leading_term,
    is_monic, is_constant, is_homogeneous, exponent_vectors, monomials, terms, vars, evaluate, subst, derivative,
    integral, content, primpart, pseudorem, resultant, discriminant, sylvester_matrix, interpolate, shift_left,
    shift_right, map_coefficients, change_base_ring, matrix, matrix_space, zero_matrix, identity_matrix,
    diagonal_matrix, nrows, ncols, number_of_rows, number_of_columns, is_square, is_symmetric, map_entries, det, tr,
    rank, rref, nullspace, kernel, solve, can_solve, charpoly, minpoly, hnf, snf, kronecker_product,
    SymmetricGroup, Perm, perm, @perm_str, cycles, permtype, parity, matrix_repr
export MPolyBuildCtx, finish, push_term!, compose, exponent_vector, is_gen, monomial, polynomial, remove, setcoeff!, term, valuation,
    add_column, add_row, can_solve_with_solution, gram, hnf_with_transform, is_diagonal, is_invertible, is_upper_triangular, lu,
    multiply_column, multiply_row, swap_cols, swap_rows, O, SeriesElem, max_precision, power_series_ring

include("rings.jl")
include("quotients.jl")
include("polynomials.jl")
include("multivariate.jl")
include("series.jl")
include("matrices.jl")
include("elimination.jl")
include("permutations.jl")
include("random.jl")

end
