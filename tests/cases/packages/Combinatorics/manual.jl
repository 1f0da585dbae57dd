using Combinatorics, Test

@test allunique(collect(partitions(1:6, 3))) && length(partitions(1:6, 3)) == 90
@test all(p -> length(p) == 3, partitions(1:6, 3))
@test length(collect(multiset_permutations("banana", 4))) == 38
@test length(collect(multiset_combinations("mississippi", 4))) == 21
@test length(collect(partitions(12, 4))) == 15
@test collect(derangements(1:3)) == [[2, 3, 1], [3, 1, 2]]
@test collect(multiexponents(2, 2)) == [[2, 0], [1, 1], [0, 2]]
@test collect(permutations(1:3, 0)) == [Int[]]
@test isempty(combinations(1:2, 3))
@test prevprod([2, 3], 100) == 96
@test stirlings1(6, 3, true) == -225
@test_throws DomainError catalannum(-1)
println("done")
