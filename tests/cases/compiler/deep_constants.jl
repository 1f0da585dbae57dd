# A constant may be a long list or a vast shared tree, of which the compiler is told only the top.
struct Node
    left
    right
end

const LIST = foldl(Node, 1:200_000; init=nothing)
const SHARED = foldl((tree, _) -> Node(tree, tree), 1:60; init=0)
const SHORT = foldl(Node, 1:9; init=nothing)

down(node, ::Val{0}) = node
down(node, ::Val{N}) where {N} = down(node.left, Val(N - 1))

tenth() = LIST.left.left.left.left.left.left.left.left.left.right
innermost() = SHORT.left.left.left.left.left.left.left.left
println(tenth())
println(down(SHARED, Val(60)))
println((() -> (Node(nothing, 1) === innermost(), innermost() === Node(nothing, 1), innermost() === Node(nothing, 2)))())

# Values of deeply nested types.
wrap(x, ::Val{0}) = x
wrap(x, ::Val{N}) where {N} = wrap((x, nothing), Val(N - 1))
unwrap(x) = x
unwrap(x::Tuple) = unwrap(x[1])
println([unwrap(wrap(1.5, Val(n))) for n in (63, 64, 65, 70)])
println(wrap(1, Val(70)) === wrap(1, Val(70)), " ", wrap(1, Val(70)) === wrap(2, Val(70)))
println(unwrap(fill(wrap(3, Val(66)), 2)[2]))
