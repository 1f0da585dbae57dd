module StatsPlots

using Plots, Statistics

export @df

for name in names(Plots)
    @eval export $name
end

include("distributions.jl")
include("groups.jl")
include("tables.jl")

end
