struct Sample; id::Int; tags::Tuple; end
mutable struct Cell{T}; const id::Int; value::T; next::Any; Cell(v) = new{typeof(v)}(1, v); end
abstract type Shape end
loop = Cell(1); loop.next = loop
foreach(dump, Any[1, 1.5f0, "a", :a, 'c', nothing, (), (1, (2,)), (a = 1,), Sample(1, (:a,)), Cell([1, 2]), loop, Any[1, "a"], String[], [1 2], ["a" "b"], 1:2, 1 // 2, 1 => 2,
    :(f(x; k = 1)), QuoteNode(:a), LineNumberNode(1, :file), Sample, Cell{Int}, Cell, Shape, Int, Any, Union{Int,Nothing}, Tuple{Int}, sin, Main, Expr(:call, Int, Sample), Core.svec(1), true, [true], [1 // 2], Ref(1)])
dump(:(a + b * c); maxdepth = 2)
dump(stdout, Sample(1, ()); maxdepth = 0)
