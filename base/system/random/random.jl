# `rand` and `randn`, with Julia's streams. The Random library builds on this module.

function rand end
function randn end
export rand, randn

module RandomCore

using Core.Intrinsics
using Base: BitInteger, BitInteger32, BitInteger64, BitInteger128, IEEEFloat, MachineInteger, bit_width
import Base: rand, randn

Core.include(RandomCore, "samplers.jl")
Core.include(RandomCore, "scalars.jl")
Core.include(RandomCore, "collections.jl")
Core.include(RandomCore, "seeds.jl")
Core.include(RandomCore, "xoshiro.jl")
Core.include(RandomCore, "normal.jl")

end
