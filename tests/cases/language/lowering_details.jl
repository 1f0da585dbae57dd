plain = x -> x
function makers()
    named(y) = y
    return x -> x, named
end
println(typeof(plain), " ", plain, " ", map(f -> nameof(typeof(f)), makers()), " ", map(nameof, makers()))

traced(x) = (print(x); x)
println(traced(1) < traced(2) < traced(0) < traced(5))
println([x for x::Float64 in 1:2])

function reassigned(always, sometimes)
    always = abs(always)
    sometimes < 0 && (sometimes = -sometimes)
    return () -> always, () -> sometimes
end
println(map(f -> (f(), fieldtypes(typeof(f))), reassigned(-1, -2)))

struct Record end
Old = Record
struct Record
    id::Int
end
println(Old() isa Old, " ", Record(1))

function Pair end
println(Pair isa Function)

for ex in (:(module Failing; __init__() = error("no"); end), :(struct Frozen; const x; end))
    println(try eval(ex) catch e; typeof(e) end)
end
println(getfield(Vector{Int}, :parameters), " ", isdefined(Vararg{Int}, :N), " ", fieldnames(UnionAll))

is_sized() = hasmethod(length, Tuple{Record})
println(is_sized())
Base.length(::Record) = 1
println(is_sized())

function (@main)(args)
    println("main ran with ", args)
end
