module Shapes

export Circle, area

struct Circle
    radius::Float64
end

include(joinpath(@__DIR__, "..", "parts", "area.jl"))

end
