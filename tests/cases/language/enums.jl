attempt(ex) = try eval(ex) catch e; sprint(showerror, e isa LoadError ? e.error : e) end
@enum Fruit apple = 1 orange = 2 kiwi = -3
module Paint
@enum Colour::UInt8 red green
end
println(instances(Fruit), " ", typemax(Fruit), " ", Int(kiwi), " ", Integer(Paint.green) === 0x01, " ", Symbol(apple))
println(repr(Paint.red), " ", Paint.red, " ", [Paint.red], " ", string.([apple, kiwi]), " ", apple .== [apple, kiwi])
foreach(display, (Fruit, orange, Paint.green, [apple]))
println(reinterpret(Fruit, Int32(9)), " ", max(apple, orange), " ", Dict(kiwi => 1)[Fruit(-3)])
for ex in (:(Fruit(0)), :(@enum A), :(@enum B a = 1 b = 1), :(@enum C c c), :(@enum D d = 1.5), :(@enum E::Int8 e = 127 f))
    println(attempt(ex))
end
