"Plane figures."
module Shapes

using Printf, Units
export Square, describe

include("square.jl")

module Inner
using Shapes: Square
unit() = Square(1)
end

const HOME = basename(pkgdir(@__MODULE__))

__init__() = println("Shapes is ready")

end
