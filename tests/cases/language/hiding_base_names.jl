# A global that hides one of Base's names does so from its assignment on, within the same statement too.
println((global first = 1; 2), first)
if true
    max = 3
    println(max)
end
begin
    println(sum([1, 2]))
    sum = 3
    println(sum + 1)
end
length([1]) > 2 && (min = 3)
println(min(1, 2))
try
    @eval count = count(isodd, 1:5)
catch e
    println(typeof(e))
end
mixed(c) = Any[c ? 1 : "a"]
println(eltype(map(mixed, Bool[])))
