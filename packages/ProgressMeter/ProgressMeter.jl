module ProgressMeter

using Printf

export @showprogress, BarGlyphs, Progress, ProgressThresh, ProgressUnknown, cancel, finish!, next!, progress_map, update!

include("meters.jl")
include("showprogress.jl")

end
