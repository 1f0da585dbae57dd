# Numbers and substrings go into a text without becoming strings first.
for x in (0.0, -0.0, 1e-4, prevfloat(1e-4), 0.00012345678901234567, 1.0, -2.5, 100000.0, prevfloat(1e6), 1e6, 1e21, -1.2345678901234567e-300, NaN, -Inf)
    println("<$x>", " ", "$(x)!", " ", string(x), " ", join([x, 1], ' '))
end
part = SubString("héllo", 1, 4)
println(join(Any[1, -1, -2, typemin(Int), "a", part, :b, 'c', 2.5], ", ", " and "), " ", "$(-1)$(-2)", " ", part * "!", " ", join(-3:3))
line = "a b  c\td\n\u00a0é\u2003f\u0085g" * " word"^30 * "\x01\xc2 end"
println(split(line), split(line; limit=3), length(split(line; keepempty=true)))
println(length(split(line, ' ')), " ", split(",a,,b,", ','), split(",a,,b,", ','; keepempty=false), split("a,b,c", ','; limit=2), split("", ','))
m = match(r"(\d+)(x)?-(é)", SubString("zz12-é", 2))
println(m, m.offsets, m.offset, " ", m.captures[1].offset, " ", match(r"a", "b"), " ", match(r"", "").captures)
for n in 1:3:40
    parts = ntuple(i -> (i, " ", i / 2, nothing, [i], part)[mod1(i, 6)], n)
    println(string(parts...), " ", parts...)
end
Base.show(io::IO, x::Float64) = print(io, "float")
println("<$(1.5)>", "$(2.5)!")
