module StaticArrays

using LinearAlgebra
using Base: setindex, tail
using Base.Broadcast: AbstractArrayStyle, Broadcasted, DefaultArrayStyle
using Base.RandomCore: AbstractRNG, SamplerType, default_rng, randexp
import JuluInterop, Statistics
import Base: *, +, -, /, \, convert, getindex, length, map, setindex!, similar, size

export FieldArray, FieldMatrix, FieldVector, Length, MArray, MMatrix, MVector, SA, SA_F32, SA_F64, SArray, SDiagonal,
    SHermitianCompact, SMatrix, SOneTo, SUnitRange, SVector,
    Scalar, Size, SizedArray, SizedMatrix, SizedVector, StaticArray, StaticMatrix,
    StaticVecOrMat, StaticVector, deleteat, insert, pop, popfirst, push, pushfirst, setindex, similar_type,
    @MArray, @MMatrix, @MVector, @SArray, @SMatrix, @SVector

include("types.jl")
include("construction.jl")
include("macros.jl")
include("operations.jl")
include("linalg.jl")

end
