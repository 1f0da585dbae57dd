# A call of an unknown function has cases for the arithmetic that the program passes around.
struct Node
    op
    left
    right
end

value(x) = x
value(node::Node) = node.op(value(node.left), value(node.right))
attempt(node) = try value(node) catch err; typeof(err) end

twice(x) = 2x
combine(a, b) = a - b
function apply_all(functions, x)
    results = Any[]
    for f in functions
        push!(results, f(x))
    end
    return results
end

function main()
    nodes = Node[]
    for (a, b) in Any[(7, 2), (7, 0), (-7, 2.5), (0.0, -0.0), (NaN, 1), (typemax(Int), 2), (typemin(Int), -1), (2^53 + 1, 2.0^53), (1 // 2, 2), ("a", "b")]
        push!(nodes, Node(+, a, b), Node(-, a, b), Node(*, a, b), Node(/, a, b), Node(%, a, b), Node(÷, a, b))
        push!(nodes, Node(<, a, b), Node(==, a, b), Node(max, a, b), Node(combine, a, b), Node(1, a, b))
    end
    for row in Iterators.partition(nodes, 11)
        println(map(attempt, row))
    end
    for x in (3, -2.5, typemin(Int))
        println(apply_all(Function[twice, abs, -, abs2, x -> x + 1, string], x))
    end
end
main()

# The cases follow a new method.
combine(a::Int, b::Int) = 100a + b
twice(x::Int) = "twice $x"
println(value(Node(combine, 7, 2)), " ", value(Node(combine, 7.0, 2)))
println(apply_all(Function[twice, abs], 3), apply_all(Function[twice, abs], 3.0))
