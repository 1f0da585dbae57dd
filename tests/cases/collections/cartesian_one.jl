here = CartesianIndex(2, 2)
println(here-one(here):here+one(here))
