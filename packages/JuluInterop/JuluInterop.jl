# What lets the bundled numerical packages work together without loading one another.
module JuluInterop

# ForwardDiff's numbers. `chain(x, y, slope)` is `y` with the derivatives of `x` scaled by `slope`.
abstract type AbstractDual <: Real end

function chain end

value(x) = x

# The number under every level of derivatives.
primal(x) = x
primal(x::AbstractDual) = primal(value(x))

# `A`, whose axes are those of the models in turn, as the kind of array that they are.
shaped_like(A, models...) = A

end
