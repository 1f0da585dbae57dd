attempt(f) = try println(repr(f())) catch e println(sprint(showerror, e)) end

memory = Memory{Int}([1, 2, 3])
place = memoryref(memory, 2)
place[] = 7
println(memory, " ", memoryref(place, 2)[], " ", Base.memoryrefoffset(place), " ", RawFD(3))
println(try memoryref(memory, 4) catch e typeof(e) end)

squares = foldl((d, i) -> Base.PersistentDict(d, i => i^2), 1:300; init = Base.PersistentDict{Int,Int}())
fewer = Base.delete(squares, 7)
println((length(squares), length(fewer), squares[7], haskey(fewer, 7), sum(values(fewer))))
println(Base.PersistentDict(:k => 1, :k => 5), " ", isempty(foldl(Base.delete, 1:300; init = squares)))

for word in ("a.b", "a=b", "x:y", "it's", "", "a b'")
    println(Base.shell_escape_posixly(word, word))
end
println(Base.shell_escape_wincmd("@a&b%!(x)\"<y>\""))
println(repr(Base.unindent("   a\tb\n\n \n\tb\n   ", 2)), " ", Base.indentation(" \ta"))
println(findall(UInt8[1, 1], UInt8[1, 1, 1, 1]), findall(UInt8[1, 1], UInt8[1, 1, 1]; overlap = true))

secret = Base.SecretBuffer("word")
println(secret, " ", Char(read(secret, UInt8)), " ", Base.shred!(position, secret), " ", Base.isshredded(secret))

padded = reinterpret(Tuple{UInt8,UInt16}, UInt16[5, 6, 7, 8])
attempt(() -> collect(padded))
attempt(() -> padded[1] = (1, 2))
attempt(() -> reinterpret(UInt32, [(0x01, 0x0002)])[1])
attempt(() -> parent(setindex!(reinterpret(UInt32, [(0x01, 0x0002)]), 0x00090008, 1)))
attempt(() -> reinterpret(ComplexF64, [1.0, 2.0])[1])
attempt(() -> Base.div12(1.0, 3.0))
