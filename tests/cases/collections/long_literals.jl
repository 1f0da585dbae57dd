# A long list of constants gives a new vector each time.
items = repeat(Any[1, 2.5, true, "a", 'c', 0x01, typemax(Int), false], 40)
@eval mixed() = [$(items...)]
@eval typed() = Float32[$((1:300)...)]
@eval pair() = ($(items...),)
mixed()[1] = 5
typed()[1] = 5
println(mixed()[1:9], mixed() == items, " ", typed()[1], " ", sum(typed()), " ", pair()[end-1], " ", length(pair()))
