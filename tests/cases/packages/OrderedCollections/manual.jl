using OrderedCollections, Test

d = OrderedDict(i => i^2 for i in 1:6)
delete!(d, 6); delete!(d, 4)
@test pop!(d) == (5 => 25)
@test pop!(d) == (3 => 9)
d[9] = 81
@test collect(d) == [1 => 1, 2 => 4, 9 => 81]
@test popfirst!(d) == (1 => 1)
@test collect(Iterators.reverse(d)) == [9 => 81, 2 => 4]
@test collect(keys(sort(Dict(:b => 1, :a => 2)))) == [:a, :b]
little = LittleDict(:b => 1, :a => 2)
little[:c] = 3
@test collect(delete!(little, :a)) == [:b => 1, :c => 3]
@test freeze(little)[:c] == 3
@test_throws MethodError freeze(little)[:d] = 1
@test_throws ArgumentError LittleDict([1], [1, 2])
@test delete!(OrderedSet("hello"), 'e')[2] == 'l'
println("done")
