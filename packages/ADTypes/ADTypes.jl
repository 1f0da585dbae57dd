"The names by which solvers are told how to differentiate."
module ADTypes

export AbstractADType, AutoFiniteDiff, AutoForwardDiff

abstract type AbstractADType end

struct AutoFiniteDiff <: AbstractADType end
struct AutoForwardDiff <: AbstractADType end

end
