using DataStructures, Test

scrambled = [mod(37i, 401) for i in 1:400]
s = SortedSet(scrambled)
@test collect(s) == 1:400
foreach(x -> isodd(x) && delete!(s, x), s)
@test collect(s) == 2:2:400
@test inclusive(s, searchsortedfirst(s, 5), searchsortedlast(s, 11)) == [6, 8, 10]
@test status((s, searchsortedlast(s, 0))) == 2
@test collect(SortedMultiDict(2 => 'a', 1 => 'b', 2 => 'c')) == [1 => 'b', 2 => 'a', 2 => 'c']
@test extract_all!(BinaryMinHeap(scrambled)) == 1:400
@test extract_all!(delete!(MutableBinaryMaxHeap([3, 9, 4]), 2)) == [4, 3]
@test collect(keys(delete!(PriorityQueue(zip("abcd", [4, 1, 3, 2])), 'd'))) == ['b', 'c', 'a']
@test_throws ArgumentError PriorityQueue(:a => 1, :a => 2)
@test DefaultDict{String,Int}(length; passkey=true)["four"] == 4
@test merge(counter("aab"), counter("bc")) == Dict('a' => 2, 'b' => 2, 'c' => 1)
sets = DisjointSet(["a", "b", "c"])
union!(sets, "a", "c")
@test in_same_set(sets, "c", "a") && num_groups(sets) == 2
@test sort(keys_with_prefix(Trie(["rob", "roger", "amy"]), "ro")) == ["rob", "roger"]
@test repr(map(x -> 2x, cons(0, list(1, 2)))) == "list(0, 2, 4)"
@test prefixsum(FenwickTree(collect(1:10)), 7) == 28
@test_throws BoundsError push!(push!(CircularDeque{Int}(1), 1), 2)
println("done")
