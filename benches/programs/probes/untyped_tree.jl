# A binary search tree with untyped nodes.
mutable struct Node
    key
    left
    right
end
function insert(node, key)
    node === nothing && return Node(key, nothing, nothing)
    key < node.key ? (node.left = insert(node.left, key)) : (node.right = insert(node.right, key))
    node
end
height(node) = node === nothing ? 0 : 1 + max(height(node.left), height(node.right))
function main(n)
    root, seed = nothing, 1
    for _ in 1:n
        seed = seed * 48271 % 2147483647
        root = insert(root, seed)
    end
    println(height(root))
end

main(150_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
