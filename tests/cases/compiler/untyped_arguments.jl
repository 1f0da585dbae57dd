# Calls, tuples and comparisons on several values whose types are only known at run time.
const VALUES = Any[1, 2.5, "s", nothing, 0x03]

kinds(a, b, c, d, e) = "any"
kinds(a::Int, b, c, d, e::String) = "first and last"
kinds(a, b::Nothing, c::Float64, d, e::Int) = "middle"
tally() = [count(i -> kinds(VALUES[i[1]], VALUES[i[2]], VALUES[i[3]], VALUES[i[4]], VALUES[i[5]]) == name,
    CartesianIndices((3, 4, 2, 2, 3))) for name in ("any", "first and last", "middle", "new")]
println(tally())
kinds(a::String, b::Int, c, d::Int, e) = "new"
println(tally())

scaled(x; by=1, plus=0) = x * by + plus
typed(; n::Int) = n

function builds(v)
    for i in 1:2
        t, named = (v[i], v[3], v[4], v[5], v[i+1]), (a=v[i], b=v[i+2])
        println(t, typeof(t), named, typeof(named), scaled(2; by=v[i], plus=v[5]))
    end
    println(typeof((t=Any[Int][1], u=v[1])), try typed(n=v[2]) catch e; typeof(e) end)
end
builds(VALUES)

struct Both
    a::Float64
    b::Int
end
mutable struct Partly
    a::Int
    b::String
    Partly() = new(1)
end

same(v) = v[1] === v[2]
cell = Ref(1)
for pair in (Any[(1, "a"), (1, "a")], Any[(0.0, 1), (-0.0, 1)], Any[(0, 0.0), (0, 0.0)], Any[(NaN, 1), (NaN, 1)], Any[(1, 2), (1, 3)],
        Any[(Ref(1),), (Ref(1),)], Any[(cell, 1), (cell, 1)], Any[Both(-0.0, 0), Both(-0.0, 0)], Any[0.0, -0.0], Any[(2^60, 1), (2^60, 1)])
    print(same(pair) ? 'T' : 'F')
end
println()

defined(v, keys) = [isdefined(v[1], key) for key in keys]
partly = Partly()
for x in (partly, (a=1, c=2), (1, 2), Both(1, 2), 1.5)
    println(defined(Any[x], Any[:a, :b, :c, 0, 1, 2, 3]))
end
partly.b = "set"
println(defined(Any[partly], Any[:b, 2]), defined(Any[Base], Any[:sum, :no_such_name]))

for v in (Any["a", "b"], Any[:a, "b"], Any[cell, cell], Any[[1], [2]], Any[Int, Int], Any[true, false], Any['a' 'b'], Any[1, missing, 2.5],
        Any[(1, 2), (3, 4)], Any[big(1)], Any[Base, Main], Any[nothing])
    println(typeof([x for x in v]), " ", typeof(identity.(v)), " ", isequal(map(identity, v), v))
end

function shifts(v)
    popfirst!(v)
    println(insert!(v, 2, 'x'), insert!(v, length(v) + 1, 'y'), insert!(v, 1, 'z'), pushfirst!(v, 'p', 'q'))
    println(try insert!(v, 0, 'a') catch e; typeof(e) end, try insert!(v, length(v) + 2, 'a') catch e; typeof(e) end)
end
shifts(collect("abc"))
shifts(Any['a':'z';])
