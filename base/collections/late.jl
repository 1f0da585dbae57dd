function kron! end
export kron!

Core.include(Base, "../linalg/LinearAlgebra.jl")
