# Expected values: the same operations on a sorted vector.
using DataStructures, Random, Test

rng, tree, kept = Xoshiro(1), AVLTree{Int}(), Set{Int}()
for _ in 1:2000
    key, change! = rand(rng, 1:300), rand(rng, (push!, delete!))
    change!(tree, key)
    change!(kept, key)
end
sorted = sort(collect(kept))
@test [tree[i] for i in 1:length(tree)] == sorted && sorted_rank(tree, sorted[7]) == 7 && !haskey(tree, 0)
depth(branch) = branch === nothing ? 0 : 1 + max(depth(branch.left), depth(branch.right))
@test depth(foldl(push!, 1:1000; init=RBTree{Int}()).root) <= 20

heap = BinaryMinMaxHeap([5, 1, 9, 3, 7])
@test (popmax!(heap), popmin!(heap), maximum(push!(heap, 8)), popall!(heap)) == (9, 1, 8, [3, 5, 7, 8])
items = MutableLinkedList{Int}(1, 2, 3)
@test repr(delete!(pushfirst!(items, 0), 2)) == "MutableLinkedList{Int64}(0, 2, 3)" && pop!(items) == 3 && collect(items) == [0, 2]
@test find_prefixes(Trie(["a", "ab", "abd"]), "abc") == ["a", "ab"]
@test first(BinaryHeap{Int,DataStructures.FasterReverse}([1, 2])) == 2
println("done")
