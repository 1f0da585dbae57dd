# Reflection does not see a library until the program asks for it.
using InteractiveUtils
println(subtypes(Real), " ", any(T -> nameof(parentmodule(T)) == :Test, subtypes(AbstractSet)))
from_test() = count(m -> nameof(m.module) == :Test, methods(iterate))
println(from_test())
using Test
println(from_test() > 0, " ", Test.GenericSet in subtypes(AbstractSet))
for attempt in (() -> parent(1), () -> sort(Dict(1 => 2)), () -> factorial(5, 2), () -> zeros(0:2))
    try attempt() catch e; println(typeof(e)) end
end
reachable() = println((hasmethod(factorial, Tuple{Int,Int}), applicable(parent, 1), hasmethod(sort, (Dict,)), showable("text/csv", [1 2])))
reachable()
try repr("text/csv", [1 2]) catch e; println(typeof(e)) end
using DelimitedFiles
reachable()
print(repr("text/csv", [1 2]), repr("text/tab-separated-values", [1 2]))
