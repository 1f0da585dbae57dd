# Julia suggests no names, so the expected text is not recorded from it.
module Local end
push!(LOAD_PATH, joinpath(@__DIR__, "data", "folder"))
for name in (:Statistic, :linearalgebra, :Shape, :Zzzzzzz, :Local)
    try
        @eval using $name
    catch e
        println(e.msg)
    end
end
