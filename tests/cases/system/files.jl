attempt(f) = try println(repr(f())) catch e; println(typeof(e), ": ", first(split(sprint(showerror, e), '\n'))) end
mktempdir() do root
    cd(root) do
        println(write("a.txt", "one\r\ntwo\n", 0x33), readlines("a.txt"), countlines("a.txt"), filesize("a.txt"))
        open("a.txt", "r+") do io
            print(readline(io), position(io), peek(io, Char))
            write(io, "TW")
            print(read(io, Char), position(io))
            mark(io); read(io); print(eof(io), reset(io))
            seekend(io); write(io, Int16(258)); skip(io, -2)
            println(read(io, Int16), repr(read(seekstart(io), String)))
            truncate(io, 3)
        end
        open(io -> println(io, "!"), "a.txt"; append = true)
        println(collect(eachline("a.txt"; keep = true)))
        open(io -> foreach(i -> println(io, i), 1:20_000), "long.txt", "w")
        println(sum(line -> parse(Int, line), eachline("long.txt")), " ", length(read("long.txt")))
        mkpath("d/e"); touch("d/e/f"); cp("d", "copy"); mv("long.txt", "d/moved"); symlink("a.txt", "link")
        foreach(println, walkdir("."))
        println(islink("link"), isfile("link"), readlink("link"), samefile("link", "a.txt"), isdir("d", "e"), ispath("none"))
        attempt(() -> open("none"))
        attempt(() -> write(open("a.txt"), "x"))
        attempt(() -> open("a.txt", "x"))
        attempt(() -> rm("d"))
        attempt(() -> mkdir("d"))
        attempt(() -> readdir("a.txt"))
        attempt(() -> cp("a.txt", "link"))
        attempt(() -> isfile("a\0b"))
        rm("d"; recursive = true); rm("none"; force = true)
        println(readdir(), uperm(chmod("a.txt", 0o400)))
        redirect_stdio(() -> println("captured"); stdout = "out.txt")
        print(read("out.txt", String))
    end
end
println(!ispath(mktemp((path, io) -> path)))
