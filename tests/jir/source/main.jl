# Saved as ../version_1.jir. It has each kind of node, an include, and macros that need earlier code to have run.
using Printf

include("parts/shapes.jl")
using .Shapes

const SEEN = Symbol[]
push!(SEEN, :first)
macro seen()
    return length(SEEN)
end

"A docstring."
twice(x) = 2x

println((true, false, -2, 0x01, 0x0002, 0x00000003, 0x0000000000000004, 1.5f0, 2.5, 'é', "\xff", :name))
println(9223372036854775808, " ", `echo a`, " ", r"a+", " ", [1 2; 3 4], " ", :(a.b + $(twice(2))))
println(@seen, " ", @__LINE__, " ", basename(@__FILE__), " ", abspath(PROGRAM_FILE) == @__FILE__)
@printf("%.2f\n", area(Circle(2)))
