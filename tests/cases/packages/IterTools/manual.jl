using IterTools, Test

@test collect(interleaveby(1:2:5, 2:2:4)) == 1:5
@test collect(zip_longest(1:2, 'a':'c'; default=0)) == [(1, 'a'), (2, 'b'), (0, 'c')]
@test collect(properties(1 + 2im)) == [(:re, 1), (:im, 2)]
@test isempty(collect(partition(1:2, 3)))
@test collect(Iterators.take(partition(iterated(x -> 3x, 1), 2, 1), 2)) == [(1, 3), (3, 9)]
@test_throws BoundsError nth((x for x in 1:3), 4)
@test_throws ArgumentError takenth(1:3, 0)
@test collect(sliding_window_maxima(3, [1, 5, 2, 1, 0, 4])) == [5, 5, 2, 4]
@test map(x -> (@ifsomething x) + 1, [1, nothing]) == [2, nothing]
println("done")
