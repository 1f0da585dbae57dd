using Serialization, Dates, LinearAlgebra, Random, SparseArrays

roundtrip(x) = (io = IOBuffer(); serialize(io, x); deserialize(seekstart(io)))

@enum Colour red green
struct Point{T}
    x::T
    tag::Union{Nothing,String}
end
mutable struct Node
    const value::Int
    next::Node
    Node(value) = new(value)
end

for x in Any[1, -0.0, 'é', "text", :name, nothing, missing, (1, "a"), (), (a=1, b=[2.0]), [1 2; 3 4], Any[1, "a"], Dict(:a => [1]),
             Set([3]), big(7)^40, -big(π), 1//3, 2im, 1:2:9, 0:0.1:1, trues(3), green, Point(1.5, "p"), Date(2024, 2, 29), r"a+"i,
             Diagonal([1, 2]), sparse([1], [2], [3.0]), sin, Vector, Union{Int,String}, Tuple{Vararg{Int}}, :(f(x) + 1),
             SubString("abc", 2), Int128(1) << 100, BitSet([1, 70]), Base, v"1.2.3"]
    y = roundtrip(x)
    println(repr(y), " ", typeof(y) == typeof(x) && isequal(x, y))
end

node = Node(1)
println(isdefined(roundtrip(node), :next))
node.next = node
a, b = roundtrip((node, [node]))
println(a.value, " ", a.next === a === b[1], " ", a === node)
println(roundtrip(Vector{String}(undef, 2)))
println(rand(roundtrip(Xoshiro(1))) == rand(Xoshiro(1)))

mktempdir() do dir
    path = joinpath(dir, "saved")
    open(io -> foreach(i -> serialize(io, [i]), 1:2), path, "w")
    println(deserialize(path), open(io -> (deserialize(io), deserialize(io), eof(io)), path))
end
