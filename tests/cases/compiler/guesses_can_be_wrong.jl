# Code is compiled for the types that globals have now; they may change at any time.
x = 1
range_or_list = 1:3
change(i) = (global x = i == 2 ? 0.5 : i == 3 ? 1 // 3 : i == 4 ? big(2) : typemax(Int); nothing)
for i in 1:5
    println(x + 1, " ", x * x, " ", x < 1)
    change(i)
end
function total()
    s = 0
    for item in range_or_list
        s += item
    end
    s
end
println(total())
for replacement in Any[[1.5, 2.5], (1, 2.0, 3 // 1), 5, Set([7]), 0x01:0x03, ()]
    global range_or_list = replacement
    println(total())
end
abstract type Animal end
struct Cat <: Animal end
struct Dog <: Animal
    age::Int
end
noise(::Cat) = 1
noise(d::Dog) = d.age / 2
chorus(animals) = [noise(a) + 1 for a in animals]
println(chorus(Animal[Cat(), Dog(3)]))
struct Fox <: Animal end
noise(::Fox) = 1im
noise(::Cat) = 0x10
println(chorus(Animal[Fox(), Cat(), Dog(1)]))
struct Loose
    a
    b
end
combine(p) = p.a * p.b
println([combine(Loose(a, b)) for (a, b) in Any[(2, 3), (2.0, 3.0), (2, 0.5), ("a", "b"), (2^62, 4), ([1], 2)]])
