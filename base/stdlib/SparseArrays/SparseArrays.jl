module SparseArrays

using Core.Intrinsics
using LinearAlgebra
using Random: AbstractRNG, default_rng, randn, randsubseq
using LinearAlgebra: AdjOrTrans, HermOrSym, NativeFloat, Patterned, SpecialBlock, Structured, checksquare, exact_store,
    is_complex, owns_store, product_eltype, stored_rows, wrapper_op
import Base: *, +, -, ==, convert, copy, getindex, getproperty, setindex!, show, similar, size
import LinearAlgebra: issuccess, ldiv!

export AbstractSparseArray, AbstractSparseMatrix, AbstractSparseVector, SparseMatrixCSC, SparseVector, blockdiag,
    droptol!, dropzeros, dropzeros!, findnz, fkeep!, ftranspose!, issparse, nnz, nonzeros, nzrange, permute, rowvals,
    sparse, sparse_hcat, sparse_hvcat, sparse_vcat, sparsevec, spdiagm, sprand, sprandn, spzeros

include("types.jl")
include("construct.jl")
include("indexing.jl")
include("elementwise.jl")
include("algebra.jl")
include("factorizations.jl")
include("display.jl")

end
