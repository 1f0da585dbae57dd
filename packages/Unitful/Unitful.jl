"Numbers with physical units, which are part of their type and so are checked at no run-time cost."
module Unitful

import Base: +, -, *, /, //, \, ^, ==, <, <=

export Quantity, DimensionlessQuantity, NoUnits, NoDims, unit, dimension, absoluteunit, uconvert, ustrip,
    upreferred, uparse, @u_str, @unit, @refunit, @affineunit, @dimension, @derived_dimension

include("units.jl")
include("conversion.jl")
include("quantities.jl")
include("ranges.jl")
include("display.jl")
include("definitions.jl")
include("catalogue.jl")
include("parsing.jl")

end
