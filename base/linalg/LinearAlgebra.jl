# Julia always has this library loaded, so its methods of `*`, `adjoint` and the like work without
# `using LinearAlgebra`.
module LinearAlgebra

using Core.Intrinsics
using ..Base: promote_op, require_one_based_indexing
import ..Base: *, ^, adjoint, axes, copy, getindex, isapprox, kron, kron!, one, oneunit, parent, setindex!, similar,
    size, transpose

export Adjoint, Transpose, adjoint, adjoint!, dot, kron, kron!, mul!, norm, transpose, transpose!, ⋅

Core.include(LinearAlgebra, "transpose.jl")
Core.include(LinearAlgebra, "products.jl")
Core.include(LinearAlgebra, "norms.jl")

end
