x = big(-2) // 3
println([x^p for p in -3:3])
println((x^true, x^false, x^big(2), x^0x03, typeof(x^-2)))
println([(big(n) // d)^p for (n, d) in ((0, 1), (1, 0), (-1, 0)), p in -2:2])
println((big(-1) // 1)^typemin(Int))
