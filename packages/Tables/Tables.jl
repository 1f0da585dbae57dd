"The interface through which CSV, DataFrames and a program's own types exchange tables."
module Tables

export rowtable, columntable

include("interface.jl")
include("plain.jl")

end
