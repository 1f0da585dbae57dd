# From red to blue by three routes.
using Colors

for Space in (RGB, HSV, Oklab)
    println(Space)
    display(RGB.(range(Space{Float64}(colorant"red"), Space{Float64}(colorant"blue"); length=12)))
end
println("Teal is #", hex(colorant"teal"), ", or ", HSL(colorant"teal"))
