text = join(1:40_000, "\n")
mktempdir() do folder
    path = joinpath(folder, "numbers.txt")
    write(path, text)
    println(read(path, String) == text)
    open(path) do io
        first_line = readline(io; keep=true)
        println(first_line * read(io, String) == text, " ", eof(io), " ", position(io) == sizeof(text), " ", repr(read(io, String)))
        seek(io, 100)
        mark(io)
        println(read(io, String) == text[101:end], " ", reset(io), " ", read(io, Char) == text[101])
    end
end
