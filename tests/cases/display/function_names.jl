# Where `show` qualifies the name of a function.
f(x) = 1
⊕(a, b) = a
module M
export g
g() = 1
h() = 2
end
using .M, LinearAlgebra, Statistics
import Base.Iterators: take
for context in (:limit => false, :module => Main, :module => M, :module => Base, :compact => true)
    for x in (f, ⊕, g, M.h, norm, mean, sum, sind, +, ==, Base.tail, take, tuple, Core.svec, Threads.nthreads, Base.sort!, eval)
        print(sprint(show, x; context), " ")
    end
    println()
end
println((f, 1), [f, g], f ∘ g, !f, Base.Fix1(f, 1), f => 1, Ref(f), Some(f), splat(f), Returns(f))
println(f, " $g ", repr(f), " ", typeof(f), " ", typeof(g), " ", Expr(:call, f, 1), " ", Val(f))
@show f
struct Holder
    f
end
println(Holder(f), (; f), Dict(1 => f))
display(Holder(f))
display((f, g))
display(Any[f, (f,)])
display(Dict(f => (g,)))
dump(f)
