attempt(f) = try repr(f()) catch err; nameof(typeof(err)) end

for text in ("abcdefg", "aβcdé", SubString("xxabcdefg", 3), "")
    ranges = (1:2:7, 7:-1:1, 6:-3:1, 2:5:2, 5:2:4, 1:-1:2, 0:2:4, 1:3:9, 1:3:10, 8:-1:1, 1:3:5, typemax(Int):-1:typemax(Int)-1)
    println(join((attempt(() -> text[r]) for r in ranges), " "))
end
println(map(titlecase, ["ada LOVELACE", "o'neil 2nd x_y", "a\r\nb", "élan vital", "", SubString("xab cd", 2)]))
println(map(c -> codeunits(string(c)), ['\0', 'a', '\x7f', '\x80', 'é', reinterpret(Char, 0x41800000)]), "a" * 'b' * 'é')
for n in (0, 7, -120, 1000, typemax(Int), typemin(Int))
    println(digits(n), digits(n; pad=0), digits(n; base=1000), digits(n; base=typemax(Int)), digits(n; base=16, pad=3), sum(digits(n; base=2)))
end
