"Numbers with physical units, which are part of their type and so are checked at no run-time cost."
module Unitful

import Base: +, -, *, /, //, \, ^, ==, <, <=
import Dates, LinearAlgebra, Random, Statistics
import JuluInterop: AbstractQuantity, unit, ustrip

export Quantity, DimensionlessQuantity, NoUnits, NoDims, unit, dimension, absoluteunit, uconvert, ustrip,
    upreferred, uparse, isunitless, linear, reflevel, uconvertp, uconvertrp, @dB, @B, @Np, @cNp,
    @u_str, @unit, @refunit, @affineunit, @dimension, @derived_dimension

include("units.jl")
include("conversion.jl")
include("quantities.jl")
include("arrays.jl")
include("ranges.jl")
include("display.jl")
include("definitions.jl")
include("catalogue.jl")
include("logarithmic.jl")
include("dates.jl")
include("parsing.jl")

end
